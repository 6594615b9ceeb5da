//! Comparing an output file with the expected one, and showing where they part.

use super::compare::stream::{self, Side};
use super::compare::{Difference, json};
use crate::base::error::{At, Result};
use crate::base::rule::{Comparison, Order, Rule};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::os;
use crate::process::{self, Limits, Program};
use crate::text::excerpt;
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;

/// JSON is held whole, so more than this is compared in a process of its own, which has limits and
/// can be interrupted.
const MAX_INLINE_JSON: u64 = 1 << 14;
/// The judge's command that does so, by calling `json_reply`.
pub const JSON_COMMAND: &str = "compare-json";
const SAME: &str = "same";

fn difference(
    scratch: &Scratch,
    rule: Comparison,
    expected: &Path,
    output: &Path,
) -> Result<Option<Difference>> {
    let (a, b) = (&mut side(expected)?, &mut side(output)?);
    let difference = match rule {
        Comparison::Exact => stream::exact(a, b),
        Comparison::Lines => stream::lines(a, b),
        Comparison::Tokens { ignore_case } => {
            stream::words(a, b, |a, b| ignore_case && a.to_lowercase() == b.to_lowercase())
        }
        Comparison::Float(error) => stream::words(a, b, |a, b| stream::numbers_agree(a, b, error)),
        Comparison::Json(order) => return compare_json(scratch, order, expected, output),
    };
    Ok(difference.at(output)?)
}

/// If another rule would accept a wrong answer, adds a hint that names the strictest such.
pub fn suggest_rule(
    wrong: Judgement,
    scratch: &Scratch,
    rule: Comparison,
    expected: &Path,
    output: &Path,
) -> Result<Judgement> {
    use Comparison::{Float, Json, Lines, Tokens};
    let others = match rule {
        Json(_) => vec![Json(Order::AnyOuter), Json(Order::AnyDeep)],
        _ => {
            let words = [Lines, Tokens { ignore_case: false }, Tokens { ignore_case: true }];
            words.into_iter().chain([1e-9, 1e-6, 1e-4, 1e-3, 1e-2].map(Float)).collect()
        }
    };
    for other in others.into_iter().filter(|&other| other != rule) {
        if difference(scratch, other, expected, output)?.is_none() {
            let line = format!("`//! - compare: {}`", Rule::Compare(other));
            return Ok(wrong.hint(&format!(
                "{line} would accept this; use it only if the statement allows it"
            )));
        }
    }
    Ok(wrong)
}

pub fn compare(
    scratch: &Scratch,
    rule: Comparison,
    expected: &Path,
    output: &Path,
) -> Result<Judgement> {
    let Some(difference) = difference(scratch, rule, expected, output)? else {
        return Ok(Judgement::accepted());
    };
    let wanted = excerpt::spot(expected, difference.expected).at(expected)?;
    let got = excerpt::spot(output, difference.output).at(output)?;
    let cause = difference.cause.unwrap_or(format!("expected {}, got {}", wanted.found, got.found));
    let message = format!("line {}, column {}: {cause}", got.line, got.column);
    Ok(Judgement::new(Verdict::Wrong, message)
        .with("expected", wanted.lines)
        .with("output", got.lines))
}

pub fn identical(a: &Path, b: &Path) -> Result<bool> {
    Ok(stream::exact(&mut side(a)?, &mut side(b)?).at(b)?.is_none())
}

fn side(path: &Path) -> Result<Side<BufReader<File>>> {
    Ok(Side::new(BufReader::new(File::open(path).at(path)?)))
}

fn compare_json(
    scratch: &Scratch,
    order: Order,
    expected: &Path,
    output: &Path,
) -> Result<Option<Difference>> {
    let size = |path: &Path| path.metadata().map(|file| file.len()).at(path);
    if size(expected)? + size(output)? <= MAX_INLINE_JSON {
        return json_files(order, expected, output);
    } else if identical(expected, output)? && size(expected)? > 64 * MAX_INLINE_JSON {
        return Ok(None);
    }
    let judge = Program::new(os::own_path().at(Path::new("the judge"))?);
    let rule = Rule::Compare(Comparison::Json(order)).to_string();
    let judge = judge.with([JSON_COMMAND, &rule]).with([expected, output]);
    let reply = scratch.name("difference");
    let outcome = process::run(&judge, Limits::helper(), None, Some(&reply))?;
    if let Some(failure) = super::failure(&outcome) {
        let said = String::from_utf8_lossy(&outcome.stderr);
        return Err(match said.trim().strip_prefix("error: ") {
            Some(cause) => cause.into(),
            None => format!("too large to compare as JSON: {}", failure.message).into(),
        });
    }
    read_reply(fs::read_to_string(&*reply).at(&reply)?.trim_end())
}

fn json_files(order: Order, expected: &Path, output: &Path) -> Result<Option<Difference>> {
    Ok(json::compare(&fs::read(expected).at(expected)?, &fs::read(output).at(output)?, order)?)
}

/// Compares two files in this process, and puts the result on one line.
pub fn json_reply(order: Order, expected: &Path, output: &Path) -> Result<String> {
    Ok(match json_files(order, expected, output)? {
        Some(Difference { expected, output, cause }) => {
            format!("{expected} {output} {}", cause.unwrap_or_default())
        }
        None => SAME.into(),
    })
}

fn read_reply(reply: &str) -> Result<Option<Difference>> {
    let mut parts = reply.splitn(3, ' ');
    match (parts.next().map(str::parse), parts.next().map(str::parse), parts.next()) {
        (Some(Ok(expected)), Some(Ok(output)), Some(cause)) => {
            Ok(Some(Difference { expected, output, cause: Some(cause.into()) }))
        }
        _ if reply == SAME => Ok(None),
        _ => Err(format!("comparing JSON gave the unknown reply {reply:?}").into()),
    }
}
