//! The sentences that only tell what a value is, and how to know one that says more.

use super::claims::{Claim, Line};
use super::formula;
use super::mention::Mention;
use super::names::Thing;
use super::reading::Reading;
use super::tag::{Node, Tag};
use crate::form::FieldId;
use crate::form::expr::Expr;

impl Reading<'_> {
    /// Takes the sentences that tell what a value is, and doubts those that may say more.
    pub fn describe(&mut self) {
        for claim in self.claims.claims.iter().filter(|claim| claim.says.tag == Tag::Alias) {
            self.is_read[claim.sentence] &= self.alias(claim);
        }
        for line in &self.claims.lines {
            self.is_read[line.sentence] &=
                !line.things.iter().any(|mention| self.is_of_contents(line, mention));
            for mention in line.things.iter().filter(|mention| !mention.is_vague()) {
                let things = self.binder(&[]).things(mention);
                let is_placed = line.has_place() || !things.is_empty();
                self.is_read[line.sentence] &= is_placed
                    && !self.is_unknown_kind(mention, &things)
                    && !self.is_part_of_another(mention, &things);
            }
        }
    }

    /// "Two exits are given" and "an `S` is given" sound like lines of the input, but tell what one holds.
    fn is_of_contents(&self, line: &Line, mention: &Mention) -> bool {
        let form = &self.form;
        let is_literal = mention.steps.last().is_some_and(|step| step.tag == Tag::Value);
        let Some(times) = mention.times.as_ref().filter(|_| !is_literal && !line.has_place())
        else {
            return is_literal && line.cue(Tag::Marker).is_none();
        };
        let slots = self.groups.iter().flat_map(|group| &group.fields);
        let mentioned =
            slots.filter(|(_, slot)| mention.slot.is_some_and(|at| slot.mentions.contains(&at)));
        let fields = Vec::from_iter(mentioned.map(|(field, _)| *field));
        let mut counts = vec![Expr::Number(fields.len() as i128)];
        for &field in &fields {
            let lists = form.enclosing(form.fields[field].scope);
            counts.extend(lists.iter().map(|&list| form.lists[list].length.clone()));
            counts.extend(form.length_of(field).and_then(|length| form.equals(length).next()));
        }
        !fields.is_empty()
            && formula::value(form, times).is_none_or(|times| !counts.contains(&times))
    }

    /// "A number in A" promises something, if A is a list or a string of the input.
    fn is_part_of_another(&self, mention: &Mention, things: &[Thing]) -> bool {
        let is_measure = mention.nouns().last().is_some_and(|noun| noun.tag.is_aspect());
        let is_other = |thing: &Thing| {
            let is_many = |&field: &FieldId| {
                self.form.list_of(field).or(self.form.length_of(field)).is_some()
            };
            !things.contains(thing) && thing.fields(&self.form).iter().any(is_many)
        };
        let names = mention.nouns().iter().filter(|noun| noun.tag == Tag::Names);
        let mut owners = names.flat_map(|names| self.binder(&[]).named(names));
        !is_measure && owners.any(|owner| is_other(&owner))
    }

    /// An unknown noun for a number only tells its use. For a string it may be a promise, as "palindrome" is.
    fn is_unknown_kind(&self, mention: &Mention, things: &[Thing]) -> bool {
        let head = mention.steps.iter().rfind(|step| step.tag != Tag::Names);
        head.is_some_and(|head| head.tag == Tag::Word)
            && things
                .iter()
                .any(|thing| matches!(thing, Thing::Text(field) if !self.form.is_cell(*field)))
    }

    fn alias(&mut self, claim: &Claim) -> bool {
        let topic = self.topic(claim);
        let mentions = Vec::from_iter(claim.says.all(Tag::Thing).map(Mention::new));

        // In a description, a Latin word need not be a name.
        let is_named = |mention: &&Mention| {
            mention.names().is_some_and(|names| {
                names.text.len() < 3 || !self.binder(&topic).things(mention).is_empty()
            })
        };
        let (named, others): (Vec<_>, Vec<_>) = mentions.iter().partition(is_named);
        let each =
            Vec::from_iter(named.iter().flat_map(|mention| self.binder(&topic).things(mention)));
        let mut is_read = true;
        for (at, description) in others.iter().enumerate() {
            let things =
                if others.len() == each.len() { each[at..=at].to_vec() } else { each.clone() };
            // A description in terms of another value is a relation between the two.
            let is_ours = |step: &Node| {
                step.tag == Tag::Names
                    && !self
                        .binder(&topic)
                        .things(&Mention { steps: vec![step.clone()], ..Mention::default() })
                        .is_empty()
            };
            let is_relation = description.steps.iter().any(is_ours) && !named.is_empty();
            is_read &= !is_relation && !self.is_unknown_kind(description, &things);
            self.add_noun(description.nouns(), things, claim.sentence);
        }
        // With no name, "is" may well limit the thing, as may "the last one is N".
        let is_plain = !named.is_empty() || claim.says.has(Tag::Means);
        let picks_one =
            mentions[0].has(Tag::Nth) && mentions[0].names().is_none() && !named.is_empty();
        is_read
            && is_plain
            && !picks_one
            && named.len() + usize::from(others.is_empty()) * 2 <= mentions.len()
    }
}
