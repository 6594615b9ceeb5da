//! Making the text that a judge takes, and the programs that prove that very text.

pub mod clipboard;
mod leetcode;
mod pack;
mod programmers;

use crate::compile::{self, Built, Recipe, Session};
use crate::error::Result;
use crate::header::Header;
use crate::parallel;
use crate::process::Program;
use crate::sites::Style;
use crate::toolchain::Rustc;
use crate::verdict::{Judgement, Verdict};
use crate::workspace::Source;

pub struct Submission {
    pub text: String,
    /// The text built as the judge builds it, and with overflow checks.
    pub programs: [Program; 2],
    /// The compiler, and whatever else ran the proof.
    pub tools: String,
    /// What the proof does not cover.
    pub caveats: Vec<String>,
}

pub fn prepare(session: &Session, source: &Source, header: &Header) -> Built<Submission> {
    let site = header.site();
    if let Some(max) = site.max_source_bytes.filter(|&max| source.text.len() > max) {
        let message = format!(
            "{} has {} bytes, but {} takes {max}",
            source.name,
            source.text.len(),
            site.name
        );
        return Err(Judgement::new(Verdict::Compile, message));
    } else if site.style == Style::Programmers {
        return programmers::prepare(session, source);
    }

    let exact = site.rust.and_then(|version| Rustc::of_version(session.workspace, version));
    let caveat = match (site.rust, &exact) {
        (_, Some(_)) => None,
        (Some(version), None) => Some(format!(
            "that it compiles on {}'s Rust {version}, which is not installed. To install it: \
             scripts/toolchains.sh {version}",
            site.name
        )),
        (None, _) => Some(format!(
            "that it suits this judge, as {} is unknown. The defaults are edition {} and opt-level 3.",
            header.url.as_ref().map_or("with no `url` in the header its host", |url| &url.host),
            site.edition
        )),
    };
    let rustc = exact.map_or_else(|| Rustc::local(session.workspace), Ok)?;
    let tools = format!("rustc {}, edition {}", rustc.version(), site.edition);
    let recipe = Recipe::new(rustc, header);
    let built = match site.style {
        Style::LeetCode => leetcode::prepare(session, source, &recipe),
        _ => both_ways(session, source, &recipe).map(|programs| (source.text.clone(), programs)),
    };
    let name_tools =
        |fault: Judgement| Judgement { message: format!("{} ({tools})", fault.message), ..fault };
    let (text, programs) = built.map_err(name_tools)?;
    Ok(Submission { text, programs, tools, caveats: Vec::from_iter(caveat) })
}

fn both_ways(session: &Session, source: &Source, recipe: &Recipe) -> Built<[Program; 2]> {
    let recipes = [recipe.clone(), recipe.clone().checked()];
    let mut built = parallel::map(session.jobs, &recipes, |recipe| session.compile(source, recipe));
    Ok([built.remove(0)?, built.remove(0)?])
}

fn parts(source: &Source) -> Result<(&str, &str)> {
    compile::split_driver(&source.text).ok_or(format!(
        "{} has no line that starts `{}`; scripts/new.sh writes the driver that this judge needs",
        source.name,
        compile::DRIVER_MARK
    ))
}
