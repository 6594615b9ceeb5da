//! How soon stress testing finds a mistake, and how small it makes the input.

use super::{DARTS, SHARKS, TOKENS};
use crate::compile::{Built, Session};
use crate::error::{At, Result};
use crate::report::Terminal;
use crate::stress::{DEFAULT_RUNS, Trial};
use crate::workspace::{Source, Workspace};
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
    (DARTS, "a star doubles all before", "throw.saturating_sub(1)..", ".."),
    (DARTS, "a first star underflows", "throw.saturating_sub(1)", "throw - 1"),
];

pub fn run(session: &Session, out: &mut Terminal) -> Built<()> {
    out.say("\nscripts/stress.sh: time to compile a mistake, find it and shrink it, with seed 1");
    for mistake @ &(id, name, ..) in &MISTAKES {
        let start = Instant::now();
        let mut trial = Trial::new(session, id, Some(source(session.workspace, mistake)?), 1)?;
        let (_, finding) =
            trial.search(DEFAULT_RUNS, out)?.ok_or(format!("{name:?} was not found"))?;
        let input = std::fs::read_to_string(&*finding.input.file).at(&finding.input.file)?;
        let (verdict, input) =
            (finding.judgement.verdict.code(), input.trim_end().replace('\n', " / "));
        out.say(&format!(
            "  {name:<27}{verdict:<4}{:>4.1} s  {input}",
            start.elapsed().as_secs_f64()
        ));
    }
    Ok(())
}

fn source(workspace: &Workspace, &(id, name, right, wrong): &Mistake) -> Result<Source> {
    let path = if id == SHARKS {
        workspace.testcases(id).join("brute.rs")
    } else {
        workspace.solution(id)
    };
    let original = workspace.source(&path)?;
    if !original.text.contains(right) {
        return Err(format!("the mistake {name:?} needs `{right}` in {}", original.name));
    }
    Ok(Source { name: "mistake.rs".into(), text: original.text.replacen(right, wrong, 1) })
}

#[test]
fn every_mistake_can_be_made() {
    let workspace = Workspace::find().unwrap();
    assert_eq!(MISTAKES.iter().find_map(|mistake| source(&workspace, mistake).err()), None);
}
