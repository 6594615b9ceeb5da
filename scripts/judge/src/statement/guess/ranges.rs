//! The ends of a range that the statement leaves open.

use crate::form::expr::Expr;
use crate::form::input::Input;
use crate::form::{Condition, FieldId, Form, Kind, Nature, Promise, Relation, Sign, Source};
use crate::source::skeleton::GeneratorNotes;
use crate::statement::reading::Reading;
use crate::statement::samples::Samples;
use crate::statement::tag::Tag;

/// A single value with no bound may be this large, even if the samples are smaller.
const USUAL_HIGH: i128 = 10;

pub fn indices(reading: &mut Reading, samples: &Samples) {
    for field in 0..reading.form.fields.len() {
        index(reading, field, samples);
    }
}

pub fn fill(reading: &mut Reading, samples: &Samples) {
    for field in 0..reading.form.fields.len() {
        let form = &reading.form;
        let is_number =
            matches!(form.fields[field].kind, Kind::Integer | Kind::Hidden | Kind::Real { .. });
        let is_of_listed_words =
            form.text_of(field).is_some_and(|text| form.choices(text).is_some());
        if !is_number || is_of_listed_words {
            continue;
        }
        if reading.claims.says(Tag::Efficiency) {
            two_limits(&mut reading.form, field);
        }
        shared_length(&mut reading.form, field, samples);
        range(reading, field, samples);
    }
    let form = &mut reading.form;
    let texts = form.texts().into_iter().filter(|&text| form.choices(text).is_none());
    let lengths = texts.filter_map(|text| form.length_of(text)).map(Expr::Field);

    for count in Vec::from_iter(form.lists.iter().map(|list| list.length.clone()).chain(lengths)) {
        not_empty(form, count);
    }
}

fn add(form: &mut Form, relation: Relation, source: Source) {
    form.promise(Condition::Relation(relation), source);
}

/// Where a statement gives no least length, 0 may well not be meant.
fn not_empty(form: &mut Form, length: Expr) {
    let has_stated_low = |field: FieldId| {
        form.relations()
            .any(|bound| bound.sign == Sign::AtMost && bound.right == Expr::Field(field))
    };
    let has_low = |field: FieldId| {
        let mut equations =
            form.relations().filter(|relation| relation.sign == Sign::Equal && relation.has(field));
        has_stated_low(field)
            || equations.any(|equation| equation.fields().into_iter().any(has_stated_low))
    };
    if !length.fields().into_iter().all(has_low) {
        add(form, Relation::at_most(Expr::Number(1), length), Source::Caution);
    }
}

/// A page may have one set of limits for accuracy, and a larger one for efficiency. All bounds are kept to.
fn two_limits(form: &mut Form, field: FieldId) {
    let highs = form.outer_ends(field, true).into_iter().filter_map(|high| high.number());
    if let (Some(least), Some(most)) = (highs.clone().min(), highs.max())
        && least < most
    {
        let bound = format!("{} ≤ {least}", form.label(field));
        form.doubts.push(GeneratorNotes::narrowing(&bound, most));
    }
}

/// The strings of a list may be meant to be equally long, if they always are in the samples.
fn shared_length(form: &mut Form, length: FieldId, samples: &Samples) {
    let (Some(text), Some(_), None) =
        (form.text_of(length), form.list_of(length), form.equals(length).next())
    else {
        return;
    };
    let is_even = |input: &Input| input.numbers(length).min() == input.numbers(length).max();
    let words = samples.words(text);
    if samples.0.iter().all(is_even)
        && words.len() > 2 * samples.0.len()
        && words.iter().any(|word| word.len() > 1)
    {
        form.fields[length].scope = None;
        form.doubts.push(format!("{} is always equally long", form.label(text)));
    }
}

/// A value that stays within an earlier count, and comes near it, is likely an index.
fn index(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let form = &reading.form;
    let Some([least @ (0..), _]) = samples.span(field) else { return };
    let is_cell = form.is_cell(field) && least == 0;
    if form.is_bounded(field)
        || form.fields[field].kind != Kind::Integer
        || form.is_count(field)
        || is_cell
    {
        return;
    }
    for count in reading.counts_for(field) {
        let form = &reading.form;
        let is_near = |input: &Input| {
            input
                .numbers(field)
                .max()
                .zip(input.numbers(count).last())
                .is_some_and(|(most, count)| most >= count / 3)
        };
        // Of two values on one line, the first need not count anything.
        let is_stated = |promise: &Promise| {
            matches!(promise.source, Source::Sentence(_))
                && promise.condition.fields().contains(&count)
        };
        let is_peer = form.fields[field].scope == form.fields[count].scope
            && !form.is_count(count)
            && !form.promises.iter().any(is_stated);
        let (first, sign) = if least == 0 { (0, "<") } else { (1, "≤") };
        let source = Source::Assumption(format!(
            "{first} ≤ {} {sign} {}",
            form.label(field),
            form.label(count)
        ));
        if !is_peer
            && samples.0.iter().any(is_near)
            && reading.number_from(field, first, Expr::Field(count), source)
        {
            return;
        }
    }
}

fn range(reading: &mut Reading, field: FieldId, samples: &Samples) {
    // An amount cannot be negative, so a sample with 0 or 1 leaves no doubt of its low end.
    let is_amount = reading
        .entries(field)
        .any(|entry| entry.nouns.last().is_some_and(|noun| noun.tag == Tag::Count));
    let counts_tests = field == 0 && reading.claims.says(Tag::Test);
    let (form, value) = (&mut reading.form, Expr::Field(field));
    let [least, most] = samples.span(field).unwrap_or([1, USUAL_HIGH]);
    form.fields[field].fallback = Some([least.min(1), most]);
    // A simple graph has no more edges than pairs of nodes.
    let is_of_graph = form.conditions().any(|condition| {
        matches!(condition, Condition::Graph(edges, _) if  form.lists[edges.list].length == value)
    });
    let is_tied =
        form.relations().any(|relation| relation.sign == Sign::Equal && relation.has(field));
    if is_of_graph || is_tied {
        return;
    }
    // As many tests as a sample has are sure to be allowed.
    let is_tests = form.lists.iter().any(|list| {
        list.length == value
            && (counts_tests || list.nature == Nature::Tests || list.until.is_some())
    });
    let is_size = form.is_count(field) || form.text_of(field).is_some();
    let is_item = form.list_of(field).is_some() && !is_size;
    let low = (!form.has_end(field, false) && !is_size).then_some(least.min(1));
    let high = (!form.is_bounded(field)).then_some(if is_tests || is_item {
        most
    } else {
        most.max(USUAL_HIGH)
    });
    let in_units = |end: i128| match form.fields[field].kind {
        Kind::Real { places } => (end as f64 / 10_f64.powi(places as i32)).to_string(),
        _ => end.to_string(),
    };
    let guess = [low.map(in_units), Some(form.label(field)), high.map(in_units)];
    let source = if is_tests || is_amount && high.is_none() && low == Some(least) {
        Source::Caution
    } else {
        Source::Assumption(Vec::from_iter(guess.into_iter().flatten()).join(" ≤ "))
    };
    if let Some(low) = low {
        add(form, Relation::at_most(Expr::Number(low), value.clone()), source.clone());
    }
    if let Some(high) = high {
        add(form, Relation::at_most(value, Expr::Number(high)), source);
    }
}
