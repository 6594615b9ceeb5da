//! Command lines, as the user's shell reads them.

use crate::os::Program;

/// A command that shows a long file.
pub const PAGER: &str = "less -N";

pub fn shell(line: &str) -> Program {
    Program::new("/bin/sh").with(["-c", line])
}

/// Writes `word` so that a shell reads it back as one word.
pub fn quote(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
