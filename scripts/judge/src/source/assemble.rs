//! The one place where a file is taken apart, or put together from parts.
//!
//! The user's code always comes first and keeps its lines, so rustc's messages point into their file.

use super::{Source, driver, lexer};

/// The line between the user's code and the driver of a function-style problem starts so.
pub const DRIVER_MARK: &str = "// ---- driver";

const KIT: &str = include_str!("../../templates/kit.rs");
const WASM_GLUE: &str = include_str!("../../templates/wasm.rs");

/// A function-style file.
pub struct Parts<'a> {
    pub own: &'a str,
    pub driver: &'a str,
}

/// Splits a file at its driver, if it has one.
pub fn split(text: &str) -> Option<Parts<'_>> {
    let is_mark = |&at: &usize| text[at..].starts_with(DRIVER_MARK) && text[..at].ends_with('\n');
    let at = match lexer::lex(text) {
        Ok(lexed) => lexed.comments.iter().map(|comment| comment.start).rfind(is_mark),
        // Code that is half written may not lex, but still has its driver.
        Err(_) => text.rmatch_indices(DRIVER_MARK).map(|(at, _)| at).find(is_mark),
    };
    let (own, driver) = text.split_at(at?);
    Some(Parts { own, driver })
}

/// The user's part, which is all of a file that has no driver.
pub fn own_part(text: &str) -> &str {
    split(text).map_or(text, |parts| parts.own)
}

/// Whether the file defines `main`. One that does not lex is left for rustc to explain.
pub fn has_main(text: &str) -> bool {
    let Ok(lexed) = lexer::lex(text) else { return true };
    lexed.tokens.windows(2).any(|pair| pair[0].text == "fn" && pair[1].text == "main")
}

/// A new function-style file.
pub fn with_driver(own: &str, driver: &str) -> String {
    format!("{}\n\n{driver}", own.trim_matches('\n').trim_end())
}

/// Lends the solution's driver to a file with no `main`, such as a function-style `brute.rs`.
pub fn lend_driver(source: Source, solution: &Source) -> Source {
    match split(&solution.text) {
        Some(parts) if !has_main(&source.text) && split(&source.text).is_none() => {
            followed_by(source, parts.driver)
        }
        _ => source,
    }
}

pub fn with_kit(generator: Source) -> Source {
    followed_by(generator, &format!("#[allow(dead_code)]\n{}", module("kit", KIT)))
}

/// Adds the functions that JavaScript calls.
pub fn with_wasm_glue(solution: Source) -> Source {
    followed_by(solution, &module("judge_glue", WASM_GLUE))
}

/// Adds what LeetCode does: those of its types that the driver stands in for, and a `main` with
/// this body.
pub fn with_leetcode_code(source: Source, driver: &str, main: &str) -> Source {
    let types = driver::supplied_types(driver);
    followed_by(source, &format!("{types}\nfn main() -> std::process::ExitCode {{ {main} }}\n"))
}

/// `//!` compiles only at the top of a file, and a site may put code of its own there.
pub fn without_inner_docs(own: &str) -> String {
    let mut text = String::new();
    for line in own.trim_end().lines() {
        match line.strip_prefix("//!") {
            Some(rest) => text += &format!("//{rest}\n"),
            None => text += &format!("{line}\n"),
        }
    }
    text
}

pub fn followed_by(source: Source, code: &str) -> Source {
    Source { text: format!("{}\n{code}", source.text), ..source }
}

fn module(name: &str, code: &str) -> String {
    format!("mod {name} {{\n{code}}}\n")
}
