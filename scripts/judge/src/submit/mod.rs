//! Making the text that a judge takes, and proving that very text.
//!
//! The proof is the site's own build under the site's limits. A second build looks only for overflow,
//! which a site's build would turn into a wrong answer without a word.

mod leetcode;
mod pack;
mod programmers;
mod text;

pub use text::Submission;

use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::verdict::Status;
use crate::build::{Builds, Session};
use crate::grade::{self, STANDARD_ERROR, Suite};
use crate::problem::{Helper, Problem};
use crate::process::Program;
use crate::source::Source;
use crate::source::assemble::{self, DRIVER_MARK, Parts};
use crate::stress::{FullSize, Generator, Summary};

/// What a submission was proved on.
pub struct Proof {
    pub cases: usize,
    /// Of full-size inputs.
    pub shapes: usize,
    pub largest_input_bytes: u64,
}

/// Gives nothing if a case fails, which it has then told of.
pub fn prove(
    session: &Session,
    problem: &Problem,
    submission: &mut Submission,
    tell: Tell,
) -> Result<Option<Proof>> {
    let problem = problem.on_site();
    let builds = submission.prepare(session, &problem);
    let suite = Suite::load(session, &problem)?;
    let Builds { judged, checked } = builds?;

    problem.place.announce("as the judge builds it", tell)?;
    let mut writes_errors = false;
    let status = suite.run(&judged, &mut |event| {
        if let Event::Case { judgement, .. } = &event {
            writes_errors |=
                judgement.sections.iter().any(|section| section.title == STANDARD_ERROR);
        }
        tell(event)
    })?;
    if status != Status::Passed {
        judged.tell_warnings(tell)?;
        return Ok(None);
    }
    problem.place.mark_solved(tell)?;
    if writes_errors {
        let cost = "which is not judged, but costs time on the judge";
        submission.warnings.push(format!("it writes to standard error, {cost}."));
    }
    match &checked {
        Some(checked) if overflows(&problem, &suite, checked, submission, tell)? => {
            return Ok(None);
        }
        Some(_) => {}
        None => submission
            .caveats
            .push("that nothing overflows, as the header says `overflow: wraps`.".into()),
    }

    let inputs = suite.cases.iter().flat_map(|case| &case.inputs);
    let largest_input_bytes =
        inputs.flat_map(|path| path.metadata()).map(|file| file.len()).max().unwrap_or(0);
    let mut proof = Proof { cases: suite.cases.len(), shapes: 0, largest_input_bytes };
    let Some(summary) = try_full_size(session, &problem, &judged.program, checked.as_ref(), tell)?
    else {
        let place = &problem.place;
        let how = match place.helper(Helper::Generator).exists() {
            true => "draw the sizes in gen.rs with `tape.size`".into(),
            false => {
                format!("write a generator: {} {} gen", place.workspace.command("add"), place.id)
            }
        };
        submission.caveats.push(format!(
            "time, memory and overflow at full size, which was not tried. To try it, {how}"
        ));
        return Ok(Some(proof));
    };
    if summary.status != Status::Passed {
        tell(Event::Note(&summary.how_to_repeat(&problem.place, None)))?;
        return Ok(None);
    }
    submission.caveats.push("that the answers at full size are right.".into());
    submission.warnings.extend(summary.doubts.iter().map(|doubt| format!("{doubt}.")));
    proof.shapes = summary.shapes;
    proof.largest_input_bytes = largest_input_bytes.max(summary.largest_input_bytes);
    Ok(Some(proof))
}

/// Gives nothing if there is no generator that calls `size`. The seed is fixed, so a proof repeats.
fn try_full_size(
    session: &Session,
    problem: &Problem,
    judged: &Program,
    checked: Option<&Program>,
    tell: Tell,
) -> Result<Option<Summary>> {
    let Some(generator) = &Generator::for_full_size(session, problem, 1)? else { return Ok(None) };
    problem.place.announce("at full size", tell)?;
    FullSize { session, problem, generator, judged, checked }.run(tell)
}

/// Tells of the first overflow. Any other failure of this build is only a gap in the proof.
fn overflows(
    problem: &Problem,
    suite: &Suite,
    checked: &Program,
    submission: &mut Submission,
    tell: Tell,
) -> Result<bool> {
    problem.place.announce("with overflow checks", tell)?;
    let suite = Suite { grader: suite.grader.for_checked_build(), ..suite.clone() };
    let mut unfinished = Vec::new();
    let found = suite.each(&checked.clone().into(), |index, judgement| {
        let name = &suite.cases[index].name;
        if grade::is_overflow(&judgement) {
            let judgement = &judgement.hint(&format!("{}, or use --force", grade::WRAPS_HINT));
            return tell(Event::Case { name, width: 0, judgement }).map(Some);
        } else if !judgement.passed() {
            unfinished.push(format!("{name} ({})", judgement.verdict.code()));
        }
        Ok(None)
    })?;
    if let Some(first) = unfinished.first() {
        submission.caveats.push(format!(
            "that nothing overflows where the build with checks did not pass, as on {first}."
        ));
    }
    Ok(found.is_some())
}

fn parts(source: &Source) -> Result<Parts<'_>, String> {
    assemble::split(&source.text).ok_or(format!(
        "{} has no line that starts `{DRIVER_MARK}`; {} writes the driver that this judge needs",
        source.name,
        crate::problem::script("new")
    ))
}
