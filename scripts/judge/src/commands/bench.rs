//! `scripts/bench.sh`

use super::Command;
use crate::args::Args;
use crate::bench::{SHARKS, checking, shrinking, solutions};
use crate::compile::{Built, Session};
use crate::error::Result;
use crate::report::Terminal;
use crate::verdict::Status;
use crate::workspace::Workspace;

const PARTS: [&str; 3] = ["solutions", "check", "stress"];

pub const COMMAND: Command = Command {
    name: "bench",
    valued: &["--exec", "--only"],
    switches: &[],
    run,
    help: "\
Usage: scripts/bench.sh [--only solutions|check|stress]
       scripts/bench.sh [PROBLEM] [--exec 'COMMAND']

Measures the three shipped solutions, check.sh and stress.sh on inputs made from
seeds. Times are medians of commands that take turns. With valgrind installed,
it counts instructions too. It takes about a minute.

  --only PART       measure just that part
  --exec 'COMMAND'  also time this command on PROBLEM's inputs (default: the
                    sharks), after checking its answers",
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    args.exclude("--exec", &["--only"])?;
    let (mut names, other) = (args.words.clone(), args.value("--exec"));
    names.extend(other.filter(|_| names.is_empty()).map(|_| SHARKS.into()));
    let only = args.value("--only").or(names.first().map(|_| "solutions"));
    if names.len() > 1 || only.is_some_and(|part| !PARTS.contains(&part)) {
        return Err(
            "give one PROBLEM at most, and a known part; see scripts/bench.sh --help".into()
        );
    }
    let mut ids = workspace.select(&names)?;
    ids.retain(|id| solutions::has_inputs(id));
    if ids.is_empty() {
        return Err("there are benchmark inputs only for the three shipped problems".into());
    }
    let (session, mut out) = (Session::new(workspace, args.jobs()?)?, Terminal::stdout());
    out.say(&format!(
        "{} cores, rustc {}",
        session.jobs,
        crate::toolchain::Rustc::local(workspace)?.version()
    ));
    let measure = |part: &str| -> Built<()> {
        match part {
            "solutions" => {
                ids.iter().try_for_each(|id| solutions::run(&session, id, other, &mut out))
            }
            "check" => Ok(checking::run(&session, &mut out)?),
            _ => shrinking::run(&session, &mut out),
        }
    };
    let measured = PARTS
        .into_iter()
        .filter(|&part| only.is_none_or(|only| only == part))
        .try_for_each(measure);
    crate::process::proceed()?;
    Ok(measured.err().map_or(Status::Passed, |fault| {
        out.judgement("", &fault, true);
        fault.verdict.status()
    }))
}
