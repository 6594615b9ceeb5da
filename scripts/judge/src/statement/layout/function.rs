//! What the statement of a function adds to its signature: the columns of a table.

use crate::form::{Form, Part};
use crate::scan::json::Json;
use crate::source::entry::folded;
use crate::source::signature::Signature;
use crate::statement::claims::Claims;
use crate::statement::lexer::Term;
use crate::statement::tag::{Node, Tag};

const MAX_COLUMNS: usize = 6;

pub fn form(signature: &Signature, claims: &Claims, samples: &[&str]) -> Form {
    let widths =
        (0..signature.params.len()).map(|index| widths(index, samples).unwrap_or_default());
    let widths = Vec::from_iter(widths);
    let mut form = Form::of_signature(signature, &|index| {
        let name = folded(&signature.params[index].name);
        let mut widths = widths[index].concat();
        widths.dedup();
        let [width @ 2..=MAX_COLUMNS] = widths[..] else { return Vec::new() };
        columns(&name, width, claims).unwrap_or_default()
    });
    for (part, widths) in form.parts.clone().into_iter().zip(widths) {
        let grows = |rows: &Vec<usize>| rows.iter().copied().eq(1..=rows.len());
        if let Part::List(list) = part
            && widths.iter().all(grows)
            && widths.iter().any(|rows| rows.len() > 2)
        {
            form.doubts.push(format!("the rows of {} may be equally long", form.lists[list].name));
        }
    }
    form
}

/// For each sample, how long the rows of an argument are.
fn widths(index: usize, samples: &[&str]) -> Option<Vec<Vec<usize>>> {
    let width = |row: &Json| {
        row.list().filter(|cells| cells.iter().all(|cell| cell.list().is_none())).map(<[_]>::len)
    };
    let of_sample = |sample: &&str| {
        let argument = Json::parse(sample.lines().nth(index)?).ok()?;
        argument.list()?.iter().map(width).collect()
    };
    samples.iter().map(of_sample).collect()
}

/// Rows are tuples if the statement names their items, picks one by its number, or gives their length.
fn columns(name: &str, width: usize, claims: &Claims) -> Option<Vec<String>> {
    let is_own = |term: &Term| folded(&term.name) == name;
    let mut is_table = false;
    for sentence in &claims.sentences {
        let nodes = Vec::from_iter(sentence.nodes.iter().flat_map(Node::descendants));
        let mut is_near = nodes.iter().filter_map(|node| node.term()).any(is_own);
        is_table |= nodes.iter().filter_map(|node| node.term()).any(|term| {
            is_own(term)
                && matches!(&term.subscripts[..], [row, column] if row != "0" && column == "0")
        });
        for node in nodes {
            if let (Tag::Chain, [.., first, _, last]) = (node.tag, &node.kids[..]) {
                let term = first.descendants().into_iter().find_map(Node::term);
                is_near = term.is_some_and(|term| is_own(term) && term.subscripts.len() == 1);
                is_table |=
                    is_near && first.bare().has(Tag::Length) && last.text == width.to_string();
            } else if is_near
                && matches!(node.tag, Tag::Tuple | Tag::Names)
                && node.text.starts_with(['[', '('])
            {
                let terms = node.kids.iter().filter_map(Node::term);
                let names = Vec::from_iter(terms.map(|term| term.name.clone()));
                if names.len() == width
                    && node.kids.len() == width
                    && !names.iter().any(|column| folded(column) == name)
                {
                    return Some(names);
                }
            }
        }
    }
    is_table.then(|| vec![String::new(); width])
}
