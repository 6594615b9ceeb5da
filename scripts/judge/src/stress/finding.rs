//! A failing input: making it smaller, and saving it as a case.

use super::Trial;
use super::generator::Input;
use super::shrink::{self, Draw, Subject};
use crate::cases;
use crate::compile::Session;
use crate::error::{At, Result};
use crate::grade::{Cleaned, outputs};
use crate::scratch::Scratch;
use crate::verdict::{Judgement, Verdict};
use std::collections::HashSet;
use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, ErrorKind};
use std::path::Path;

/// Shrinking ends after this much work, where running a small input costs 1. Counting work, not
/// time, keeps the result the same from run to run.
const BUDGET: u64 = 3000;
/// Fresh inputs tried when no edit helps, since a smaller failure may look quite different.
const RESTARTS: u64 = 200;

pub struct Finding {
    pub input: Input,
    /// What the brute force printed. An interactive problem has none.
    pub answer: Option<Scratch>,
    pub judgement: Judgement,
}

struct Shrinker<'a> {
    trial: &'a Trial<'a>,
    best: Finding,
    spent: u64,
    tried: (RandomState, HashSet<u64>),
}

impl Finding {
    pub fn shrunk(self, trial: &Trial) -> Finding {
        let mut shrinker = Shrinker { trial, best: self, spent: 0, tried: Default::default() };
        shrink::shrink(&mut shrinker);
        for round in 0..RESTARTS {
            if !shrinker.exhausted()
                && let Ok(input) = trial.generator.with_reach(!round, 2 + round % 4)
                && shrinker.consider(input)
            {
                shrink::shrink(&mut shrinker);
            }
        }
        shrinker.best
    }

    /// Saves it as `found-N`, unless a case has this input already, and says which happened.
    pub fn save(&self, session: &Session, id: &str) -> Result<String> {
        let folder = session.workspace.testcases(id);
        let cases = cases::find(&folder)?;
        for stored in cases.iter().flat_map(|case| &case.inputs) {
            let same = |stored: Cleaned| outputs::identical(stored.path(), &self.input.file);
            if Cleaned::new(session, stored).and_then(same) == Ok(true) {
                return Ok(format!("Already stored as {}", session.workspace.show(stored)));
            }
        }
        let numbers =
            cases.iter().filter_map(|case| case.name.strip_prefix("found-")?.parse::<u32>().ok());
        let mut number = u64::from(numbers.max().unwrap_or(0));
        loop {
            number += 1;
            let input = folder.join(format!("found-{number}.in"));
            match copy_new(&self.input.file, &input) {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
                copied => copied.at(&input)?,
            }
            let output = input.with_extension("out");
            self.answer.iter().try_for_each(|answer| copy_new(answer, &output)).at(&output)?;
            return Ok(format!("Saved as {}", session.workspace.show(&input)));
        }
    }
}

fn copy_new(from: &Path, to: &Path) -> io::Result<()> {
    let (mut source, mut copy) = (File::open(from)?, File::create_new(to)?);
    io::copy(&mut source, &mut copy).map(drop).inspect_err(|_| drop(fs::remove_file(to)))
}

fn size(input: &Input) -> (u64, usize, Vec<u64>) {
    (input.bytes, input.tape.len(), shrink::choices(&input.tape))
}

impl Shrinker<'_> {
    fn generate(&mut self, choices: &[u64]) -> Option<Input> {
        if self.exhausted() {
            return None;
        }
        self.spent += 1 + choices.len() as u64 / 2000;
        self.trial.generator.replay(choices).ok()
    }

    fn consider(&mut self, input: Input) -> bool {
        if size(&input) >= size(&self.best.input) {
            return false;
        } else if outputs::identical(&input.file, &self.best.input.file) == Ok(true) {
            self.best.input = input;
            return true;
        }
        // A helper that fails on an edited tape rules out only that tape.
        let Ok(result) = self.trial.judge(input) else { return false };
        let timed_out = |finding: &Finding| finding.judgement.verdict == Verdict::Time;
        let cpu = result.judgement.usage.filter(|_| !timed_out(&result)).map(|usage| usage.cpu);
        self.spent += cpu.unwrap_or(self.trial.grader.limits.cpu).as_millis() as u64 / 25;
        // A time-out is slow to repeat and may be noise, so no other failure is traded for one.
        let fails = result.judgement.verdict != Verdict::Accepted;
        (fails && (!timed_out(&result) || timed_out(&self.best)))
            .then(|| self.best = result)
            .is_some()
    }
}

impl Subject for Shrinker<'_> {
    fn tape(&self) -> &[Draw] {
        &self.best.input.tape
    }

    fn probe(&mut self, choices: &[u64]) -> Option<Vec<Draw>> {
        self.generate(choices).map(|input| input.tape)
    }

    fn attempt(&mut self, choices: &[u64]) -> bool {
        self.tried.1.insert(self.tried.0.hash_one(choices))
            && self.generate(choices).is_some_and(|input| self.consider(input))
    }

    fn exhausted(&self) -> bool {
        self.spent >= BUDGET || crate::process::proceed().is_err()
    }
}
