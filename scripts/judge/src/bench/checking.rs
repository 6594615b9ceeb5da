//! `scripts/check.sh` itself, script and all, in workspaces made for the purpose.

use super::race;
use crate::base::error::{At, Result};
use crate::base::event::{Event, Tell};
use crate::base::scratch::{self, Scratch};
use crate::build::Session;
use crate::problem::cases;
use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::process::Command;

const LOOP: &str =
    r#"for f in "$1"/*.in; do ./built <"$f" | cmp -s - "${f%.in}.out" || exit 1; done"#;

pub fn run(session: &Session, tell: Tell) -> Result<()> {
    tell(Event::Note("\nscripts/check.sh"))?;
    let (few, many) = (workspace(session, 3)?, workspace(session, 1000)?);
    let source = few.join("bins/p-1-x/src/main.rs");
    let command = |program: &Path, args: &[&str]| {
        let mut command = Command::new(program);
        command.args(args).current_dir(&*few);
        Ok(command)
    };
    let check = |root: &Path, name| command(&root.join("scripts/check.sh"), &[name]);
    let rustc = || {
        command(
            "rustc".as_ref(),
            &["-O", "--edition=2021", "bins/p-1-x/src/main.rs", "-o", "built"],
        )
    };
    let shell_loop = |folder| command("sh".as_ref(), &["-c", LOOP, "sh", folder]);
    let (text, edits) = (fs::read_to_string(&source).at(&source)?, Cell::new(0));
    let edited = || {
        edits.set(edits.get() + 1);
        scratch::write(&source, format!("{text}// edit {}\n", edits.get()))?;
        check(&few, "p-1-")
    };
    let mut show = |what: &str, times: Vec<f64>| {
        let (ratio, ms) = (times[0] / times[1], 1000.0 * times[0]);
        tell(Event::Note(&format!("  {what:<44}{ratio:>6.2}×  ({ms:.1} ms)")))
    };
    show("from an edit to the verdict, to rustc -O", race(&[&edited, &rustc])?)?;
    show(
        "7 cases, to a shell loop with cmp",
        race(&[&|| check(&few, "p-1-"), &|| shell_loop("testcases/p-1-x")])?,
    )?;
    show(
        "500 cases, to a shell loop with cmp",
        race(&[&|| check(&few, "p-0-"), &|| shell_loop("testcases/p-0-x")])?,
    )?;
    show(
        "one problem among 1000, to one among 3",
        race(&[&|| check(&many, "p-1-"), &|| check(&few, "p-1-")])?,
    )?;
    Ok(())
}

/// A copy of the scripts and of this judge, with problems that echo their input. The first has 500
/// cases, and the second 7.
fn workspace(session: &Session, problems: usize) -> Result<Scratch> {
    let root = Scratch::folder_in(&session.scratch)?;
    let scripts = cases::files(&session.workspace.root.join("scripts"), &mut |_| {})?;
    let scripts = scripts.into_iter().map(|path| (root.join(session.workspace.show(&path)), path));
    let judge = std::env::current_exe().at("the judge".as_ref())?;
    for (copy, original) in scripts.chain([(root.join("target/judge/judge"), judge)]) {
        scratch::write(&copy, fs::read(&original).at(&original)?)?;
        original
            .metadata()
            .and_then(|file| fs::set_permissions(&copy, file.permissions()))
            .at(&copy)?;
    }
    for problem in 0..problems {
        let source = root.join(format!("bins/p-{problem}-x/src/main.rs"));
        scratch::write(&source, include_str!("../../templates/stdin.rs"))?;
        for case in 0..*[500, 7].get(problem).unwrap_or(&1) {
            let name = root.join(format!("testcases/p-{problem}-x/{case}"));
            ["in", "out"].iter().try_for_each(|end| {
                scratch::write(&name.with_extension(end), format!("{case}\n"))
            })?;
        }
    }
    Ok(root)
}
