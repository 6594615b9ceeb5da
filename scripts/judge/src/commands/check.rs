//! `scripts/check.sh`

use super::Command;
use crate::args::Args;
use crate::changes::Changes;
use crate::compile::{self, Built, Session};
use crate::error::Result;
use crate::header::Header;
use crate::process::{self, Program};
use crate::report::{Report, Terminal};
use crate::suite::Suite;
use crate::verdict::Status;
use crate::workspace::Workspace;
use crate::{mistakes, parallel};
use std::path::Path;

pub const COMMAND: Command = Command {
    name: "check",
    valued: &["--case", "--source", "--exec", "--jobs"],
    switches: &["--checked", "--watch", "--json", "--wrong"],
    run,
    help: "\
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
  --wrong           test the cases: each program in wrong/ must get its verdict",
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    args.exclude("--exec", &["--source", "--checked"])?;
    args.exclude("--wrong", &["--source", "--exec", "--case", "--checked", "--watch"])?;
    let ids = workspace.select(&args.words)?;
    if (args.has("--source") || args.has("--exec")) && ids.len() != 1 {
        return Err("--source and --exec need exactly one PROBLEM".into());
    }
    let jobs = args.jobs()?;
    if args.has("--watch") {
        return watch(workspace, args, &ids, jobs);
    }
    let session = Session::new(workspace, jobs)?;
    if args.has("--wrong") {
        check_mistakes(&session, args, &ids)
    } else {
        check(&session, args, &ids)
    }
}

fn report(args: &Args) -> Report {
    if args.has("--json") { Report::json() } else { Report::new(Terminal::stdout()) }
}

fn check(session: &Session, args: &Args, ids: &[String]) -> Result<Status> {
    let (mut report, mut judged) = (report(args), false);
    let no_match =
        || format!("no case's name contains {:?}", args.value("--case").unwrap_or_default());
    // A few at a time, so that compilers run side by side and results still come early.
    for ids in ids.chunks(session.jobs) {
        report.terminal.progress(&format!("compiling {}", ids.join(", ")));
        let prepared = parallel::map(session.jobs, ids, |id| prepare(session, args, id));
        for (id, prepared) in ids.iter().zip(prepared) {
            report.proceed()?;
            if matches!(prepared, Ok(None)) && args.words.is_empty() {
                report.terminal.say(&format!("{id}  skipped: {}", no_match()));
                continue;
            }
            judged = true;
            report.begin(id, args.value("--source").or(args.value("--exec")).unwrap_or_default());
            match prepared {
                Ok(Some((suite, program))) => suite.run(&program, &mut report)?,
                Ok(None) => report.fault(&no_match().into()),
                Err(fault) => report.fault(&fault),
            }
        }
    }
    if judged { report.finish("case") } else { Err(no_match()) }
}

/// The cases and the program to judge, or nothing if `--case` leaves no case.
fn prepare<'a>(session: &'a Session, args: &Args, id: &str) -> Built<Option<(Suite<'a>, Program)>> {
    let workspace = session.workspace;
    let other = args.value("--source").map(|file| workspace.source(Path::new(file))).transpose()?;
    let has_stand_in = other.is_some() || args.has("--exec");
    let (source, header) = if has_stand_in && !workspace.solution(id).exists() {
        (other, Header::default())
    } else {
        let (own, header) = workspace.problem(id)?;
        (Some(other.map(|other| compile::with_driver(other, &own)).unwrap_or(own)), header)
    };
    let mut suite = Suite::load(session, id, &header)?;
    suite.cases.retain(|case| case.name.contains(args.value("--case").unwrap_or_default()));
    if suite.cases.is_empty() {
        return Ok(None);
    }
    let program = match (args.value("--exec"), source) {
        (None, Some(source)) => {
            let recipe = session.recipe(&header)?;
            session
                .compile(&source, &if args.has("--checked") { recipe.checked() } else { recipe })?
        }
        (line, _) => Program::shell(line.unwrap_or_default()),
    };
    Ok(Some((suite, program)))
}

fn check_mistakes(session: &Session, args: &Args, ids: &[String]) -> Result<Status> {
    let (mut report, mut judged) = (report(args), false);
    for id in ids {
        report.terminal.progress(&format!("trying the mistakes of {id}"));
        let fault = match mistakes::find(session, id) {
            Ok(files) if !files.is_empty() => {
                mistakes::check(session, id, &files, &mut report)?;
                None
            }
            Ok(_) if args.words.is_empty() => {
                report.terminal.say(&format!("{id}  skipped: no programs in wrong/"));
                continue;
            }
            Ok(_) => Some(format!("there are no programs in testcases/{id}/wrong")),
            Err(cause) => Some(cause),
        };
        judged = true;
        if let Some(cause) = fault {
            report.begin(id, "");
            report.fault(&cause.into());
        }
    }
    if judged { report.finish("mistake") } else { Err("no problem has programs in wrong/".into()) }
}

/// A change cancels the check in hand, so a fix never waits for the time limits of its bug.
fn watch(workspace: &Workspace, args: &Args, ids: &[String], jobs: usize) -> Result<Status> {
    process::sys::catch_signals();
    let only = (!args.words.is_empty()).then_some(ids);
    let source = args.value("--source").and_then(|file| std::path::absolute(file).ok());
    let mut changes = Changes::new(workspace, only, source);
    let mut due = Some(ids.to_vec());
    while let Some(ids) = due {
        process::set_cancelled(false);
        due = std::thread::scope(|scope| {
            scope.spawn(|| {
                let mut terminal = report(args).terminal;
                terminal.raw(if terminal.interactive { "\x1b[H\x1b[2J\x1b[3J" } else { "\n" });
                let checked = Session::new(workspace, jobs).and_then(|s| check(&s, args, &ids));
                if process::proceed().is_ok() {
                    checked.err().inspect(|cause| terminal.say(&format!("error: {cause}")));
                    terminal.say("Watching for changes; Ctrl-C stops.");
                }
            });
            let changed = changes.wait();
            process::set_cancelled(true);
            changed.map(|changed| only.map_or(changed, <[_]>::to_vec))
        });
    }
    Ok(Status::NotJudged)
}
