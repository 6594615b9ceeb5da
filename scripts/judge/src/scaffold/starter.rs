//! Reading a Rust starter or a finished solution: its functions, and the code to keep.

use super::lexer::{self, Token};
use super::types::{SUPPORTED, Type};
use crate::error::Result;
use std::ops::Range;

/// What the judge, and so the driver, defines itself.
const SUPPLIED: [&str; 3] = ["Solution", "ListNode", "TreeNode"];

#[derive(Clone, Debug)]
pub struct Param {
    pub name: String,
    /// `""`, `"&"` or `"&mut "`.
    pub borrow: &'static str,
    pub kind: Type,
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Option<Type>,
}

pub struct Function {
    pub name: String,
    /// The type in whose `impl` it stands.
    pub owner: Option<String>,
    pub is_public: bool,
    pub takes_self: bool,
    /// Whether another function calls it.
    pub is_called: bool,
    /// An error if it uses a type that no driver handles.
    pub signature: Result<Signature>,
}

pub struct Starter {
    /// The user's code, with `todo!` in empty bodies and what the driver supplies commented out.
    pub code: String,
    pub functions: Vec<Function>,
    /// No function has a body yet.
    pub is_blank: bool,
    pub notes: Vec<String>,
}

/// The tokens of one function.
struct Parts<'a> {
    owner: Option<&'a str>,
    is_public: bool,
    name: &'a str,
    params: Vec<&'a [Token<'a>]>,
    returns: &'a [Token<'a>],
    body: &'a Token<'a>,
}

impl Starter {
    pub fn parse(source: &str) -> Result<Self> {
        let lexed = lexer::lex(source).map_err(|cause| format!("the starter, {cause}"))?;
        let mut all = Vec::new();
        let mut edits: Vec<(Range<usize>, String)> = Vec::new();
        let mut notes = Vec::new();
        let has_constructor = items(&lexed.tokens).any(|item| {
            impl_of(item) == Some("Solution") && members(item).any(|parts| parts.name == "new")
        });
        for item in items(&lexed.tokens) {
            if let Some(name) =
                supplied_name(item).filter(|&name| name != "Solution" || !has_constructor)
            {
                let span = item[0].span.start..item[item.len() - 1].span.end;
                let lines: Vec<_> =
                    source[span.clone()].lines().map(|line| format!("// {line}")).collect();
                let line_goes_on = !source[span.end..].starts_with('\n');
                edits.push((span, lines.join("\n") + if line_goes_on { "\n" } else { "" }));
                notes.push(format!(
                    "`{name}` is commented out, as the judge and the driver supply it"
                ));
            } else {
                all.extend(members(item).chain(function(item, None)));
            }
        }
        notes.dedup();
        let is_blank = all.iter().all(|parts| parts.body.inside.is_empty());
        if is_blank {
            edits.extend(all.iter().map(|parts| placeholder(parts, source)));
            // These document commented-out code, or nothing.
            edits.extend(lexed.block_docs.iter().map(|&at| (at..at + 3, "/*".into())));
        }
        edits.sort_by_key(|(span, _)| span.start);
        let (mut code, mut done) = (String::new(), 0);
        for (span, text) in edits {
            if span.start >= done {
                code += &format!("{}{text}", &source[done..span.start]);
                done = span.end;
            }
        }
        code += &source[done..];
        let functions = all.iter().map(|parts| describe(parts, &all)).collect();
        Ok(Self { code, functions, is_blank, notes })
    }
}

/// Splits tokens after each `;` or `{…}`, except inside a `use`.
fn items<'a>(tokens: &'a [Token<'a>]) -> impl Iterator<Item = &'a [Token<'a>]> {
    tokens.chunk_by(|last, next| last.text != ";" && (last.text != "{" || next.text == ";"))
}

fn after<'a>(item: &'a [Token<'a>], keyword: &str) -> Option<&'a [Token<'a>]> {
    Some(&item[item.iter().position(|token| token.text == keyword)? + 1..])
}

/// The type of an inherent `impl`.
fn impl_of<'a>(item: &'a [Token<'a>]) -> Option<&'a str> {
    match after(item, "impl").filter(|_| after(item, "fn").is_none())? {
        [name, body] if body.text == "{" => Some(name.text),
        _ => None,
    }
}

fn members<'a>(item: &'a [Token<'a>]) -> impl Iterator<Item = Parts<'a>> {
    let owner = impl_of(item);
    let inside = owner.map_or(&[][..], |_| &item[item.len() - 1].inside);
    items(inside).filter_map(move |member| function(member, owner))
}

fn supplied_name<'a>(item: &'a [Token<'a>]) -> Option<&'a str> {
    let next = |keyword| Some(after(item, keyword)?.first()?.text);
    // `use super::*;` and `use crate::util::ListNode;` belong to the project that it came from.
    let is_local_use = matches!(next("use"), Some("crate" | "super")).then_some("use crate::…");
    let declared = next("struct").filter(|name| SUPPLIED.contains(name));
    let implemented = impl_of(item).filter(|name| {
        SUPPLIED[1..].contains(name) && members(item).any(|parts| parts.name == "new")
    });
    declared.or(implemented).or(next("fn").filter(|&name| name == "main")).or(is_local_use)
}

fn function<'a>(item: &'a [Token<'a>], owner: Option<&'a str>) -> Option<Parts<'a>> {
    let [name, rest @ .., body] = after(item, "fn")? else { return None };
    let list = rest.iter().position(|token| token.text == "(").filter(|_| body.text == "{")?;
    let mut depth = 0;
    let params = rest[list].inside.split(|token| {
        depth += i32::from(token.text == "<") - i32::from(token.text == ">");
        token.text == "," && depth == 0
    });
    let params = params.filter(|param| !param.is_empty()).collect();
    let returns = after(&rest[list..], "->").unwrap_or_default();
    Some(Parts {
        owner,
        is_public: after(item, "pub").is_some(),
        name: name.text,
        params,
        returns,
        body,
    })
}

impl Parts<'_> {
    /// The name and the type of each parameter but `self`.
    fn named(&self) -> impl Iterator<Item = (&str, &[Token<'_>])> {
        self.params.iter().filter_map(|param| {
            let colon = param.iter().position(|token| token.text == ":")?;
            Some((param[..colon].last()?.text, &param[colon + 1..]))
                .filter(|(name, _)| *name != "self")
        })
    }
}

/// A body that shows the arguments, so that none is unused.
fn placeholder(parts: &Parts, source: &str) -> (Range<usize>, String) {
    let names = parts.named().map(|(name, _)| name);
    let names: Vec<_> = names.filter(|name| name.starts_with(char::is_alphabetic)).collect();
    let shown = names.iter().filter(|name| !name.contains('#')).map(|name| format!("{{{name}:?}}"));
    let raw =
        names.iter().filter(|name| name.contains('#')).map(|name| format!("let _ = {name};\n"));
    let shown = shown.collect::<Vec<_>>().join(" ");
    let argument = if shown.is_empty() { shown } else { format!("{shown:?}") };
    let indent = if parts.owner.is_some() { "    " } else { "" };
    let span = parts.body.span.clone();
    let comments = source[span.start..span.end - 1].trim_end();
    (
        span,
        format!("{comments}\n{indent}    {}todo!({argument})\n{indent}}}", raw.collect::<String>()),
    )
}

fn describe(parts: &Parts, all: &[Parts]) -> Function {
    let calls_it =
        |other: &Parts| other.name != parts.name && lexer::calls(&other.body.inside, parts.name);
    Function {
        name: parts.name.into(),
        owner: parts.owner.map(String::from),
        is_public: parts.is_public,
        takes_self: parts.named().count() < parts.params.len(),
        is_called: all.iter().any(calls_it),
        signature: signature(parts),
    }
}

fn signature(parts: &Parts) -> Result<Signature> {
    let read = |tokens: &[Token]| {
        let written = spell(tokens);
        let borrow =
            ["&mut ", "&", ""].into_iter().find(|b| written.starts_with(b)).unwrap_or_default();
        let kind = Type::parse(&written[borrow.len()..]).ok_or(format!(
            "`{}` uses the type `{written}`, but a driver handles only {SUPPORTED}. Change the \
             type, or start from a simpler signature and edit the driver",
            parts.name
        ))?;
        Ok::<_, String>((borrow, kind))
    };
    let param = |(name, tokens): (&str, _)| {
        let (borrow, kind) = read(tokens)?;
        Ok(Param { name: name.trim_start_matches("r#").into(), borrow, kind })
    };
    let is_constructor = parts.name == "new" && parts.owner.is_some();
    let returns_nothing = is_constructor || matches!(&*spell(parts.returns), "" | "()");
    Ok(Signature {
        name: parts.name.into(),
        params: parts.named().map(param).collect::<Result<_>>()?,
        returns: if returns_nothing { None } else { Some(read(parts.returns)?.1) },
    })
}

/// A type without its spaces, lifetimes and paths.
fn spell(tokens: &[Token]) -> String {
    let spell_one = |(i, token): (usize, &Token)| match token.text {
        _ if tokens.get(i + 1).is_some_and(|next| next.text == "::") => String::new(),
        text if text == "::" || text.starts_with('\'') => String::new(),
        "mut" => "mut ".into(),
        "[" => format!("[{}]", spell(&token.inside)),
        "(" => format!("({})", spell(&token.inside)),
        text => text.into(),
    };
    tokens.iter().enumerate().map(spell_one).collect()
}
