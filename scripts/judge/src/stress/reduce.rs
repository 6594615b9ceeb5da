//! Making a failing input smaller, by trying the tapes that `shrink` proposes on the real programs.

use super::finding::Finding;
use super::generator::Input;
use super::shrink::{self, Draw, Subject};
use super::trial::Trial;
use crate::base::verdict::Verdict;
use crate::grade::outputs;
use crate::process::{self, Limits};
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

/// Shrinking ends after this much work, where running a small input costs 1. Counting work, not
/// time, keeps the result the same from run to run.
const BUDGET: u64 = 3000;
/// Fresh inputs tried when no edit helps, since a smaller failure may look quite different.
const RESTARTS: u64 = 200;

struct Reducer<'a> {
    trial: &'a Trial<'a>,
    limits: Limits,
    best: Finding,
    spent: u64,
    hasher: RandomState,
    /// The hashes of the tapes that were attempted.
    tried: HashSet<u64>,
}

pub fn smallest(best: Finding, trial: &Trial, limits: Limits) -> Finding {
    let (hasher, tried) = Default::default();
    let mut reducer = Reducer { trial, limits, best, spent: 0, hasher, tried };
    shrink::shrink(&mut reducer);
    for round in 0..RESTARTS {
        if !reducer.exhausted()
            && let Ok(input) = trial.generator.with_reach(!round, 2 + round % 4)
            && reducer.consider(input)
        {
            shrink::shrink(&mut reducer);
        }
    }
    reducer.best
}

/// Smaller means fewer bytes, then fewer draws, then lower ones.
fn size(input: &Input) -> impl Ord + use<> {
    (input.bytes, input.tape.len(), shrink::choices(&input.tape))
}

fn timed_out(finding: &Finding) -> bool {
    matches!(finding.judgement.verdict, Verdict::Time | Verdict::Output)
}

impl Reducer<'_> {
    fn generate(&mut self, choices: &[u64]) -> Option<Input> {
        if self.exhausted() {
            return None;
        }
        self.spent += 1 + choices.len() as u64 / 2000;
        self.trial.generator.replay(choices).ok()
    }

    /// Keeps the input if it is smaller and still fails.
    fn consider(&mut self, input: Input) -> bool {
        if size(&input) >= size(&self.best.input) {
            return false;
        }
        if outputs::identical(&input.file, &self.best.input.file).unwrap_or(false) {
            self.best.input = input;
            return true;
        }
        // A helper that fails on an edited tape rules out only that tape.
        let Ok(result) = self.trial.judge(input, self.limits) else { return false };
        let cpu = match result.judgement.usage {
            Some(usage) if !timed_out(&result) => usage.cpu,
            _ => self.limits.cpu,
        };
        self.spent += cpu.as_millis() as u64 / 25;
        // A time-out is slow to repeat and may be noise, so no other failure is traded for one.
        if result.judgement.passed() || timed_out(&result) && !timed_out(&self.best) {
            return false;
        }
        self.best = result;
        true
    }
}

impl Subject for Reducer<'_> {
    fn tape(&self) -> &[Draw] {
        &self.best.input.tape
    }

    fn probe(&mut self, choices: &[u64]) -> Option<Vec<Draw>> {
        self.generate(choices).map(|input| input.tape)
    }

    fn attempt(&mut self, choices: &[u64]) -> bool {
        let is_new = self.tried.insert(self.hasher.hash_one(choices));
        is_new && self.generate(choices).is_some_and(|input| self.consider(input))
    }

    fn exhausted(&self) -> bool {
        self.spent >= BUDGET || process::proceed().is_err()
    }
}
