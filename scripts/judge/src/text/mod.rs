//! Text in its many forms: decoding, JSON, addresses and excerpts.

pub mod decode;
pub mod excerpt;
pub mod json;
pub mod url;

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
