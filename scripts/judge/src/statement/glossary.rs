//! The names and nouns by which the statement calls each value.

use super::binder::Entry;
use super::lexer::Term;
use super::names::{self, Thing};
use super::reading::Reading;
use super::tag::{Node, Tag};
use crate::form::{FieldId, Kind};

impl Reading<'_> {
    pub fn gather_nouns(&mut self) {
        let claims = self.claims;
        for group in &self.groups {
            let sentences = claims.lines[group.lines.clone()]
                .iter()
                .map(|line| &*claims.sentences[line.sentence].text);
            let context = String::from_iter(sentences);
            for (field, slot) in &group.fields {
                // A noun that no rule knows may be any scrap of its sentence.
                let is_alone = |noun: &&Node| {
                    let slots = self.groups.iter().flat_map(|group| &group.fields);
                    slots
                        .filter(|(_, other)| {
                            other.nouns.iter().any(|other| other.text == noun.text)
                        })
                        .count()
                        == 1
                };
                let noun = slot.nouns.last().filter(|noun| noun.tag == Tag::Role).filter(is_alone);
                self.form.fields[*field].noun =
                    noun.map(|noun| noun.text.clone()).unwrap_or_default();
                for &mention in &slot.mentions {
                    let things = vec![Thing::of_field(&self.form, *field)];
                    self.glossary.push(Entry {
                        nouns: slot.nouns.clone(),
                        things,
                        slot: Some(mention),
                        context: context.clone(),
                    });
                }
            }
        }
        for (sentence, mention) in
            claims.namings.iter().filter(|(_, mention)| mention.slot.is_none())
        {
            let things = self.binder(&[]).things(mention);
            self.add_noun(mention.nouns(), things.clone(), *sentence);
            if let [list @ Thing::List(_)] = &things[..] {
                self.add_nouns_of_items(mention.nouns(), list, *sentence);
            }
        }
    }

    /// After "the array of the weights of the boxes", "the weight of a box" is one of its items, and "the number
    /// of boxes" its length.
    fn add_nouns_of_items(&mut self, nouns: &[Node], list: &Thing, sentence: usize) {
        let Some(head) = nouns.iter().rposition(|noun| !noun.tag.is_generic()) else { return };
        if head + 1 < nouns.len() && matches!(nouns[head].tag, Tag::Word | Tag::Role | Tag::Index) {
            self.add_noun(&nouns[..=head], list.aspect(&self.form, Tag::Items), sentence);
            let count = [&nouns[..head], &[Node { tag: Tag::Count, ..Node::empty() }]].concat();
            if head > 0 {
                self.add_noun(&count, list.aspect(&self.form, Tag::Length), sentence);
            }
        }
    }

    /// A name that only the limits use is that of the one value with no name. With subscripts, that is a list.
    pub fn name_strays(&mut self) {
        if self.form.is_json {
            return;
        }
        let chains = self
            .claims
            .claims
            .iter()
            .filter(|claim| claim.says.tag == Tag::Chain && !claim.is_story);
        let terms = Vec::from_iter(
            chains.flat_map(|claim| claim.says.descendants()).filter_map(Node::term),
        );
        // Beside a string, such a name is its length.
        let is_text = |field: FieldId| {
            let mut slots = self.groups.iter().flat_map(|group| &group.fields);
            slots.any(|(other, slot)| *other == field && slot.is_text)
        };
        for of_list in [true, false] {
            let is_stray = |term: &&&Term| {
                term.subscripts.is_empty() != of_list
                    && !names::is_index_letter(&term.name)
                    && self.binder(&[]).resolve(term).0.is_empty()
            };
            let mut strays =
                Vec::from_iter(terms.iter().filter(is_stray).map(|term| term.name.clone()));
            strays.dedup();
            let is_bare = |&field: &FieldId| {
                let value = &self.form.fields[field];
                let fits =
                    if of_list { self.form.list_of(field).is_some() } else { !is_text(field) };
                value.name.is_empty() && value.kind != Kind::Hidden && fits
            };
            let bare = Vec::from_iter((0..self.form.fields.len()).filter(is_bare));
            if let ([name], &[field]) = (&strays[..], &bare[..]) {
                self.form.fields[field].name = name.clone();
            }
        }
    }

    pub fn add_noun(&mut self, nouns: &[Node], things: Vec<Thing>, sentence: usize) {
        if !nouns.is_empty() && !things.is_empty() {
            let context = self.claims.sentences[sentence].text.clone();
            self.glossary.push(Entry { nouns: nouns.to_vec(), things, slot: None, context });
        }
    }
}
