//! Running a solution against an interactor, through a relay that keeps the dialogue.

use super::{checker, failure};
use crate::error::{At, Result};
use crate::excerpt;
use crate::header::Protocol;
use crate::process::{self, Limits, MAX_OUTPUT_MIB, Outcome, Program, Running, Stop};
use crate::scratch::{self, Scratch};
use crate::verdict::{Judgement, Verdict};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::path::Path;
use std::process::Command;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

const DIALOGUE_LINES: usize = 12;
/// An interactor that has given up gets this long to exit before it is told that the solution has
/// ended. If it does exit, the solution's end did not cause its verdict.
const GRACE: Duration = Duration::from_millis(20);

pub struct Referee<'a> {
    pub protocol: Protocol,
    pub interactor: &'a Program,
    pub checker: &'a Option<Program>,
}

impl Referee<'_> {
    pub fn judge(
        &self,
        scratch: &Scratch,
        solution: &Program,
        limits: Limits,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<(Judgement, Outcome)> {
        let feedback = Scratch::folder_in(scratch)?;
        let (log, empty) = (feedback.join("log"), feedback.join("empty"));
        scratch::write(&log, "").and(scratch::write(&empty, ""))?;
        let mut interactor = self.interactor.command();
        match self.protocol {
            Protocol::Testlib => interactor.args([input, &log]).args(answer),
            Protocol::Kattis => {
                interactor.args([input, answer.unwrap_or(&empty), &feedback.join("")])
            }
        };
        // It must outlast the solution, so that a deadlock is the solution's time-out.
        let helper = Limits::helper();
        let wall = limits.wall + Duration::from_secs(2);
        let helper = Limits { cpu: helper.cpu.max(2 * limits.cpu), wall, ..helper };
        let ([mut ours, theirs], dialogue) =
            converse((solution.command(), limits), (interactor, helper))?;
        if dialogue.solution_bytes > MAX_OUTPUT_MIB << 20 {
            ours.stop = Some(Stop::Output);
        }

        // An interactor that was stopped together with the solution has no ruling.
        let ruling = (theirs.stop != Some(Stop::Partner))
            .then(|| checker::ruling("interactor", self.protocol, &theirs, helper, &feedback));
        let decisive = |ruling: &Judgement| match ruling.verdict {
            Verdict::Wrong => dialogue.interactor_ended_first,
            verdict => verdict == Verdict::Error,
        };
        let judgement = match (ruling, failure(&ours, limits), self.checker) {
            (Some(ruling), ..) if decisive(&ruling) => ruling,
            (_, Some(mut failure), _) => {
                if ours.stop == Some(Stop::Wall) {
                    failure.message +=
                        "; flush the output after each line, and read only what is sent";
                }
                failure
            }
            (Some(ruling), None, Some(checker)) if ruling.verdict == Verdict::Accepted => {
                checker::check(
                    scratch,
                    self.protocol,
                    checker,
                    input,
                    &log,
                    answer.unwrap_or(&empty),
                )?
            }
            (ruling, None, _) => ruling.ok_or("the interactor was stopped before its verdict")?,
        };
        if judgement.verdict == Verdict::Accepted {
            return Ok((judgement, ours));
        }
        let title = "end of the dialogue (> solution, < interactor)";
        Ok((judgement.with(title, excerpt::ends(&dialogue.text, 0, DIALOGUE_LINES)), ours))
    }
}

#[derive(Default)]
struct Dialogue {
    text: Vec<u8>,
    last_speaker: u8,
    solution_bytes: u64,
    solution_ended: bool,
    interactor_ended_first: bool,
}

const SOLUTION: u8 = b'>';
const INTERACTOR: u8 = b'<';

impl Dialogue {
    fn record(&mut self, speaker: u8, bytes: &[u8]) {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let mid_line = self.text.last().is_some_and(|&byte| byte != b'\n');
            if speaker != self.last_speaker || !mid_line {
                self.text.extend(mid_line.then_some(b'\n').into_iter().chain([speaker, b' ']));
            }
            self.last_speaker = speaker;
            process::keep_ends(&mut self.text, line);
        }
    }
}

fn converse(
    solution: (Command, Limits),
    interactor: (Command, Limits),
) -> Result<([Outcome; 2], Dialogue)> {
    let start = |(mut command, limits): (Command, Limits)| -> Result<_> {
        let pipe = || io::pipe().at(Path::new("a pipe"));
        let ((stdin, to), (from, stdout)) = (pipe()?, pipe()?);
        command.stdin(stdin).stdout(stdout);
        Ok((Running::start(command, limits, None)?, to, from))
    };
    let (interactor, to_interactor, from_interactor) = start(interactor)?;
    let (solution, to_solution, from_solution) = start(solution)?;
    let shared = (Mutex::new(Dialogue::default()), Condvar::new());
    let outcomes = std::thread::scope(|scope| {
        scope.spawn(|| relay(SOLUTION, from_solution, to_interactor, &shared));
        scope.spawn(|| relay(INTERACTOR, from_interactor, to_solution, &shared));
        process::supervise([solution, interactor])
    })?;
    Ok((outcomes, shared.0.into_inner().expect("no relay panics")))
}

/// Copies until the speaker ends, and notes that before the listener can notice it.
fn relay(
    speaker: u8,
    mut from: PipeReader,
    mut to: PipeWriter,
    (dialogue, ended): &(Mutex<Dialogue>, Condvar),
) {
    let lock = || dialogue.lock().expect("no relay panics");
    let (mut buffer, mut total) = ([0; 1 << 14], 0);
    while let Ok(count @ 1..) = from.read(&mut buffer) {
        lock().record(speaker, &buffer[..count]);
        total += count as u64;
        if total > MAX_OUTPUT_MIB << 20 {
            break;
        }
        // A listener that has gone must not kill the speaker with SIGPIPE.
        let _ = to.write_all(&buffer[..count]);
    }
    if speaker == INTERACTOR {
        let mut dialogue = lock();
        dialogue.interactor_ended_first = !dialogue.solution_ended;
        ended.notify_all();
    } else {
        let waited = ended.wait_timeout_while(lock(), GRACE, |d| !d.interactor_ended_first);
        let mut dialogue = waited.expect("no relay panics").0;
        (dialogue.solution_ended, dialogue.solution_bytes) = (true, total);
    }
}
