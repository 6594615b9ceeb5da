//! Running `gen.rs`, afresh or from a tape. `templates/kit.rs` is the other end.

use super::shrink::Draw;
use crate::compile::{Built, Recipe, Session};
use crate::error::At;
use crate::process::{self, Limits, Program};
use crate::random::Random;
use crate::scratch::Scratch;
use crate::verdict::Judgement;
use crate::workspace::Source;
use crate::{excerpt, grade};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const KIT: &str = include_str!("../../templates/kit.rs");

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
    pub fn new(
        session: &'a Session,
        mut source: Source,
        recipe: &Recipe,
        seed: u64,
    ) -> Built<Self> {
        source.text += &format!("\nmod kit {{\n{KIT}}}\n");
        let program = session.compile_helper(&source, recipe)?;
        Ok(Self { scratch: &session.scratch, program, seed })
    }

    /// The input of a run. Early runs keep numbers small, as small inputs shrink best.
    pub fn fresh(&self, run: u64) -> Built<Input> {
        let reach =
            if run < 100 { 2 + run / 10 } else { [4, 12, u64::MAX, u64::MAX][run as usize % 4] };
        self.with_reach(run, reach)
    }

    pub fn with_reach(&self, run: u64, reach: u64) -> Built<Input> {
        let seed = Random::new(self.seed ^ Random::new(run).bits()).bits() >> 1;
        let mut command = self.program.command();
        command.args([seed.to_string(), reach.to_string()]);
        self.run(command)
    }

    pub fn replay(&self, choices: &[u64]) -> Built<Input> {
        let text: String = choices.iter().map(|choice| format!("{choice} ")).collect();
        let tape = self.scratch.file("tape", text.as_bytes())?;
        let mut command = self.program.command();
        command.args(["0", "replay"]).stdin(File::open(&*tape).at(&tape)?);
        self.run(command)
    }

    fn run(&self, mut command: Command) -> Built<Input> {
        let (file, record) = (self.scratch.name("input"), self.scratch.name("record"));
        command.arg(&*record);
        let bytes = run_helper("gen.rs", command, &file)?;
        let draw = |line: &str| {
            let (site, choice) = line.split_once(' ')?;
            Some(Draw { site: site.parse().ok()?, choice: choice.parse().ok()? })
        };
        let tape =
            fs::read_to_string(&*record).unwrap_or_default().lines().filter_map(draw).collect();
        Ok(Input { file, bytes, tape })
    }
}

/// Runs a program that must not fail, and gives the size of its output.
pub fn run_helper(name: &str, command: Command, output: &Path) -> Built<u64> {
    let outcome = process::run(command, Limits::helper(), Some(output))?;
    let Some(failure) = grade::failure(&outcome, Limits::helper()) else {
        return Ok(outcome.output_bytes);
    };
    let fault = Judgement::from(format!("{name} failed: {}", failure.message));
    Err(fault.with("standard error", excerpt::ends(&outcome.stderr, 3, 9)))
}
