//! `scripts/stress.sh`

use super::Command;
use crate::args::{Args, quote};
use crate::compile::{Built, Session};
use crate::error::Result;
use crate::report::{BOLD, DIM, Terminal, count};
use crate::stress::{DEFAULT_RUNS, SHOWN_LINES, Trial};
use crate::verdict::{Judgement, Status, Verdict};
use crate::workspace::Workspace;
use crate::{excerpt, process};
use std::hash::{BuildHasher, RandomState};

pub const COMMAND: Command = Command {
    name: "stress",
    valued: &["--source", "--seed", "--runs", "--jobs"],
    switches: &[],
    run,
    help: "\
Usage: scripts/stress.sh [PROBLEM...] [OPTION...]

Runs the solution, with overflow checks on, against brute.rs on inputs from
gen.rs. The first failing input is shrunk, shown and saved as a case.
With no PROBLEM, tests all that have these helpers.

  --source FILE  test another Rust file against one problem's helpers
  --seed N       repeat a run (default: a new seed, which is printed)
  --runs N       how many inputs to try (default: 2000)
  --jobs N       inputs tried side by side (default: the number of cores)",
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    let ids = workspace.select(&args.words)?;
    if args.has("--source") && ids.len() != 1 {
        return Err("--source needs exactly one PROBLEM".into());
    }
    let new_seed = || RandomState::new().hash_one(()) % 1_000_000;
    let seed = args.number("--seed", 0..=u64::MAX)?.unwrap_or_else(new_seed);
    let runs = args.number("--runs", 1..=1_000_000_000)?.unwrap_or(DEFAULT_RUNS);
    let session = Session::new(workspace, args.jobs()?)?;
    let (mut terminal, mut status) = (Terminal::stdout(), None);
    for id in &ids {
        let has = |name| workspace.testcases(id).join(name).exists();
        if args.words.is_empty() && !has("gen.rs") && !has("brute.rs") {
            terminal.say(&format!("{id}  skipped: no gen.rs and brute.rs"));
            continue;
        }
        let seed_note = terminal.paint(DIM, &format!("seed {seed}"));
        terminal.line(&format!("{}  {seed_note}", terminal.paint(BOLD, id)));
        terminal.progress("  compiling");
        let outcome = stress(&session, args, id, seed, runs, &mut terminal);
        process::proceed()?;
        status = status.max(Some(outcome.unwrap_or_else(|fault| {
            terminal.judgement("", &fault, true);
            fault.verdict.status()
        })));
    }
    status.ok_or("no problem has gen.rs and brute.rs; see testcases/README.md".into())
}

fn stress(
    session: &Session,
    args: &Args,
    id: &str,
    seed: u64,
    runs: u64,
    terminal: &mut Terminal,
) -> Built<Status> {
    let file = args.value("--source");
    let other = file.map(|file| session.workspace.source(file.as_ref())).transpose()?;
    let mut trial = Trial::new(session, id, other, seed)?;
    trial.check_brute(id, terminal)?;
    let Some((run, finding)) = trial.search(runs, terminal)? else {
        let message = format!("no failure in {}", count(runs as usize, "run"));
        terminal.judgement("", &Judgement::new(Verdict::Accepted, message), true);
        return Ok(Status::Passed);
    };
    let mut judgement = finding.judgement.clone();
    let title = match finding.input.tape.is_empty() {
        true => "input (draw from kit::Tape in gen.rs to have it shrunk)",
        false => "input, shrunk",
    };
    judgement.sections.insert(0, (title.into(), excerpt::head(&finding.input.file, SHOWN_LINES)));
    terminal.judgement(&format!("run {run}"), &judgement, true);
    terminal.say(&finding.save(session, id)?);

    let script = session.workspace.script("stress.sh");
    let source = file.map(|file| format!(" --source {}", quote(file))).unwrap_or_default();
    let runs = if args.has("--runs") { format!(" --runs {runs}") } else { String::new() };
    terminal.say(&format!("Repeat with: {script} {}{source} --seed {seed}{runs}", quote(id)));
    Ok(Status::Rejected)
}
