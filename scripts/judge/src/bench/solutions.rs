//! The solutions, and any other command, against an empty Rust program.

use super::inputs::{self, Shape, TEN_TIMES, TEN_TIMES_WORK};
use super::{Runner, SHARKS, race};
use crate::base::error::{At, Result};
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::in_mib;
use crate::build::{Recipe, Session};
use crate::grade::{self, Grader};
use crate::os;
use crate::problem::{Place, Problem};
use crate::process::{self, Limits, Program};
use crate::source::Source;
use std::fs::File;
use std::path::Path;
use std::process::Command;

pub fn has_inputs(id: &str) -> bool {
    !inputs::shapes(id).is_empty()
}

pub fn run(session: &Session, place: &Place, other: Option<&str>, tell: Tell) -> Result<()> {
    let (problem, id) = (Problem::load(place)?, &*place.id);
    let flags = vec!["-O".into(), format!("--edition={}", problem.site().edition)];
    let recipe = Recipe { rustc: session.local_rustc()?, flags };
    let empty = Source { name: "empty.rs".into(), text: "fn main() {}".into() };
    let ours = session.compile(&problem.source, &recipe)?;
    let grader = Grader::new(session, &problem)?.under(Limits::helper());
    let mut programs = vec![session.compile(&empty, &recipe)?, ours.clone()];
    // A bare shell runs too, so that its start-up can be taken off the other command's time.
    programs.extend(other.into_iter().flat_map(|line| [line, ":"].map(os::shell)));

    let mut say = |line: String| tell(Event::Note(&line));
    say(format!("\n{id}: whole-process time as a multiple of an empty program's"))?;
    let yours = other.map_or("", |_| "    --exec");
    say(format!("  {:<14}{:>7}{:>14}{:>12}{yours}", "input", "time", "instructions", "memory"))?;
    let write = |(name, make): &Shape| session.scratch.file(name, make().as_bytes());
    for shape @ (name, _) in inputs::shapes(id) {
        let (input, answer) = (write(shape)?, session.scratch.name("answer"));
        let outcome = process::run(&ours, Limits::helper(), Some(&input), Some(&answer))?;
        grade::require_success("the solution", &outcome)?;
        if let Some(other) = programs.get(2) {
            let judgement = grader.run(other, &input, Some(&answer))?;
            if !judgement.passed() {
                return Err(judgement
                    .reworded(|cause| format!("--exec on {name}: {cause}"))
                    .into());
            }
        }
        let times = race_on(programs.iter().map(|program| (program, &input)))?;
        let yours =
            times.get(3).map(|shell| format!("{:>9.2}×", (times[2] - shell).max(0.0) / times[0]));
        say(format!(
            "  {name:<14}{:>6.2}×{:>14}{:>8.1} MiB{}",
            times[1] / times[0],
            instructions(session, &ours, &input)?,
            in_mib(outcome.usage.peak_bytes),
            yours.unwrap_or_default()
        ))?;
    }
    for large @ (name, _) in TEN_TIMES.iter().filter(|_| id == SHARKS && other.is_none()) {
        let small = inputs::shapes(id).iter().find(|shape| shape.0 == *name).unwrap_or(large);
        let times =
            race_on([&write(small)?, &write(large)?].map(|input| (&ours, input)).into_iter())?;
        say(format!(
            "  {name}, ten times the sharks: {:.1}× the time for {TEN_TIMES_WORK:.1}× the sharks × seconds",
            times[1] / times[0]
        ))?;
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
    let Some(path) = os::on_path("valgrind") else { return Ok("(no valgrind)".into()) };
    let valgrind = Program::new(path).with(["--tool=callgrind"]).with([&program.path]);
    let outcome =
        process::run(&valgrind.inside(&*session.scratch), Limits::helper(), Some(input), None)?;
    let said = String::from_utf8_lossy(&outcome.stderr);
    let count =
        said.split("Collected : ").nth(1).and_then(|rest| rest.lines().next()?.parse::<f64>().ok());
    Ok(count.map_or("(not counted)".into(), |count| format!("{:.1} M", count / 1e6)))
}
