//! The rules by which two outputs agree.

pub mod json;
pub mod stream;

/// Where two outputs first disagree, as a byte offset into each.
#[derive(Debug, PartialEq)]
pub struct Difference {
    pub expected: u64,
    pub output: u64,
    /// What is wrong, where the text at the two places does not tell.
    pub cause: Option<String>,
}

/// The sign and the significant digits of an integer of any size.
fn integer(text: &str) -> Option<(bool, &str)> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let significant = digits.trim_start_matches('0');
    let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_integer.then_some((text.starts_with('-') && !significant.is_empty(), significant))
}

/// Whether two numbers differ by at most `error`, allowing for their rounding to binary.
fn within(expected: f64, output: f64, error: f64) -> bool {
    (expected - output).abs() <= error + 4.0 * f64::EPSILON * expected.abs().max(error)
}
