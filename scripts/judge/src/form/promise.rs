//! What may be promised of an input. A promise says nothing of how such an input is drawn.

use super::expr::Expr;
use super::{FieldId, ListId, SentenceId};

#[derive(Clone, PartialEq, Debug)]
pub struct Promise {
    pub condition: Condition,
    pub source: Source,
}

#[derive(Clone, PartialEq, Debug)]
pub enum Source {
    Sentence(SentenceId),
    /// It follows from the format, a type or a noun, as the length of a grid's rows does.
    Layout,
    /// A guess that only rules inputs out, and so puts no failure in doubt.
    Caution,
    /// A guess that may let invalid inputs in, as `gen.rs` is to word it.
    Assumption(String),
}

#[derive(Clone, PartialEq, Debug)]
pub enum Condition {
    Relation(Relation),
    /// The sum of `item` over all its rows is at most `bound`, or else at least that.
    Total {
        item: Expr,
        bound: Expr,
        is_upper: bool,
    },
    OneOf(FieldId, Vec<String>),
    /// The field is `rest` more than a multiple of `factor`.
    Multiple {
        field: FieldId,
        factor: Expr,
        rest: i128,
    },
    Prime(FieldId),
    /// A string has no other letters.
    Letters(FieldId, String),
    Spelled(FieldId, Spelling),
    /// Any two rows differ in at least one of these fields.
    Distinct(ListId, Vec<FieldId>),
    Sorted(ListId, FieldId, Direction),
    Graph(Edges, Graph),
}

#[derive(Clone, PartialEq, Debug)]
pub struct Relation {
    pub left: Expr,
    pub sign: Sign,
    pub right: Expr,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Sign {
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Spelling {
    /// It has single spaces between words, and none at its ends.
    Phrase,
    /// It does not start with 0.
    Numeral,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Direction {
    Rising,
    Falling,
}

/// A list whose rows start with two nodes.
#[derive(Clone, PartialEq, Debug)]
pub struct Edges {
    pub list: ListId,
    pub ends: [FieldId; 2],
    /// The number of the first node.
    pub first: i128,
    pub nodes: Expr,
    pub is_directed: bool,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Graph {
    /// No edge is a loop, and none comes twice.
    Simple,
    Acyclic,
    /// Every node reaches every other.
    Connected,
    Tree,
}

impl Condition {
    /// The fields that it speaks of.
    pub fn fields(&self) -> Vec<FieldId> {
        match self {
            Self::Relation(relation) => relation.fields(),
            Self::Total { item, .. } => item.fields(),
            Self::OneOf(field, _)
            | Self::Multiple { field, .. }
            | Self::Prime(field)
            | Self::Letters(field, _)
            | Self::Spelled(field, _)
            | Self::Sorted(_, field, _) => vec![*field],
            Self::Distinct(_, key) => key.clone(),
            Self::Graph(edges, _) => edges.ends.to_vec(),
        }
    }
}

impl Relation {
    pub fn at_most(left: Expr, right: Expr) -> Self {
        Self { left, sign: Sign::AtMost, right }
    }

    pub fn equal(left: Expr, right: Expr) -> Self {
        Self { left, sign: Sign::Equal, right }
    }

    pub fn has(&self, field: FieldId) -> bool {
        self.left.has(field) || self.right.has(field)
    }

    /// Each once.
    pub fn fields(&self) -> Vec<FieldId> {
        let mut fields = [self.left.fields(), self.right.fields()].concat();
        fields.sort_unstable();
        fields.dedup();
        fields
    }

    pub fn replace(&self, field: FieldId, with: &Expr) -> Self {
        Self {
            left: self.left.replace(field, with),
            sign: self.sign,
            right: self.right.replace(field, with),
        }
    }

    /// Gives nothing while a field has no value.
    pub fn is_true(&self, values: &[Option<i128>]) -> Option<bool> {
        let (left, right) = (self.left.value(values)?, self.right.value(values)?);
        Some(match self.sign {
            Sign::AtMost => left <= right,
            Sign::Equal => left == right,
            Sign::Unequal => left != right,
        })
    }
}
