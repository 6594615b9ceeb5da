//! `scripts/bench.sh`

use super::{Args, Command};
use crate::base::error::Result;
use crate::base::event::Tell;
use crate::base::verdict::Status;
use crate::bench::{SHARKS, checking, shrinking, solutions};
use crate::build::Session;
use crate::problem::{Place, Workspace};
use crate::report::{Report, Terminal};

const PARTS: [&str; 3] = ["solutions", "check", "stress"];

pub const COMMAND: Command = Command { name: "bench", help: HELP, run };

const HELP: &str = "\
Usage: scripts/bench.sh [--only solutions|check|stress]
       scripts/bench.sh [PROBLEM] [--exec 'COMMAND']

Measures the three shipped solutions, check.sh and stress.sh on inputs made from
seeds. Times are medians of commands that take turns. With valgrind installed,
it counts instructions too. It takes about a minute.

  --only PART       measure just that part
  --exec 'COMMAND'  also time this command on PROBLEM's inputs (default: the
                    sharks), after checking its answers";

struct Flags {
    exec: Option<String>,
    only: Option<String>,
}

impl Flags {
    fn wants(&self, part: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only == part)
    }
}

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    args.exclude("--exec", &["--only"])?;
    let mut flags = Flags { exec: args.value("--exec"), only: args.value("--only") };
    let mut names = args.words.clone();
    if names.is_empty() && flags.exec.is_some() {
        names.push(SHARKS.into());
    }
    if !names.is_empty() {
        flags.only.get_or_insert("solutions".into());
    }
    if names.len() > 1 || !PARTS.iter().any(|part| flags.wants(part)) {
        return Err(
            "give one PROBLEM at most, and a known part; see scripts/bench.sh --help".into()
        );
    }
    let mut places = workspace.select(&names)?;
    places.retain(|place| solutions::has_inputs(&place.id));
    if places.is_empty() {
        return Err("there are benchmark inputs only for the three shipped problems".into());
    }
    let session = Session::new(workspace, args.jobs()?)?;
    let mut report = Report::new(Terminal::stdout());
    let version = session.local_rustc()?.version().to_string();
    report.terminal.say(&format!("{} cores, rustc {version}", session.jobs));
    let Err(error) = measure(&session, &flags, &places, &mut |event| report.on(event)) else {
        return Ok(Status::Passed);
    };
    let fault = error.judgement()?;
    report.terminal.judgement("", &fault, true);
    Ok(fault.verdict.status())
}

fn measure(session: &Session, flags: &Flags, places: &[Place], tell: Tell) -> Result<()> {
    if flags.wants("solutions") {
        for place in places {
            solutions::run(session, place, flags.exec.as_deref(), tell)?;
        }
    }
    if flags.wants("check") {
        checking::run(session, tell)?;
    }
    if flags.wants("stress") {
        shrinking::run(session, tell)?;
    }
    Ok(())
}
