//! `scripts/submit.sh`

use super::Command;
use crate::args::Args;
use crate::compile::{Built, Session};
use crate::error::Result;
use crate::header::Header;
use crate::report::{Report, Terminal, count};
use crate::submit::{self, Submission, clipboard};
use crate::suite::Suite;
use crate::verdict::Status;
use crate::workspace::Workspace;

pub const COMMAND: Command = Command {
    name: "submit",
    valued: &[],
    switches: &["--copy"],
    run,
    help: "\
Usage: scripts/submit.sh PROBLEM [--copy]

Prints exactly the text to give the judge, after proving that text on every
stored case, as the judge builds it and with overflow checks on. If the proof
fails, nothing is printed. All else goes to standard error.

  --copy  also put the text on the clipboard",
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    if args.words.len() != 1 {
        return Err("name one PROBLEM; see scripts/submit.sh --help".into());
    }
    let id = &workspace.select(&args.words)?[0];
    let session = Session::new(workspace, args.jobs()?)?;
    let mut report = Report::new(Terminal::stderr());
    report.list_passes = false;
    report.terminal.progress(&format!("compiling {id}"));
    let prepared = prepare(&session, id);
    report.proceed()?;
    let (header, suite, submission) = match prepared {
        Ok(prepared) => prepared,
        Err(fault) => {
            report.begin(id, "");
            report.fault(&fault);
            return Ok(refuse(&mut report));
        }
    };
    for (program, way) in
        submission.programs.iter().zip(["as the judge builds it", "with overflow checks"])
    {
        report.begin(id, way);
        suite.run(program, &mut report)?;
        if report.status() != Status::Passed {
            return Ok(refuse(&mut report));
        }
    }

    let mut stdout = Terminal::stdout();
    stdout.raw(&submission.text);
    if stdout.broken {
        return Err("could not write the text to standard output".into());
    }
    let terminal = &mut report.terminal;
    let proved =
        format!("Proved on {} with {}.", count(suite.cases.len(), "case"), submission.tools);
    terminal.line(&terminal.paint_status(Status::Passed, &proved));
    submission.caveats.iter().for_each(|caveat| terminal.say(&format!("Not proved: {caveat}")));
    let place = header.url.as_ref().map_or("your judge", |url| &url.text);
    let (bytes, language) = (submission.text.len(), header.site().language);
    terminal.say(&format!("Paste the text ({bytes} bytes) at {place} and pick {language}."));
    if args.has("--copy") {
        terminal
            .say(&format!("Copied to the clipboard with {}.", clipboard::copy(&submission.text)?));
    }
    Ok(Status::Passed)
}

fn prepare<'a>(session: &'a Session, id: &str) -> Built<(Header, Suite<'a>, Submission)> {
    let (source, mut header) = session.workspace.problem(id)?;
    let stack = header.stack();
    header.stack_bytes = Some(stack.min(header.site().max_stack_bytes.unwrap_or(stack)));
    let suite = Suite::load(session, id, &header)?;
    let submission = submit::prepare(session, &source, &header)?;
    Ok((header, suite, submission))
}

fn refuse(report: &mut Report) -> Status {
    let status = report.status();
    report
        .terminal
        .line(&report.terminal.paint_status(status, "Not proved, so nothing is printed."));
    status
}
