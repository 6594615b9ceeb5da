//! Drafts for the judges that call a function: LeetCode and Programmers.

use super::Draft;
use crate::base::error::Result;
use crate::base::rule::{Comparison, Order, Rule};
use crate::sites::Sample;
use crate::sites::identity::Identity;
use crate::sites::leetcode::examples as leetcode;
use crate::sites::programmers::table::{self as programmers, Column, Table};
use crate::source::entry::{Entry, Example, folded};
use crate::source::signature::Signature;
use crate::source::starter::Starter;
use crate::source::types::Type;
use crate::source::{assemble, driver, lexer};
use crate::text::url::Url;
use std::io::Write;
use std::process::{Command, Stdio};

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";

pub fn leetcode(url: Url, page: Option<&str>, starter: Option<&str>) -> Result<Draft> {
    let starter = starter.ok_or("LeetCode needs --starter FILE: save the site's Rust starter, or a finished solution, in it")?;
    let starter = parse(starter)?;
    let examples = page.map(leetcode::examples).transpose()?.unwrap_or_default();
    let entry = Entry::choose(&starter, &examples)?;
    let page = page.unwrap_or_default();
    let title = leetcode::title(page, &Identity::new(&url, "").slug).unwrap_or_default();
    let mut draft = draft(url, title, starter, &entry, &examples)?;

    let output = if let Entry::Function { signature, .. } = &entry {
        Some(signature.output()?)
    } else {
        None
    };
    draft.notes.push(match output {
        Some(Type::List(item)) if leetcode::allows_any_order(page) => {
            draft.compare = Rule::Compare(Comparison::Json(Order::AnyOuter));
            let deep = if matches!(**item, Type::List(_)) { "; if inner lists may too, use `json any-order-deep`" } else { "" };
            format!("outputs are compared by `json any-order`, as the page says that the result may come in any order{deep}")
        }
        _ if page.contains("any order") => {
            "outputs are compared by `json`: the page says \"any order\", but not of a list that is returned".into()
        }
        _ => "outputs are compared by `json`".into(),
    });
    if leetcode::allows_many_answers(page) {
        draft.notes.push(
            "the page may allow several answers; if so, write a checker (see testcases/README.md)"
                .into(),
        );
    }
    Ok(draft)
}

pub fn programmers(url: Url, page: Option<&str>, starter: Option<&str>) -> Result<Draft> {
    let table = page.map(programmers::table).transpose()?;
    let mut notes = Vec::new();
    let starter = match starter.filter(|text| is_rust(text)) {
        Some(rust) => parse(rust)?,
        None => {
            let table = table.as_ref().ok_or(
                "Programmers needs the page, or a Rust `fn solution(...)` as --starter FILE",
            )?;
            let head = infer(table, starter.map(javascript_parameters).transpose()?)?;
            notes.push(format!("the types are inferred from the examples: {head}"));
            parse(&format!("{head} {{}}\n"))?
        }
    };
    let solution = starter.functions.iter().find(|f| f.name == "solution" && f.owner.is_none());
    let signature = solution
        .ok_or("the starter has no `fn solution(...)` outside an `impl`")?
        .signature
        .clone()?;
    let examples = table.map(|table| examples(&table, &signature, &mut notes)).transpose()?;
    let title = programmers::title(page.unwrap_or_default());
    let entry = Entry::Function { in_solution: false, signature };
    let mut draft = draft(url, title, starter, &entry, &examples.unwrap_or_default())?;
    draft.notes.extend(notes);
    Ok(draft)
}

/// A file from this workspace may come back as a starter, so an old driver is dropped.
fn parse(starter: &str) -> Result<Starter> {
    Ok(Starter::parse(assemble::own_part(starter))?)
}

fn draft(
    url: Url,
    title: &str,
    starter: Starter,
    entry: &Entry,
    examples: &[Example],
) -> Result<Draft> {
    entry.check(examples)?;
    let own = starter.is_blank.then(|| formatted(&starter.code)).flatten().unwrap_or(starter.code);
    let code = assemble::with_driver(&own, &driver::generate(entry)?);
    let case = |example: &Example| Sample {
        input: example.args.iter().map(|arg| format!("{arg}\n")).collect(),
        output: format!("{}\n", example.expected),
    };
    let samples = examples.iter().map(case).collect();
    Ok(Draft { compare: Rule::JSON, code, samples, notes: starter.notes, ..Draft::new(url, title) })
}

/// A starter as rustfmt has it, so that a new problem passes `scripts/test.sh`.
fn formatted(code: &str) -> Option<String> {
    let mut command = Command::new("rustfmt");
    command.args(["--edition=2024", "--config=use_small_heuristics=Max"]).stderr(Stdio::null());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
    let written = child.stdin.take()?.write_all(code.as_bytes());
    let output = child
        .wait_with_output()
        .ok()
        .filter(|output| output.status.success() && written.is_ok())?;
    String::from_utf8(output.stdout).ok()
}

fn is_rust(starter: &str) -> bool {
    let declares =
        |lexed: lexer::Lexed| lexed.tokens.iter().any(|t| t.text == "fn" || t.text == "impl");
    lexer::lex(starter).map_or(!starter.contains("function"), declares)
}

fn javascript_parameters(starter: &str) -> Result<Vec<String>> {
    let after =
        starter.split("function").find_map(|part| part.trim_start().strip_prefix("solution"));
    let list =
        after.and_then(|after| Some(after.trim_start().strip_prefix('(')?.split_once(')')?.0));
    let list = list.ok_or("the starter is neither Rust's `fn solution(...)` nor JavaScript's `function solution(...)`")?;
    Ok(list.split(',').map(str::trim).filter(|name| !name.is_empty()).map(String::from).collect())
}

/// The column of each parameter: by name where there is one, and the others in order.
fn columns<'a>(table: &'a Table, names: &[String]) -> Result<Vec<&'a Column>> {
    let mut free: Vec<_> = table.arguments.iter().collect();
    let listed = Vec::from_iter(free.iter().map(|column| &*column.name)).join(", ");
    let mut take = |name: &String| {
        Some(free.remove(free.iter().position(|c| folded(&c.name) == folded(name))?))
    };
    let named: Vec<_> = names.iter().map(&mut take).collect();
    if named.iter().filter(|column| column.is_none()).count() != free.len() {
        let names = names.join(", ");
        return Err(format!(
            "the starter takes ({names}), but the table gives ({listed}); make them agree"
        )
        .into());
    }
    Ok(named.into_iter().map(|column| column.unwrap_or_else(|| free.remove(0))).collect())
}

/// `fn solution(...) -> ...` for a table, in the order of `names` if given.
fn infer(table: &Table, names: Option<Vec<String>>) -> Result<String> {
    let names = names.unwrap_or_else(|| table.arguments.iter().map(|c| c.name.clone()).collect());
    let kind = |column: &Column| {
        let kind = Type::infer(&Vec::from_iter(&column.values(None)?));
        kind.map(|kind| kind.rust())
            .map_err(|cause| format!("column `{}`: {cause}; give a Rust starter", column.name))
    };
    let (mut params, mut taken) = (Vec::new(), Vec::new());
    for (number, (name, column)) in (1..).zip(names.iter().zip(columns(table, &names)?)) {
        let name = identifier(name).filter(|name| !taken.contains(name));
        taken.push(name.unwrap_or(format!("argument_{number}")));
        params.push(format!("{}: {}", taken[number - 1], kind(column)?));
    }
    Ok(format!("fn solution({}) -> {}", params.join(", "), kind(&table.result)?))
}

/// `dartResult` as `dart_result`, and `box` as `box_`.
fn identifier(name: &str) -> Option<String> {
    let mut snake = String::new();
    let mut after_lower = false;
    for c in name.chars() {
        snake.extend((c.is_ascii_uppercase() && after_lower).then_some('_'));
        snake.push(c.to_ascii_lowercase());
        after_lower = c.is_ascii_lowercase() || c.is_ascii_digit();
    }
    let is_valid = snake.starts_with(|c: char| c.is_ascii_lowercase())
        && snake.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    snake.extend(KEYWORDS.split(' ').any(|keyword| keyword == snake).then_some('_'));
    is_valid.then_some(snake)
}

fn examples(table: &Table, signature: &Signature, notes: &mut Vec<String>) -> Result<Vec<Example>> {
    let names: Vec<_> = signature.params.iter().map(|param| param.name.clone()).collect();
    let values =
        |column: &Column, kind: &Type| column.values(Some(matches!(kind, Type::Text | Type::Char)));
    let mut arguments = Vec::new();
    for (param, column) in signature.params.iter().zip(columns(table, &names)?) {
        if folded(&param.name) != folded(&column.name) {
            notes.push(format!("`{}` takes the column {:?}, by position", param.name, column.name));
        }
        arguments.push(values(column, &param.kind)?);
    }
    if !table
        .arguments
        .iter()
        .map(|column| folded(&column.name))
        .eq(names.iter().map(|name| folded(name)))
    {
        notes.push(
            "the site passes arguments by position, so the order must be that of its own starter"
                .into(),
        );
    }
    let example = |(row, expected): (usize, _)| Example {
        args: arguments.iter().map(|column| column[row].clone()).collect(),
        expected,
    };
    Ok(values(&table.result, signature.output()?)?.into_iter().enumerate().map(example).collect())
}
