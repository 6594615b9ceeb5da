//! The verdict that follows from how a program ended.

use crate::base::error::Result;
use crate::base::verdict::{Judgement, Verdict, in_mib};
use crate::os;
use crate::process::{Ending, Limits, Outcome, Stop};
use crate::text::excerpt;

/// The title of its excerpt.
pub const STANDARD_ERROR: &str = "standard error";
pub const WRAPS_HINT: &str = "if it wraps on purpose, put `//! - overflow: wraps` in the header";

/// What is wrong with a run, whatever it printed.
pub fn failure(outcome: &Outcome) -> Option<Judgement> {
    excess(outcome).or_else(|| crash(outcome))
}

/// The fault of a program that must not fail, such as a generator.
pub fn require_success(name: &str, outcome: &Outcome) -> Result<()> {
    let Some(failure) = failure(outcome) else { return Ok(()) };
    let fault = Judgement::error(format!("{name} failed: {}", failure.message));
    Err(fault.with(STANDARD_ERROR, excerpt::ends(&outcome.stderr, 3, 9)).into())
}

fn mib(bytes: u64) -> f64 {
    (in_mib(bytes) * 100.0).round() / 100.0
}

fn excess(Outcome { stop, limits, usage, .. }: &Outcome) -> Option<Judgement> {
    let (verdict, message) = if *stop == Some(Stop::Output) {
        (Verdict::Output, format!("printed more than {} MiB", mib(limits.output_bytes)))
    } else if usage.peak_bytes > limits.memory_bytes {
        let limit = mib(limits.memory_bytes);
        (Verdict::Memory, format!("over the limit of {limit} MiB, which counts the stack too"))
    } else if usage.cpu > limits.cpu {
        let how = if stop.is_some() { "stopped" } else { "finished" };
        (Verdict::Time, format!("{how} after the limit of {} ms", limits.cpu.as_millis()))
    } else if *stop == Some(Stop::Starved) {
        (Verdict::Error, "the machine is too busy: the program hardly got to run".into())
    } else if stop.is_some() {
        let wall = limits.wall.as_millis();
        (Verdict::Time, format!("stopped after {wall} ms or more on the clock: it sleeps or waits"))
    } else {
        return None;
    };
    Some(Judgement::new(verdict, message))
}

fn crash(outcome: &Outcome) -> Option<Judgement> {
    let how = match &outcome.ending {
        Ending::Status(0) => return None,
        Ending::Status(status) => format!("exited with status {status}"),
        Ending::Crash(words) => words.clone(),
    };
    let stderr = String::from_utf8_lossy(&outcome.stderr);
    if let Some(line) = stderr.lines().find(|line| line.starts_with("memory allocation of ")) {
        return Some(Judgement::new(Verdict::Memory, excerpt::cut(line, 100)));
    }
    if ["StorageFull", "No space left on device"].iter().any(|words| stderr.contains(words)) {
        return Some(Judgement::error("the disk is full"));
    }
    let message = match stderr.lines().find(|line| line.contains("has overflowed its stack")) {
        Some(line) => stack_overflow(line, outcome.limits.stack_bytes.unwrap_or_default()),
        None => panic(&stderr).unwrap_or(how),
    };
    Some(Judgement::new(Verdict::Runtime, message))
}

/// Names the limit that really applied.
fn stack_overflow(line: &str, stack_bytes: u64) -> String {
    let (limit, allowed) = (mib(stack_bytes), mib(os::max_stack_bytes()));
    if !line.contains("'main'") {
        "stack overflow in a thread, whose stack is 2 MiB or its own `stack_size`".into()
    } else if allowed < limit {
        format!(
            "stack overflow at {allowed} MiB, which is all that this machine allows (on Linux, see `ulimit -Hs`); the stack-limit is {limit} MiB"
        )
    } else {
        format!("stack overflow (the stack-limit is {limit} MiB)")
    }
}

/// Whether another build of the same source might fare otherwise: it came near a limit, or crashed in
/// a way that its code does not spell out.
pub fn depends_on_the_build(judgement: &Judgement, limits: Limits) -> bool {
    let usage = judgement.usage.unwrap_or_default();
    let is_near = 2 * usage.cpu > limits.cpu || 2 * usage.peak_bytes > limits.memory_bytes;
    is_near
        || match judgement.verdict {
            Verdict::Time | Verdict::Memory | Verdict::Output => true,
            Verdict::Runtime => {
                !is_panic(judgement) && !judgement.message.starts_with("exited with")
            }
            _ => false,
        }
}

/// Whether the program ended by a panic.
pub fn is_panic(judgement: &Judgement) -> bool {
    judgement.verdict == Verdict::Runtime && judgement.message.starts_with("panicked at ")
}

/// Whether that panic came from an overflow check.
pub fn is_overflow(judgement: &Judgement) -> bool {
    is_panic(judgement) && judgement.message.contains("with overflow")
}

/// "panicked at FILE:LINE:COLUMN: MESSAGE", from the two lines on which Rust prints it.
fn panic(stderr: &str) -> Option<String> {
    let lines: Vec<_> = stderr[stderr.find("panicked at ")?..].lines().take(2).collect();
    Some(excerpt::cut(&lines.join(" "), 300))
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
