//! Searching generated inputs for one on which a solution fails.

mod finding;
mod generator;
mod shrink;

pub use finding::Finding;

use crate::compile::{self, Built, Session};
use crate::error::At;
use crate::grade::Grader;
use crate::process::{self, Limits, Program};
use crate::report::Terminal;
use crate::verdict::{Judgement, Verdict};
use crate::workspace::Source;
use crate::{cases, excerpt, parallel};
use generator::{Generator, Input};
use std::fs::File;
use std::ops::ControlFlow::{Break, Continue};
use std::time::Duration;

pub const DEFAULT_RUNS: u64 = 2000;
pub const SHOWN_LINES: usize = 20;
/// Shrinking a hang would take minutes at the real time limit. It is done at this one, and the
/// result is then confirmed at the real one.
const QUICK: Duration = Duration::from_millis(100);

pub struct Trial<'a> {
    session: &'a Session<'a>,
    grader: Grader<'a>,
    solution: Program,
    brute: Option<Program>,
    generator: Generator<'a>,
}

impl<'a> Trial<'a> {
    /// Builds the helpers, and `other` or else the problem's own solution.
    pub fn new(session: &'a Session, id: &str, other: Option<Source>, seed: u64) -> Built<Self> {
        let (own, header) = session.workspace.problem(id)?;
        let grader = Grader::new(session, id, &header)?;
        let helper = |name: &str| {
            let path = session.workspace.testcases(id).join(name);
            if !path.exists() {
                return Err(format!("testcases/{id}/{name} is missing; see testcases/README.md"));
            }
            session.workspace.source(&path)
        };
        let generator = helper("gen.rs")?;
        let brute = (!grader.is_interactive()).then(|| helper("brute.rs")).transpose()?;
        let solution = other.map_or(own.clone(), |other| compile::with_driver(other, &own));
        let recipe = &session.recipe(&header)?.checked();
        let (generator, brute, solution) = std::thread::scope(|scope| {
            let generator = scope.spawn(|| Generator::new(session, generator, recipe, seed));
            let brute =
                brute.map(|b| session.compile_helper(&compile::with_driver(b, &own), recipe));
            let solution = session.compile(&solution, recipe);
            (generator.join().expect("compiling does not panic"), brute, solution)
        });
        Ok(Self {
            session,
            grader,
            generator: generator?,
            brute: brute.transpose()?,
            solution: solution?,
        })
    }

    /// A brute force that gets a sample wrong must accuse nobody. It may be too slow for one.
    pub fn check_brute(&self, id: &str, terminal: &mut Terminal) -> Built<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let cases = cases::find(&self.session.workspace.testcases(id))?;
        for case in cases.iter().filter(|case| case.name.to_lowercase().contains("sample")) {
            let judgement = self.grader.case(brute, case);
            process::proceed()?;
            let message = format!(
                "brute.rs gets {} on {}: {}",
                judgement.verdict.code(),
                case.name,
                judgement.message
            );
            match judgement.verdict {
                Verdict::Accepted => {}
                Verdict::Wrong => {
                    return Err(Judgement { verdict: Verdict::Error, message, ..judgement });
                }
                _ => terminal.say(&format!("  note: {message}")),
            }
        }
        Ok(())
    }

    /// The first failure in order of runs, shrunk, and the number of its run.
    pub fn search(&mut self, runs: u64, terminal: &mut Terminal) -> Built<Option<(u64, Finding)>> {
        let real = self.grader.limits;
        let quick =
            Limits { cpu: real.cpu.min(QUICK), overtime: Duration::ZERO, wall: 2 * QUICK, ..real };
        let mut from = 0;
        for limits in [quick, real] {
            self.grader.limits = limits;
            let Some((run, found)) = self.first_failure(from, runs, terminal)? else { break };
            terminal.progress(&format!("  run {} fails; shrinking its input", run + 1));
            let small = found.shrunk(self);
            self.grader.limits = real;
            // Only a time-out under the quick limit is in doubt. A flaky failure still counts.
            let doubtful = small.judgement.verdict == Verdict::Time && limits.wall != real.wall;
            let small = if doubtful { self.judge(small.input)? } else { small };
            if small.judgement.verdict != Verdict::Accepted {
                self.check_brute_on(&small)?;
                return Ok(Some((run + 1, small)));
            }
            from = run;
        }
        Ok(None)
    }

    fn first_failure(
        &self,
        from: u64,
        runs: u64,
        terminal: &mut Terminal,
    ) -> Built<Option<(u64, Finding)>> {
        let run = |index| self.judge(self.generator.fresh(from + index as u64)?);
        let first =
            parallel::in_order(self.session.jobs, (runs - from) as usize, run, |index, result| {
                let run = from + index as u64;
                if index % 16 == 0 {
                    terminal.progress(&format!("  {run}/{runs} runs"));
                }
                match result {
                    Ok(passed) if passed.judgement.verdict == Verdict::Accepted => Continue(()),
                    result => Break(result.map(|finding| (run, finding))),
                }
            });
        first.transpose()
    }

    /// Judges the solution on an input. An error is the fault of a helper.
    fn judge(&self, input: Input) -> Built<Finding> {
        let judge = || -> Built<_> {
            let answer = self.brute.as_ref().map(|_| self.session.scratch.name("answer"));
            if let Some((brute, answer)) = self.brute.as_ref().zip(answer.as_ref()) {
                let mut command = brute.command();
                command.stdin(File::open(&*input.file).at(&input.file)?);
                generator::run_helper("brute.rs", command, answer)?;
            }
            let judgement = self.grader.run(&self.solution, &input.file, answer.as_deref())?;
            if judgement.verdict == Verdict::Error {
                Err(judgement)
            } else {
                Ok((answer, judgement))
            }
        };
        match judge() {
            Ok((answer, judgement)) => Ok(Finding { input, answer, judgement }),
            Err(fault) => Err(fault.with("input", excerpt::head(&input.file, SHOWN_LINES))),
        }
    }

    /// The brute force must pass the case that it is about to be the answer to.
    fn check_brute_on(&self, finding: &Finding) -> Built<()> {
        let Some(brute) = &self.brute else { return Ok(process::proceed()?) };
        let mut grader = self.grader.clone();
        grader.limits = Limits::helper();
        let judgement = grader.run(brute, &finding.input.file, finding.answer.as_deref())?;
        if judgement.verdict == Verdict::Accepted {
            return Ok(());
        }
        let fault =
            Judgement::from(format!("brute.rs's own output is rejected: {}", judgement.message));
        Err(fault.with("input", excerpt::head(&finding.input.file, SHOWN_LINES)))
    }
}
