//! Text in its many forms: decoding, JSON, HTML, addresses and excerpts.

mod compose;
pub mod decode;
pub mod excerpt;
pub mod html;
pub mod json;
pub mod url;

pub use compose::compose;

/// "1 case", "2 cases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
