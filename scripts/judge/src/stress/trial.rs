//! The programs of a stress test, and trying them on one input.

use super::SHOWN_LINES;
use super::finding::Finding;
use super::generator::{Generator, Input};
use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::build::{Built, Session};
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
    /// As the judge builds it.
    pub solution: Built,
    /// With overflow checks and debug assertions. It is accused only of a panic.
    checked: Program,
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
        let recipe = session.recipe(problem)?;
        let helper_recipe = session.helper_recipe(problem)?;
        let checked_recipe = helper_recipe.with(&["-Cdebug-assertions=on"]);
        let mut trial = std::thread::scope(|scope| -> Result<Self> {
            let helpers = scope.spawn(|| -> Result<_> {
                let generator = Generator::new(session, &generator, &helper_recipe, seed)?;
                Ok((
                    generator,
                    brute
                        .map(|brute| session.compile_helper(&brute, &helper_recipe))
                        .transpose()?,
                ))
            });
            let (solution, checked) =
                (session.build(source, &recipe), session.compile(source, &checked_recipe));
            let (generator, brute) = helpers.join().expect("compiling does not panic")?;
            Ok(Self { session, generator, grader, brute, solution: solution?, checked: checked? })
        })?;
        if trial.debug_build_reads_a_file()? {
            trial.checked = session.compile(source, &helper_recipe)?;
        }
        Ok(trial)
    }

    /// Some programs read `input.txt` under `cfg!(debug_assertions)`, and would panic on every input.
    fn debug_build_reads_a_file(&self) -> Result<bool> {
        let input = self.generator.fresh(0)?;
        let limits =
            Limits::new(super::QUICK, self.limits().memory_bytes, self.limits().stack_bytes);
        let outcome = self
            .grader
            .under(Limits { wall: 2 * super::QUICK, ..limits })
            .produce(&self.checked, &input.file)?
            .outcome;
        Ok(String::from_utf8_lossy(&outcome.stderr).contains("NotFound"))
    }

    pub(super) fn limits(&self) -> Limits {
        self.grader.limits
    }

    /// A brute force that gets a sample wrong must accuse nobody. It may be too slow for one.
    pub fn check_brute(&self, problem: &Problem, tell: Tell) -> Result<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let cases = problem.place.cases()?;
        for case in cases.iter().filter(|case| case.name.to_lowercase().contains("sample")) {
            let judgement = self.grader.for_helper().under(self.limits()).case(brute, case)?;
            let code = judgement.verdict.code();
            let judgement = judgement
                .reworded(|cause| format!("brute.rs gets {code} on {}: {cause}", case.name));
            match judgement.verdict {
                Verdict::Accepted => {}
                Verdict::Wrong | Verdict::Runtime => return Err(judgement.into_error().into()),
                _ => tell(Event::Note(&format!("  note: {}", judgement.message)))?,
            }
        }
        Ok(())
    }

    /// Judges the solution on an input. An error is the fault of a helper.
    pub(super) fn judge(&self, input: Input, limits: Limits) -> Result<Finding> {
        let judged = self.answer(&input.file).and_then(|answer| {
            let judgement = self.judge_both_builds(&input.file, answer.as_deref(), limits)?;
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

    /// A panic in the build with checks explains a failure best, and is one even where there is no other.
    fn judge_both_builds(
        &self,
        input: &Path,
        answer: Option<&Path>,
        limits: Limits,
    ) -> Result<Judgement> {
        let grader = self.grader.under(limits);
        let judgement = grader.run(&self.solution.program, input, answer)?;
        if !matches!(judgement.verdict, Verdict::Accepted | Verdict::Wrong) {
            return Ok(judgement);
        }
        let checked = grader.for_checked_build().run(&self.checked, input, answer)?;
        if grade::is_overflow(&checked) {
            return Ok(checked.hint(grade::WRAPS_HINT));
        }
        Ok(if grade::is_panic(&checked) { checked } else { judgement })
    }

    fn answer(&self, input: &Path) -> Result<Option<Scratch>> {
        let Some(brute) = &self.brute else { return Ok(None) };
        let produced = self.grader.for_helper().produce(brute, input)?;
        grade::require_success("brute.rs", &produced.outcome)?;
        Ok(Some(produced.output))
    }

    /// The brute force must pass the case that it is about to be the answer to.
    pub(super) fn check_brute_on(&self, finding: &Finding) -> Result<()> {
        let Some(brute) = &self.brute else { return Ok(()) };
        let grader = self.grader.for_helper();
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
