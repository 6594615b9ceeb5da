//! Whether a value of a text input is an integer, a real number or a string.

use super::names::Thing;
use super::reading::Reading;
use super::samples::Samples;
use super::tag::Tag;
use crate::form::expr::Expr;
use crate::form::{FieldId, Kind};

const MAX_PLACES: u32 = 9;

impl Reading<'_> {
    /// A value is a string if a sample shows one, or if a sentence calls it so. It is real if a sample shows that.
    pub fn find_types(&mut self, samples: &Samples) {
        let slots = self.groups.iter().flat_map(|group| &group.fields);
        let mut texts =
            Vec::from_iter(slots.filter(|(_, slot)| slot.is_text).map(|(field, _)| *field));
        for claim in &self.claims.claims {
            if claim.says.tag == Tag::Texts
                && !claim.is_story
                && self.claims.sentences[claim.sentence].is_read
            {
                let topic = self.topic(claim);
                let named = claim.subjects.iter().filter(|subject| subject.names().is_some());
                let things = named.flat_map(|subject| self.binder(&topic).things(subject));
                texts.extend(things.flat_map(|thing| thing.fields(&self.form)));
            }
        }
        for field in 0..self.form.fields.len() {
            self.find_type(field, &samples.words(field), texts.contains(&field));
        }
        for thing in self.glossary.iter_mut().flat_map(|entry| &mut entry.things) {
            if let Thing::Number(Expr::Field(field)) = *thing {
                *thing = Thing::of_field(&self.form, field);
            }
        }
    }

    fn find_type(&mut self, field: FieldId, words: &[&str], is_called_text: bool) {
        let is_whole =
            |word: &&str| word.parse::<i64>().is_ok_and(|number| number.to_string() == *word);
        let is_real =
            |word: &&str| is_whole(word) || word.contains('.') && word.parse::<f64>().is_ok();
        let shown = words.iter().filter_map(|word| Some(word.split_once('.')?.1.len() as u32));
        let real = Kind::Real { places: shown.max().unwrap_or(1).clamp(1, MAX_PLACES) };
        let is_settled =
            self.form.is_json || self.form.is_count(field) || self.form.is_related(field);
        match self.form.fields[field].kind {
            Kind::Real { .. } => self.form.fields[field].kind = real,
            Kind::Integer if is_settled => {}
            Kind::Integer
                if words.iter().all(is_whole)
                    && (!is_called_text || words.concat().contains('-')) => {}
            Kind::Integer if words.iter().all(is_real) && !is_called_text => {
                self.form.fields[field].kind = real
            }
            Kind::Integer => _ = self.form.make_text(field),
            Kind::Text { .. } | Kind::Hidden | Kind::Bool => {}
        }
    }
}
