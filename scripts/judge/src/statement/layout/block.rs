//! The form that a block of variables shows, as on AtCoder:
//!
//! ```text
//! N M
//! A_1 A_2 … A_N
//! u_1 v_1
//! …
//! u_M v_M
//! ```

use crate::form::expr::{Expr, Op};
use crate::form::{Form, Kind, Nature, Part, Relation};
use crate::statement::lexer::{self, Term, Token};
use crate::statement::samples::Samples;
use crate::statement::{formula, rules};

const MAX_NAMES: usize = 20;

#[derive(Clone, PartialEq)]
enum Item {
    Term(Term),
    /// A term with no space before it, as the letters of a grid are.
    Joined(Term),
    Word(String),
    Ellipsis,
}

type Line = Vec<Item>;

/// The letters of a string are often shown apart, so each name is also tried as one.
pub fn form(blocks: &[Vec<String>], samples: &[&str]) -> Option<Form> {
    let mut blocks = Vec::from_iter(blocks.iter().map(|block| lines(block)));
    // "T test cases follow" is at times said only in words.
    if let [first, _] = &mut blocks[..]
        && let [[Item::Term(count)]] = &Vec::from_iter(first.iter().map(Vec::as_slice))[..]
    {
        first.extend(lines(&["case_1".into(), "…".into(), format!("case_{}", count.name)]));
    }
    let mut names = Vec::from_iter(blocks.iter().flatten().flat_map(signature));
    names.dedup();
    [""].into_iter().chain(names).take(MAX_NAMES).find_map(|name| {
        let mut blocks = blocks.clone();
        for item in blocks.iter_mut().flatten().flat_map(|line| line.iter_mut().skip(1)) {
            if let Item::Term(term) = item
                && term.name == name
            {
                *item = Item::Joined(term.clone());
            }
        }
        let mut form = Form::default();
        form.parts = parts(&mut form, blocks.first()?, &blocks[1..], false)?;
        form.settle_scopes();
        Samples::parse(&form, samples)?.are_whole().then_some(form)
    })
}

fn lines(block: &[String]) -> Vec<Line> {
    let mut lines = Vec::from_iter(block.iter().map(|line| items(line)));
    lines.retain(|line| !line.is_empty());
    lines.dedup_by(|a, b| a == b && a[..] == [Item::Ellipsis]);
    lines
}

fn items(line: &str) -> Line {
    let item = |(at, Token { kind, is_apart, span, .. }): (usize, Token)| match (kind, &line[span])
    {
        (lexer::Kind::Word { term, .. }, _) if at > 0 && !is_apart => Some(Item::Joined(term)),
        (lexer::Kind::Word { term, .. }, _) => Some(Item::Term(term)),
        (lexer::Kind::Quoted(word), _) => Some(Item::Word(word)),
        (_, "…" | ":" | ".") => Some(Item::Ellipsis),
        (_, "{" | "}") => None,
        (_, text) => Some(Item::Word(text.into())),
    };
    let tokens = lexer::tokens(line, &|_| false);
    let mut items = Vec::from_iter(tokens.into_iter().enumerate().filter_map(item));
    items.dedup_by(|a, b| *a == Item::Ellipsis && *b == Item::Ellipsis);
    items
}

fn terms(line: &[Item]) -> Vec<&Term> {
    line.iter()
        .filter_map(|item| {
            if let Item::Term(term) | Item::Joined(term) = item { Some(term) } else { None }
        })
        .collect()
}

/// The names on a line, each once.
fn signature(line: &Line) -> Vec<&str> {
    let mut names = Vec::from_iter(terms(line).into_iter().map(|term| &*term.name));
    names.dedup();
    names
}

/// Around each line of dots, the first and the last rows of a list have the same names. A row may be
/// several lines.
fn parts(form: &mut Form, lines: &[Line], later: &[Vec<Line>], in_row: bool) -> Option<Vec<Part>> {
    let Some(dots) = lines.iter().position(|line| line[..] == [Item::Ellipsis]) else {
        return lines.iter().map(|line| self::line(form, line, in_row)).collect();
    };
    let after = &lines[dots + 1..];
    let start = lines[..dots]
        .iter()
        .position(|line| Some(signature(line)) == after.first().map(signature))?;
    let row_names = Vec::from_iter(lines[start..dots].iter().map(signature));
    let last_rows = after.iter().take_while(|line| row_names.contains(&signature(line))).count();
    let height = (1..row_names.len())
        .find(|&height| row_names[height] == row_names[0])
        .unwrap_or(row_names.len());

    let mut all = parts(form, &lines[..start], later, in_row)?;
    let (first, last) = (
        *terms(&lines[start]).first()?,
        *terms(after.get(last_rows.checked_sub(height)?)?).first()?,
    );
    let length = count(form, first, last)?;
    let is_placeholder = lines[start].len() == 1
        && rules::matcher(&first.name, &|_| false).whole("placeholder").is_some();
    let formats = later.concat();
    let is_kind = |line: &Line| matches!(line[0], Item::Word(_));
    let row = match (is_placeholder, formats.iter().all(is_kind)) {
        (false, _) => parts(form, &lines[start..start + height], &[], true)?,
        (true, true) if !formats.is_empty() => vec![Part::Either(
            formats.iter().map(|format| line(form, format, true)).collect::<Option<_>>()?,
        )],
        (true, _) => parts(form, later.first()?, &later[1..], false)?,
    };
    let list = form.add_list("rows", length, row);
    if is_placeholder && !formats.iter().all(is_kind) {
        form.lists[list].nature = Nature::Tests;
    }
    all.push(Part::List(list));
    all.extend(parts(form, &after[last_rows..], later, in_row)?);
    Some(all)
}

/// How many items go from `first` to `last`, by the subscript in which they differ.
fn count(form: &Form, first: &Term, last: &Term) -> Option<Expr> {
    let value = |script: &String| formula::of_text(form, script);
    let (from, to) = first.subscripts.iter().zip(&last.subscripts).find(|(from, to)| from != to)?;
    Some(value(to)?.op(Op::Sub, value(from)?).plus(1))
}

fn line(form: &mut Form, mut items: &[Item], in_row: bool) -> Option<Part> {
    let mut parts = Vec::new();
    while let Some(item) = items.first() {
        let first = match item {
            Item::Term(term) => term,
            Item::Word(word) if !word.is_empty() => {
                parts.push(Part::Word(word.clone()));
                items = &items[1..];
                continue;
            }
            _ => return None,
        };
        let is_in_run = |item: &&Item| {
            **item == Item::Ellipsis
                || terms(std::slice::from_ref(item)).iter().any(|term| term.name == first.name)
        };
        let mut run = &items[..items.iter().take_while(is_in_run).count()];
        let is_joined = run.iter().any(|item| matches!(item, Item::Joined(_)));
        let has_ellipsis = run.contains(&Item::Ellipsis);
        let length = if has_ellipsis || is_joined {
            Some(count(form, first, terms(run).last()?)?)
        } else {
            None
        };
        // `x_1 y_1 x_2 y_2` are four names. In a row, the first subscript only counts the rows.
        let scripts = if length.is_some() {
            &[]
        } else {
            first.subscripts.get(usize::from(in_row)..).unwrap_or_default()
        };
        let name = [std::slice::from_ref(&first.name), scripts].concat().join("_");
        let field = form.add_field(&name, Kind::Integer, None);
        parts.push(match length {
            Some(length) if is_joined => {
                let letters = form.make_text(field);
                form.lay_down(Relation::equal(Expr::Field(letters), length));
                Part::Value(field)
            }
            Some(length) => Part::List(form.add_list(&name, length, vec![Part::Value(field)])),
            None => {
                run = &run[..1];
                Part::Value(field)
            }
        });
        items = &items[run.len()..];
    }
    Some(Part::Line(parts))
}
