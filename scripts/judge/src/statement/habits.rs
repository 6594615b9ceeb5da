//! What all samples have in common, and a statement may have promised in words that were not read.
//!
//! A generator that is in doubt anyway keeps to it, and says so. Fewer of its inputs are then invalid.
//! A complete one keeps only to a plain symmetry.

use super::claims::Claim;
use super::facts::{self, Facts};
use super::names::Thing;
use super::reading::Reading;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::{Basis, Board, Feature, FieldId, Graph, ListId, Nature};

/// Fewer values than this, in all samples together, show no habit.
pub const TELLING_COUNT: usize = 4;

/// `failed` are the claims that could not be added.
pub fn keep(reading: &mut Reading, failed: &[&Claim]) {
    let Some(fit) = reading.fit() else { return };
    if reading.form.unread.is_empty() && reading.form.assumed.is_empty() {
        return undirected(reading, &fit.words);
    }
    let fields = 0..reading.form.fields.len();
    (0..reading.form.lists.len()).for_each(|list| tree(reading, list));
    for (field, earlier) in fields.flat_map(|field| (0..field).map(move |earlier| (field, earlier)))
    {
        in_order(reading, [earlier, field], &fit.words);
        same_length(reading, [earlier, field]);
    }
    if reading.claims.says(Tag::Polygon) {
        (0..reading.form.lists.len()).for_each(|list| corners(reading, list));
    }
    let says = |tags: &[Tag]| failed.iter().any(|claim| tags.contains(&claim.says.tag));
    boards(reading, &fit.words, says(&[Tag::Border]));
    if says(&[Tag::Distinct, Tag::Apart, Tag::Permutation]) {
        (0..reading.form.lists.len()).for_each(|list| distinct(reading, list));
    }
}

/// Keeps what `add` does if the samples agree, and then writes the guess down.
pub fn assume(
    reading: &mut Reading,
    field: FieldId,
    guess: &str,
    add: &dyn Fn(&mut Facts) -> bool,
) -> bool {
    let holds = reading.attempt(&[field], "", add);
    if holds {
        reading.form.assume(format!("{guess}, as in the samples"));
    }
    holds
}

/// The first cell of a board that has no features yet, and whether the board may hold a graph: it is a square
/// of numbers, and that cell is an empty one.
fn corner(reading: &Reading, board: &Board, words: &[Vec<String>]) -> Option<(String, bool)> {
    let (list, cells) = (&reading.form.lists[board.list], &words[board.cell]);
    let first = cells.first().filter(|_| list.features.is_empty())?;
    let corner: String = first.chars().take(if board.is_joined { 1 } else { usize::MAX }).collect();
    let is_matrix = list.length == board.columns
        && ["0", "N"].contains(&&*corner)
        && cells.concat().len() > TELLING_COUNT
        && !reading.claims.says(Tag::Open);
    Some((corner, is_matrix))
}

/// A story may leave it unsaid that being friends goes both ways. Where the samples leave little doubt of it,
/// keeping to it is only stricter.
fn undirected(reading: &mut Reading, words: &[Vec<String>]) {
    for board in reading.form.boards() {
        let Some((corner, true)) = corner(reading, &board, words) else { continue };
        let cells = &words[board.cell];
        let edges = match board.is_joined {
            true => cells.concat().replace(&corner, "").len(),
            false => cells.iter().filter(|cell| **cell != corner).count(),
        };
        if edges >= 2 * TELLING_COUNT {
            reading.attempt(&[board.cell], "", &|facts| {
                facts.add_feature(Feature::Diagonal(corner.clone()))
                    && facts.add_feature(Feature::Symmetric)
            });
        }
    }
}

/// A matrix has an empty diagonal, and its graph may have no direction.
fn boards(reading: &mut Reading, words: &[Vec<String>], speaks_of_border: bool) {
    for board in reading.form.boards() {
        let Some((corner, is_matrix)) = corner(reading, &board, words) else { continue };
        let mut has = |feature: Feature, guess: &str| {
            assume(reading, board.cell, guess, &|facts| facts.add_feature(feature.clone()))
        };
        if speaks_of_border {
            has(Feature::Border(corner.clone()), &format!("the grid's border is {corner}"));
        } else if is_matrix
            && has(Feature::Diagonal(corner.clone()), &format!("the diagonal is {corner}"))
        {
            has(Feature::Symmetric, "the matrix is symmetric");
        }
    }
}

/// Something was said to differ, and it may be this list of single values.
fn distinct(reading: &mut Reading, list: ListId) {
    let (form, own) = (&reading.form, &reading.form.lists[list]);
    let is_in_board = |field| form.boards().iter().any(|board| board.cell == field);
    let (&[field], [], Nature::Plain) = (&form.columns(list)[..], &own.keys[..], own.nature) else {
        return;
    };
    if !is_in_board(field) {
        let guess = format!("{} has no repeats", form.label(field));
        assume(reading, field, &guess, &|facts| facts.distinct_rows(&[Thing::List(list)]));
    }
}

/// N - 1 rows that start with two numbers up to N are the edges of a tree.
fn tree(reading: &mut Reading, list: ListId) {
    let own = &reading.form.lists[list];
    let (&[u, v, ..], nodes @ Expr::Field(_), Nature::Plain) =
        (&reading.form.columns(list)[..], own.length.clone().plus(1), own.nature)
    else {
        return;
    };
    let guess = format!("{} and {} form a tree", reading.form.label(u), reading.form.label(v));
    assume(reading, u, &guess, &|facts| {
        facts.between(1, u, nodes.clone());
        facts.between(1, v, nodes.clone());
        facts::edges(&facts.form).is_some_and(|(own, _)| own == list) && facts.graph(Tag::Tree)
    });
}

/// Two columns with one range, of which the first is never the greater, are the ends of a stretch.
fn in_order(reading: &mut Reading, pair @ [from, to]: [FieldId; 2], words: &[Vec<String>]) {
    let form = &reading.form;
    let Some(list) =
        form.list_of(from).filter(|&list| form.columns(list).windows(2).any(|own| own == pair))
    else {
        return;
    };
    let is_index = form.outer_range(from).is_some_and(|[_, last]| last.number().is_none());
    let is_free = !form.relations.iter().any(|own| own.has(from) && own.has(to));
    if is_index
        && is_free
        && form.outer_range(from) == form.outer_range(to)
        && words[from].len() >= TELLING_COUNT
    {
        let (guess, nature) =
            (format!("{} ≤ {}", form.label(from), form.label(to)), form.lists[list].nature);
        assume(reading, from, &guess, &|facts| {
            facts.compare(Expr::Field(from), Tag::AtMost, Expr::Field(to), Basis::Stated);
            match nature {
                Nature::Graph(edges) => {
                    edges.kind == Graph::Simple
                        && !edges.is_directed
                        && !edges.repeats
                        && facts.graph(Tag::Simple)
                }
                _ => true,
            }
        });
    }
}

/// Of two single strings, where a sentence that was not read may have said so.
fn same_length(reading: &mut Reading, pair: [FieldId; 2]) {
    let form = &reading.form;
    let lengths = pair.map(|text| form.length_of(text).filter(|_| form.list_of(text).is_none()));
    let [Some(a), Some(b)] = lengths else { return };
    if reading.claims.says(Tag::SameLength)
        && form.equal_to(b).is_none()
        && form.fields[a].scope == form.fields[b].scope
    {
        let guess = format!("{} and {} are equally long", form.label(pair[0]), form.label(pair[1]));
        assume(reading, a, &guess, &|facts| {
            facts.compare(Expr::Field(b), Tag::Equal, Expr::Field(a), Basis::Stated);
            true
        });
    }
}

/// The corners of a polygon differ.
fn corners(reading: &mut Reading, list: ListId) {
    let own = &reading.form.lists[list];
    if let (&[x, _], [], Nature::Plain) =
        (&reading.form.columns(list)[..], &own.keys[..], own.nature)
    {
        assume(reading, x, "no point comes twice", &|facts| {
            facts.distinct_rows(&[Thing::List(list)])
        });
    }
}
