//! A word for a property, such as "sorted", is never passed over, wherever on the page it stands.
//!
//! Unless the rules made a promise of it, its sentence is quoted. That is not needed if no part of the input
//! can have the property, as a sample shows it to lack that, or if each part that can is promised to have it.

use super::reading::Reading;
use super::samples::Samples;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::{
    Condition, Direction, FieldId, Form, Graph, Kind, List, Nature, Relation, SentenceId, Sign,
    Source,
};

pub fn sentences(reading: &Reading, samples: &Samples) -> Vec<SentenceId> {
    let has_unused_word = |&id: &SentenceId| {
        let properties = &reading.claims.sentences[id].properties;
        !properties.contains(&Tag::Excuse)
            && properties.iter().any(|&property| is_unused(reading, id, property, samples))
    };
    (0..reading.claims.sentences.len()).filter(has_unused_word).collect()
}

fn is_unused(reading: &Reading, id: SentenceId, property: Tag, samples: &Samples) -> bool {
    let (form, meanings) = (&reading.form, meanings(reading, property));
    let mut from_here =
        form.promises.iter().filter(|promise| promise.source == Source::Sentence(id));
    let is_meant = |condition: &Condition| {
        meanings.contains(condition)
            || property == Tag::Distinct && matches!(condition, Condition::Distinct(..))
    };
    if from_here.any(|promise| is_meant(&promise.condition)) {
        return false;
    }
    // No promise can say these.
    let has_other_meaning = match property {
        Tag::Distinct => has_word_without_repeats(form, samples),
        Tag::Permutation => {
            has_word_without_repeats(form, samples) || has_rearranged_pair(form, samples)
        }
        // A list of parents may be a tree too.
        Tag::Tree => {
            let is_plain = |list: &List| list.nature != Nature::BinaryTree;
            meanings.is_empty() && !form.lists.is_empty() && form.lists.iter().all(is_plain)
        }
        Tag::Special => form.fields.len() > 1 || !form.lists.is_empty(),
        Tag::SpecialEdges => form.edges(false).is_some(),
        _ => false,
    };
    has_other_meaning
        || meanings.iter().any(|meaning| !is_promised(form, meaning) && samples.show(form, meaning))
}

/// All that the word could promise of this input.
fn meanings(reading: &Reading, property: Tag) -> Vec<Condition> {
    let form = &reading.form;
    let columns = (0..form.fields.len()).filter(|&field| form.fields[field].kind != Kind::Hidden);
    let columns = columns.filter_map(|field| Some((form.list_of(field)?, field)));
    let graph = |graph, is_directed| {
        Vec::from_iter(form.edges(is_directed).map(|edges| Condition::Graph(edges, graph)))
    };
    match property {
        Tag::Distinct | Tag::Permutation => columns
            .flat_map(|(list, field)| {
                [vec![field], form.columns(list)].map(|key| Condition::Distinct(list, key))
            })
            .chain(graph(Graph::Simple, reading.is_directed))
            .collect(),
        Tag::Rising => columns
            .flat_map(|(list, field)| {
                [Direction::Rising, Direction::Falling]
                    .map(|way| Condition::Sorted(list, field, way))
            })
            .collect(),
        Tag::Apart => {
            let is_single = |&field: &FieldId| {
                form.fields[field].kind == Kind::Integer
                    && form.list_of(field).is_none()
                    && !form.is_count(field)
            };
            let singles = Vec::from_iter((0..form.fields.len()).filter(is_single).map(Expr::Field));
            let differ = |pair: &[Expr]| Relation {
                left: pair[0].clone(),
                sign: Sign::Unequal,
                right: pair[1].clone(),
            };
            singles.windows(2).map(differ).map(Condition::Relation).collect()
        }
        Tag::Connected => graph(Graph::Connected, false),
        Tag::Tree => graph(Graph::Tree, false),
        Tag::Acyclic => graph(Graph::Acyclic, !reading.claims.says(Tag::Undirected)),
        _ => Vec::new(),
    }
}

/// Whether a promise settles the matter, for this column or for the table that it is in.
fn is_promised(form: &Form, meaning: &Condition) -> bool {
    form.conditions().any(|known| match (known, meaning) {
        (Condition::Distinct(_, key), Condition::Distinct(_, fields)) => {
            key.iter().any(|field| fields.contains(field))
        }
        (Condition::Graph(edges, _), Condition::Distinct(_, fields)) => {
            edges.ends.iter().any(|end| fields.contains(end))
        }
        (Condition::Sorted(_, field, _), Condition::Sorted(_, other, _)) => field == other,
        (Condition::Graph(_, known), Condition::Graph(_, graph)) => {
            known == graph || *known == Graph::Tree || *graph == Graph::Simple
        }
        (Condition::Relation(known), Condition::Relation(relation)) => {
            let is_less = known.right == relation.right.clone().plus(-1);
            known.left == relation.left && is_less || known == relation
        }
        _ => known == meaning,
    })
}

fn has_word_without_repeats(form: &Form, samples: &Samples) -> bool {
    let has_repeat =
        |word: &&str| word.char_indices().any(|(at, letter)| word[..at].contains(letter));
    form.texts().into_iter().any(|text| !samples.words(text).iter().any(has_repeat))
}

/// Whether two lists or strings have the same items in every sample.
fn has_rearranged_pair(form: &Form, samples: &Samples) -> bool {
    let letters = |field: FieldId| {
        let mut letters = samples.words(field).concat().into_bytes();
        letters.sort_unstable();
        letters
    };
    let many = (0..form.fields.len())
        .filter(|&field| form.list_of(field).or(form.length_of(field)).is_some());
    let letters = Vec::from_iter(many.map(letters).filter(|letters| !letters.is_empty()));
    (1..letters.len()).any(|at| letters[..at].contains(&letters[at]))
}
