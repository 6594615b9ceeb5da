//! Holding each claim against the form and the samples, and settling which sentences are read.
//!
//! Claims that name their subject come first. Those about "the numbers" are then about what is left, and
//! a graph or a grid can be told only once its values have their bounds.

use super::binder::{Binder, Entry};
use super::claims::{Claim, Claims, Weight};
use super::facts::Facts;
use super::layout::prose::{Group, Layout};
use super::mention::Mention;
use super::tag::{Node, Tag};
use crate::form::fit::{Fit, fit};
use crate::form::{FieldId, Form, Part, Relation, Sign};

pub struct Reading<'a> {
    pub form: Form,
    pub samples: &'a [&'a str],
    pub story: &'a [String],
    pub claims: &'a Claims,
    pub groups: Vec<Group>,
    pub glossary: Vec<Entry>,
    pub open: Vec<FieldId>,
    /// For each sentence.
    pub is_read: Vec<bool>,
}

#[derive(Clone, Copy, PartialEq)]
enum Turn {
    Naming,
    Named,
    Nouns,
    Types,
    Cells,
    Structures,
    Freedoms,
    /// It is taken with the glossary, or with the types of the fields.
    Elsewhere,
}

fn turn(claim: &Claim) -> Turn {
    use Tag::*;
    let is_named =
        |subject: &Mention| subject.has(Names) || subject.slot.is_some() || subject.has(Nodes);
    let is_generic = |subject: &Mention| {
        subject
            .steps
            .iter()
            .all(|step| step.tag.is_generic() || step.tag.is_aspect() || step.tag == Info)
    };
    match claim.says.tag {
        Alias | Legend | Numbered | Command | Texts | Places => Turn::Elsewhere,
        Directed | Repeats => Turn::Freedoms,
        Tree | Connected | Acyclic | Simple | NoLoops | Reach | Border | Region | Symmetric
        | Corner | Columns => Turn::Structures,
        Distinct | Apart | Rising | Falling if !claim.subjects.iter().all(is_named) => {
            Turn::Structures
        }
        Prime | Palindrome | Somewhere | Within | Powers => Turn::Structures,
        Distinct | Apart if claim.subjects.iter().any(|own| own.has(Letter)) => Turn::Structures,
        Occurs => Turn::Cells,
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
    pub fn new(
        Layout { form, groups }: Layout,
        claims: &'a Claims,
        story: &'a [String],
        samples: &'a [&'a str],
    ) -> Self {
        let is_read = claims.sentences.iter().map(|sentence| sentence.is_read).collect();
        Self {
            form,
            samples,
            story,
            claims,
            groups,
            glossary: Vec::new(),
            open: Vec::new(),
            is_read,
        }
    }

    /// Gives nothing if the samples do not fit the form.
    pub fn settle(mut self) -> Option<Form> {
        self.name_strays();
        self.gather_nouns();
        self.find_types(&self.fit().filter(Fit::is_whole)?);
        // `edges.length == n - 1` may come before the sentence that tells what `n` is.
        let mut failed = self.try_all(Turn::Naming);
        failed.retain(|claim| !self.try_claim(claim));
        self.describe();
        failed.extend(self.try_all(Turn::Named));
        failed.extend(self.try_all(Turn::Nouns));
        self.find_indices();
        self.find_open();
        self.take(Turn::Types);
        self.take_legends();
        self.find_open();
        let mut unmet = self.retry(failed);
        unmet.extend(self.take(Turn::Cells));
        unmet.extend(self.take(Turn::Structures));
        self.find_graph();
        self.take(Turn::Freedoms);
        for (number, sentence) in self.claims.sentences.iter().enumerate() {
            if !self.is_read[number] && self.counts(number) {
                self.form.leave_unread(&sentence.text);
            }
        }
        super::guesses::alphabets(&mut self)?;
        // A guessed alphabet may be what a count of cells lacked. Its sentence stays quoted.
        unmet.retain(|claim| {
            self.counts(claim.sentence) && !(turn(claim) == Turn::Cells && self.try_claim(claim))
        });
        super::guesses::fill(&mut self)?;
        super::habits::keep(&mut self, &unmet);
        Some(self.form)
    }

    fn find_open(&mut self) {
        let fields = 0..self.form.fields.len();
        self.open = fields.filter(|&field| !self.form.is_bounded(field)).collect();
    }

    pub fn fit(&self) -> Option<Fit> {
        fit(&self.form, self.samples)
    }

    /// The fields of the line, or of the kind of query, that a claim was made with.
    pub fn topic(&self, claim: &Claim) -> Vec<FieldId> {
        // A command's limits may follow it as a sentence of their own.
        let own = |other: &&Claim| {
            other.says.tag == Tag::Command
                && (other.sentence..other.sentence + 2).contains(&claim.sentence)
        };
        let of_command = self
            .claims
            .claims
            .iter()
            .rfind(own)
            .and_then(|command| self.command_fields(&command.says));
        let group = self
            .groups
            .iter()
            .rfind(|group| claim.line.is_some_and(|line| group.lines.start <= line));
        of_command
            .or(group.map(|group| group.fields.iter().map(|(field, _)| *field).collect()))
            .unwrap_or_default()
    }

    pub fn binder<'b>(&'b self, topic: &'b [FieldId]) -> Binder<'b> {
        Binder { form: &self.form, glossary: &self.glossary, topic, open: &self.open }
    }

    pub fn counts(&self, sentence: usize) -> bool {
        let (form, sentence) = (&self.form, &self.claims.sentences[sentence]);
        match &sentence.weight {
            _ if sentence.is_of_lists && form.lists.is_empty() && form.texts().is_empty() => false,
            Weight::Counts | Weight::Introduces => true,
            Weight::IfAbout { subjects, is_limiting, is_stated } => {
                subjects.iter().any(|subject| self.is_ours(subject, *is_limiting, *is_stated))
            }
            Weight::Aside => false,
        }
    }

    fn is_ours(&self, subject: &Mention, is_limiting: bool, is_stated: bool) -> bool {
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

    /// Gives the claims that could not be added, whose sentences are not read.
    fn take(&mut self, turn: Turn) -> Vec<&'a Claim> {
        let failed = self.try_all(turn);
        failed.iter().for_each(|claim| self.is_read[claim.sentence] = false);
        failed
    }

    fn retry(&mut self, mut failed: Vec<&'a Claim>) -> Vec<&'a Claim> {
        failed.retain(|claim| {
            let holds = self.try_claim(claim);
            self.is_read[claim.sentence] &= holds;
            !holds
        });
        failed
    }

    /// Gives the claims that could not be added.
    fn try_all(&mut self, wanted: Turn) -> Vec<&'a Claim> {
        let mut claims =
            Vec::from_iter(self.claims.claims.iter().filter(|claim| turn(claim) == wanted));
        // A way is laid last, when the pieces are known. So is one list taken from another.
        claims
            .sort_by_key(|claim| matches!(claim.says.tag, Tag::Reach | Tag::Within | Tag::Columns));
        claims.retain(|claim| !self.try_claim(claim) && !self.is_scenery(claim));
        claims
    }

    /// Whether an introduction only defines something, or gives the size of what is not in the input.
    fn is_scenery(&self, claim: &Claim) -> bool {
        let is_named = |subject: &Mention| {
            subject.has(Tag::Names) && !self.binder(&[]).things(subject).is_empty()
        };
        let signs = claim.says.kids.iter().filter(|kid| kid.tag.is_comparison());
        let is_harmless = match claim.says.tag {
            Tag::Chain => signs.map(|sign| sign.tag).all(|sign| sign == Tag::Equal),
            tag => {
                (tag.is_comparison() || tag == Tag::Among) && !claim.subjects.iter().any(is_named)
            }
        };
        is_harmless && matches!(self.claims.sentences[claim.sentence].weight, Weight::Introduces)
    }

    /// A sentence that is not read, or need not be, still gives the bounds that a field would lack without it.
    fn try_claim(&mut self, claim: &Claim) -> bool {
        let sentence = &self.claims.sentences[claim.sentence];
        let is_sure = sentence.is_read && self.counts(claim.sentence) && !self.is_scenery(claim);
        let tag = claim.says.tag;
        let is_bound =
            tag == Tag::Chain || tag.is_comparison() || tag == Tag::Among || tag == Tag::Occurs;
        let is_free = matches!(turn(claim), Turn::Naming | Turn::Freedoms);
        if !is_sure
            && !is_bound
            && !is_free
            && (sentence.is_story && !self.counts(claim.sentence) || tag == Tag::Distinct)
        {
            return false;
        }
        let before = self.form.clone();
        let topic = self.topic(claim);
        let holds = self.attempt(&topic, &sentence.text, &|facts| facts.add(claim))
            || tag == Tag::Chain
                && self.form.relations == before.relations
                && self.attempt(&topic, &sentence.text, &|facts| {
                    facts.short_chains(&claim.says) && facts.keeps_to_rows(&claim.says)
                })
            || tag == Tag::Among
                && self.claims.says(Tag::Phrase)
                && self.attempt(&topic, &sentence.text, &|facts| facts.words_among(claim));
        // The story's formulas often define something, or give an example.
        let is_news = |relation: &Relation| {
            let is_open =
                |&field: &FieldId| field >= before.fields.len() || !before.is_bounded(field);
            relation.sign == Sign::Unequal && relation.fields().len() > 1
                || relation.fields().iter().any(is_open)
                    && (relation.sign != Sign::Equal || tag == Tag::Occurs)
        };
        let added = &self.form.relations[before.relations.len()..];
        if sentence.is_story
            && !is_sure
            && !is_free
            && tag != Tag::Among
            && !added.iter().any(is_news)
        {
            self.form = before;
            return false;
        }
        holds
    }

    /// Keeps what `add` does to the form, if it succeeds and the samples agree. Of a chain that fails in
    /// part, the rest is kept.
    pub fn attempt(
        &mut self,
        topic: &[FieldId],
        sentence: &str,
        add: &dyn Fn(&mut Facts) -> bool,
    ) -> bool {
        let mut facts = Facts { binder: self.binder(topic), form: self.form.clone(), sentence };
        let is_added = add(&mut facts);
        let mut form = facts.form;
        if !is_added {
            let bounds = form.relations.split_off(self.form.relations.len());
            form = self.form.clone();
            let known = form.fields.len();
            let is_plain = |own: &Relation| {
                own.sign == Sign::AtMost
                    && own.fields().iter().all(|&field| field < known)
                    && !self.form.ties_lists(own)
            };
            for own in bounds.into_iter().filter(is_plain) {
                form.relate(own.left, own.sign, own.right, sentence, own.basis);
            }
            if form.relations.len() == self.form.relations.len() {
                return false;
            }
        }
        let agrees = form.can_draw_patterns()
            && form.can_draw_pools()
            && fit(&form, self.samples).is_some_and(|fit| fit.misfits == 0);
        if agrees {
            self.form = form;
        }
        is_added && agrees
    }

    fn command_fields(&self, command: &Node) -> Option<Vec<FieldId>> {
        let word = Part::Word(command.kids.first()?.value());
        let kinds = self
            .form
            .lists
            .iter()
            .flat_map(|list| &list.row)
            .filter_map(|part| if let Part::Either(kinds) = part { Some(kinds) } else { None });
        let kind =
            kinds.flatten().find(|kind| matches!(kind, Part::Line(parts) if parts[0] == word))?;
        Some(self.form.fields_in(kind))
    }
}
