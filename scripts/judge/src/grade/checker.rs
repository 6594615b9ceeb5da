//! Asking a checker, by testlib's or Kattis's protocol.

use super::{SHOWN_LINES, failure};
use crate::base::error::Result;
use crate::base::rule::Protocol;
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::problem::Helper;
use crate::process::{self, Ending, Limits, Outcome, Program};
use crate::text::excerpt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

#[derive(Clone)]
pub struct Checker {
    pub protocol: Protocol,
    pub program: Program,
}

impl Checker {
    pub fn check(
        &self,
        scratch: &Scratch,
        input: &Path,
        output: &Path,
        answer: &Path,
    ) -> Result<Judgement> {
        let feedback = Scratch::folder_in(scratch)?;
        let (program, stdin) = match self.protocol {
            Protocol::Testlib => (self.program.with([input, output, answer]), None),
            Protocol::Kattis => {
                (self.program.with([input, answer, &feedback.join("")]), Some(output))
            }
        };
        let outcome = process::run(&program, Limits::helper(), stdin, None)?;
        let judgement = ruling(Helper::Checker, self.protocol, &outcome, &feedback);
        if judgement.passed() {
            return Ok(judgement);
        }
        let head = |path| excerpt::head(path, SHOWN_LINES);
        Ok(judgement.with("expected", head(answer)).with("output", head(output)))
    }
}

/// What a checker or an interactor decided: `AC`, `WA`, or `ERROR` if it failed itself.
pub fn ruling(who: Helper, protocol: Protocol, outcome: &Outcome, feedback: &Path) -> Judgement {
    let who = who.name();
    let mut said = Vec::new();
    if let Ok(file) = File::open(feedback.join("judgemessage.txt")) {
        let _ = file.take(1 << 14).read_to_end(&mut said);
    }
    said.extend(&outcome.stderr);
    let text = String::from_utf8_lossy(&said);
    let status = match outcome.ending {
        Ending::Status(status) if outcome.stop.is_none() => Some(status),
        _ => None,
    };
    let judgement = match (protocol, status) {
        (Protocol::Testlib, Some(0)) | (Protocol::Kattis, Some(42)) => {
            return Judgement::accepted();
        }
        (Protocol::Testlib, Some(1 | 2)) | (Protocol::Kattis, Some(43)) => {
            let reason = excerpt::cut(text.trim().lines().next().unwrap_or("wrong answer"), 200);
            Judgement::new(Verdict::Wrong, format!("the {who} says: {reason}"))
        }
        _ => {
            let cause = match failure(outcome) {
                Some(failure) => failure.message,
                None => "exited with status 0, where Kattis's protocol needs 42 or 43".into(),
            };
            Judgement::error(format!("the {who} failed: {cause}"))
        }
    };
    if judgement.verdict == Verdict::Wrong && text.trim().lines().count() < 2 {
        return judgement;
    }
    judgement.with(&format!("the {who}'s message"), excerpt::ends(&said, 6, 4))
}
