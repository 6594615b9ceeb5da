//! What all samples have in common, and a statement may have promised in words that were not read.
//!
//! A generator that is in doubt anyway keeps to it, and says so. Fewer of its inputs are then invalid.

use super::claims::Claim;
use super::facts::{self, DIGITS, Facts};
use super::names::Thing;
use super::reading::Reading;
use super::samples::Samples;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::fit::Fit;
use crate::form::{
    Basis, Feature, FieldId, Form, Graph, Kind, ListId, Nature, Part, Pattern, Pool, Spelling,
};

/// Fewer values than this, in all samples together, show no habit.
const TELLING_COUNT: usize = 4;

/// `failed` are the claims that could not be added.
pub fn keep(reading: &mut Reading, failed: &[&Claim]) {
    if reading.form.unread.is_empty() && reading.form.assumed.is_empty() {
        return;
    }
    let Some(fit) = reading.fit() else { return };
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
        for end in [u, v].map(Expr::Field) {
            facts.compare(Expr::Number(1), Tag::AtMost, end.clone(), Basis::Stated);
            facts.compare(end, Tag::AtMost, nodes.clone(), Basis::Stated);
        }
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

/// What the samples show of integers that have no bound, before their ranges are guessed.
pub fn open_values(reading: &mut Reading, samples: &Samples) {
    for field in 0..samples.0[0].words.len() {
        for habit in [parents, digits, powers, shuffled] {
            if is_open(&reading.form, field) {
                habit(reading, field, samples);
            }
        }
    }
    let form = reading.form.clone();
    for list in
        form.lists.iter().filter(|list| list.length.number().is_some() && list.scope.is_none())
    {
        permutation(reading, list.row.iter().flat_map(|part| form.fields_in(part)).collect(), None);
    }
    for line in form.parts.iter().chain(form.lists.iter().flat_map(|list| &list.row)) {
        if let (Part::Line(_), fields @ [first, ..]) = (line, &form.fields_in(line)[..]) {
            permutation(reading, fields.to_vec(), form.fields[*first].scope);
        }
    }
}

fn is_open(form: &Form, field: FieldId) -> bool {
    form.fields[field].kind == Kind::Integer && !form.is_bounded(field) && !form.is_count(field)
}

/// Within each row of `scope`, the fields have every number from 1 on once.
fn permutation(reading: &mut Reading, fields: Vec<FieldId>, scope: Option<ListId>) {
    if fields.len() > TELLING_COUNT && fields.iter().all(|&own| is_open(&reading.form, own)) {
        let guess =
            format!("{} and the values beside it are a permutation", reading.form.label(fields[0]));
        let members = Vec::from_iter(fields.iter().map(|&field| vec![field]));
        let pool = Pool { members, except: Vec::new(), scope, list: None };
        assume(reading, fields[0], &guess, &|facts| {
            facts.add_pool(pool.clone()) && facts.fill_pool(1)
        });
    }
}

/// A number that has as many digits as an earlier value says, where nothing else needs that value.
fn digits(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let form = &reading.form;
    let counts_digits = |&count: &FieldId| {
        let is_as_long = |fit: &Fit| {
            let length = fit.values[0][count].filter(|&length| length > 2);
            fit.words[field].iter().all(|word| Some(word.len() as i128) == length)
        };
        !form.is_count(count) && samples.0.iter().all(is_as_long)
    };
    let is_free = !form.is_json && !form.relations.iter().any(|own| own.has(field));
    let Some(count) = reading.counts_for(field).into_iter().find(counts_digits).filter(|_| is_free)
    else {
        return;
    };
    let guess = format!("{} has {} digits", form.label(field), form.label(count));
    assume(reading, field, &guess, &|facts| {
        let length = facts.form.make_text(field);
        facts.form.fields[field].kind =
            Kind::Text { length, alphabet: DIGITS.into(), spelling: Spelling::Free };
        facts.compare(Expr::Field(length), Tag::Equal, Expr::Field(count), Basis::Stated);
        true
    });
}

/// Where the page speaks of powers of two, values that are all such, or 0.
fn powers(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let Some([least @ (0..), most @ (8..)]) = samples.span(&reading.form, field) else { return };
    if reading.claims.says(Tag::Power) {
        let powers = (0..=most.ilog2()).map(|power| 1_i128 << power);
        let smallest = samples
            .words(field)
            .iter()
            .filter_map(|word| word.parse().ok())
            .filter(|&own: &i128| own > 0)
            .min();
        let values = [0]
            .into_iter()
            .filter(|_| least == 0)
            .chain(powers.filter(|&own| Some(own) >= smallest));
        let values = Vec::from_iter(values.map(|own| own.to_string()));
        let guess = format!("{} is one of {}", reading.form.label(field), values.join(", "));
        assume(reading, field, &guess, &|facts| facts.numbers(field, &values));
    }
}

/// A list that has just the items of another.
fn shuffled(reading: &mut Reading, field: FieldId, samples: &Samples) {
    for other in (0..samples.0[0].words.len()).filter(|&other| other != field) {
        let (form, [source, copy]) = (&reading.form, [other.min(field), other.max(field)]);
        let guess = format!(
            "{} has the values of {} in another order",
            form.label(copy),
            form.label(source)
        );
        if form.are_side_by_side(field, other) && samples.words(field).len() >= TELLING_COUNT {
            assume(reading, field, &guess, &|facts| facts.shuffled(copy, source));
        }
    }
}

/// A list that starts with -1, and has only numbers of its own rows after that, gives each node's parent.
fn parents(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let words = samples.words(field);
    let form = &reading.form;
    let Some(list) = form.list_of(field).filter(|&list| form.columns(list) == [field]) else {
        return;
    };
    if words.len() < TELLING_COUNT || words[0] != "-1" {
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
