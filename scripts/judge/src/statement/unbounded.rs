//! What the samples show of integers that have no bound: that they are more than any numbers from a range.

use super::facts::DIGITS;
use super::habits::{TELLING_COUNT, assume};
use super::reading::Reading;
use super::samples::Samples;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::fit::Fit;
use crate::form::{Basis, FieldId, Form, Kind, ListId, Part, Pattern, Pool, Spelling};

/// This comes before their ranges are guessed.
pub fn explain(reading: &mut Reading, samples: &Samples) {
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
            facts.add_pool(pool.clone()) && facts.fill_pool(1).is_some()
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
    if reading.claims.says(Tag::Powers) {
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
        facts.between(-1, field, last.clone());
        facts.compare(Expr::Number(1), Tag::AtMost, nodes.clone(), Basis::Stricter);
        facts.form.fields[field].patterns.push(Pattern::Rooted(root));
        true
    });
}
