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
mod streams;
mod suite;

pub use cleaned::Cleaned;
pub use ending::{
    STANDARD_ERROR, WRAPS_HINT, depends_on_the_build, failure, is_overflow, is_panic,
    require_success,
};
pub use streams::{Produced, Streams};
pub use suite::Suite;

use crate::base::error::{At, Result};
use crate::base::rule::{Comparison, Protocol, Rule};
use crate::base::verdict::{Judgement, Verdict};
use crate::build::Session;
use crate::os;
use crate::problem::cases::Case;
use crate::problem::{Helper, Problem};
use crate::process::{Limits, Program};
use crate::text::excerpt;
use checker::Checker;
use interact::Interactor;
use std::path::Path;
use std::time::Duration;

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
    streams: Streams,
    /// A run with no expected output is an error.
    needs_answers: bool,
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
        Ok(Self {
            session,
            referee,
            streams: Streams::of(problem),
            needs_answers: true,
            limits: problem.limits(),
        })
    }

    pub fn under(&self, limits: Limits) -> Self {
        Self { limits, ..self.clone() }
    }

    /// For a brute force, which may take long, and may use the standard streams in any problem.
    pub fn for_helper(&self) -> Self {
        let helper = Limits::helper();
        let limits =
            Limits { output_bytes: helper.output_bytes.max(self.limits.output_bytes), ..helper };
        Self { limits, streams: self.streams.lenient(), ..self.clone() }
    }

    /// For a build with checks, which is slower and larger, and so is not held to the limits.
    pub fn for_checked_build(&self) -> Self {
        let Limits { cpu, memory_bytes, stack_bytes, output_bytes, .. } = self.limits;
        let limits = Limits::new(5 * cpu, 4 * memory_bytes, stack_bytes.map(|bytes| 4 * bytes));
        self.under(Limits { output_bytes, overtime: Duration::ZERO, ..limits })
    }

    /// For inputs whose answer nobody knows. A checker gets the output in the answer's place too.
    pub fn without_answers(&self) -> Self {
        Self { needs_answers: false, ..self.clone() }
    }

    pub fn has_checker(&self) -> bool {
        match &self.referee {
            Referee::Afterwards(marker) => matches!(marker, Marker::Checker(_)),
            Referee::During(interactor) => interactor.checker.is_some(),
        }
    }

    pub fn without_checker(&self) -> Self {
        let referee = match self.referee.clone() {
            Referee::Afterwards(_) => Referee::Afterwards(Marker::Compare(Comparison::Exact)),
            Referee::During(interactor) => {
                Referee::During(Interactor { checker: None, ..interactor })
            }
        };
        Self { referee, ..self.clone() }
    }

    /// Runs a program on an input, with no verdict.
    pub fn produce(&self, program: &Program, input: &Path) -> Result<Produced> {
        self.streams.run(&self.session.scratch, program, self.limits, input)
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
        let files = [(Some(&input), &case.inputs), (answer.as_ref(), &case.answers)];
        for (cleaned, stored) in files {
            if let Some(encoding) = cleaned.and_then(|path| cleaned::encoding_fault(path)) {
                let name = workspace.show(&stored[0]);
                return Err(format!(
                    "{name} is not UTF-8, but seems to be in {encoding}; save it as UTF-8"
                )
                .into());
            }
        }
        let name = workspace.show(&case.inputs[0]);
        let mut lines = excerpt::head(&input, SHOWN_LINES);
        if excerpt::is_partial(&lines) {
            lines.push(excerpt::remark(&format!(
                "all of it: {} {}",
                os::pager(),
                workspace.as_typed(&case.inputs[0])
            )));
        }
        Ok(judgement.led_by(&format!("input ({name})"), lines))
    }

    /// Judges a run on files that are already clean.
    pub fn run(&self, program: &Program, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let scratch = &self.session.scratch;
        let (judgement, outcome) = match &self.referee {
            Referee::During(interactor) => interactor.judge(
                scratch,
                program,
                self.limits,
                input,
                answer,
                self.needs_answers,
            )?,
            Referee::Afterwards(marker) => {
                let produced = self.produce(program, input)?;
                let judgement = self.decide(marker, &produced, input, answer)?;
                (judgement.with("printed, and not judged", produced.aside), produced.outcome)
            }
        };
        let judgement = judgement.with(STANDARD_ERROR, excerpt::ends(&outcome.stderr, 3, 9));
        Ok(Judgement { usage: Some(outcome.usage), ..judgement })
    }

    /// The verdict on a run that is over.
    fn decide(
        &self,
        marker: &Marker,
        produced: &Produced,
        input: &Path,
        answer: Option<&Path>,
    ) -> Result<Judgement> {
        let Produced { outcome, output, .. } = produced;
        let printed = || excerpt::head(output, SHOWN_LINES);
        let own = Some(&**output).filter(|_| !self.needs_answers);
        let Some(answer) = answer.or(own) else {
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
        if let Some(name) = &produced.missing_file {
            return Ok(Judgement::new(
                Verdict::Wrong,
                format!("it wrote no file {name}, which the header names as its output"),
            ));
        }
        let scratch = &self.session.scratch;
        let decided = match marker {
            Marker::Compare(_) if !self.needs_answers => Ok(Judgement::accepted()),
            Marker::Compare(rule) => match outputs::compare(scratch, *rule, answer, output) {
                Ok(wrong) if !wrong.passed() => {
                    outputs::suggest_rule(wrong, scratch, *rule, answer, output)
                }
                compared => compared,
            },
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
