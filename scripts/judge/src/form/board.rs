//! A list that is a grid.

use super::expr::Expr;
use super::{FieldId, Form, Kind, ListId, Nature, Part};

pub struct Board {
    /// The list of its rows.
    pub list: ListId,
    pub cell: FieldId,
    pub columns: Expr,
    /// Each row is one string.
    pub is_joined: bool,
}

impl Form {
    pub fn board(&self, list: ListId) -> Option<Board> {
        let row = match &self.lists[list].row[..] {
            _ if self.lists[list].nature != Nature::Plain => return None,
            [Part::Line(parts)] => &parts[..],
            parts => parts,
        };
        let (cell, columns, is_joined) = match *row {
            [Part::Value(text)] => (text, self.shared(self.length_of(text)?, list)?, true),
            [Part::List(inner)] => {
                let [Part::Value(cell)] = self.lists[inner].row[..] else { return None };
                (cell, self.lists[inner].length.clone(), false)
            }
            _ => return None,
        };
        let is_plain = matches!(self.fields[cell].kind, Kind::Integer | Kind::Text { .. });
        is_plain.then_some(Board { list, cell, columns, is_joined })
    }

    pub fn boards(&self) -> Vec<Board> {
        (0..self.lists.len()).filter_map(|list| self.board(list)).collect()
    }

    /// Whether the field is the cells of some grid.
    pub fn is_cell(&self, field: FieldId) -> bool {
        self.boards().iter().any(|board| board.cell == field)
    }

    /// The length that all strings of a list have, if they have one.
    fn shared(&self, length: FieldId, list: ListId) -> Option<Expr> {
        let is_outer = |field: &FieldId| self.fields[*field].scope != Some(list);
        let stated = self.equals(length).find(|other| other.fields().iter().all(is_outer));
        stated.or(is_outer(&length).then_some(Expr::Field(length)))
    }
}
