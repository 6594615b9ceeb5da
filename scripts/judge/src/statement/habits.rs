//! What all samples have in common, and a statement may have promised in words that were not read.
//!
//! A generator that is in doubt anyway keeps to it, and says so. Fewer of its inputs are then invalid.

use super::claims::Claim;
use super::facts::Facts;
use super::names::Thing;
use super::reading::Reading;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::{Basis, Feature, FieldId, Kind, ListId, Nature, Pattern};

/// Fewer values than this, in all samples together, show no habit.
const TELLING_COUNT: usize = 4;

/// `failed` are the claims that could not be added.
pub fn keep(reading: &mut Reading, failed: &[&Claim]) {
    if reading.form.unread.is_empty() && reading.form.assumed.is_empty() {
        return;
    }
    let Some(fit) = reading.fit() else { return };
    let says = |tags: &[Tag]| failed.iter().any(|claim| tags.contains(&claim.says.tag));
    boards(reading, &fit.words, says(&[Tag::Border]));
    if says(&[Tag::Distinct, Tag::Apart, Tag::Permutation]) {
        (0..reading.form.lists.len()).for_each(|list| distinct(reading, list));
    }
}

fn assume(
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

/// A square of numbers with an empty diagonal holds a graph, which may have no direction.
fn boards(reading: &mut Reading, words: &[Vec<String>], speaks_of_border: bool) {
    for board in reading.form.boards() {
        let (list, cells) = (&reading.form.lists[board.list], &words[board.cell]);
        let Some(first) = cells.first().filter(|_| list.features.is_empty()) else { continue };
        let corner: String =
            first.chars().take(if board.is_joined { 1 } else { usize::MAX }).collect();
        let is_matrix = list.length == board.columns
            && ["0", "N"].contains(&&*corner)
            && cells.concat().len() > TELLING_COUNT
            && !reading.claims.says(Tag::Open);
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

/// A list that starts with -1, and has only numbers of its own rows after that, gives each node's parent.
pub fn parents(reading: &mut Reading, field: FieldId, words: &[&String]) {
    let form = &reading.form;
    let Some(list) = form.list_of(field).filter(|&list| form.columns(list) == [field]) else {
        return;
    };
    let is_open = !form.is_bounded(field) && form.fields[field].kind == Kind::Integer;
    if !is_open || words.len() < TELLING_COUNT || words[0] != "-1" {
        return;
    }
    let root = i128::from(words.iter().all(|word| *word != "0"));
    let nodes = form.lists[list].length.clone();
    let last = nodes.clone().plus(root - 1);
    let guess = format!("{} is each node's parent", form.label(field));
    assume(reading, field, &guess, &|facts| {
        facts.compare(Expr::Number(-1), Tag::AtMost, Expr::Field(field), Basis::Stated);
        facts.compare(Expr::Field(field), Tag::AtMost, last.clone(), Basis::Stated);
        facts.compare(Expr::Number(1), Tag::AtMost, nodes.clone(), Basis::Stricter);
        facts.form.fields[field].patterns.push(Pattern::Rooted(root));
        true
    });
}
