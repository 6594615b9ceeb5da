//! The programs of a stress test, and trying them on one input.

use super::SHOWN_LINES;
use super::finding::Finding;
use super::generator::{Generator, Input};
use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::build::Session;
use crate::grade::{self, Grader};
use crate::problem::{Helper, Problem};
use crate::process::{Limits, Program};
use crate::source::Source;
use crate::text::excerpt;
use std::path::Path;

pub struct Trial<'a> {
    pub(super) session: &'a Session,
    pub(super) generator: Generator<'a>,
    grader: Grader<'a>,
    solution: Program,
    /// An interactive problem has none.
    brute: Option<Program>,
}

impl<'a> Trial<'a> {
    /// Builds the helpers and `source`, side by side.
    pub fn new(
        session: &'a Session,
        problem: &Problem,
        source: &Source,
        seed: u64,
    ) -> Result<Self> {
        let grader = Grader::new(session, problem)?;
        let generator = problem.required_helper(Helper::Generator)?;
        let mut brute = None;
        if !grader.is_interactive() {
            brute = Some(problem.required_helper(Helper::Brute)?);
        }
        let recipe = session.recipe(problem)?.checked();
        std::thread::scope(|scope| {
            let generator = scope.spawn(|| Generator::new(session, &generator, &recipe, seed));
            let brute = brute.map(|brute| session.compile_helper(&brute, &recipe)).transpose();
            let solution = session.compile(source, &recipe);
            let generator = generator.join().expect("compiling does not panic")?;
            Ok(Self { session, generator, grader, brute: brute?, solution: solution? })
        })
    }

    pub(super) fn limits(&self) -> Limits {
        self.grader.limits
    }

    /// A brute force that gets a sample wrong must accuse nobody. It may be too slow for one.
    pub fn check_brute(&self, problem: &Problem, tell: Tell) -> Result<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let cases = problem.place.cases()?;
        for case in cases.iter().filter(|case| case.name.to_lowercase().contains("sample")) {
            let judgement = self.grader.case(brute, case)?;
            let code = judgement.verdict.code();
            let judgement = judgement
                .reworded(|cause| format!("brute.rs gets {code} on {}: {cause}", case.name));
            match judgement.verdict {
                Verdict::Accepted => {}
                Verdict::Wrong => return Err(judgement.into_error().into()),
                _ => tell(Event::Note(&format!("  note: {}", judgement.message)))?,
            }
        }
        Ok(())
    }

    /// Judges the solution on an input. An error is the fault of a helper.
    pub(super) fn judge(&self, input: Input, limits: Limits) -> Result<Finding> {
        let judged = self.answer(&input.file).and_then(|answer| {
            let judgement =
                self.grader.under(limits).run(&self.solution, &input.file, answer.as_deref())?;
            if judgement.verdict == Verdict::Error {
                return Err(judgement.into());
            }
            Ok((answer, judgement))
        });
        match judged {
            Ok((answer, judgement)) => Ok(Finding { input, answer, judgement }),
            Err(error) => Err(error.amend(|fault| with_input(fault, &input))),
        }
    }

    fn answer(&self, input: &Path) -> Result<Option<Scratch>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        let answer = self.session.scratch.name("answer");
        grade::run_helper("brute.rs", brute, Some(input), &answer)?;
        Ok(Some(answer))
    }

    /// The brute force must pass the case that it is about to be the answer to.
    pub(super) fn check_brute_on(&self, finding: &Finding) -> Result<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let grader = self.grader.under(Limits::helper());
        let judgement = grader.run(brute, &finding.input.file, finding.answer.as_deref())?;
        if judgement.passed() {
            return Ok(());
        }
        let cause = format!("brute.rs's own output is rejected: {}", judgement.message);
        Err(with_input(Judgement::error(cause), &finding.input).into())
    }
}

fn with_input(fault: Judgement, input: &Input) -> Judgement {
    fault.with("input", excerpt::head(&input.file, SHOWN_LINES))
}
