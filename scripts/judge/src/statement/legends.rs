//! The letters of a string, or the cells of a grid, where only a legend or the story lists them.

use super::claims::Claim;
use super::names::{self, Thing};
use super::reading::Reading;
use super::tag::{Node, Tag};
use crate::form::{FieldId, SentenceId, Source};

impl Reading<'_> {
    /// A legend, as in "0 is an empty cell", is about the line at hand, or else about every grid.
    pub fn take_legends(&mut self) {
        let mut legends =
            Vec::from_iter(self.claims.claims.iter().filter(|claim| claim.says.tag == Tag::Legend));
        // "K is the cost" may look like a legend, and yet be about a value.
        let is_name = |value: &Node| names::is_name(&self.form, &value.text);
        for claim in legends.extract_if(.., |claim| claim.says.all(Tag::Value).any(is_name)) {
            let may_limit = |node: &&Node| matches!(node.tag, Tag::Names | Tag::Texts | Tag::List);
            self.is_read[claim.sentence] &=
                !claim.says.descendants().iter().any(may_limit) && claim.says.has(Tag::Thing);
        }
        // The story's words for other things can look like a legend too, so those of the input come first.
        for with_story in [false, true] {
            for field in 0..self.form.fields.len() {
                let mut legends = legends.clone();
                legends
                    .retain(|claim| (with_story || !claim.is_story) && self.is_about(claim, field));
                let cells = legends.iter().flat_map(|claim| claim.says.all(Tag::Value)).cloned();
                if let Some(first) = legends.first() {
                    let cells = Node { kids: cells.collect(), ..Node::empty() };
                    self.list_cells(field, &cells, first.sentence);
                }
            }
        }
    }

    fn is_about(&self, legend: &Claim, field: FieldId) -> bool {
        let topic = self.topic(legend);
        topic == [field] || topic.is_empty() && self.form.is_cell(field)
    }

    pub fn find_alphabets(&mut self) {
        for field in 0..self.form.fields.len() {
            if self.form.length_of(field).is_some() || self.form.is_cell(field) {
                for (letters, sentence) in &self.claims.alphabets {
                    self.list_cells(field, letters, *sentence);
                }
            }
        }
    }

    /// It changes nothing if the field has its values already.
    fn list_cells(&mut self, field: FieldId, cells: &Node, sentence: SentenceId) {
        let is_open = self.form.length_of(field).is_some() || !self.form.is_bounded(field);
        if is_open && self.form.cells(field).is_none() {
            let things = [Thing::of_field(&self.form, field)];
            self.attempt(&[], Source::Sentence(sentence), &|facts| facts.among(&things, cells));
        }
    }
}
