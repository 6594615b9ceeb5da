//! From a run to a verdict.
//!
//! `process` gives an outcome. `ending` finds what is wrong with it whatever was printed; failing
//! that, the problem's referee decides: a comparison, a checker or an interactor.

mod checker;
mod cleaned;
mod compare;
mod dialogue;
mod ending;
mod interact;
pub mod outputs;
mod suite;

pub use cleaned::Cleaned;
pub use ending::{failure, run_helper};
pub use suite::Suite;

use crate::base::error::{At, Result};
use crate::base::rule::{Comparison, Protocol, Rule};
use crate::base::verdict::Judgement;
use crate::build::Session;
use crate::problem::cases::Case;
use crate::problem::{Helper, Problem};
use crate::process::{self, Limits, Outcome, Program};
use crate::text::excerpt;
use checker::Checker;
use interact::Interactor;
use std::path::Path;

const SHOWN_LINES: usize = 10;

/// Decides about an output once the run is over.
#[derive(Clone)]
enum Marker {
    Compare(Comparison),
    Checker(Checker),
}

#[derive(Clone)]
enum Referee {
    Afterwards(Marker),
    During(Interactor),
}

/// Holds a problem's limits, and whatever decides that an output is right.
#[derive(Clone)]
pub struct Grader<'a> {
    session: &'a Session,
    referee: Referee,
    pub limits: Limits,
}

impl<'a> Grader<'a> {
    pub fn new(session: &'a Session, problem: &Problem) -> Result<Self> {
        let header = &problem.header;
        let referee = match header.rule {
            Rule::Compare(comparison) => Referee::Afterwards(Marker::Compare(comparison)),
            Rule::Checker(protocol) => {
                let program = required(session, problem, Helper::Checker)?;
                Referee::Afterwards(Marker::Checker(Checker { protocol, program }))
            }
            Rule::Interactor(protocol) => {
                let program = required(session, problem, Helper::Interactor)?;
                let checker = match protocol {
                    Protocol::Testlib => optional(session, problem, Helper::Checker)?,
                    Protocol::Kattis => None,
                };
                let checker = checker.map(|program| Checker { protocol, program });
                Referee::During(Interactor { protocol, program, checker })
            }
        };
        let limits = Limits::new(header.time, header.memory_bytes, Some(header.stack()));
        Ok(Self { session, referee, limits })
    }

    pub fn under(&self, limits: Limits) -> Self {
        Self { limits, ..self.clone() }
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.referee, Referee::During(_))
    }

    /// Judges a stored case. What is wrong with the case itself is its `ERROR`, so this fails only
    /// when it is interrupted.
    pub fn case(&self, program: &Program, case: &Case) -> Result<Judgement> {
        self.try_case(program, case).or_else(|error| error.judgement())
    }

    fn try_case(&self, program: &Program, case: &Case) -> Result<Judgement> {
        let workspace = &self.session.workspace;
        let input = Cleaned::one_of(self.session, &case.inputs)?;
        let answer = Cleaned::one_of(self.session, &case.answers)?;
        let Some(input) = input else {
            let answer = workspace.show(&case.answers[0]);
            return Err(format!("{answer} has no input; add {}.in", case.name).into());
        };
        let judgement = self.run(program, &input, answer.as_deref())?;
        if judgement.passed() {
            return Ok(judgement);
        }
        let title = format!("input ({})", workspace.show(&case.inputs[0]));
        Ok(judgement.led_by(&title, excerpt::head(&input, SHOWN_LINES)))
    }

    /// Judges a run on files that are already clean.
    pub fn run(&self, program: &Program, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let scratch = &self.session.scratch;
        let (judgement, outcome) = match &self.referee {
            Referee::During(interactor) => {
                interactor.judge(scratch, program, self.limits, input, answer)?
            }
            Referee::Afterwards(marker) => {
                let output = scratch.name("output");
                let outcome = process::run(program, self.limits, Some(input), Some(&output))?;
                (self.decide(marker, &outcome, input, &output, answer)?, outcome)
            }
        };
        let judgement = judgement.with("standard error", excerpt::ends(&outcome.stderr, 3, 9));
        Ok(Judgement { usage: Some(outcome.usage), ..judgement })
    }

    /// The verdict on a run that is over.
    fn decide(
        &self,
        marker: &Marker,
        outcome: &Outcome,
        input: &Path,
        output: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let printed = || excerpt::head(output, SHOWN_LINES);
        let Some(answer) = answer else {
            let mut cause = "no expected output: add a .out file beside the input".to_string();
            if let Some(failure) = failure(outcome) {
                cause += &format!(" (and {}: {})", failure.verdict.code(), failure.message);
            }
            return Ok(Judgement::error(cause).with("output", printed()));
        };
        if let Some(failure) = failure(outcome) {
            if outcome.output_bytes == 0 {
                return Ok(failure);
            }
            let expected_bytes = answer.metadata().at(answer)?.len();
            let failure = ending::blame_printing(failure, outcome, expected_bytes);
            return Ok(failure.with("output", printed()));
        }
        let scratch = &self.session.scratch;
        let decided = match marker {
            Marker::Compare(comparison) => outputs::compare(scratch, *comparison, answer, output),
            Marker::Checker(checker) => checker.check(scratch, input, output, answer),
        };
        decided.or_else(|error| error.judgement())
    }
}

/// The helper's Rust file compiled, or else its executable.
fn optional(session: &Session, problem: &Problem, helper: Helper) -> Result<Option<Program>> {
    if let Some(source) = problem.helper(helper)? {
        return session.compile_helper(&source, &session.recipe(problem)?).map(Some);
    }
    let executable = problem.place.executable(helper)?;
    Ok(executable.map(|path| Program::new(path).inside(&*session.scratch)))
}

fn required(session: &Session, problem: &Problem, helper: Helper) -> Result<Program> {
    optional(session, problem, helper)?.ok_or_else(|| {
        let (name, folder) = (helper.name(), problem.place.folder_name());
        format!("`compare: {name}` needs {name}.rs, or an executable named {name}, in {folder}")
            .into()
    })
}
