//! A list that is a grid, and what a statement may promise of one.

use super::expr::Expr;
use super::{Basis, FieldId, Form, Kind, ListId, Nature, Part, Sign};

/// Cells are given as they are printed.
#[derive(Clone, PartialEq)]
pub enum Feature {
    Border(String),
    Diagonal(String),
    Corner {
        is_last: bool,
        cell: String,
    },
    /// At this row and column, from 0.
    At([Expr; 2], String),
    /// `count` cells are this one. Unless that `is_all`, others may be too.
    Piece {
        cell: String,
        count: FieldId,
        is_all: bool,
    },
    /// Cells of this kind lead from one piece to the other, or else from corner to corner.
    Way(String),
    /// The cells that are not this one hang together.
    Region(String),
    Symmetric,
    /// No number is less than the one above it, or the one to its left.
    Sorted,
}

pub struct Board {
    /// The list of its rows.
    pub list: ListId,
    pub cell: FieldId,
    pub columns: Expr,
    /// Each row is one string.
    pub is_joined: bool,
}

impl Form {
    pub fn board(&self, id: ListId) -> Option<Board> {
        let list = &self.lists[id];
        let row = match &list.row[..] {
            _ if list.nature != Nature::Plain
                || !list.keys.is_empty()
                || list.counter.is_some() =>
            {
                return None;
            }
            [Part::Line(parts)] => &parts[..],
            parts => parts,
        };
        let (cell, columns, is_joined) = match *row {
            [Part::Value(text)] => (text, self.shared(self.length_of(text)?, id)?, true),
            [Part::List(inner)] => {
                let inner = &self.lists[inner];
                let ([Part::Value(cell)], [], None) =
                    (&inner.row[..], &inner.keys[..], inner.order)
                else {
                    return None;
                };
                (*cell, inner.length.clone(), false)
            }
            _ => return None,
        };
        let is_plain = matches!(self.fields[cell].kind, Kind::Integer | Kind::Text { .. });
        is_plain.then_some(Board { list: id, cell, columns, is_joined })
    }

    /// The length that all strings of a list have, if they have one.
    fn shared(&self, length: FieldId, list: ListId) -> Option<Expr> {
        let is_outer = |field: &FieldId| self.fields[*field].scope != Some(list);
        let equal = self.relations.iter().filter(|own| own.sign == Sign::Equal);
        let mut others = equal.filter_map(|own| super::algebra::other_side(own, length));
        let stated = others.find(|other| other.fields().iter().all(is_outer));
        stated.or(is_outer(&length).then_some(Expr::Field(length)))
    }

    /// Its first row has one item, and each later row one more. The rows' length must be a hidden field.
    pub fn make_triangle(&mut self, list: ListId) {
        let row = self.lists.iter().find(|row| row.scope == Some(list));
        let Some(&Expr::Field(counter)) = row.map(|row| &row.length) else { return };
        (self.lists[list].counter, self.fields[counter].scope) = (Some(counter), Some(list));
        let (own, rows) = (Expr::Field(counter), self.lists[list].length.clone());
        self.relate(Expr::Number(1), Sign::AtMost, own.clone(), "", Basis::Stricter);
        self.relate(own, Sign::AtMost, rows, "", Basis::Stricter);
    }

    pub fn boards(&self) -> Vec<Board> {
        (0..self.lists.len()).filter_map(|list| self.board(list)).collect()
    }

    /// The values that a cell may have, if they are few.
    pub fn cells(&self, field: FieldId) -> Option<Vec<String>> {
        const MAX_CELLS: i128 = 26;
        let own = &self.fields[field];
        let cells = match &own.kind {
            _ if !own.choices.is_empty() => own.choices.clone(),
            Kind::Text { alphabet, .. } => alphabet.chars().map(String::from).collect(),
            _ => {
                let [low, high] = self.outer_range(field)?;
                let (low, high) = (low.number()?, high.number().filter(|high| *high < MAX_CELLS)?);
                (low > -MAX_CELLS).then(|| (low..=high).map(|cell| cell.to_string()).collect())?
            }
        };
        (!cells.is_empty()).then_some(cells)
    }
}

impl Feature {
    /// As far as it can be told from the cells alone.
    pub fn holds(&self, rows: &[Vec<String>]) -> bool {
        let at = |row: usize, column: usize| rows.get(row).and_then(|row| row.get(column));
        let (height, width) = (rows.len(), rows.first().map_or(0, Vec::len));
        let mut places = (0..height).flat_map(|row| (0..width).map(move |column| (row, column)));
        match self {
            Self::Border(cell) => places.all(|(row, column)| {
                let is_inside = row > 0 && column > 0 && row + 1 < height && column + 1 < width;
                is_inside || at(row, column) == Some(cell)
            }),
            Self::Diagonal(cell) => height == width && (0..height).all(|i| at(i, i) == Some(cell)),
            Self::Corner { is_last: false, cell } => at(0, 0) == Some(cell),
            Self::Corner { cell, .. } => rows.last().and_then(|row| row.last()) == Some(cell),
            Self::Symmetric => places.all(|(row, column)| at(row, column) == at(column, row)),
            Self::Sorted => {
                let number = |row, column| at(row, column).map(|own| own.parse::<i128>().ok());
                places.all(|(row, column)| {
                    let next = [number(row + 1, column), number(row, column + 1)];
                    next.into_iter().all(|next| next.is_none() || next >= number(row, column))
                })
            }
            Self::At(..) | Self::Piece { .. } | Self::Way(_) | Self::Region(_) => true,
        }
    }
}
