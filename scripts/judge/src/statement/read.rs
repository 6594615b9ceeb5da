//! Turning each claim into promises, and settling which sentences are quoted.
//!
//! Claims that name their subject come first. Those about "the numbers" are then about what is left, and
//! a graph or a grid can be told only once its values have their bounds.
//!
//! The samples never suggest a promise here. They only refute one, whose sentence is then quoted.

use super::claims::{Claim, Weight};
use super::mention::Mention;
use super::reading::Reading;
use super::tag::{Node, Tag};
use crate::form::{Condition, FieldId, Promise, SentenceId, Sign, Source};

pub fn read(reading: &mut Reading) {
    // `edges.length == n - 1` may come before the sentence that tells what `n` is.
    let mut failed = reading.take(Turn::Naming);
    failed.retain(|claim| !reading.add(claim));
    reading.describe();

    failed.extend(reading.take(Turn::Named));
    failed.extend(reading.take(Turn::Nouns));
    reading.find_indices();
    reading.open =
        (0..reading.form.fields.len()).filter(|&field| !reading.form.is_bounded(field)).collect();
    let mut unmet = reading.take(Turn::Types);
    reading.take_legends();
    failed.retain(|claim| !reading.add(claim));
    unmet.extend(failed);
    reading.find_alphabets();
    unmet.extend(reading.take(Turn::Structures));

    for claim in unmet {
        reading.is_read[claim.sentence] = false;
    }
    let is_quoted = |&sentence: &SentenceId| !reading.is_read[sentence] && reading.counts(sentence);
    reading.form.unread = (0..reading.is_read.len()).filter(is_quoted).collect();
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Naming,
    Named,
    Nouns,
    Types,
    Structures,
    /// It is taken with the glossary, or with the types of the fields.
    Elsewhere,
}

fn turn(claim: &Claim) -> Turn {
    use Tag::*;
    let is_named =
        |subject: &Mention| subject.has(Names) || subject.slot.is_some() || subject.has(Nodes);
    let is_generic = |subject: &Mention| {
        subject.steps.iter().all(|step| step.tag.is_generic() || step.tag.is_aspect())
    };
    match claim.says.tag {
        Alias | Legend | Numbered | Command | Texts | Directed => Turn::Elsewhere,
        Tree | Connected | Acyclic | Simple | NoLoops | Reach | Occurs => Turn::Structures,
        Distinct | Apart | Rising | Falling if !claim.subjects.iter().all(is_named) => {
            Turn::Structures
        }
        Equal if claim.subjects.iter().all(|subject| subject.has(Length)) => Turn::Naming,
        Chain
            if claim.says.kids.iter().all(|kid| !kid.tag.is_comparison() || kid.tag == Equal)
                && claim.says.descendants().iter().any(|node| node.tag == Length) =>
        {
            Turn::Naming
        }
        _ if claim.subjects.iter().all(is_named) => Turn::Named,
        _ if claim.subjects.iter().all(is_generic) => Turn::Types,
        _ => Turn::Nouns,
    }
}

impl<'a> Reading<'a> {
    /// Gives the claims that could not be added.
    fn take(&mut self, wanted: Turn) -> Vec<&'a Claim> {
        let mut claims =
            Vec::from_iter(self.claims.claims.iter().filter(|claim| turn(claim) == wanted));
        claims.retain(|claim| !self.add(claim) && !self.is_scenery(claim));
        claims
    }

    /// A sentence that is not read, or need not be, still gives the bounds that a field would lack without it.
    fn add(&mut self, claim: &Claim) -> bool {
        let (sentence, tag) = (&self.claims.sentences[claim.sentence], claim.says.tag);
        let is_sure = sentence.is_read && self.counts(claim.sentence) && !self.is_scenery(claim);
        let is_bound = tag.is_comparison() || matches!(tag, Tag::Chain | Tag::Among);
        let is_free = turn(claim) == Turn::Naming;
        if !is_sure
            && !is_bound
            && !is_free
            && (!self.counts(claim.sentence) || tag == Tag::Distinct)
        {
            return false;
        }
        let (before, source) = (self.form.clone(), Source::Sentence(claim.sentence));
        let is_added = self.attempt(&self.topic(claim), source, &|facts| facts.add(claim));
        // The story's formulas often define something, or give an example.
        let is_open = |&field: &FieldId| field >= before.fields.len() || !before.is_bounded(field);
        let is_news = |promise: &Promise| {
            let Condition::Relation(relation) = &promise.condition else { return false };
            relation.sign == Sign::Unequal && relation.fields().len() > 1
                || relation.fields().iter().any(is_open) && relation.sign != Sign::Equal
        };
        let has_news = self.form.promises[before.promises.len()..].iter().any(is_news);
        if sentence.is_story && !is_sure && !is_free && tag != Tag::Among && !has_news {
            self.form = before;
            return false;
        }
        is_added
    }

    /// Whether the sentence must be read, or else quoted.
    fn counts(&self, sentence: SentenceId) -> bool {
        let (form, sentence) = (&self.form, &self.claims.sentences[sentence]);
        match &sentence.weight {
            _ if sentence.is_of_lists && form.lists.is_empty() && form.texts().is_empty() => false,
            Weight::Counts | Weight::Introduces => true,
            Weight::IfAbout { subjects, is_limiting, is_stated } => {
                subjects.iter().any(|subject| self.is_of_input(subject, *is_limiting, *is_stated))
            }
            Weight::Aside => false,
        }
    }

    fn is_of_input(&self, subject: &Mention, is_limiting: bool, is_stated: bool) -> bool {
        let binds = |steps: &[Node]| {
            let part = Mention { steps: steps.to_vec(), ..subject.clone() };
            !self.binder(&[]).things(&part).is_empty()
        };
        let is_answer = subject.steps.last().is_some_and(|step| step.tag == Tag::Answer);
        let is_plain = !subject.has(Tag::Word) && !subject.has(Tag::Value);
        // "The product of A" is about the input too.
        let mut owners = subject
            .steps
            .chunks(1)
            .filter(|step| matches!(step[0].tag, Tag::Names | Tag::List | Tag::Texts));
        if binds(&subject.steps) {
            subject.names().is_some() || is_limiting || is_stated && is_plain
        } else {
            is_limiting && is_answer || (is_limiting || is_stated && is_plain) && owners.any(binds)
        }
    }

    /// Whether an introduction only defines something, or gives the size of what is not in the input.
    fn is_scenery(&self, claim: &Claim) -> bool {
        let is_named = |subject: &Mention| {
            subject.has(Tag::Names) && !self.binder(&[]).things(subject).is_empty()
        };
        let mut signs = claim.says.kids.iter().filter(|kid| kid.tag.is_comparison());
        let is_harmless = match claim.says.tag {
            Tag::Chain => signs.all(|sign| sign.tag == Tag::Equal),
            tag => {
                (tag.is_comparison() || tag == Tag::Among) && !claim.subjects.iter().any(is_named)
            }
        };
        is_harmless && matches!(self.claims.sentences[claim.sentence].weight, Weight::Introduces)
    }
}
