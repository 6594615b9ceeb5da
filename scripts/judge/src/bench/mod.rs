//! Measurements, each a ratio of two things timed in turn within one run.

pub mod checking;
mod inputs;
pub mod shrinking;
pub mod solutions;

use crate::base::error::{At, Result};
use crate::process;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

pub const SHARKS: &str = "boj-17143-fishing-king";
const TOKENS: &str = "leetcode-948-bag-of-tokens";
const DARTS: &str = "programmers-17682-dart-game";

/// A race ends after this long, once it has had a few rounds.
const PATIENCE: Duration = Duration::from_secs(4);
const MAX_ROUNDS: usize = 301;

/// Makes a command afresh for each run.
type Runner<'a> = &'a dyn Fn() -> Result<Command>;

/// The median seconds of each command. They take turns, so that noise falls on all alike.
fn race(runners: &[Runner]) -> Result<Vec<f64>> {
    let (start, mut times) = (Instant::now(), vec![Vec::new(); runners.len()]);
    for _ in (0..MAX_ROUNDS).take_while(|&round| round < 9 || start.elapsed() < PATIENCE) {
        for (runner, times) in runners.iter().zip(&mut times) {
            let mut command = runner()?;
            command.stdout(Stdio::null()).stderr(Stdio::null()).env_remove("GITHUB_ACTIONS");
            let begun = Instant::now();
            let status = command.status().at(command.get_program().as_ref())?;
            times.push(begun.elapsed());
            process::proceed()?;
            if !status.success() {
                return Err(format!("{command:?} failed with {status}").into());
            }
        }
    }
    let median = |times: &mut Vec<Duration>| {
        times.sort();
        times[times.len() / 2].as_secs_f64()
    };
    Ok(times.iter_mut().map(median).collect())
}
