//! The verdict that follows from how a program ended.

use crate::excerpt;
use crate::process::{Limits, MAX_OUTPUT_MIB, Outcome, Stop};
use crate::verdict::{Judgement, Verdict, in_mib};
use std::os::unix::process::ExitStatusExt;

/// What is wrong with a run, whatever it printed.
pub fn failure(outcome: &Outcome, limits: Limits) -> Option<Judgement> {
    let stderr = String::from_utf8_lossy(&outcome.stderr);
    let failed = !outcome.status.success();
    let mib = |bytes: u64| (in_mib(bytes) * 100.0).round() / 100.0;
    let (verdict, message) = if outcome.stop == Some(Stop::Output) {
        (Verdict::Output, format!("printed more than {MAX_OUTPUT_MIB} MiB"))
    } else if outcome.usage.peak_bytes > limits.memory_bytes {
        let limit = mib(limits.memory_bytes);
        (Verdict::Memory, format!("over the limit of {limit} MiB, which counts the stack too"))
    } else if outcome.usage.cpu > limits.cpu {
        let how = if outcome.stop.is_some() { "stopped" } else { "finished" };
        (Verdict::Time, format!("{how} after the limit of {} ms", limits.cpu.as_millis()))
    } else if outcome.stop.is_some() {
        let wall = limits.wall.as_millis();
        (Verdict::Time, format!("stopped after {wall} ms or more on the clock: it sleeps or waits"))
    } else if failed
        && let Some(line) = stderr.lines().find(|l| l.starts_with("memory allocation of "))
    {
        (Verdict::Memory, excerpt::cut(line, 100))
    } else if failed && stderr.contains("has overflowed its stack") {
        let stack = mib(limits.stack_bytes.unwrap_or_default());
        (Verdict::Runtime, format!("stack overflow (the stack-limit is {stack} MiB)"))
    } else if failed {
        (Verdict::Runtime, panic(&stderr).unwrap_or_else(|| exit(outcome)))
    } else {
        return None;
    };
    Some(Judgement::new(verdict, message))
}

/// A loop that prints line by line runs out of time long before it reaches the cap on output.
pub fn blame_printing(failure: Judgement, outcome: &Outcome, expected_bytes: u64) -> Judgement {
    let printed = outcome.output_bytes;
    if outcome.stop != Some(Stop::Cpu) || printed <= 4 * expected_bytes + (1 << 16) {
        return failure;
    }
    let message =
        format!("still printing at the time limit: {printed} bytes for {expected_bytes} expected");
    Judgement::new(Verdict::Output, message)
}

/// "panicked at FILE:LINE:COLUMN: MESSAGE", from the two lines on which Rust prints it.
fn panic(stderr: &str) -> Option<String> {
    let lines: Vec<_> = stderr[stderr.find("panicked at ")?..].lines().take(2).collect();
    Some(excerpt::cut(&lines.join(" "), 300))
}

fn exit(outcome: &Outcome) -> String {
    let Some(signal) = outcome.status.signal() else {
        return format!("exited with status {}", outcome.status.code().unwrap_or_default());
    };
    // std knows each platform's names, and writes "signal: 11 (SIGSEGV)".
    let name = outcome.status.to_string();
    format!("killed by signal {signal}{}", name.find(" (").map_or("", |at| &name[at..]))
}
