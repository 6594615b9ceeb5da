//! What a statement may promise of one field, beyond its range: of a string's letters, or of a column's values.

use super::expr::{Expr, Op};
use super::fit::are_different;
use super::{Board, Direction, FieldId, Form, Kind, Nature, Part, Relation, Sign, Spelling};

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
    /// The same, after a -1 for the root, which has this number.
    Rooted(i128),
    Total(Expr),
    /// Every number from 1 to this one comes up. That is stricter than any wording of it.
    Each(i128),
    /// The letter or the value that stands there.
    Has(Spot, String),
    /// It is one of the items of another list, which this field is of.
    Within(FieldId),
    /// Its list has just those items, in any order.
    Shuffled(FieldId),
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
            Self::Unique => are_different(items.iter()),
            Self::Palindrome => items.iter().eq(items.iter().rev()),
            Self::Changing => items.windows(2).all(|pair| pair[0] != pair[1]),
            Self::Others => rows.all(|(own, row)| own != row),
            Self::Parents => rows.all(|(own, most)| own <= most),
            // To put each parent before its child is only stricter.
            Self::Rooted(root) => numbers
                .split_first()
                .is_some_and(|(first, rest)| *first == -1 && rest.iter().all(|own| own >= root)),
            Self::Total(total) => {
                let sum = numbers.iter().fold(0, |sum: i128, &own| sum.saturating_add(own));
                total.value(values) == Some(sum)
            }
            Self::Has(Spot::First, item) => items.first() == Some(item),
            Self::Has(Spot::Last, item) => items.last() == Some(item),
            Self::Has(Spot::Anywhere, _) | Self::Each(_) | Self::Within(_) | Self::Shuffled(_) => {
                true
            }
        }
    }

    /// `columns` has the words that each field had in one test.
    pub fn holds_across(&self, field: FieldId, columns: &[&[String]]) -> bool {
        let sorted = |field: FieldId| {
            let mut words = columns[field].to_vec();
            words.sort();
            words
        };
        match *self {
            Self::Within(source) => columns[field].iter().all(|own| columns[source].contains(own)),
            Self::Shuffled(source) => sorted(field) == sorted(source),
            _ => true,
        }
    }

    pub fn source(&self) -> Option<FieldId> {
        if let Self::Within(source) | Self::Shuffled(source) = *self { Some(source) } else { None }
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
        use Pattern::{Has, Parents, Total};
        let own = &self.fields[field];
        let fits_field = match (&own.patterns[..], &own.kind) {
            ([], _) => return true,
            ([only], kind) if only.source().is_some() => {
                return *kind == Kind::Integer && self.can_take(field, only);
            }
            (_, Kind::Text { spelling, .. }) if *spelling != Spelling::Free => false,
            // These are drawn from their least value alone, and bring their own upper bound.
            ([Parents | Total(_)], _) => {
                self.outer_range(field).is_some_and(|[_, high]| high.operands(Op::Min).len() == 1)
            }
            ([Pattern::Each(last)], _) => self
                .outer_range(field)
                .is_some_and(|ends| ends.map(|end| end.number()) == [Some(1), Some(*last)]),
            ([_] | [Has(Spot::First, _), Has(Spot::Last, _)], _) => true,
            _ => false,
        };
        fits_field
            && own.choices.is_empty()
            && !self.is_tied(field)
            && !self.is_drawn_by_its_list(field)
    }

    /// Whether the items of another list can stand in for the field's own draws.
    fn can_take(&self, field: FieldId, pattern: &Pattern) -> bool {
        let (own, Some(source)) = (&self.fields[field], pattern.source()) else { return false };
        let list = self.flat_list(field).map(|list| &self.lists[list]);
        let is_free = |relation: &Relation| {
            let is_size = |other: FieldId| {
                other == field || self.is_count(other) || self.equal_to(other).is_some()
            };
            relation.sign == Sign::AtMost && relation.fields().into_iter().all(is_size)
        };
        self.flat_list(source).map(|list| self.lists[list].scope)
            == Some(list.map_or(own.scope, |list| list.scope))
            && self.fields[source].patterns.iter().all(|own| own.source().is_none())
            && list.is_none_or(|list| list.order.is_none_or(|_| !list.keys.is_empty()))
            && own.choices.is_empty()
            && !self.is_count(field)
            && self.relations.iter().all(|relation| !relation.has(field) || is_free(relation))
    }

    /// Whether something depends on the field, and might not bear the value that a pattern gives it.
    fn is_tied(&self, field: FieldId) -> bool {
        let is_in_row = |other: FieldId| {
            let lists = self.enclosing(self.fields[other].scope);
            other != field && self.fields[field].scope.is_some_and(|list| lists.contains(&list))
        };
        let ties = |own: &Relation| {
            own.sign != Sign::AtMost
                || self.has_column_pattern(field) && own.fields().into_iter().any(is_in_row)
        };
        self.is_count(field) || self.relations.iter().any(|own| own.has(field) && ties(own))
    }

    /// Whether it is a cell of a board, a part of a graph or a command, or has to differ or be in order.
    pub(super) fn is_drawn_by_its_list(&self, field: FieldId) -> bool {
        let own = &self.fields[field];
        let Some(list) = own.scope.map(|list| &self.lists[list]) else { return false };
        // The least value can stand first in a rising list.
        if let [Pattern::Has(Spot::First, value)] = &own.patterns[..]
            && list.order == Some((field, Direction::Rising))
        {
            return value.parse().ok() != self.least(field);
        }
        let has_features = |board: &Board| !self.lists[board.list].features.is_empty();
        self.boards().iter().any(|board| board.cell == field && has_features(board))
            || matches!(list.nature, Nature::Graph(_))
            || matches!(list.row[..], [Part::Either(_)]) && self.has_column_pattern(field)
            || list.keys.iter().flatten().any(|&key| key == field)
            || list.order.is_some_and(|(ordered, _)| ordered == field)
    }
}
