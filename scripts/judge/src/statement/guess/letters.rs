//! The letters of a string that has no stated alphabet, and the words that are worth drawing.

use crate::form::expr::Expr;
use crate::form::{Condition, FieldId, Form, Relation, Source, Spelling};
use crate::statement::lexer;
use crate::statement::samples::Samples;
use std::collections::BTreeSet;

/// So many different words in the samples may be all that there are.
const FEW_WORDS: usize = 4;
const MAX_NAMED: usize = 16;

pub fn alphabet(form: &mut Form, text: FieldId, samples: &Samples) {
    let (Some(length), words) = (form.length_of(text), samples.words(text)) else { return };
    let different = BTreeSet::from_iter(words.iter().map(|word| word.to_string()));
    let seen = String::from_iter(BTreeSet::from_iter(words.iter().flat_map(|word| word.chars())));
    let (label, is_bounded) = (form.label(text), form.is_bounded(text));
    if form.cells(text).is_none() {
        // A time or a date has a shape that letters alone would not keep.
        let has_shape = seen.contains(|c: char| c.is_ascii_digit())
            && seen.contains(|c: char| c.is_ascii_punctuation());
        let are_few = different.len() <= FEW_WORDS && words.len() > 2 * different.len();
        if !is_bounded && (has_shape || are_few) {
            let source = Source::Assumption(format!("{label} is one of the samples' words"));
            form.promise(Condition::OneOf(text, Vec::from_iter(different)), source);
        } else {
            let letters = if seen.is_empty() { "abc".into() } else { seen };
            let source = Source::Assumption(format!("{label} has only the letters {letters:?}"));
            form.promise(Condition::Letters(text, letters), source);
        }
    }
    // A line loses the spaces at its ends.
    if form.alphabet(text).contains(' ') && !form.is_json {
        form.promise(Condition::Spelled(text, Spelling::Phrase), Source::Layout);
        form.make_line(text);
    }
    // "C_i is B or W" gives no length.
    let is_letter = !words.is_empty() && words.iter().all(|word| word.chars().count() == 1);
    if is_letter && !is_bounded && form.choices(text).is_none() {
        let relation = Relation::equal(Expr::Field(length), Expr::Number(1));
        form.promise(Condition::Relation(relation), Source::Caution);
    }
}

/// The words that the story quotes, where the input has strings, and its numbers that chance would miss.
pub fn dictionary(form: &Form, story: &[String]) -> Vec<String> {
    let alphabets = Vec::from_iter(form.texts().into_iter().map(|text| form.alphabet(text)));
    let fits = |word: &str| {
        alphabets.iter().any(|alphabet| word.chars().all(|letter| alphabet.contains(letter)))
    };
    let mut named = Vec::new();
    for token in story.iter().flat_map(|sentence| lexer::tokens(sentence, &|_| false)) {
        let word = match token.kind {
            lexer::Kind::Quoted(word) if word.len() > 1 && word.is_ascii() && fits(&word) => word,
            lexer::Kind::Number { units: number @ 11..=100_000_000, places: 0 } => {
                number.to_string()
            }
            _ => continue,
        };
        if named.len() < MAX_NAMED && !named.contains(&word) {
            named.push(word);
        }
    }
    named
}
