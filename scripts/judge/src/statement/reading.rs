//! A form that is being filled in, and the one way to add a promise to it.

use super::binder::{Binder, Entry};
use super::claims::{Claim, Claims};
use super::facts::Facts;
use super::layout::prose::{Group, Layout};
use super::samples::Samples;
use super::tag::{Node, Tag};
use crate::form::{FieldId, Form, Part, Source};

pub struct Reading<'a> {
    pub form: Form,
    pub claims: &'a Claims,
    pub groups: Vec<Group>,
    pub glossary: Vec<Entry>,
    /// The fields that had no upper bound after all that names them was read.
    pub open: Vec<FieldId>,
    /// For each sentence.
    pub is_read: Vec<bool>,
    pub is_directed: bool,
    samples: &'a [&'a str],
}

impl<'a> Reading<'a> {
    pub fn new(
        Layout { mut form, groups }: Layout,
        claims: &'a Claims,
        samples: &'a [&'a str],
    ) -> Self {
        form.sentences = claims.sentences.iter().map(|sentence| sentence.text.clone()).collect();
        let is_read = claims
            .sentences
            .iter()
            .map(|sentence| sentence.is_read && !sentence.has_idle_number)
            .collect();
        let is_directed = match (claims.says(Tag::Directed), claims.says(Tag::Undirected)) {
            (true, false) => true,
            (false, true) => false,
            // A way between any two nodes asks more, if the edges turn out to have a direction.
            _ => claims.says(Tag::Reach) || claims.puts_in_order(),
        };
        Self {
            form,
            claims,
            groups,
            glossary: Vec::new(),
            open: Vec::new(),
            is_read,
            is_directed,
            samples,
        }
    }

    pub fn samples(&self) -> Option<Samples> {
        Samples::parse(&self.form, self.samples)
    }

    pub fn binder<'b>(&'b self, topic: &'b [FieldId]) -> Binder<'b> {
        Binder { form: &self.form, glossary: &self.glossary, topic, open: &self.open }
    }

    /// The fields of the line, or of the kind of query, that a claim was made with.
    pub fn topic(&self, claim: &Claim) -> Vec<FieldId> {
        // A command's limits may follow it as a sentence of their own.
        let is_its_command = |other: &&Claim| {
            other.says.tag == Tag::Command
                && (other.sentence..other.sentence + 2).contains(&claim.sentence)
        };
        let command = self.claims.claims.iter().rfind(is_its_command);
        let group = self
            .groups
            .iter()
            .rfind(|group| claim.line.is_some_and(|line| group.lines.start <= line));
        command
            .and_then(|command| self.command_fields(&command.says))
            .or(group.map(|group| group.fields.iter().map(|(field, _)| *field).collect()))
            .unwrap_or_default()
    }

    fn command_fields(&self, command: &Node) -> Option<Vec<FieldId>> {
        let word = Part::Word(command.kids.first()?.value());
        let rows = self.form.lists.iter().flat_map(|list| &list.row);
        let kinds =
            rows.filter_map(|part| if let Part::Either(kinds) = part { Some(kinds) } else { None });
        let kind =
            kinds.flatten().find(|kind| matches!(kind, Part::Line(parts) if parts[0] == word))?;
        Some(self.form.fields_in(kind))
    }

    /// Keeps what `add` does to the form, unless a sample refutes that. Gives whether `add` succeeded too. If it
    /// did not, the bounds that it found on the way are still better than guesses.
    pub fn attempt(
        &mut self,
        topic: &[FieldId],
        source: Source,
        add: &dyn Fn(&mut Facts) -> bool,
    ) -> bool {
        let mut facts = Facts {
            binder: self.binder(topic),
            form: self.form.clone(),
            source,
            is_directed: self.is_directed,
        };
        let is_added = add(&mut facts);
        let (form, known) = (facts.form, self.form.promises.len());
        let samples = Samples::parse(&form, self.samples);
        let agrees = samples.is_some_and(|samples| samples.keep(&form, &form.promises[known..]));
        if agrees {
            self.form = form;
        }
        is_added && agrees
    }
}
