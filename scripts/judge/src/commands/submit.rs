//! `scripts/submit.sh`

use super::{Args, Command};
use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::verdict::Status;
use crate::build::Session;
use crate::os::clipboard;
use crate::problem::{Problem, Workspace};
use crate::report::{Report, Terminal};
use crate::submit::{self, Proof};
use crate::text::count;

pub const COMMAND: Command = Command { name: "submit", help: HELP, run };

const HELP: &str = "\
Usage: scripts/submit.sh PROBLEM [--copy]

Prints exactly the text to give the judge, after proving that text on every
stored case, as the judge builds it and with overflow checks on. If the proof
fails, nothing is printed. All else goes to standard error.

  --copy  also put the text on the clipboard";

struct Flags {
    copy: bool,
}

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    let flags = Flags { copy: args.switch("--copy") };
    if args.words.len() != 1 {
        return Err("name one PROBLEM; see scripts/submit.sh --help".into());
    }
    let place = &workspace.select(&args.words)?[0];
    let session = Session::new(workspace, args.jobs()?)?;
    let mut report = Report::new(Terminal::stderr());
    report.list_passes = false;
    let tell: Tell = &mut |event| report.on(event);
    tell(Event::Working(&format!("compiling {}", place.id)))?;
    let proved = Problem::load(place)
        .and_then(|problem| Ok((submit::prove(&session, &problem, tell)?, problem)));
    match proved {
        Ok((Some(proof), problem)) => {
            return hand_over(&problem, &proof, &flags, &mut report.terminal);
        }
        Ok(_) => {}
        Err(error) => {
            let fault = error.judgement()?;
            place.announce("", tell)?;
            tell(Event::Whole(&fault))?;
        }
    }
    report.terminal.conclude(report.status(), "Not proved, so nothing is printed.");
    Ok(report.status())
}

fn hand_over(
    problem: &Problem,
    proof: &Proof,
    flags: &Flags,
    terminal: &mut Terminal,
) -> Result<Status> {
    let Proof { submission, cases } = proof;
    let mut stdout = Terminal::stdout();
    stdout.raw(&submission.text);
    if stdout.broken {
        return Err("could not write the text to standard output".into());
    }
    let proved = format!("Proved on {} with {}.", count(*cases, "case"), submission.tools);
    terminal.conclude(Status::Passed, &proved);
    for caveat in &submission.caveats {
        terminal.say(&format!("Not proved: {caveat}"));
    }
    let place = problem.header.url.as_ref().map_or("your judge", |url| &url.text);
    let (bytes, language) = (submission.text.len(), problem.site().language);
    terminal.say(&format!("Paste the text ({bytes} bytes) at {place} and pick {language}."));
    if flags.copy {
        let program = clipboard::copy(&submission.text).map_err(|cause| {
            format!("not copied: {cause}. The text is proved, and is on standard output")
        })?;
        terminal.say(&format!("Copied to the clipboard with {program}."));
    }
    Ok(Status::Passed)
}
