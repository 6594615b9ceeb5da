//! Judging one run of a program on one case.

mod checker;
mod ending;
mod interact;
pub mod outputs;

pub use ending::failure;

use crate::cases::Case;
use crate::compare::Comparison;
use crate::compile::{Built, Session};
use crate::error::{At, Result};
use crate::excerpt;
use crate::header::{Header, Protocol, Rule};
use crate::process::{self, Limits, Outcome, Program};
use crate::scratch::Scratch;
use crate::text;
use crate::toolchain::is_executable;
use crate::verdict::{Judgement, Verdict};
use std::fs::File;
use std::io::{BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};

const SHOWN_LINES: usize = 10;

#[derive(Clone)]
enum Referee {
    Compare(Comparison),
    Checker(Protocol, Program),
    Interactor { protocol: Protocol, interactor: Program, checker: Option<Program> },
}

/// Holds a problem's limits, and whatever decides that an output is right.
#[derive(Clone)]
pub struct Grader<'a> {
    session: &'a Session<'a>,
    referee: Referee,
    pub limits: Limits,
}

impl<'a> Grader<'a> {
    pub fn new(session: &'a Session, id: &str, header: &Header) -> Built<Self> {
        let optional = |name: &str| helper(session, id, header, name);
        let required = |name: &str| -> Built<Program> {
            Ok(optional(name)?.ok_or(format!(
                "`compare: {name}` needs {name}.rs, or an executable named {name}, in testcases/{id}"
            ))?)
        };
        let referee = match header.rule {
            Rule::Compare(comparison) => Referee::Compare(comparison),
            Rule::Checker(protocol) => Referee::Checker(protocol, required("checker")?),
            Rule::Interactor(protocol) => Referee::Interactor {
                protocol,
                interactor: required("interactor")?,
                checker: if protocol == Protocol::Testlib { optional("checker")? } else { None },
            },
        };
        let limits = Limits::new(header.time, header.memory_bytes, Some(header.stack()));
        Ok(Self { session, referee, limits })
    }

    pub fn is_interactive(&self) -> bool {
        matches!(self.referee, Referee::Interactor { .. })
    }

    /// Judges a stored case.
    pub fn case(&self, program: &Program, case: &Case) -> Judgement {
        self.try_case(program, case).unwrap_or_else(Judgement::from)
    }

    fn try_case(&self, program: &Program, case: &Case) -> Result<Judgement> {
        let show = |path: &PathBuf| self.session.workspace.show(path);
        let [input, answer] = [&case.inputs, &case.answers].map(|files| self.the_file(files));
        let (input, answer) = (input?, answer?);
        let Some(input) = input else {
            return Err(format!("{} has no input; add {}.in", show(&case.answers[0]), case.name));
        };
        let answer = answer.as_ref().map(Cleaned::path);
        let mut judgement = self.run(program, input.path(), answer)?;
        if judgement.verdict != Verdict::Accepted {
            let title = format!("input ({})", show(&case.inputs[0]));
            judgement.sections.insert(0, (title, excerpt::head(input.path(), SHOWN_LINES)));
        }
        Ok(judgement)
    }

    /// The one text that these files hold, such as `1.out` and `1.ans`.
    fn the_file(&self, files: &[PathBuf]) -> Result<Option<Cleaned>> {
        let Some((first, others)) = files.split_first() else { return Ok(None) };
        let cleaned = Cleaned::new(self.session, first)?;
        for other in others {
            if !outputs::identical(cleaned.path(), Cleaned::new(self.session, other)?.path())? {
                let [a, b] = [first, other].map(|path| self.session.workspace.show(path));
                return Err(format!("{a} and {b} differ; remove one of them"));
            }
        }
        Ok(Some(cleaned))
    }

    /// Judges a run on files that are already clean.
    pub fn run(&self, program: &Program, input: &Path, answer: Option<&Path>) -> Result<Judgement> {
        let scratch = &self.session.scratch;
        let (judgement, outcome) = match &self.referee {
            Referee::Interactor { protocol, interactor, checker } => {
                let referee = interact::Referee { protocol: *protocol, interactor, checker };
                referee.judge(scratch, program, self.limits, input, answer)?
            }
            Referee::Checker(protocol, checker) => {
                self.batch(program, input, answer, |output, answer| {
                    checker::check(scratch, *protocol, checker, input, output, answer)
                })?
            }
            Referee::Compare(rule) => self.batch(program, input, answer, |output, answer| {
                outputs::compare(scratch, *rule, answer, output)
            })?,
        };
        let judgement = judgement.with("standard error", excerpt::ends(&outcome.stderr, 3, 9));
        Ok(Judgement { usage: Some(outcome.usage), ..judgement })
    }

    /// Runs the program on the input, and only then decides about its output.
    fn batch(
        &self,
        program: &Program,
        input: &Path,
        answer: Option<&Path>,
        decide: impl Fn(&Path, &Path) -> Result<Judgement>,
    ) -> Result<(Judgement, Outcome)> {
        let output = self.session.scratch.name("output");
        let mut command = program.command();
        command.stdin(File::open(input).at(input)?);
        let outcome = process::run(command, self.limits, Some(&output))?;
        let printed = || excerpt::head(&output, SHOWN_LINES);
        let judgement = match (failure(&outcome, self.limits), answer) {
            (failure, None) => {
                let also = failure.map(|f| format!(" (and {}: {})", f.verdict.code(), f.message));
                let message = "no expected output: add a .out file beside the input";
                Judgement::from(format!("{message}{}", also.unwrap_or_default()))
                    .with("output", printed())
            }
            (Some(failure), Some(answer)) if outcome.output_bytes > 0 => {
                let expected_bytes = answer.metadata().at(answer)?.len();
                ending::blame_printing(failure, &outcome, expected_bytes).with("output", printed())
            }
            (Some(failure), _) => failure,
            (None, Some(answer)) => decide(&output, answer).unwrap_or_else(Judgement::from),
        };
        Ok((judgement, outcome))
    }
}

/// `NAME.rs` compiled, or else the executable `NAME`.
fn helper(session: &Session, id: &str, header: &Header, name: &str) -> Built<Option<Program>> {
    let path = session.workspace.testcases(id).join(name);
    let source = path.with_extension("rs");
    if source.exists() {
        let source = session.workspace.source(&source)?;
        return session.compile_helper(&source, &session.recipe(header)?).map(Some);
    } else if path.is_file() && !is_executable(&path) {
        let path = session.workspace.show(&path);
        return Err(format!("{path} is not executable; run chmod +x on it").into());
    }
    let folder = Some(session.scratch.to_path_buf());
    Ok(path.is_file().then_some(Program { path, args: Vec::new(), folder }))
}

/// A stored file as programs see it: UTF-8 with LF.
pub enum Cleaned {
    AsStored(PathBuf),
    Copy(Scratch),
}

impl Cleaned {
    pub fn new(session: &Session, path: &Path) -> Result<Self> {
        let clean = || {
            if !path.metadata()?.is_file() {
                return Err(std::io::Error::other("not a regular file"));
            }
            let file = File::open(path)?;
            if !text::needs_cleaning(&file)? {
                return Ok(Self::AsStored(path.into()));
            }
            let copy = session.scratch.name("clean");
            let mut out = BufWriter::new(File::create(&*copy)?);
            text::clean(BufReader::new(file), &mut out)?;
            out.flush().map(|()| Self::Copy(copy))
        };
        clean().map_err(|error| format!("{}: {error}", session.workspace.show(path)))
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::AsStored(path) => path,
            Self::Copy(copy) => copy,
        }
    }
}
