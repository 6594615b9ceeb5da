//! Making the text that a judge takes, and proving that very text.

mod leetcode;
mod pack;
mod programmers;

use crate::base::error::Result;
use crate::base::event::Tell;
use crate::base::parallel;
use crate::base::verdict::{Judgement, Status, Verdict};
use crate::build::toolchain::Rustc;
use crate::build::{Recipe, Session};
use crate::grade::Suite;
use crate::problem::Problem;
use crate::process::Program;
use crate::sites::Style;
use crate::source::Source;
use crate::source::assemble::{self, DRIVER_MARK, Parts};

pub struct Submission {
    pub text: String,
    builds: Builds,
    /// The compiler, and whatever else ran the proof.
    pub tools: String,
    /// What the proof does not cover.
    pub caveats: Vec<String>,
}

struct Builds {
    /// As the judge builds it.
    judged: Program,
    /// With overflow checks.
    checked: Program,
}

pub struct Proof {
    pub submission: Submission,
    pub cases: usize,
}

/// Gives nothing if a case fails, which it has then told of.
pub fn prove(session: &Session, problem: &Problem, tell: Tell) -> Result<Option<Proof>> {
    let mut problem = problem.clone();
    let stack = problem.header.stack();
    problem.header.stack_bytes = Some(stack.min(problem.site().max_stack_bytes.unwrap_or(stack)));
    let suite = Suite::load(session, &problem)?;
    let submission = prepare(session, &problem)?;
    let Builds { judged, checked } = &submission.builds;
    for (program, way) in [(judged, "as the judge builds it"), (checked, "with overflow checks")] {
        problem.place.announce(way, tell)?;
        if suite.run(program, tell)? != Status::Passed {
            return Ok(None);
        }
    }
    Ok(Some(Proof { submission, cases: suite.cases.len() }))
}

fn prepare(session: &Session, problem: &Problem) -> Result<Submission> {
    let (site, source) = (problem.site(), &problem.source);
    let bytes = source.text.len();
    if let Some(max) = site.max_source_bytes.filter(|&max| bytes > max) {
        let message = format!("{} has {bytes} bytes, but {} takes {max}", source.name, site.name);
        return Err(Judgement::new(Verdict::Compile, message).into());
    }
    if site.style == Style::Programmers {
        return programmers::prepare(session, source);
    }

    let exact = site.rust.and_then(|version| Rustc::of_version(&session.workspace, version));
    let caveats = if exact.is_some() { Vec::new() } else { vec![compiler_caveat(problem)] };
    let rustc = exact.map_or_else(|| Rustc::local(&session.workspace), Ok)?;
    let tools = format!("rustc {}, edition {}", rustc.version(), site.edition);
    let recipe = Recipe::new(rustc, &problem.header);
    let built = match site.style {
        Style::LeetCode => leetcode::prepare(session, source, &recipe),
        _ => both_ways(session, source, &recipe).map(|builds| (source.text.clone(), builds)),
    };
    let name_tools = |fault: Judgement| fault.reworded(|cause| format!("{cause} ({tools})"));
    let (text, builds) = built.map_err(|error| error.amend(name_tools))?;
    Ok(Submission { text, builds, tools, caveats })
}

/// What is left open when the local compiler stands in for the site's.
fn compiler_caveat(problem: &Problem) -> String {
    let site = problem.site();
    if let Some(version) = site.rust {
        return format!(
            "that it compiles on {}'s Rust {version}, which is not installed. To install it: \
             scripts/toolchains.sh {version}",
            site.name
        );
    }
    let host = match &problem.header.url {
        Some(url) => &url.host,
        None => "with no `url` in the header its host",
    };
    format!(
        "that it suits this judge, as {host} is unknown. The defaults are edition {} and \
         opt-level 3.",
        site.edition
    )
}

fn both_ways(session: &Session, source: &Source, recipe: &Recipe) -> Result<Builds> {
    let recipes = [recipe.clone(), recipe.checked()];
    let mut built = parallel::map(session.jobs, &recipes, |recipe| session.compile(source, recipe));
    Ok(Builds { judged: built.remove(0)?, checked: built.remove(0)? })
}

fn parts(source: &Source) -> Result<Parts<'_>, String> {
    assemble::split(&source.text).ok_or(format!(
        "{} has no line that starts `{DRIVER_MARK}`; scripts/new.sh writes the driver that this \
         judge needs",
        source.name
    ))
}
