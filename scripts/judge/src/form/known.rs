//! What a form's promises say of one field.

use super::algebra::{isolate, other_side};
use super::expr::{Expr, Op};
use super::promise::{Condition, Promise, Relation, Sign, Source};
use super::{FieldId, Form};

/// A range with more values than this is no set of cells.
const MAX_CELLS: i128 = 26;

impl Form {
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.promises.iter().map(|promise| &promise.condition)
    }

    pub fn promises(&self, condition: &Condition) -> bool {
        self.conditions().any(|known| known == condition)
    }

    pub fn promise(&mut self, condition: Condition, source: Source) {
        let promise = Promise { condition, source };
        if !self.promises.contains(&promise) {
            self.promises.push(promise);
        }
    }

    pub fn relations(&self) -> impl Iterator<Item = &Relation> + Clone {
        self.promises.iter().filter_map(|promise| {
            if let Condition::Relation(relation) = &promise.condition {
                Some(relation)
            } else {
                None
            }
        })
    }

    pub fn is_related(&self, field: FieldId) -> bool {
        self.relations().any(|relation| relation.has(field))
    }

    /// A field's range, as far as it does not depend on the rest of its row.
    pub fn outer_range(&self, field: FieldId) -> Option<[Expr; 2]> {
        Some([self.outer_end(field, false)?, self.outer_end(field, true)?])
    }

    pub fn outer_end(&self, field: FieldId, is_high: bool) -> Option<Expr> {
        let tighter = if is_high { Op::Min } else { Op::Max };
        self.outer_ends(field, is_high).into_iter().reduce(|a, b| a.op(tighter, b))
    }

    pub fn outer_ends(&self, field: FieldId, is_high: bool) -> Vec<Expr> {
        let scope = self.fields[field].scope;
        let mut ends = Vec::new();
        for relation in self
            .relations()
            .filter(|relation| relation.has(field) && relation.sign != Sign::Unequal)
        {
            for (side, end) in isolate(&relation.left, &relation.right, field).unwrap_or_default() {
                let is_outer = end.fields().iter().all(|&other| self.fields[other].scope != scope);
                if is_outer && (side == is_high || relation.sign == Sign::Equal) {
                    ends.push(end);
                }
            }
        }
        ends
    }

    /// The formulas that a field is said to equal.
    pub fn equals(&self, field: FieldId) -> impl Iterator<Item = Expr> {
        let equations = self.relations().filter(|relation| relation.sign == Sign::Equal);
        equations.filter_map(move |relation| other_side(relation, field))
    }

    /// Whether some promise puts an upper bound on the field, or on its length.
    pub fn is_bounded(&self, field: FieldId) -> bool {
        self.has_end(field, true)
    }

    pub fn has_end(&self, field: FieldId, is_high: bool) -> bool {
        let field = self.length_of(field).unwrap_or(field);
        self.conditions().any(|condition| gives_end(condition, field, is_high))
    }

    /// The values that every list of choices allows, if there is such a list.
    pub fn choices(&self, field: FieldId) -> Option<Vec<String>> {
        let lists = self.conditions().filter_map(|condition| {
            if let Condition::OneOf(subject, choices) = condition
                && *subject == field
            {
                Some(choices.clone())
            } else {
                None
            }
        });
        lists.reduce(|a, b| a.into_iter().filter(|choice| b.contains(choice)).collect())
    }

    /// The letters that every alphabet allows. Empty if there is none.
    pub fn alphabet(&self, field: FieldId) -> String {
        let alphabets = self.conditions().filter_map(|condition| {
            if let Condition::Letters(subject, letters) = condition
                && *subject == field
            {
                Some(letters.clone())
            } else {
                None
            }
        });
        alphabets
            .reduce(|a, b| a.chars().filter(|&letter| b.contains(letter)).collect())
            .unwrap_or_default()
    }

    /// The values that a cell may have, if they are few.
    pub fn cells(&self, field: FieldId) -> Option<Vec<String>> {
        let cells: Vec<String> = if let Some(choices) = self.choices(field) {
            choices
        } else if self.length_of(field).is_some() {
            self.alphabet(field).chars().map(String::from).collect()
        } else {
            let [low, high] = self.outer_range(field)?;
            let (low, high) = (low.number()?, high.number()?);
            (-MAX_CELLS < low && high < MAX_CELLS)
                .then(|| (low..=high).map(|cell| cell.to_string()).collect())?
        };
        (!cells.is_empty()).then_some(cells)
    }
}

/// Whether the condition bounds the field from above, or else from below.
pub fn gives_end(condition: &Condition, field: FieldId, is_high: bool) -> bool {
    let bounds = |left: &Expr, right: &Expr| {
        isolate(left, right, field).is_some_and(|ends| ends.iter().any(|end| end.0 == is_high))
    };
    if let Condition::Total { item, bound, is_upper: true } = condition {
        return bounds(item, bound);
    }
    let Condition::Relation(relation) = condition else { return false };
    relation.has(field)
        && match relation.sign {
            Sign::AtMost => bounds(&relation.left, &relation.right),
            Sign::Equal => true,
            Sign::Unequal => false,
        }
}
