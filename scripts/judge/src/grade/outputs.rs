//! Comparing an output file with the expected one, and showing where they part.

use crate::compare::stream::{self, Side};
use crate::compare::{Comparison, Difference, Order, json};
use crate::error::{At, Result};
use crate::excerpt;
use crate::process::{self, Limits};
use crate::scratch::Scratch;
use crate::verdict::{Judgement, Status, Verdict};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::process::Command;

/// JSON is held whole, so more than this is compared in a process of its own. The judge must stay
/// small: a child's peak memory starts from what its parent holds.
const MAX_INLINE_JSON: u64 = 1 << 14;
const ORDERS: [Order; 3] = [Order::Fixed, Order::AnyOuter, Order::AnyDeep];
pub const JSON_COMMAND: &str = "compare-json";

pub fn compare(
    scratch: &Scratch,
    rule: Comparison,
    expected: &Path,
    output: &Path,
) -> Result<Judgement> {
    let (a, b) = (&mut side(expected)?, &mut side(output)?);
    let difference = match rule {
        Comparison::Exact => stream::exact(a, b),
        Comparison::Lines => stream::lines(a, b),
        Comparison::Tokens { ignore_case } => {
            stream::words(a, b, |a, b| ignore_case && a.to_lowercase() == b.to_lowercase())
        }
        Comparison::Float(error) => stream::words(a, b, |a, b| stream::numbers_agree(a, b, error)),
        Comparison::Json(order) => Ok(compare_json(scratch, order, expected, output)?),
    };
    let Some(difference) = difference.at(output)? else {
        return Ok(Judgement::new(Verdict::Accepted, ""));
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
    let mut command = Command::new(own_path()?);
    command.args([JSON_COMMAND, &format!("{order:?}")]).args([expected, output]);
    let reply = scratch.name("difference");
    let outcome = process::run(command, Limits::helper(), Some(&reply))?;
    if let Some(failure) = super::failure(&outcome, Limits::helper()) {
        let said = String::from_utf8_lossy(&outcome.stderr);
        let cause = said.trim().strip_prefix("error: ").map(String::from);
        return Err(cause.unwrap_or(format!("too large to compare as JSON: {}", failure.message)));
    }
    let reply = fs::read_to_string(&*reply).at(&reply)?;
    let mut parts = reply.trim_end().splitn(3, ' ');
    match (parts.next().map(str::parse), parts.next().map(str::parse), parts.next()) {
        (Some(Ok(expected)), Some(Ok(output)), Some(cause)) => {
            Ok(Some(Difference { expected, output, cause: Some(cause.into()) }))
        }
        _ if reply == "same\n" => Ok(None),
        _ => Err(format!("comparing JSON gave the unknown reply {reply:?}")),
    }
}

/// On Linux this still works after a rebuild has replaced the file.
fn own_path() -> Result<std::path::PathBuf> {
    match cfg!(target_os = "linux") {
        true => Ok("/proc/self/exe".into()),
        false => std::env::current_exe().at(Path::new("the judge")),
    }
}

fn json_files(order: Order, expected: &Path, output: &Path) -> Result<Option<Difference>> {
    json::compare(&fs::read(expected).at(expected)?, &fs::read(output).at(output)?, order)
}

/// The other end of `compare_json`.
pub fn json_command(args: &[String]) -> Result<Status> {
    let usage = || format!("{JSON_COMMAND} is for the judge's own use");
    let [order, expected, output] = args else { return Err(usage()) };
    let order =
        ORDERS.into_iter().find(|known| format!("{known:?}") == *order).ok_or_else(usage)?;
    match json_files(order, expected.as_ref(), output.as_ref())? {
        Some(d) => println!("{} {} {}", d.expected, d.output, d.cause.unwrap_or_default()),
        None => println!("same"),
    }
    Ok(Status::Passed)
}
