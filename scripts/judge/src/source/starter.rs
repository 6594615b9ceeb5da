//! Reading a Rust starter or a finished solution: its functions, and the code to keep.

use super::items::{FunctionTokens, after, function, impl_of, items, members};
use super::lexer::{self, Token};
use super::signature::Signature;
use std::collections::HashSet;
use std::ops::Range;

/// What the judge, and so the driver, defines itself.
const SUPPLIED: [&str; 3] = ["Solution", "ListNode", "TreeNode"];

pub struct Function {
    pub name: String,
    /// The type in whose `impl` it stands.
    pub owner: Option<String>,
    pub is_public: bool,
    pub takes_self: bool,
    /// Whether another function calls it.
    pub is_called: bool,
    /// An error if it uses a type that no driver handles.
    pub signature: Result<Signature, String>,
}

pub struct Starter {
    /// The user's code, with `todo!` in empty bodies and what the driver supplies commented out.
    pub code: String,
    pub functions: Vec<Function>,
    /// No function has a body yet.
    pub is_blank: bool,
    pub notes: Vec<String>,
}

/// Text to put in the place of a span.
pub struct Edit {
    pub span: Range<usize>,
    pub text: String,
}

impl Starter {
    pub fn parse(source: &str) -> Result<Self, String> {
        let lexed = lexer::lex(source).map_err(|cause| format!("the starter, {cause}"))?;
        let mut all = Vec::new();
        let mut edits = Vec::new();
        let mut notes = Vec::new();
        // A design problem's class may itself be called `Solution`.
        let solution_is_class = items(&lexed.tokens)
            .any(|item| impl_of(item) == Some("Solution") && has_constructor(item));
        for item in items(&lexed.tokens) {
            match supplied_name(item) {
                Some(name) if name != "Solution" || !solution_is_class => {
                    edits.push(comment_out(item, source));
                    let why = "as the judge and the driver supply it";
                    notes.push(format!("`{name}` is commented out, {why}"));
                }
                _ => all.extend(members(item).chain(function(item, None))),
            }
        }
        notes.dedup();

        let is_blank = all.iter().all(|function| function.body.inside.is_empty());
        if is_blank {
            edits.extend(all.iter().map(|function| placeholder(function, source)));
            // These document commented-out code, or nothing.
            for Range { start, end } in lexed.comments {
                if source[start..].starts_with("/**") && end > start + 4 {
                    edits.push(Edit { span: start..start + 3, text: "/*".into() });
                }
            }
        }
        Ok(Self { code: apply(edits, source), functions: describe(&all), is_blank, notes })
    }
}

/// An edit that lies within an earlier one is dropped.
pub fn apply(mut edits: Vec<Edit>, source: &str) -> String {
    edits.sort_by_key(|edit| edit.span.start);
    let mut code = String::new();
    let mut done = 0;
    for Edit { span, text } in edits {
        if span.start >= done {
            code += &source[done..span.start];
            code += &text;
            done = span.end;
        }
    }
    code + &source[done..]
}

fn has_constructor(item: &[Token]) -> bool {
    members(item).any(|function| function.name == "new")
}

fn supplied_name<'a>(item: &'a [Token<'a>]) -> Option<&'a str> {
    let next = |keyword| Some(after(item, keyword)?.first()?.text);
    // `use super::*;` and `use crate::util::ListNode;` belong to the project that it came from.
    let local_use = matches!(next("use"), Some("crate" | "super")).then_some("use crate::…");
    let declared = next("struct").filter(|name| SUPPLIED.contains(name));
    let node = impl_of(item).filter(|name| SUPPLIED[1..].contains(name) && has_constructor(item));
    let main = next("fn").filter(|&name| name == "main");
    declared.or(node).or(main).or(local_use)
}

fn comment_out(item: &[Token], source: &str) -> Edit {
    let span = item[0].span.start..item[item.len() - 1].span.end;
    let mut text = format!("// {}", source[span.clone()].replace('\n', "\n// "));
    if !source[span.end..].starts_with('\n') {
        text.push('\n');
    }
    Edit { span, text }
}

/// A body that shows the arguments, so that none is unused.
fn placeholder(function: &FunctionTokens, source: &str) -> Edit {
    let mut statements = String::new();
    let mut shown = Vec::new();
    for name in function.params().map(|param| param.name) {
        // A format string cannot hold a raw identifier.
        if name.starts_with("r#") {
            statements += &format!("let _ = {name};\n");
        } else if name.starts_with(char::is_alphabetic) {
            shown.push(format!("{{{name}:?}}"));
        }
    }
    let argument = if shown.is_empty() { String::new() } else { format!("{:?}", shown.join(" ")) };
    let indent = if function.owner.is_some() { "    " } else { "" };
    let span = function.body.span.clone();
    let comments = source[span.start..span.end - 1].trim_end();
    Edit {
        span,
        text: format!("{comments}\n{indent}    {statements}todo!({argument})\n{indent}}}"),
    }
}

fn describe(all: &[FunctionTokens]) -> Vec<Function> {
    let mut called = HashSet::new();
    for caller in all {
        lexer::each_call(&caller.body.inside, &mut |name| {
            if name != caller.name {
                called.insert(name);
            }
        });
    }
    let describe = |function: &FunctionTokens| Function {
        name: function.name.into(),
        owner: function.owner.map(String::from),
        is_public: function.is_public,
        takes_self: function.takes_self(),
        is_called: called.contains(function.name),
        signature: Signature::read(function),
    };
    all.iter().map(describe).collect()
}
