//! `scripts/check.sh`

use super::{Args, Command};
use crate::base::error::{Error, Result};
use crate::base::verdict::Status;
use crate::build::Session;
use crate::check::watch::Watch;
use crate::check::{Candidate, Check, mistakes};
use crate::problem::{Place, Workspace};
use crate::report::{Report, Terminal};

pub const COMMAND: Command = Command { name: "check", help: HELP, run };

const HELP: &str = "\
Usage: scripts/check.sh [PROBLEM...] [OPTION...]

Compiles each solution as its judge would, and judges it on the stored cases.
With no PROBLEM, checks all.

  --case NAME       only cases whose name contains NAME
  --checked         build with overflow checks and debug assertions
  --source FILE     judge another Rust file on one problem's cases
  --exec 'COMMAND'  judge any program on one problem's cases
  --jobs N          cases run side by side (default: the number of cores)
  --watch           check again whenever a source or a case changes
  --json            print one JSON object a line for each case
  --wrong           test the cases: each program in wrong/ must get its verdict";

struct Flags {
    check: Check,
    jobs: usize,
    watch: bool,
    json: bool,
    wrong: bool,
}

impl Flags {
    fn new(args: &Args) -> Result<Self> {
        args.exclude("--exec", &["--source", "--checked"])?;
        args.exclude("--wrong", &["--source", "--exec", "--case", "--checked", "--watch"])?;
        let file = args.value("--source").map(Candidate::File);
        let command = args.value("--exec").map(Candidate::Command);
        let check = Check {
            candidate: file.or(command).unwrap_or(Candidate::Solution),
            case: args.value("--case").unwrap_or_default(),
            checked: args.switch("--checked"),
            named: !args.words.is_empty(),
        };
        Ok(Self {
            check,
            jobs: args.jobs()?,
            watch: args.switch("--watch"),
            json: args.switch("--json"),
            wrong: args.switch("--wrong"),
        })
    }

    fn report(&self) -> Report {
        if self.json { Report::json() } else { Report::new(Terminal::stdout()) }
    }
}

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    let flags = Flags::new(&args)?;
    let places = workspace.select(&args.words)?;
    if !matches!(flags.check.candidate, Candidate::Solution) && places.len() != 1 {
        return Err("--source and --exec need exactly one PROBLEM".into());
    }
    if !flags.watch {
        return check(workspace, &flags, &places);
    }
    let only = flags.check.named.then_some(&places[..]);
    let watch = Watch::new(workspace, only, flags.check.candidate.file());
    watch.run(places.clone(), &|places| check_on_screen(workspace, &flags, places));
    Err(Error::Interrupted)
}

fn check(workspace: &Workspace, flags: &Flags, places: &[Place]) -> Result<Status> {
    let session = Session::new(workspace, flags.jobs)?;
    let mut report = flags.report();
    if flags.wrong {
        mistakes::run(&session, places, flags.check.named, &mut |event| report.on(event))?;
        return report.finish("mistake");
    }
    flags.check.run(&session, places, &mut |event| report.on(event))?;
    report.finish("case")
}

/// One round of `--watch`.
fn check_on_screen(workspace: &Workspace, flags: &Flags, places: &[Place]) {
    let mut terminal = flags.report().terminal;
    terminal.start_afresh();
    match check(workspace, flags, places) {
        Err(Error::Interrupted) => return,
        Err(Error::Fault(fault)) => terminal.error(&fault),
        Ok(_) => {}
    }
    terminal.say("Watching for changes; Ctrl-C stops.");
}
