//! How soon stress testing finds a mistake, and how small it makes the input.

use super::{DARTS, SHARKS, TOKENS};
use crate::base::error::{At, Result};
use crate::base::event::{Event, Tell};
use crate::build::Session;
use crate::problem::{Helper, Problem, Workspace};
use crate::source::Source;
use crate::stress::{self, DEFAULT_RUNS, Trial};
use std::time::Instant;

/// A problem, a name, and the text to replace in a right program with the text of the mistake.
type Mistake = (&'static str, &'static str, &'static str, &'static str);

const MISTAKES: [Mistake; 12] = [
    (SHARKS, "catches the bottom shark", ".position(", ".rposition("),
    (SHARKS, "the smaller shark wins", "-size", "size"),
    (SHARKS, "nobody is eaten", "sharks.dedup_by_key(|shark| (shark[0], shark[1]));", ""),
    (SHARKS, "turns by the other side", "*row == rows", "*row == columns"),
    (SHARKS, "one lap for both axes", "0..*speed", "0..*speed % (2 * rows - 2)"),
    (SHARKS, "a lap of 2n steps", "0..*speed", "0..*speed % (2 * rows.max(columns))"),
    (
        SHARKS,
        "forgets a turn",
        "for _ in 0..*speed {",
        "let direction = &mut direction.clone(); for _ in 0..*speed {",
    ),
    (TOKENS, "does not sort", "tokens.sort_unstable();", ""),
    (TOKENS, "sells the last token", " && !rest.is_empty()", ""),
    (TOKENS, "hangs when stuck", "_ => return score,", "[_, _, ..] => {} _ => return score,"),
    (DARTS, "a star doubles all before", "index.saturating_sub(1)..", ".."),
    (DARTS, "a first star underflows", "index.saturating_sub(1)", "index - 1"),
];

pub fn run(session: &Session, tell: Tell) -> Result<()> {
    tell(Event::Note(
        "\nscripts/stress.sh: time to compile a mistake, find it and shrink it, with seed 1",
    ))?;
    for mistake @ &(id, name, ..) in &MISTAKES {
        let start = Instant::now();
        let problem = Problem::load(&session.workspace.place(id))?;
        let trial = Trial::new(session, &problem, &source(&session.workspace, mistake)?, 1)?;
        let failure = stress::search(&trial, DEFAULT_RUNS, tell)?;
        let finding = failure.ok_or(format!("{name:?} was not found"))?.finding;
        let input = std::fs::read_to_string(&*finding.input.file).at(&finding.input.file)?;
        let (verdict, input) =
            (finding.judgement.verdict.code(), input.trim_end().replace('\n', " / "));
        let seconds = start.elapsed().as_secs_f64();
        tell(Event::Note(&format!("  {name:<27}{verdict:<4}{seconds:>4.1} s  {input}")))?;
    }
    Ok(())
}

fn source(workspace: &Workspace, &(id, name, right, wrong): &Mistake) -> Result<Source> {
    let path = if id == SHARKS {
        workspace.place(id).helper(Helper::Brute)
    } else {
        workspace.place(id).solution()
    };
    let original = workspace.source(&path)?;
    if !original.text.contains(right) {
        return Err(format!("the mistake {name:?} needs `{right}` in {}", original.name).into());
    }
    Ok(Source { name: "mistake.rs".into(), text: original.text.replacen(right, wrong, 1) })
}

#[test]
fn every_mistake_can_be_made() {
    let workspace = Workspace::find().unwrap();
    for mistake in &MISTAKES {
        source(&workspace, mistake).unwrap();
    }
}
