//! What a story often leaves unsaid of a list. To keep to it anyway only rules inputs out.

use crate::form::input::Input;
use crate::form::{Board, Condition, FieldId, Form, Graph, Source};
use crate::statement::reading::Reading;
use crate::statement::samples::Samples;

/// Chance makes one list of this length in 26 a permutation.
const TELLING_PERMUTATION: i128 = 5;
/// So few cells, in all samples together, do not show a matrix to be symmetric.
const TELLING_CELLS: usize = 8;
/// A grid with more kinds of cell than this holds text.
const MAX_KINDS: usize = 8;

pub fn of_lists(reading: &mut Reading, samples: &Samples) {
    for field in 0..reading.form.fields.len() {
        if !reading.groups.is_empty() {
            permutation(&mut reading.form, field, samples);
        }
    }
    graph(reading, samples);
}

fn add(form: &mut Form, condition: Condition) {
    if !form.promises(&condition) {
        form.promise(condition, Source::Caution);
    }
}

/// In prose, N numbers from 1 to N often come once each.
fn permutation(form: &mut Form, field: FieldId, samples: &Samples) {
    let (Some(list), Some([low, high])) = (form.list_of(field), form.outer_range(field)) else {
        return;
    };
    let is_tight = low.number() == Some(1) && high == form.lists[list].length;
    let is_telling = samples.span(field).is_some_and(|[_, most]| most >= TELLING_PERMUTATION);
    let distinct = Condition::Distinct(list, vec![field]);
    if is_tight && is_telling && samples.show(form, &distinct) {
        add(form, distinct);
    }
}

/// Pairs of nodes that number one less than the nodes are a tree. Other pairs that had no bounds of their
/// own are most likely edges too.
fn graph(reading: &mut Reading, samples: &Samples) {
    let Some(edges) = reading.form.edges(reading.is_directed) else { return };
    let (form, [from, _]) = (&reading.form, edges.ends);
    let tree = Condition::Graph(edges.clone(), Graph::Tree);
    let is_keyed = form.conditions().any(|known| matches!(known, Condition::Distinct(_, key) if key.len() == 1 && edges.ends.contains(&key[0])));
    if edges.nodes.clone().plus(-1) == form.lists[edges.list].length
        && !is_keyed
        && samples.show(form, &tree)
    {
        return add(&mut reading.form, tree);
    }
    let is_stated = form.promises.iter().any(|promise| {
        let Source::Sentence(sentence) = promise.source else { return false };
        let is_formula = form.sentences[sentence].contains(['≤', '<']);
        promise.condition.fields().contains(&from)
            && (is_formula || !matches!(promise.condition, Condition::Relation(_)))
    });
    if is_stated || is_keyed {
        return;
    }
    let graph = if reading.claims.puts_in_order() { Graph::Acyclic } else { Graph::Simple };
    add(&mut reading.form, Condition::Graph(edges, graph));
}

/// A story may leave it unsaid that being friends goes both ways. No such matrix is drawn, so it is a doubt.
pub fn symmetry(form: &mut Form, board: &Board, samples: &Samples) {
    let is_symmetric = |input: &Input| {
        let words = Vec::from_iter(input.words(board.cell));
        let letters = words.concat();
        let cells =
            if board.is_joined { letters.split_inclusive(|_| true).collect() } else { words };
        let side = input.rows.iter().filter(|row| row.list == Some(board.list)).count();
        cells.len() == side * side
            && (0..cells.len()).all(|at| cells[at] == cells[at % side * side + at / side])
    };
    let is_square = form.lists[board.list].length == board.columns;
    if is_square
        && samples.words(board.cell).concat().len() > TELLING_CELLS
        && samples.0.iter().all(is_symmetric)
    {
        form.doubts.push("the matrix need not be symmetric, as it is in the samples".into());
    }
}

/// A cell that every sample has just once, such as a start, may be meant to be alone.
pub fn single_cells(form: &mut Form, board: &Board, samples: &Samples) {
    let cells = form
        .cells(board.cell)
        .filter(|cells| board.is_joined && cells.len() > 2)
        .unwrap_or_default();
    for cell in cells.iter().filter(|cell| !["#", ".", "0"].contains(&cell.as_str())) {
        let is_once =
            |input: &Input| input.words(board.cell).flat_map(|row| row.matches(cell)).count() == 1;
        if cells.len() <= MAX_KINDS && samples.0.iter().all(is_once) {
            form.doubts.push(format!(
                "the grid may have any number of {cell}, though each sample has one"
            ));
        }
    }
}
