//! Searching generated inputs for one on which a solution fails.

mod finding;
mod full_size;
mod generator;
mod growth;
mod reduce;
mod shapes;
mod shrink;
mod trial;

pub use full_size::{FullSize, Summary};
pub use generator::Generator;
pub use shapes::{Shape, Shapes};
pub use trial::Trial;

use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::parallel;
use crate::base::verdict::Verdict;
use crate::process::{self, Limits};
use finding::Finding;
use std::ops::Range;
use std::time::Duration;

pub const DEFAULT_RUNS: u64 = 2000;
const SHOWN_LINES: usize = 20;
const QUICK: Duration = Duration::from_millis(100);

pub struct Failure {
    /// Counted from 0.
    pub run: u64,
    pub finding: Finding,
}

/// The first failure in order of runs, shrunk.
///
/// Shrinking a hang would take minutes at the real time limit. So the search starts under a quick
/// one, which small inputs do not come near, and what it finds by that limit is then confirmed under
/// the real one. If that clears the solution, it is merely slow, and the search goes on from the same
/// run under the real limit.
pub fn search(trial: &Trial, runs: u64, tell: Tell) -> Result<Option<Failure>> {
    let real = trial.limits();
    let quick =
        Limits { cpu: real.cpu.min(QUICK), overtime: Duration::ZERO, wall: 2 * QUICK, ..real };
    let Some(mut failure) = first_failure(trial, quick, 0..runs, tell)? else { return Ok(None) };
    // Whatever the quick limit may have cut short is in doubt. A flaky failure still counts.
    if matches!(failure.finding.judgement.verdict, Verdict::Time | Verdict::Output) {
        failure.finding = trial.judge(failure.finding.input, real)?;
    }
    if failure.finding.judgement.passed() {
        let Some(later) = first_failure(trial, real, failure.run..runs, tell)? else {
            return Ok(None);
        };
        failure = later;
    }
    trial.check_brute_on(&failure.finding)?;
    Ok(Some(failure))
}

fn first_failure(
    trial: &Trial,
    limits: Limits,
    runs: Range<u64>,
    tell: Tell,
) -> Result<Option<Failure>> {
    let try_run = |index| trial.judge(trial.generator.fresh(runs.start + index as u64)?, limits);
    let count = (runs.end - runs.start) as usize;
    let first = parallel::in_order(trial.session.jobs, count, try_run, |index, finding| {
        let (run, finding) = (runs.start + index as u64, finding?);
        if index.is_multiple_of(16) {
            tell(Event::Working(&format!("  {run}/{} runs", runs.end)))?;
        }
        Ok((!finding.judgement.passed()).then_some(Failure { run, finding }))
    })?;
    let Some(Failure { run, finding }) = first else { return Ok(None) };
    tell(Event::Working(&format!("  run {} fails; shrinking its input", run + 1)))?;
    let finding = reduce::smallest(finding, trial, limits);
    process::proceed()?;
    Ok(Some(Failure { run, finding }))
}
