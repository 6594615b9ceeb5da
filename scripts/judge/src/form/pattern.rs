//! What a statement may promise of one field, beyond its range: of a string's letters, or of a column's values.

use super::expr::{Expr, Op};
use super::{Direction, FieldId, Form, Kind, Nature, Part, Sign, Spelling};

#[derive(Clone, PartialEq)]
pub enum Pattern {
    Prime,
    /// No letter comes twice.
    Unique,
    Palindrome,
    /// Each value differs from the one before it.
    Changing,
    /// No value is the number of its own row.
    Others,
    /// Each value is less than the number of its row.
    Parents,
    Total(Expr),
    /// The letter or the value that stands there.
    Has(Spot, String),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    First,
    Last,
    Anywhere,
}

impl Pattern {
    /// `values` are those of the single fields, and `low` is the least that the column may have.
    pub fn holds(&self, items: &[String], low: i128, values: &[Option<i128>]) -> bool {
        let numbers = Vec::from_iter(items.iter().filter_map(|item| item.parse::<i128>().ok()));
        let mut rows = numbers.iter().copied().zip(low..);
        match self {
            // Trying every factor would take too long, and a small one shows a misreading.
            Self::Prime => {
                numbers.iter().all(|&own| own > 1 && (2..own.min(1000)).all(|by| own % by != 0))
            }
            Self::Unique => (1..items.len()).all(|at| !items[..at].contains(&items[at])),
            Self::Palindrome => items.iter().eq(items.iter().rev()),
            Self::Changing => items.windows(2).all(|pair| pair[0] != pair[1]),
            Self::Others => rows.all(|(own, row)| own != row),
            Self::Parents => rows.all(|(own, most)| own <= most),
            Self::Total(total) => {
                let sum = numbers.iter().fold(0, |sum: i128, &own| sum.saturating_add(own));
                total.value(values) == Some(sum)
            }
            Self::Has(Spot::First, item) => items.first() == Some(item),
            Self::Has(Spot::Last, item) => items.last() == Some(item),
            Self::Has(Spot::Anywhere, _) => true,
        }
    }

    /// Whether all rows of an integer are drawn at once for it.
    pub fn is_of_column(&self) -> bool {
        !matches!(self, Self::Prime | Self::Unique | Self::Palindrome)
    }
}

impl Form {
    /// A column's least value, if that is a constant.
    pub fn least(&self, field: FieldId) -> Option<i128> {
        self.outer_range(field)?[0].number()
    }

    pub fn has_column_pattern(&self, field: FieldId) -> bool {
        let own = &self.fields[field];
        own.kind == Kind::Integer && own.patterns.iter().any(Pattern::is_of_column)
    }

    /// Whether no field has a pattern together with a promise that drawing it would break.
    pub fn can_draw_patterns(&self) -> bool {
        (0..self.fields.len()).all(|field| self.can_draw_patterns_of(field))
    }

    fn can_draw_patterns_of(&self, field: FieldId) -> bool {
        use {Pattern::Has, Spot::*};
        let own = &self.fields[field];
        let patterns = match &own.patterns[..] {
            [] => return true,
            patterns @ ([_] | [Has(First, _), Has(Last, _)]) if own.choices.is_empty() => patterns,
            _ => return false,
        };
        let is_placed = self
            .boards()
            .iter()
            .any(|board| board.cell == field && !self.lists[board.list].features.is_empty());
        let list = own.scope.map(|list| &self.lists[list]);
        let is_keyed = list.is_some_and(|list| list.keys.iter().flatten().any(|&key| key == field));
        let is_ordered = list.is_some_and(|list| list.order.is_some_and(|own| own.0 == field));
        let has_kinds = list.is_some_and(|list| matches!(list.row[..], [Part::Either(_)]));
        let is_edge = list.is_some_and(|list| matches!(list.nature, Nature::Graph(_)));
        // The least value can stand first in a rising list.
        let is_least =
            matches!(patterns, [Has(First, value)] if value.parse().ok() == self.least(field));
        let is_rising = list.is_some_and(|list| list.order == Some((field, Direction::Rising)));
        let is_plain = match &own.kind {
            Kind::Text { spelling, .. } => *spelling == Spelling::Free,
            Kind::Integer if patterns[0].is_of_column() => !has_kinds && !is_edge,
            kind => *kind == Kind::Integer && !is_edge,
        };
        // What depends on the field might not bear the value that is put in.
        let is_in_row = |other: FieldId| {
            other != field
                && own
                    .scope
                    .is_some_and(|list| self.enclosing(self.fields[other].scope).contains(&list))
        };
        let is_tied = self.is_count(field)
            || self.relations.iter().filter(|own| own.has(field)).any(|own| {
                own.sign != Sign::AtMost
                    || self.has_column_pattern(field) && own.fields().into_iter().any(is_in_row)
            });
        // These are drawn from their least value alone, and bring their own upper bound.
        let is_narrowed = matches!(patterns, [Pattern::Parents | Pattern::Total(_)])
            && self.outer_range(field).is_none_or(|[_, high]| high.operands(Op::Min).len() > 1);
        is_plain
            && !is_narrowed
            && !is_placed
            && !is_tied
            && (!is_keyed && !is_ordered || is_least && is_rising)
    }
}
