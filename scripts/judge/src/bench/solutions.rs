//! The solutions, and any other command, against an empty Rust program.

use super::inputs::{self, Shape, TEN_TIMES, TEN_TIMES_WORK};
use super::{Runner, SHARKS, race};
use crate::compile::{Built, Recipe, Session};
use crate::error::{At, Result};
use crate::grade::{self, Grader};
use crate::process::{self, Limits, Program};
use crate::report::Terminal;
use crate::scratch::Scratch;
use crate::toolchain::{self, Rustc};
use crate::verdict::{Judgement, Verdict, in_mib};
use crate::workspace::Source;
use std::fs::File;
use std::path::Path;
use std::process::Command;

pub fn has_inputs(id: &str) -> bool {
    !inputs::shapes(id).is_empty()
}

pub fn run(session: &Session, id: &str, other: Option<&str>, out: &mut Terminal) -> Built<()> {
    let (source, header) = session.workspace.problem(id)?;
    let flags = vec!["-O".into(), format!("--edition={}", header.site().edition)];
    let recipe = Recipe { rustc: Rustc::local(session.workspace)?, flags };
    let empty = session
        .compile(&Source { name: "empty.rs".into(), text: "fn main() {}".into() }, &recipe)?;
    let ours = session.compile(&source, &recipe)?;
    let mut grader = Grader::new(session, id, &header)?;
    grader.limits = Limits::helper();
    let mut programs = vec![empty, ours.clone()];
    // A bare shell runs too, so that its start-up can be taken off the other command's time.
    programs.extend(other.into_iter().flat_map(|line| [line, ":"].map(Program::shell)));

    out.say(&format!("\n{id}: whole-process time as a multiple of an empty program's"));
    let yours = other.map_or("", |_| "    --exec");
    out.say(&format!(
        "  {:<14}{:>7}{:>14}{:>12}{yours}",
        "input", "time", "instructions", "memory"
    ));
    let write = |(name, make): &Shape| session.scratch.file(name, make().as_bytes());
    for shape in inputs::shapes(id) {
        out.progress(&format!("  {}", shape.0));
        let (input, answer) = (write(shape)?, session.scratch.name("answer"));
        let outcome = process::run(reading(&ours, &input)?, Limits::helper(), Some(&answer))?;
        grade::failure(&outcome, Limits::helper()).map_or(Ok(()), Err)?;
        if let Some(other) = programs.get(2) {
            let judgement = grader.run(other, &input, Some(&answer))?;
            if judgement.verdict != Verdict::Accepted {
                return Err(Judgement {
                    message: format!("--exec on {}: {}", shape.0, judgement.message),
                    ..judgement
                });
            }
        }
        let times = race_on(programs.iter().map(|program| (program, &input)))?;
        let yours =
            times.get(3).map(|shell| format!("{:>9.2}×", (times[2] - shell).max(0.0) / times[0]));
        out.say(&format!(
            "  {:<14}{:>6.2}×{:>14}{:>8.1} MiB{}",
            shape.0,
            times[1] / times[0],
            instructions(session, &ours, &input)?,
            in_mib(outcome.usage.peak_bytes),
            yours.unwrap_or_default()
        ));
    }
    for large in TEN_TIMES.iter().filter(|_| id == SHARKS && other.is_none()) {
        let small = inputs::shapes(id).iter().find(|shape| shape.0 == large.0).unwrap_or(large);
        let times =
            race_on([&write(small)?, &write(large)?].map(|input| (&ours, input)).into_iter())?;
        out.say(&format!(
            "  {}, ten times the sharks: {:.1}× the time for {TEN_TIMES_WORK:.1}× the sharks × seconds",
            large.0,
            times[1] / times[0]
        ));
    }
    Ok(())
}

fn reading(program: &Program, input: &Path) -> Result<Command> {
    // Without a folder or a changed environment, std starts a process in the cheapest way.
    let mut command = Command::new(&program.path);
    command.args(&program.args).stdin(File::open(input).at(input)?);
    Ok(command)
}

fn race_on<'a>(pairs: impl Iterator<Item = (&'a Program, &'a Scratch)>) -> Result<Vec<f64>> {
    let runners: Vec<_> = pairs.map(|(program, input)| move || reading(program, input)).collect();
    race(&Vec::from_iter(runners.iter().map(|runner| runner as Runner)))
}

fn instructions(session: &Session, program: &Program, input: &Path) -> Result<String> {
    let Some(path) = toolchain::on_path("valgrind") else { return Ok("(no valgrind)".into()) };
    let args = vec!["--tool=callgrind".into(), program.path.clone().into()];
    let mut command = reading(&Program { path, args, folder: None }, input)?;
    command.current_dir(&*session.scratch);
    let outcome = process::run(command, Limits::helper(), None)?;
    let said = String::from_utf8_lossy(&outcome.stderr);
    let count =
        said.split("Collected : ").nth(1).and_then(|rest| rest.lines().next()?.parse::<f64>().ok());
    Ok(count.map_or("(not counted)".into(), |count| format!("{:.1} M", count / 1e6)))
}
