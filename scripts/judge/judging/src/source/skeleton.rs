//! Helpers for the user to fill in. Each compiles, and panics until it is.

use super::driver::block;
use super::entry::Entry;
use super::signature::{Passing, Signature};
use super::types::Type;
use crate::base::rule::Protocol;

pub const GENERATOR: &str = include_str!("../../templates/skeletons/gen.rs");
pub const VALIDATOR: &str = include_str!("../../templates/skeletons/validator.rs");
pub const VALIDATOR_MAIN: &str = include_str!("../../templates/skeletons/validator_main.rs");
const BRUTE: &str = include_str!("../../templates/skeletons/brute.rs");
pub const CHECKER: &str = include_str!("../../templates/skeletons/checker.rs");
const CHECKER_TESTLIB: &str = include_str!("../../templates/skeletons/checker_testlib.rs");
const CHECKER_KATTIS: &str = include_str!("../../templates/skeletons/checker_kattis.rs");
const INTERACTOR: &str = include_str!("../../templates/skeletons/interactor.rs");

/// How the `todo!` of a skeleton starts, in any release.
const REMINDERS: [&str; 6] = [
    "\"check {",
    "\"hold the statement",
    "\"follow the statement",
    "\"print the answer for",
    "\"solve it plainly",
    "\"from the statement",
];
pub const GENERATOR_REMINDER: &str =
    "follow the statement's format and limits above, then remove this line";
const MAX_COMMENT: usize = 400;

/// Whether a helper still has its skeleton's `todo!`. One that the user wrote may never be reached.
pub fn is_unfilled(text: &str) -> bool {
    let pieces: Vec<_> =
        super::lexer::pieces(text).filter(|piece| !piece.trim().is_empty()).collect();
    pieces.windows(4).any(|call| {
        call[..3] == ["todo", "!", "("] && REMINDERS.iter().any(|start| call[3].starts_with(start))
    })
}

/// What the comments of a generator say about how far to trust it.
#[derive(Default)]
pub struct GeneratorNotes {
    pub is_from_page: bool,
    /// The sentences that it may not keep to.
    pub unread: Vec<String>,
    /// Its guesses, and the ranges that it covers only in part.
    pub assumed: Vec<String>,
    /// Why several outputs may be right.
    pub many_answers: Option<String>,
}

impl GeneratorNotes {
    const FROM_PAGE: &str = "//! Written from the statement's limits.";
    const NOT_READ: &str = "// Not read: ";
    const ASSUMED: &str = "// Assumed: ";
    const NARROWED: &str = ", though the statement allows ";
    const MANY_ANSWERS: &str = "// Several answers: ";

    /// What to assume where the draws keep to `bound`, and so stop short of a stated range.
    pub fn narrowing(bound: &str, allowed: impl std::fmt::Display) -> String {
        format!("{bound}{}{allowed}", Self::NARROWED)
    }

    /// The assumptions that may let an invalid input in. A narrower range only leaves valid ones out.
    pub fn guesses(&self) -> impl Iterator<Item = &String> {
        self.assumed.iter().filter(|assumed| !assumed.contains(Self::NARROWED))
    }

    /// All of a generator that stands above its `main`.
    pub fn opening(&self) -> String {
        let title = if self.is_from_page {
            &format!("{} Edit it freely.", Self::FROM_PAGE)
        } else {
            GENERATOR.lines().next().unwrap_or_default()
        };
        let mut text = format!("{title}\n\nuse kit::Tape;\n\n");
        text.extend(
            self.unread
                .iter()
                .map(|sentence| format!("{}\"{}\"\n", Self::NOT_READ, comment(sentence))),
        );
        text.extend(
            self.assumed.iter().map(|guess| format!("{}{}\n", Self::ASSUMED, comment(guess))),
        );
        text.extend(
            self.many_answers
                .iter()
                .map(|why| format!("{}\"{}\"\n", Self::MANY_ANSWERS, comment(why))),
        );
        text
    }

    pub fn read(generator: &str) -> Self {
        let after = |mark| {
            generator
                .lines()
                .filter_map(move |line| Some(line.trim_start().strip_prefix(mark)?.to_string()))
        };
        Self {
            is_from_page: after(Self::FROM_PAGE).next().is_some(),
            unread: after(Self::NOT_READ).collect(),
            assumed: after(Self::ASSUMED).collect(),
            many_answers: after(Self::MANY_ANSWERS).next(),
        }
    }
}

/// A page's text as one line that stays a comment. rustc refuses marks that reorder text.
pub fn comment(text: &str) -> String {
    let is_printable =
        |c: char| c.is_ascii_graphic() || c.is_alphanumeric() || c.escape_debug().len() == 1;
    let words = text.replace(|c| !is_printable(c), " ");
    crate::text::excerpt::cut(&Vec::from_iter(words.split_whitespace()).join(" "), MAX_COMMENT)
}

pub fn checker_main(protocol: Protocol) -> &'static str {
    if protocol == Protocol::Testlib { CHECKER_TESTLIB } else { CHECKER_KATTIS }
}

pub fn interactor(protocol: Protocol) -> String {
    match protocol {
        Protocol::Testlib => INTERACTOR.into(),
        Protocol::Kattis => INTERACTOR.replace("[0, 1]", "[42, 43]"),
    }
}

/// A function's has its signature, and no `main`, so that it borrows the solution's driver.
pub fn brute(entry: Option<&Entry>) -> String {
    let Some(entry) = entry else { return BRUTE.into() };
    let body = |names: &[String]| {
        let shown: String = names.iter().map(|name| format!(" {{{name}:?}}")).collect();
        format!("todo!(\"solve it plainly:{shown}\")")
    };
    format!("{}\n\n{}", BRUTE.lines().next().unwrap_or_default(), declarations(entry, &body))
}

/// As a site gives it, with empty bodies.
pub fn starter(entry: &Entry) -> String {
    declarations(entry, &|_| String::new())
}

/// Writes a function's body, given the names of its parameters.
type Body<'a> = &'a dyn Fn(&[String]) -> String;

fn declarations(entry: &Entry, body: Body) -> String {
    let code = match entry {
        Entry::Function { in_solution: false, signature } => function(signature, None, body),
        Entry::Function { signature, .. } => {
            block("impl Solution", &function(signature, None, body))
        }
        Entry::Class { name, constructor, methods } => {
            let mut functions =
                vec![function(constructor, None, body).replacen(") {", ") -> Self {", 1)];
            functions
                .extend(methods.iter().map(|method| function(method, Some("&mut self"), body)));
            format!(
                "struct {name} {{}}\n\n{}",
                block(&format!("impl {name}"), &functions.join("\n\n"))
            )
        }
    };
    format!("{}{code}\n", uses_for(entry))
}

/// The `use` lines that its types need.
pub(super) fn uses_for(entry: &Entry) -> &'static str {
    let has_tree = |signature: &Signature| signature.types().any(Type::has_tree);
    if entry.signatures().into_iter().any(has_tree) {
        "use std::cell::RefCell;\nuse std::rc::Rc;\n\n"
    } else {
        ""
    }
}

/// A parameter may be named `_`, or by a keyword.
pub(super) fn names(signature: &Signature) -> Vec<String> {
    let usable = |(number, name): (usize, &String)| match super::lexer::is_identifier(name)
        && name != "tape"
    {
        true => name.clone(),
        false => format!("argument_{number}"),
    };
    (1..).zip(signature.params.iter().map(|param| &param.name)).map(usable).collect()
}

fn function(signature: &Signature, receiver: Option<&str>, body: Body) -> String {
    let names = names(signature);
    let mut params = Vec::from_iter(receiver.map(String::from));
    for (name, param) in names.iter().zip(&signature.params) {
        // The solution may take `&str`, which a driver that was edited may pass.
        let kind = match (param.passing, &param.kind) {
            (Passing::Shared, Type::Text) => "str".into(),
            (_, kind) => kind.rust(),
        };
        params.push(format!("{name}: {}{kind}", param.passing.prefix()));
    }
    let result = match &signature.returns {
        Some(kind) if signature.can_refuse => format!(" -> Result<{}, String>", kind.rust()),
        Some(kind) => format!(" -> {}", kind.rust()),
        None => String::new(),
    };
    block(&format!("pub fn {}({}){result}", signature.name, params.join(", ")), &body(&names))
}
