//! What a statement promises of a grid.

use super::Facts;
use crate::form::{Board, Direction, Feature, FieldId, Kind, ListId, Sign};
use crate::statement::binder::Entry;
use crate::statement::mention::Mention;
use crate::statement::names::Thing;
use crate::statement::tag::{Node, Tag};

impl Facts<'_> {
    /// The grid of the line at hand, or else the only one, and the field of its cells.
    fn board(&self) -> Option<(ListId, FieldId)> {
        let mut boards = self.form.boards();
        if boards.iter().any(|board| self.binder.topic.contains(&board.cell)) {
            boards.retain(|board| self.binder.topic.contains(&board.cell));
        }
        if let [only] = &boards[..] { Some((only.list, only.cell)) } else { None }
    }

    pub fn add_feature(&mut self, feature: Feature) -> bool {
        self.board().is_some_and(|(_, cell)| self.add_feature_to(cell, feature))
    }

    pub(super) fn add_feature_to(&mut self, cell: FieldId, feature: Feature) -> bool {
        let board = self.form.boards().into_iter().find(|board| board.cell == cell);
        let Some(Board { list, .. }) = board else { return false };
        self.form.note(cell, self.sentence);
        let is_free =
            self.form.relations.iter().all(|own| !own.has(cell) || own.sign == Sign::AtMost);
        let can_draw =
            is_free && (self.form.length_of(cell).is_none() || self.form.cells(cell).is_some());
        let features = &mut self.form.lists[list].features;
        if !features.contains(&feature) {
            features.push(feature);
        }
        can_draw
    }

    /// The field that counts the cells of this value.
    pub fn piece(&mut self, wanted: &str) -> Option<FieldId> {
        let (list, cell) = self.board()?;
        // Some kind of cell must be left to fill the rest.
        let is_filler = |own: &String| {
            let places =
                |feature: &Feature| matches!(feature, Feature::Piece { cell, .. } if cell == own);
            own != wanted && !self.form.lists[list].features.iter().any(places)
        };
        let cells = self.form.cells(cell)?;
        if !cells.iter().any(|own| own == wanted) || !cells.iter().any(is_filler) {
            return None;
        }
        let known = self.form.lists[list].features.iter().find_map(|feature| match feature {
            Feature::Piece { cell, count, .. } if cell == wanted => Some(*count),
            _ => None,
        });
        known.or_else(|| {
            let count = self.form.add_field("", Kind::Hidden, self.form.lists[list].scope);
            self.form.fields[count].noun = format!("count of {wanted}");
            self.add_feature(Feature::Piece { cell: wanted.into(), count, is_all: true })
                .then_some(count)
        })
    }

    pub(super) fn feature(&mut self, says: &Node) -> bool {
        let cells = says.kid(Tag::Thing).map(|thing| self.binder.things(&Mention::new(thing)));
        match (says.tag, cells.as_deref()) {
            (Tag::Border, Some([Thing::Cell(cell)])) if says.has(Tag::Unequal) => {
                let cells = self.board().and_then(|(_, field)| self.form.cells(field));
                let other = cells.into_iter().flatten().find(|own| own != cell);
                other.is_some_and(|other| self.add_feature(Feature::Border(other)))
            }
            (Tag::Border, Some([Thing::Cell(cell)])) => {
                self.add_feature(Feature::Border(cell.clone()))
            }
            (Tag::Region, _) => {
                let is_of_numbers =
                    self.board().is_some_and(|(_, cell)| self.form.length_of(cell).is_none());
                is_of_numbers && self.add_feature(Feature::Region("0".into()))
            }
            (Tag::Symmetric, _) => self.add_feature(Feature::Symmetric),
            _ => false,
        }
    }

    /// This takes the place of rows that rise, and keeps no other feature.
    pub(super) fn sorted_board(&mut self) -> bool {
        let mut owners = Vec::new();
        for row in self.form.lists.iter_mut().filter(|row| row.scope.is_some()) {
            if row.order.take_if(|(_, direction)| *direction == Direction::Rising).is_some() {
                owners.extend(row.scope);
            }
        }
        let Some((list, cell)) = self.board() else { return false };
        owners.iter().all(|&owner| owner == list)
            && self.form.fields[cell].kind == Kind::Integer
            && self.add_feature(Feature::Sorted)
            && self.form.lists[list].features.len() == 1
    }

    pub(super) fn corners(&mut self, says: &Node) -> bool {
        let named = says.kid(Tag::Thing).map(|thing| self.binder.things(&Mention::new(thing)));
        let cell = match (says.kid(Tag::Value), named.as_deref()) {
            (Some(value), _) => value.value(),
            (_, Some([Thing::Cell(cell)])) => cell.clone(),
            _ => return false,
        };
        says.kids.iter().all(|place| {
            let scripts = match (place.tag, place.term()) {
                (Tag::Tuple, _) => place.kids.iter().map(|own| own.text.clone()).collect(),
                (Tag::Name, Some(term)) if term.subscripts.len() == 1 => {
                    let (things, scripts) = self.binder.resolve(term);
                    return self.at_end(&things, &scripts, cell.clone());
                }
                (Tag::Name, Some(term)) => term.subscripts.clone(),
                _ => return true,
            };
            let grid =
                Vec::from_iter(self.board().map(|(_, own)| Thing::of_field(&self.form, own)));
            self.place(&grid, &scripts, cell.clone()).is_some_and(|own| self.add_feature(own))
        })
    }

    /// It needs a legend that tells the open cell, and two pieces or none.
    pub(super) fn way(&mut self) -> bool {
        let Some((list, _)) = self.board() else { return false };
        let is_open = |entry: &&Entry| entry.nouns.iter().any(|noun| noun.tag == Tag::Open);
        let open = self.binder.glossary.iter().find(is_open).and_then(|entry| entry.things.first());
        let Some(Thing::Cell(open)) = open else { return false };
        let features = &self.form.lists[list].features;
        let has_ends =
            match features.iter().filter(|own| matches!(own, Feature::Piece { .. })).count() {
                0 => [false, true].into_iter().all(|is_last| {
                    self.add_feature(Feature::Corner { is_last, cell: open.clone() })
                }),
                count => count == 2,
            };
        has_ends && self.add_feature(Feature::Way(open.clone()))
    }
}
