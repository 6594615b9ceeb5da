//! What a statement promises of a string's letters or a column's values, beyond their range.

use super::Facts;
use crate::form::expr::{Expr, Op};
use crate::form::{Basis, FieldId, Kind, Pattern, Spot};
use crate::statement::formula::{self, Operand};
use crate::statement::names::Thing;
use crate::statement::tag::{Node, Tag};

impl Facts<'_> {
    /// Gives the pattern to every field of these things, if each is of the kind that it is for.
    pub(super) fn pattern(&mut self, things: &[Thing], pattern: Pattern) -> bool {
        let fields = Vec::from_iter(things.iter().flat_map(|thing| thing.fields(&self.form)));
        !fields.is_empty() && fields.into_iter().all(|field| self.pattern_of(field, &pattern))
    }

    fn pattern_of(&mut self, field: FieldId, pattern: &Pattern) -> bool {
        let own = &self.form.fields[field];
        let is_implied = match (&own.patterns[..], pattern) {
            ([Pattern::Each(last)], Pattern::Has(Spot::Anywhere, value)) => {
                value.parse().is_ok_and(|value| (1..=*last).contains(&value))
            }
            _ => false,
        };
        if is_implied || own.patterns.contains(pattern) {
            return true;
        }
        let rows = self.form.list_of(field).map(|list| self.form.lists[list].length.clone());
        let length = self.form.length_of(field).map(Expr::Field).or(rows);
        let range = self.form.outer_range(field);
        let needed = match (pattern, &own.kind, length, range) {
            (Pattern::Prime, Kind::Integer, ..) if !self.form.is_count(field) => {
                Some([Expr::Number(2), Expr::Field(field)])
            }
            // A line loses the spaces at its ends.
            (Pattern::Palindrome | Pattern::Unique, Kind::Text { alphabet, .. }, ..)
                if alphabet.contains(' ') && !self.form.is_json =>
            {
                return false;
            }
            (Pattern::Palindrome, Kind::Text { .. }, ..) => None,
            (Pattern::Unique, Kind::Text { alphabet, .. }, Some(length), _)
                if !alphabet.is_empty() =>
            {
                Some([length, Expr::Number(alphabet.chars().count() as i128)])
            }
            (Pattern::Has(_, letter), Kind::Text { alphabet, .. }, Some(length), _)
                if letter.chars().count() == 1 && alphabet.contains(letter) =>
            {
                Some([Expr::Number(1 + own.patterns.len() as i128), length])
            }
            (Pattern::Has(_, value), Kind::Integer, Some(length), Some([low, high])) => {
                let Ok(value) = value.parse().map(Expr::Number) else { return false };
                let count = Expr::Number(1 + own.patterns.len() as i128);
                let [low, value, high] = [low, value, high].map(Thing::Number);
                if !self.compare_things(&low, Tag::AtMost, &value)
                    || !self.compare_things(&value, Tag::AtMost, &high)
                {
                    return false;
                }
                Some([count, length])
            }
            (Pattern::Changing, Kind::Integer, Some(_), Some(_)) => None,
            (Pattern::Others, Kind::Integer, Some(length), Some([low, high])) => {
                // Only then is it sure which number the first row has.
                if high.op(Op::Sub, low.clone()).plus(1) != length || low.number().is_none() {
                    return false;
                }
                Some([Expr::Number(2), length])
            }
            _ => return false,
        };
        if let Some([less, more]) = needed {
            self.compare(less, Tag::AtMost, more, Basis::Stricter);
        }
        self.form.fields[field].patterns.push(pattern.clone());
        self.form.note(field, self.sentence);
        true
    }

    /// "It has at least one `x`", or "some item is at least 1".
    pub(super) fn somewhere(&mut self, things: &[Thing], says: &Node) -> bool {
        let number = |bound: &Node, more: i128| {
            Some((formula::value(&self.form, bound.kids.first()?)?.number()? + more).to_string())
        };
        let item = says.kids.first().and_then(|own| match own.tag {
            Tag::Equal | Tag::AtLeast => number(own, 0),
            Tag::More => number(own, 1),
            // Any letter makes a word.
            Tag::Texts => {
                let [Thing::Text(text)] = things else { return None };
                let Kind::Text { alphabet, .. } = &self.form.fields[*text].kind else {
                    return None;
                };
                alphabet.chars().find(|&letter| letter != ' ').map(String::from)
            }
            _ => super::values::listed(says)?.into_iter().next(),
        });
        item.is_some_and(|item| self.pattern(things, Pattern::Has(Spot::Anywhere, item)))
    }

    /// `S[0] = 'a'` or `A_N = 0`.
    pub(super) fn at_end(&mut self, things: &[Thing], scripts: &[String], item: String) -> bool {
        let ([thing], [script]) = (things, scripts) else { return false };
        let ([field], Some(at)) =
            (&thing.fields(&self.form)[..], formula::of_text(&self.form, script))
        else {
            return false;
        };
        let length = match self.form.length_of(*field) {
            // In a list of strings, the subscript picks a string and not a letter.
            Some(_) if self.form.list_of(*field).is_some() => return false,
            Some(length) => self.form.equal_to(length),
            None => self.form.list_of(*field).map(|list| self.form.lists[list].length.clone()),
        };
        let is_last = |first: i128| length == Some(at.clone().plus(1 - first));
        let spot = match at.number() {
            Some(0) => Spot::First,
            Some(1) if !self.form.is_json => Spot::First,
            None if is_last(0) || is_last(1) => Spot::Last,
            _ => return false,
        };
        self.pattern(things, Pattern::Has(spot, item))
    }

    /// Gives nothing unless the chain ends with the number of its item's row, as `A_i ≠ i` and `1 ≤ P_i < i` do.
    pub(super) fn with_row_number(&mut self, chain: &Node) -> Option<bool> {
        let [before @ .., item, sign, last] = &chain.kids[..] else { return None };
        let Operand::Things(things, scripts) = self.binder.operand(item) else { return None };
        let number = last.text.replace(' ', "");
        let [row] = &scripts[..] else { return None };
        let is_below = sign.tag == Tag::Less && number == *row
            || sign.tag == Tag::AtMost && number == format!("{row}-1");
        match before {
            [] if sign.tag == Tag::Unequal && number == *row => {
                Some(self.pattern(&things, Pattern::Others))
            }
            [low, from] if is_below && from.tag == Tag::AtMost => {
                let low = formula::value(&self.form, low)?.number()?;
                Some(self.parents(&things, low))
            }
            _ => None,
        }
    }

    /// A tree's first row has only its least value to choose from, and each later row one more.
    fn parents(&mut self, things: &[Thing], low: i128) -> bool {
        let [Thing::Number(Expr::Field(field))] = things else { return false };
        let Some(list) = self.form.list_of(*field) else { return false };
        let last = self.form.lists[list].length.clone().plus(low - 1);
        let is_open = !self.form.is_bounded(*field);
        self.between(low, *field, last);
        self.form.fields[*field].patterns.push(Pattern::Parents);
        is_open
    }

    /// A column's sum is a single value. No item may have a bound that is less than that.
    pub(super) fn total(&mut self, sum: &Expr, total: &Expr) -> bool {
        let Some(&field) = sum.fields().last() else { return false };
        let Some(list) = self.form.list_of(field) else { return false };
        let rows = self.form.lists[list].length.clone();
        if self.form.is_bounded(field) || total.has(field) {
            return false;
        }
        self.compare(Expr::Field(field), Tag::AtMost, total.clone(), Basis::Stated);
        let Some(least @ 0..) = self.form.least(field) else { return false };
        let needed = rows.op(Op::Mul, Expr::Number(least));
        self.compare(needed, Tag::AtMost, total.clone(), Basis::Stricter);
        self.form.fields[field].patterns.push(Pattern::Total(total.clone()));
        true
    }
}
