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
use crate::build::Session;
use crate::grade::{self, STANDARD_ERROR, Suite};
use crate::problem::Problem;
use crate::process::Program;
use crate::source::Source;
use crate::source::assemble::{self, DRIVER_MARK, Parts};
use text::Builds;

/// What a submission was proved on.
pub struct Proof {
    pub cases: usize,
    pub largest_input_bytes: u64,
}

/// Gives nothing if a case fails, which it has then told of.
pub fn prove(
    session: &Session,
    problem: &Problem,
    submission: &mut Submission,
    tell: Tell,
) -> Result<Option<Proof>> {
    let mut problem = problem.clone();
    let stack = problem.header.stack();
    problem.header.stack_bytes = Some(stack.min(problem.site().max_stack_bytes.unwrap_or(stack)));
    let builds = submission.prepare(session, &problem);
    let suite = Suite::load(session, &problem)?;
    let Builds { judged, checked } = builds?;

    problem.place.announce("as the judge builds it", tell)?;
    let mut writes_errors = false;
    let status = suite.run(&judged.program, &mut |event| {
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
    if writes_errors {
        let cost = "which is not judged, but costs time on the judge";
        submission.warnings.push(format!("it writes to standard error, {cost}."));
    }
    match checked {
        Some(checked) if overflows(&problem, &suite, &checked, submission, tell)? => {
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
    Ok(Some(Proof { cases: suite.cases.len(), largest_input_bytes }))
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
    let found = suite.each(checked, |index, judgement| {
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
        "{} has no line that starts `{DRIVER_MARK}`; scripts/new.sh writes the driver that this \
         judge needs",
        source.name
    ))
}
