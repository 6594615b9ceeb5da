//! Assembling a driver: a generated `answer`, and those pieces of `templates/driver` that it needs.

use super::entry::{Entry, folded};
use super::starter::Signature;
use super::types::Type;
use crate::compile::DRIVER_MARK;
use crate::error::Result;
use std::collections::BTreeSet;

macro_rules! pieces {
    ($($name:literal)*) => {
        [$(($name, include_str!(concat!("../../templates/driver/", $name, ".rs")))),*]
    };
}

/// In the order in which they stand in a driver, after `answer`.
const PIECES: [(&str, &str); 17] = pieces!(
    "solution" "list_node" "tree_node" "design"
    "read_linked_list" "read_tree" "read_list" "read_char" "read_string" "read_scalar"
    "show_linked_list" "show_tree" "show_list" "show_string" "show_scalar"
    "input" "main"
);

pub fn generate(entry: &Entry) -> Result<String> {
    let mut needs = Needs(BTreeSet::from(["input", "main"]));
    let body = match entry {
        Entry::Function { path, signature } => needs.function(path, signature)?,
        Entry::Class { name, constructor, methods } => needs.class(name, constructor, methods),
    };
    let start = "let input = &mut Input { text, rest: text };";
    let mut code =
        block("pub fn answer(text: &str) -> Result<String, String>", &format!("{start}\n{body}"));
    for (_, piece) in PIECES.iter().filter(|(name, _)| needs.0.contains(name)) {
        code += &format!("\n\n{}", piece.trim_end());
    }
    Ok(format!(
        "{DRIVER_MARK}: runs the code above on standard input ----\n\n\
         use local_driver::*;\n\n#[rustfmt::skip]\n{}\n",
        block("pub mod local_driver", &code)
    ))
}

fn block(head: &str, body: &str) -> String {
    let indent = |line: &str| if line.is_empty() { "\n".into() } else { format!("    {line}\n") };
    format!("{head} {{\n{}}}", body.lines().map(indent).collect::<String>())
}

/// Writes code, and remembers which pieces that code calls.
struct Needs(BTreeSet<&'static str>);

impl Needs {
    fn function(&mut self, path: &str, signature: &Signature) -> Result<String> {
        self.0.extend((!path.is_empty()).then_some("solution"));
        let (read, call) = self.call(&format!("super::{path}"), signature);
        let (keep, value) =
            if signature.returns.is_some() { ("let result = ", "&result") } else { ("", "&arg1") };
        let shown = self.show(Entry::output(signature)?, value);
        Ok(format!("{read}input.end()?;\n{keep}{call};\nOk({shown})"))
    }

    fn class(&mut self, name: &str, constructor: &Signature, methods: &[Signature]) -> String {
        self.0.extend(["design", "read_list", "read_string"]);
        let (read, call) = self.call(&format!("super::{name}::"), constructor);
        let input = |used: bool| if used { "input" } else { "_" };
        let create = format!("let create = |{}: &mut Input|", input(!read.is_empty()));
        let create = block(&create, &format!("{read}Ok({call})"));
        let mut arms = String::new();
        for method in methods {
            // The full path keeps a method named like `clone` or `into` from losing to a trait's.
            let (read, call) = self.call(&format!("super::{name}::"), method);
            let comma = if read.is_empty() { "" } else { ", " };
            let call = call.replacen('(', &format!("(object{comma}"), 1);
            let finish = match &method.returns {
                Some(kind) => format!("Ok({})", self.show(kind, &format!("&{call}"))),
                None => format!("{call};\nOk(\"null\".into())"),
            };
            arms += &(block(&format!("{:?} =>", folded(&method.name)), &(read + &finish)) + "\n");
        }
        arms += "_ => Err(input.expected(&format!(\"a known method, not {method:?}\"))),";
        format!(
            "{create};\n{})",
            block("replay(input, create, |object, method, input| match method", &arms)
        )
    }

    /// The lines that read the arguments, and the call that takes them.
    fn call(&mut self, path: &str, signature: &Signature) -> (String, String) {
        let (mut lines, mut args) = (String::new(), Vec::new());
        for (number, param) in (1..).zip(&signature.params) {
            let binding = if param.borrow == "&mut " { "mut " } else { "" };
            let reader = self.reader(&param.kind);
            lines += &format!(
                "let {binding}arg{number} = input.argument({:?}, {reader})?;\n",
                param.name
            );
            args.push(format!("{}arg{number}", param.borrow));
        }
        (lines, format!("{path}{}({})", signature.name, args.join(", ")))
    }

    fn reader(&mut self, kind: &Type) -> String {
        let (reader, pieces): (String, &[_]) = match kind {
            Type::Scalar(_) => ("scalar".into(), &["read_scalar"]),
            Type::Char => ("character".into(), &["read_char", "read_string"]),
            Type::Text => ("string".into(), &["read_string"]),
            Type::List(item) => (format!("list({})", self.reader(item)), &["read_list"]),
            Type::LinkedList => (
                "linked_list".into(),
                &["read_linked_list", "list_node", "read_list", "read_scalar"],
            ),
            Type::Tree => ("tree".into(), &["read_tree", "tree_node", "read_list", "read_scalar"]),
        };
        self.0.extend(pieces);
        reader
    }

    /// The expression that prints `value`.
    fn show(&mut self, kind: &Type, value: &str) -> String {
        let pieces: &[_] = match kind {
            Type::Scalar(_) => &["show_scalar"],
            Type::Char | Type::Text => &["show_string"],
            Type::List(_) => &["show_list"],
            Type::LinkedList => &["show_linked_list", "list_node", "show_list"],
            Type::Tree => &["show_tree", "tree_node", "show_list"],
        };
        self.0.extend(pieces);
        let Type::List(item) = kind else { return format!("{}({value})", pieces[0]) };
        let each = self.show(item, "item");
        let each = each.strip_suffix("(item)").map_or(format!("|item| {each}"), String::from);
        format!("show_list({value}, {each})")
    }
}
