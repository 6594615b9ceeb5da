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
  --exec COMMAND    judge any program on one problem's cases
  --jobs N          cases run side by side (default: the number of cores)
  --watch           check again whenever a source or a case changes
  --solved          leave out the problems that have never passed
  --json            print one JSON object a line for each case
  --wrong           test the cases: each program in wrong/ must get its verdict";

struct Flags {
    check: Check,
    jobs: usize,
    solved: bool,
    json: bool,
    wrong: bool,
}

impl Flags {
    fn new(args: &Args) -> Result<Self> {
        args.exclude("--exec", &["--source", "--checked"])?;
        args.exclude("--wrong", &["--source", "--exec", "--case", "--checked", "--watch"])?;
        args.exclude("--solved", &["--watch"])?;
        let file = args.value("--source").map(Candidate::File);
        let command = args.value("--exec").map(Candidate::Command);
        let check = Check {
            candidate: file.or(command).unwrap_or(Candidate::Solution),
            case: args.value("--case").unwrap_or_default(),
            checked: args.switch("--checked"),
            named: !args.words.is_empty(),
            is_watching: args.switch("--watch"),
        };
        Ok(Self {
            check,
            jobs: args.jobs()?,
            solved: args.switch("--solved"),
            json: args.switch("--json"),
            wrong: args.switch("--wrong"),
        })
    }

    fn require_one_for_a_stand_in(&self, places: &[Place]) -> Result<()> {
        if !self.check.candidate.is_solution() && places.len() != 1 {
            return Err("--source and --exec need exactly one PROBLEM".into());
        }
        Ok(())
    }

    fn report(&self) -> Report {
        if self.json { Report::json() } else { Report::new(Terminal::stdout()) }
    }
}

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    let flags = Flags::new(&args)?;
    if flags.solved {
        return check_solved(workspace, &flags, &args.words);
    }
    let places = match flags.check.is_watching
        && !flags.check.named
        && flags.check.candidate.is_solution()
    {
        // With no problem yet, it waits for the first.
        true => workspace.current().map(|current| current.places).unwrap_or_default(),
        false => super::problems(workspace, &args.words)?,
    };
    if !flags.check.is_watching {
        return check(workspace, &flags, &places);
    }
    flags.require_one_for_a_stand_in(&places)?;
    let only = flags.check.named.then_some(&places[..]);
    let watch = Watch::new(workspace, only, flags.check.candidate.file());
    watch.run(places.clone(), &|places| check_on_screen(workspace, &flags, places));
    Err(Error::Interrupted)
}

/// A workspace in which nothing is solved yet has nothing that could break, and so passes.
fn check_solved(workspace: &Workspace, flags: &Flags, words: &[String]) -> Result<Status> {
    let places =
        if words.is_empty() { workspace.places()? } else { super::problems(workspace, words)? };
    // A problem that is being made by hand has no place for the mark until it has a folder of cases.
    let is_unsolved =
        |place: &Place| place.is_unsolved() || place.folder().symlink_metadata().is_err();
    let (unsolved, solved): (Vec<_>, Vec<_>) = places.into_iter().partition(is_unsolved);
    let mut terminal = flags.report().terminal;
    for place in unsolved {
        terminal.say(&format!("{}  left out: unsolved", place.id));
    }
    if solved.is_empty() {
        terminal.say("No problem is solved yet, so there is nothing to check.");
        return Ok(Status::Passed);
    }
    check(workspace, flags, &solved)
}

fn check(workspace: &Workspace, flags: &Flags, places: &[Place]) -> Result<Status> {
    flags.require_one_for_a_stand_in(places)?;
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
    match if places.is_empty() { Ok(Status::Passed) } else { check(workspace, flags, places) } {
        Err(Error::Interrupted) => return,
        Err(Error::Fault(fault)) => terminal.error(&fault),
        Ok(_) => {}
    }
    terminal.say("Watching for changes; Ctrl-C stops.");
}
