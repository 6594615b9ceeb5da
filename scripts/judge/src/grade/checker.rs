//! Asking a checker, by testlib's or Kattis's protocol.

use super::{SHOWN_LINES, failure};
use crate::error::{At, Result};
use crate::excerpt;
use crate::header::Protocol;
use crate::process::{self, Limits, Outcome, Program};
use crate::scratch::Scratch;
use crate::verdict::{Judgement, Verdict};
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub fn check(
    scratch: &Scratch,
    protocol: Protocol,
    checker: &Program,
    input: &Path,
    output: &Path,
    answer: &Path,
) -> Result<Judgement> {
    let feedback = Scratch::folder_in(scratch)?;
    let mut command = checker.command();
    match protocol {
        Protocol::Testlib => command.args([input, output, answer]),
        Protocol::Kattis => {
            command.args([input, answer, &feedback.join("")]).stdin(File::open(output).at(output)?)
        }
    };
    let outcome = process::run(command, Limits::helper(), None)?;
    let judgement = ruling("checker", protocol, &outcome, Limits::helper(), &feedback);
    if judgement.verdict == Verdict::Accepted {
        return Ok(judgement);
    }
    let head = |path| excerpt::head(path, SHOWN_LINES);
    Ok(judgement.with("expected", head(answer)).with("output", head(output)))
}

/// What a checker or an interactor decided: `AC`, `WA`, or `ERROR` if it failed itself.
pub fn ruling(
    who: &str,
    protocol: Protocol,
    outcome: &Outcome,
    limits: Limits,
    feedback: &Path,
) -> Judgement {
    let mut said = Vec::new();
    if let Ok(file) = File::open(feedback.join("judgemessage.txt")) {
        let _ = file.take(1 << 14).read_to_end(&mut said);
    }
    said.extend(&outcome.stderr);
    let text = String::from_utf8_lossy(&said);
    let first_line = excerpt::cut(text.trim().lines().next().unwrap_or("wrong answer"), 200);
    let judgement = match (protocol, outcome.status.code().filter(|_| outcome.stop.is_none())) {
        (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => {
            return Judgement::new(Verdict::Accepted, "");
        }
        (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) => {
            Judgement::new(Verdict::Wrong, format!("the {who} says: {first_line}"))
        }
        _ => {
            let zero = || "exited with status 0, where Kattis's protocol needs 42 or 43".into();
            let cause = failure(outcome, limits).map_or_else(zero, |failure| failure.message);
            Judgement::from(format!("the {who} failed: {cause}"))
        }
    };
    if judgement.verdict == Verdict::Wrong && text.trim().lines().count() < 2 {
        return judgement;
    }
    judgement.with(&format!("the {who}'s message"), excerpt::ends(&said, 6, 4))
}
