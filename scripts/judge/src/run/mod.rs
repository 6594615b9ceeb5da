//! Running a solution once, in front of the user.

mod relay;
mod save;
mod tee;

pub use save::Save;

use crate::base::error::{At, Result};
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::build::Session;
use crate::grade::{self, Cleaned, Produced, Streams};
use crate::os;
use crate::problem::Problem;
use crate::process::{Capture, Channel, Limits, Outcome, Output, Program, Running};
use relay::Relay;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;
use tee::Tee;

pub struct Run {
    /// A stored case, in the place of standard input.
    pub case: Option<String>,
    pub save: Option<Save>,
    pub checked: bool,
    pub source: Option<PathBuf>,
}

pub struct Ran {
    /// `AC` if it ended well within its limits. Its output is not judged.
    pub judgement: Judgement,
    input: Scratch,
    /// Its answer, where that was kept.
    output: Scratch,
}

pub struct Debuggee {
    pub program: PathBuf,
    pub input: Option<PathBuf>,
}

impl Run {
    /// `screen` takes the output that cannot go straight to the judge's own.
    pub fn start(
        &self,
        session: &Session,
        problem: &Problem,
        screen: Box<dyn Write + Send>,
        tell: Tell,
    ) -> Result<Ran> {
        if let Some(save) = &self.save {
            save.check(problem)?;
        }
        let case = self.stored_input(session, problem)?;
        tell(Event::Working(&format!("compiling {}", problem.place.id)))?;
        let recipe = session.recipe(problem)?;
        let recipe = if self.checked { recipe.checked() } else { recipe };
        let built = session.build_quickly(&problem.candidate(self.source.as_deref())?, &recipe)?;
        if case.is_none() && io::stdin().is_terminal() {
            tell(Event::Note(&format!(
                "Type or paste the input; {} ends it.",
                os::end_of_input()
            )))?;
        }
        tell(Event::Working(""))?;

        let streams = Streams::of(problem);
        let input = session.scratch.name("input");
        let Produced { outcome, mut output, .. } =
            self.run(session, problem, &built.program, case.as_deref(), &input, screen)?;
        let mut judgement = verdict(&outcome);
        if grade::depends_on_the_build(&judgement, outcome.limits)
            && let Some(exact) = built.exact(session)?
        {
            tell(Event::Working("running the judge's own build on the same input"))?;
            let again = streams.run(&session.scratch, &exact, outcome.limits, &input)?;
            let had_failed = !judgement.passed();
            judgement = verdict(&again.outcome);
            if had_failed && judgement.passed() {
                tell(Event::Note(
                    "The quick build above failed, but the judge's own build does not.",
                ))?;
                output = again.output;
            }
        }
        if !judgement.passed() {
            built.tell_warnings(tell)?;
        }
        Ok(Ran { judgement, input, output })
    }

    /// Leaves a copy of what the program was given in `input`.
    fn run(
        &self,
        session: &Session,
        problem: &Problem,
        program: &Program,
        case: Option<&Path>,
        input: &Path,
        mut screen: Box<dyn Write + Send>,
    ) -> Result<Produced> {
        let streams = Streams::of(problem);
        let mut relay = None;
        let stdin = if let Some(case) = case {
            fs::copy(case, input).at(case)?;
            if streams.reads_file() {
                Channel::Null
            } else {
                Channel::File(File::open(input).at(input)?)
            }
        } else if streams.reads_file() {
            Relay::start(input, None, true)?.finish(true)?;
            Channel::Null
        } else {
            let (reader, writer) = io::pipe().at(input)?;
            relay = Some(Relay::start(input, Some(writer), self.save.is_some())?);
            Channel::Reader(reader)
        };
        let lodged = streams.lodge(&session.scratch, program, input)?;
        let program = lodged.as_ref().map_or(program, |lodged| &lodged.program);
        let output_file = lodged.as_ref().and_then(|lodged| lodged.output_file.as_deref());

        // The judge's own streams keep the order of output and errors, so they are used where they can be.
        let printed = session.scratch.name("output");
        let copy = File::create(&*printed).at(&printed)?;
        let mut stdout = Output::Direct(Channel::Inherited);
        if output_file.is_none() && (streams.is_function || self.save.is_some()) {
            let screen = std::mem::replace(&mut screen, Box::new(io::sink()));
            let copy = self.save.is_some().then_some(copy);
            stdout = Output::Captured(Capture::to(Tee::new(screen, copy, streams.is_function)));
        }
        // A person may take any time to type, and is to see all that is printed.
        let limits = Limits { wall: Duration::MAX, output_bytes: u64::MAX, ..problem.limits() };
        let outcome =
            Running::start(program, limits, stdin, stdout, Output::Direct(Channel::Inherited))?
                .finish()?;
        if let Some(relay) = relay {
            relay.finish(self.save.is_some() && !io::stdin().is_terminal())?;
        }
        if let Some(Ok(mut file)) = output_file.map(File::open) {
            io::copy(&mut file, &mut screen)
                .and_then(|_| screen.flush())
                .at(Path::new("the output"))?;
        }
        streams.take_answer(&session.scratch, outcome, printed, output_file)
    }

    /// The case of this very name, or else the only one whose name holds it.
    fn stored_input(&self, session: &Session, problem: &Problem) -> Result<Option<Cleaned>> {
        let Some(wanted) = self.case.as_deref().map(crate::text::compose) else { return Ok(None) };
        let mut cases = problem.place.cases()?;
        cases.retain(|case| !case.inputs.is_empty());
        let all = Vec::from_iter(cases.iter().take(20).map(|case| &*case.name)).join(", ");
        let is_exact = cases.iter().any(|case| case.name == wanted);
        cases.retain(
            |case| if is_exact { case.name == wanted } else { case.name.contains(&wanted) },
        );
        match &cases[..] {
            [case] => Cleaned::one_of(session, &case.inputs),
            [] => Err(format!("no case's name contains {wanted:?}; the cases are: {all}").into()),
            [first, second, ..] => Err(format!(
                "{wanted:?} could mean {}, {} or others; give a whole name",
                first.name, second.name
            )
            .into()),
        }
    }

    /// The input is the stored case, or else what is piped in.
    pub fn build_for_debugger(&self, session: &Session, problem: &Problem) -> Result<Debuggee> {
        let case = self.stored_input(session, problem)?;
        let recipe = session.helper_recipe(problem)?.for_debugger();
        let recipe = if self.checked { recipe.overflow_checked() } else { recipe };
        let source = match &self.source {
            Some(_) => problem.candidate(self.source.as_deref())?,
            None => problem.source.clone(),
        };
        let program = session.build_to_keep(&source, &recipe)?;
        let input = program.with_file_name(problem.header.input_file.as_deref().unwrap_or("input"));
        match case {
            Some(case) => _ = fs::copy(&*case, &input).at(&case)?,
            None if io::stdin().is_terminal() => {}
            None => Relay::start(&input, None, true)?.finish(true)?,
        }
        let has_input = input.metadata().is_ok_and(|file| file.len() > 0);
        Ok(Debuggee { program, input: has_input.then_some(input) })
    }
}

fn verdict(outcome: &Outcome) -> Judgement {
    let judgement = grade::failure(outcome).unwrap_or(Judgement::new(Verdict::Accepted, ""));
    Judgement { usage: Some(outcome.usage), ..judgement }
}
