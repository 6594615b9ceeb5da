//! Filling the gaps that a statement leaves, from the samples and from habit. Each guess is written down,
//! unless it is only stricter than any reading could be.

use super::facts::Facts;
use super::lexer;
use super::names::Thing;
use super::reading::Reading;
use super::samples::Samples;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::fit::Fit;
use crate::form::{Basis, Edges, Feature, FieldId, Form, Kind, List, Nature, Sign, Spelling};

/// A single value with no bound may be this large, even if the samples are smaller.
const USUAL_HIGH: i128 = 10;
/// So many different words in the samples may be all that there are.
const FEW_WORDS: usize = 4;
/// Chance makes one list of this length in 26 a permutation.
const TELLING_PERMUTATION: i128 = 5;
const MAX_NAMED: usize = 16;

pub fn alphabets(reading: &mut Reading) -> Option<()> {
    let samples = Samples::of(reading)?;
    for field in 0..reading.form.fields.len() {
        reading.find_alphabet(field);
        letters(&mut reading.form, field, &samples);
    }
    Some(())
}

/// All gaps but the alphabets.
pub fn fill(reading: &mut Reading) -> Option<()> {
    let (samples, known) = (Samples::of(reading)?, reading.form.fields.len());
    even_lengths(&mut reading.form, &samples);
    super::unbounded::explain(reading, &samples);
    for field in 0..known {
        if matches!(
            reading.form.fields[field].kind,
            Kind::Integer | Kind::Hidden | Kind::Real { .. }
        ) {
            piece_count(&mut reading.form, field);
            index(reading, field, &samples);
            let counts_tests = field == 0 && reading.claims.says(Tag::Test);
            let is_amount = reading
                .entries(field)
                .any(|own| own.nouns.last().is_some_and(|noun| noun.tag == Tag::Count));
            range(&mut reading.form, field, &samples, counts_tests, is_amount);
        }
    }
    (0..known).for_each(|field| permutation(reading, field, &samples));
    reading.find_graph();
    single_cells(reading, &samples);
    reading.form.dictionary = dictionary(reading);
    Some(())
}

fn letters(form: &mut Form, field: FieldId, samples: &Samples) {
    let (Some(length), words) = (form.length_of(field), samples.words(field)) else { return };
    let mut different = words.clone();
    different.sort();
    different.dedup();
    let mut seen = Vec::from_iter(words.iter().flat_map(|word| word.chars()));
    seen.sort_unstable();
    seen.dedup();
    let (label, is_bounded, is_json) = (form.label(field), form.is_bounded(field), form.is_json);
    let own = &mut form.fields[field];
    let Kind::Text { alphabet, spelling, .. } = &mut own.kind else { return };
    let mut guess = None;
    if alphabet.is_empty() && own.choices.is_empty() {
        // A time or a date has a shape that letters alone would not keep.
        let has_shape = seen.iter().any(char::is_ascii_digit)
            && seen.iter().any(char::is_ascii_punctuation)
            && !is_bounded;
        if has_shape
            || !is_bounded && different.len() <= FEW_WORDS && words.len() > 2 * different.len()
        {
            own.choices = different.into_iter().cloned().collect();
            guess = Some(format!("{label} is one of the samples' words"));
        } else {
            *alphabet = if seen.is_empty() { "abc".into() } else { seen.into_iter().collect() };
            guess = Some(format!("{label} has only the letters {alphabet:?}"));
        }
    }
    // A line loses the spaces at its ends.
    if alphabet.contains(' ') && !is_json {
        *spelling = Spelling::Phrase;
    }
    if alphabet.trim_matches([' ', '0']).is_empty() {
        *spelling = Spelling::Free;
    }
    // "C_i is B or W" gives no length.
    let is_one = !words.is_empty() && words.iter().all(|word| word.chars().count() == 1);
    if (is_one || !own.choices.is_empty()) && !is_bounded {
        form.relate(Expr::Field(length), Sign::Equal, Expr::Number(1), "", Basis::Stricter);
    }
    guess.into_iter().for_each(|guess| form.assume(guess));
}

/// A length that has no bound, and equals another value in every sample, may be meant to. So may the lengths
/// of a list's strings, where they are always equal.
fn even_lengths(form: &mut Form, samples: &Samples) {
    for length in 0..form.fields.len() {
        let is_length = form.is_count(length) || form.text_of(length).is_some();
        if form.fields[length].kind != Kind::Hidden
            || !is_length
            || form.relations.iter().any(|own| own.sign == Sign::Equal && own.has(length))
        {
            continue;
        }
        if let (Some(text), Some(_)) = (form.text_of(length), form.list_of(length)) {
            let is_even =
                |fit: &Fit| fit.words[text].windows(2).all(|pair| pair[0].len() == pair[1].len());
            if samples.0.iter().all(is_even)
                && samples.words(text).len() > 2 * samples.0.len()
                && samples.words(text).iter().any(|word| word.len() > 1)
                && form.fields[text].choices.is_empty()
            {
                form.fields[length].scope = None;
                form.assume(format!("all of {} are equally long", form.label(text)));
            }
        }
        let value = |fit: &Fit, field: FieldId| fit.values[0][field];
        let is_equal = |&other: &FieldId| {
            let is_single = form.list_of(other).is_none()
                && matches!(form.fields[other].kind, Kind::Integer | Kind::Hidden);
            other != length
                && is_single
                && form.is_bounded(other)
                && samples.0.iter().all(|fit| {
                    value(fit, length).is_some() && value(fit, length) == value(fit, other)
                })
        };
        let is_free = !form.is_bounded(length)
            && form.list_of(length).is_none()
            && !form.lists.iter().any(|list| list.until.is_some() && list.length.has(length));
        if let Some(other) = (0..form.fields.len()).find(is_equal).filter(|_| is_free) {
            form.relate(Expr::Field(length), Sign::Equal, Expr::Field(other), "", Basis::Stricter);
            form.assume(format!("{} equals {}", form.label(length), form.label(other)));
        }
    }
}

/// With no upper bound, the least number of a cell is placed, and chance may add more.
fn piece_count(form: &mut Form, field: FieldId) {
    let (is_bounded, has_low) = (form.is_bounded(field), form.has_end(field, false));
    let mut features = form.lists.iter_mut().flat_map(|list| &mut list.features);
    let Some(Feature::Piece { is_all, .. }) =
        features.find(|own| matches!(own, Feature::Piece { count, .. } if *count == field))
    else {
        return;
    };
    *is_all = is_bounded;
    if !has_low {
        form.relate(Expr::Number(1), Sign::AtMost, Expr::Field(field), "", Basis::Stricter);
    }
    let lows = form.relations.iter().filter(|own| own.right == Expr::Field(field));
    if let (false, Some(least)) = (is_bounded, lows.map(|own| own.left.clone()).next()) {
        form.relate(Expr::Field(field), Sign::Equal, least, "", Basis::Stricter);
    }
}

/// A value that stays within an earlier count, and comes near it, is likely an index.
fn index(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let form = &reading.form;
    if form.is_bounded(field) || form.fields[field].kind != Kind::Integer || form.is_count(field) {
        return;
    }
    let Some([least @ (0..), _]) = samples.span(form, field) else { return };
    let is_cell = form.boards().iter().any(|board| board.cell == field) && least == 0;
    for count in reading.counts_for(field).into_iter().filter(|_| !is_cell) {
        let is_near = |fit: &Fit| {
            fit.words[field].iter().any(|word| {
                word.parse()
                    .ok()
                    .zip(fit.values[0][count])
                    .is_some_and(|(own, count): (i128, _)| 3 * own >= count)
            })
        };
        let first = least.min(1);
        // Of two values on one line, the first need not count anything.
        let (own, form) = (&reading.form.fields[field], &reading.form);
        let is_peer = own.scope == form.fields[count].scope
            && !form.is_count(count)
            && form.relations.iter().all(|own| !own.has(count) || own.sentence.is_empty());
        if !is_peer
            && samples.0.iter().any(is_near)
            && reading.number_from(field, first, Expr::Field(count), "")
        {
            let (own, count) = (reading.form.label(field), reading.form.label(count));
            return reading
                .form
                .assume(format!("{first} ≤ {own} {} {count}", if first == 0 { "<" } else { "≤" }));
        }
    }
}

/// A value that `is_amount` cannot be negative, so a sample with 0 or 1 leaves no doubt of its low end.
fn range(form: &mut Form, field: FieldId, samples: &Samples, counts_tests: bool, is_amount: bool) {
    let [least, most] = samples.span(form, field).unwrap_or([1, USUAL_HIGH]);
    form.fields[field].shown = samples.span(form, field);
    let own = Expr::Field(field);
    let is_size = form.is_count(field) || form.text_of(field).is_some();
    // As many tests as a sample has are sure to be allowed.
    let is_tests = form.lists.iter().any(|list| {
        list.length == own && (counts_tests || list.nature == Nature::Tests || list.until.is_some())
    });
    // A graph has no more edges than pairs of nodes.
    let is_graph = |list: &List| matches!(list.nature, Nature::Graph(Edges { repeats: false, .. }));
    if form.lists.iter().any(|list| list.length == own && is_graph(list)) {
        return;
    }
    let is_item = form.list_of(field).is_some() && !is_size;
    let is_tied =
        form.relations.iter().any(|relation| relation.sign == Sign::Equal && relation.has(field));
    let low = (!form.has_end(field, false) && !is_size).then_some(least.min(1));
    let high = (!form.is_bounded(field)).then_some(if is_tests || is_item {
        most
    } else {
        most.max(USUAL_HIGH)
    });
    let unit = |end: i128| match form.fields[field].kind {
        Kind::Real { places } => (end as f64 / 10_f64.powi(places as i32)).to_string(),
        _ => end.to_string(),
    };
    let guess = [low.map(unit), Some(form.label(field)), high.map(unit)];
    let is_sure = is_tests || is_amount && high.is_none() && low == Some(least);
    if is_tied || low.or(high).is_none() {
        return;
    } else if !is_sure {
        form.assume(Vec::from_iter(guess.into_iter().flatten()).join(" ≤ "));
    }
    let note = if is_tests { "no limit is stated, so as many as in a sample" } else { "" };
    for (left, right) in
        [(low.map(Expr::Number), Some(own.clone())), (Some(own), high.map(Expr::Number))]
    {
        if let (Some(left), Some(right)) = (left, right) {
            form.relate(left, Sign::AtMost, right, note, Basis::Stricter);
        }
    }
}

/// Prose often leaves it to the story that numbers from 1 to N come once each. Drawing them so is only stricter.
fn permutation(reading: &mut Reading, field: FieldId, samples: &Samples) {
    let form = &reading.form;
    let (Some(list), Some([low, high])) = (form.list_of(field), form.outer_range(field)) else {
        return;
    };
    let is_tight = low.number() == Some(1) && high == form.lists[list].length;
    let largest = samples.span(form, field).map_or(0, |[_, most]| most);
    if is_tight && !reading.groups.is_empty() && largest >= TELLING_PERMUTATION {
        reading
            .attempt(&[], "", &|facts| facts.distinct_rows(&[Thing::Number(Expr::Field(field))]));
    }
}

/// A cell that every sample has just once, such as a start, is likely meant to be alone.
fn single_cells(reading: &mut Reading, samples: &Samples) {
    for board in reading.form.boards() {
        let Some(cells) =
            reading.form.cells(board.cell).filter(|cells| (3..=8).contains(&cells.len()))
        else {
            continue;
        };
        let is_tests = reading.form.lists[board.list].scope.is_some();
        for cell in cells {
            let count = |fit: &Fit| {
                let words = fit.words[board.cell].iter();
                words
                    .map(|word| {
                        if board.is_joined {
                            word.matches(&cell).count()
                        } else {
                            usize::from(*word == cell)
                        }
                    })
                    .sum::<usize>()
            };
            let is_placed = reading.form.lists[board.list]
                .features
                .iter()
                .any(|own| matches!(own, Feature::Piece { cell: own, .. } if *own == cell));
            let is_named = board.is_joined && !cell.contains(['.', '#', '0'])
                || samples.0.len() > 1
                    && reading
                        .glossary
                        .iter()
                        .any(|entry| entry.things == [Thing::Cell(cell.clone())]);
            let place = |facts: &mut Facts| {
                facts
                    .piece(&cell)
                    .map(|count| {
                        facts.compare(
                            Expr::Field(count),
                            Tag::Equal,
                            Expr::Number(1),
                            Basis::Stated,
                        )
                    })
                    .is_some()
            };
            if !is_placed
                && !is_tests
                && is_named
                && samples.0.iter().all(|fit| count(fit) == 1)
                && reading.attempt(&[board.cell], "", &place)
            {
                reading.form.assume(format!("the grid has exactly one {cell}"));
            }
        }
    }
}

/// The words that the story quotes, where the input has strings, and its numbers that chance would miss.
fn dictionary(reading: &Reading) -> Vec<String> {
    let form = &reading.form;
    let fits = |word: &str| {
        form.fields.iter().any(|field| matches!(&field.kind, Kind::Text { alphabet, .. } if word.chars().all(|letter| alphabet.contains(letter))))
    };
    let mut named = Vec::new();
    for sentence in reading.story {
        for token in lexer::tokens(sentence, &|_| false) {
            let word = match token.kind {
                lexer::Kind::Quoted(word) if word.len() > 1 && word.is_ascii() && fits(&word) => {
                    word
                }
                lexer::Kind::Number { units: number @ 11..=100_000_000, places: 0 } => {
                    number.to_string()
                }
                _ => continue,
            };
            if named.len() < MAX_NAMED && !named.contains(&word) {
                named.push(word);
            }
        }
    }
    named
}
