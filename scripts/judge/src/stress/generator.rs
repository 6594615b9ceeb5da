//! Running `gen.rs`, afresh or from a tape. `templates/kit.rs` is the other end.

use super::shrink::Draw;
use crate::base::error::Result;
use crate::base::random::Random;
use crate::base::scratch::Scratch;
use crate::build::{Recipe, Session};
use crate::grade;
use crate::process::{self, Limits, Program};
use crate::source::Source;
use std::fs;
use std::path::Path;

pub struct Generator<'a> {
    scratch: &'a Scratch,
    program: Program,
    seed: u64,
}

pub struct Input {
    pub file: Scratch,
    pub bytes: u64,
    /// Empty if the generator does not use the kit.
    pub tape: Vec<Draw>,
}

impl<'a> Generator<'a> {
    pub fn new(session: &'a Session, source: &Source, recipe: &Recipe, seed: u64) -> Result<Self> {
        Ok(Self {
            scratch: &session.scratch,
            program: session.compile_helper(source, recipe)?,
            seed,
        })
    }

    /// The input of a run. Early runs keep numbers small, as small inputs shrink best.
    pub fn fresh(&self, run: u64) -> Result<Input> {
        let reach = match run {
            ..100 => 2 + run / 10,
            _ => [4, 12, u64::MAX, u64::MAX][run as usize % 4],
        };
        self.with_reach(run, reach)
    }

    pub fn with_reach(&self, run: u64, reach: u64) -> Result<Input> {
        let seed = Random::new(self.seed ^ Random::new(run).bits()).bits() >> 1;
        self.run(seed, &reach.to_string(), None)
    }

    pub fn replay(&self, choices: &[u64]) -> Result<Input> {
        let text: String = choices.iter().map(|choice| format!("{choice} ")).collect();
        let tape = self.scratch.file("tape", text.as_bytes())?;
        self.run(0, "replay", Some(&tape))
    }

    fn run(&self, seed: u64, mode: &str, tape: Option<&Path>) -> Result<Input> {
        let (file, record) = (self.scratch.name("input"), self.scratch.name("record"));
        let program = self.program.with([&seed.to_string(), mode]).with([&*record]);
        let outcome = process::run(&program, Limits::helper(), tape, Some(&file))?;
        grade::require_success("gen.rs", &outcome)?;
        let bytes = outcome.output_bytes;
        let record = fs::read_to_string(&*record).unwrap_or_default();
        Ok(Input { file, bytes, tape: record.lines().filter_map(draw).collect() })
    }
}

fn draw(line: &str) -> Option<Draw> {
    let (site, choice) = line.split_once(' ')?;
    Some(Draw { site: site.parse().ok()?, choice: choice.parse().ok()? })
}
