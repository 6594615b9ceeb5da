//! The letters or the values that a sentence lists for its subjects.

use super::{Facts, holds};
use crate::form::expr::Expr;
use crate::form::{Condition, FieldId, Kind, Spelling};
use crate::statement::names::Thing;
use crate::statement::tag::{Node, Tag};

const CLASSES: [(Tag, &str); 6] = [
    (Tag::Lower, "abcdefghijklmnopqrstuvwxyz"),
    (Tag::Upper, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"),
    (Tag::Digit, "0123456789"),
    (Tag::Space, " "),
    (Tag::Brackets, "()"),
    (Tag::Printable, " !#$%&*+,-./0123456789:;=?@ABCXYZ_abcxyz~"),
];
const MAX_SPAN: i128 = 100;

impl Facts<'_> {
    /// The strings among these things, or else all their fields. A length stands for its string.
    fn bearers(&self, things: &[Thing]) -> Vec<FieldId> {
        let fields = things.iter().flat_map(|thing| thing.fields(&self.form));
        let mut fields =
            Vec::from_iter(fields.map(|field| self.form.text_of(field).unwrap_or(field)));
        if fields.iter().any(|&field| self.form.length_of(field).is_some()) {
            fields.retain(|&field| self.form.length_of(field).is_some());
        }
        fields
    }

    pub fn among(&mut self, things: &[Thing], list: &Node) -> bool {
        let (fields, Some(values)) = (self.bearers(things), listed(list)) else { return false };
        !fields.is_empty()
            && !values.is_empty()
            && fields.into_iter().all(|field| match self.form.fields[field].kind {
                Kind::Text { .. } => self.letters(field, &values),
                Kind::Integer | Kind::Hidden => self.numbers(field, &values),
                _ => false,
            })
    }

    fn letters(&mut self, field: FieldId, values: &[String]) -> bool {
        if values.iter().any(|value| value.chars().count() > 1) {
            return values.len() > 1 && self.promise(Condition::OneOf(field, values.to_vec()));
        }
        self.promise(Condition::Letters(field, values.concat()))
            && !self.form.alphabet(field).is_empty()
    }

    pub fn numbers(&mut self, field: FieldId, values: &[String]) -> bool {
        let Ok(mut numbers) =
            values.iter().map(|value| value.parse()).collect::<Result<Vec<i128>, _>>()
        else {
            return false;
        };
        numbers.sort_unstable();
        let [low, .., high] = numbers[..] else { return false };
        if high.abs_diff(low) >= numbers.len() as u128 {
            self.promise(Condition::OneOf(field, numbers.iter().map(i128::to_string).collect()));
        }
        self.between(low, field, Expr::Number(high));
        true
    }

    /// A bound on each letter of a string of digits.
    pub(super) fn digits(&mut self, text: FieldId, sign: Tag, bound: i128) -> bool {
        let digits = (0..10).filter(|&digit| holds(digit, sign, bound));
        let digits = Vec::from_iter(digits.map(|digit: i128| digit.to_string()));

        digits.len() > 1 && self.letters(text, &digits)
    }

    /// Whether it is written as a number, so that a bound on it is not on its length.
    pub(super) fn is_numeral(&self, text: FieldId) -> bool {
        !self.form.is_json && self.form.promises(&Condition::Spelled(text, Spelling::Numeral))
    }

    /// An integer is never printed with a 0 at its start.
    pub(super) fn spelling(&mut self, things: &[Thing], tag: Tag) -> bool {
        let wanted = if tag == Tag::Phrase { Spelling::Phrase } else { Spelling::Numeral };
        self.bearers(things).into_iter().all(|field| match self.form.length_of(field) {
            Some(_) => self.promise(Condition::Spelled(field, wanted)),
            None => tag == Tag::NoZero,
        })
    }
}

/// Each value once. A span or some values within a class narrow it, as in "digits from 1 to 9".
pub(super) fn listed(list: &Node) -> Option<Vec<String>> {
    let mut values = Vec::<String>::new();
    for node in &list.kids {
        let more = match node.tag {
            Tag::Value => vec![node.value()],
            Tag::Constant(number) => vec![number.to_string()],
            Tag::Span => {
                let [first, .., last] = &node.kids[..] else { return None };
                // In "#, a, …, z", the run starts at the second.
                let span = span(&first.value(), &last.value()).or_else(|| {
                    let second = node.kids.get(1).filter(|_| node.kids.len() == 3)?;
                    Some([vec![first.value()], span(&second.value(), &last.value())?].concat())
                })?;
                let class = CLASSES[..3].iter().find(|(_, letters)| letters.contains(&span[0]));
                if let Some((_, letters)) = class.filter(|(tag, _)| list.has(*tag)) {
                    values.retain(|value| !letters.contains(value));
                }
                span
            }
            tag => {
                let letters = CLASSES.iter().find(|(class, _)| *class == tag)?.1;
                let is_narrowed = tag != Tag::Printable
                    && tag != Tag::Space
                    && list
                        .all(Tag::Value)
                        .filter(|value| letters.contains(&value.value()))
                        .count()
                        > 1;
                letters.chars().filter(|_| !is_narrowed).map(String::from).collect()
            }
        };
        for value in more {
            if !values.contains(&value) {
                values.push(value);
            }
        }
    }
    Some(values)
}

fn span(low: &str, high: &str) -> Option<Vec<String>> {
    let values = match (low.parse::<i128>(), high.parse::<i128>(), low.as_bytes(), high.as_bytes())
    {
        (Ok(low), Ok(high), ..) if high.checked_sub(low)? < MAX_SPAN => {
            Vec::from_iter((low..=high).map(|number| number.to_string()))
        }
        (.., &[low], &[high]) if (low..=high).all(|byte| byte.is_ascii_alphabetic()) => {
            (low..=high).map(|byte| char::from(byte).to_string()).collect()
        }
        _ => return None,
    };
    (!values.is_empty()).then_some(values)
}
