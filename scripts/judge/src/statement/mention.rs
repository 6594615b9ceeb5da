//! A phrase that refers to a part of the input, as the steps that lead to it. "The length of each word of
//! S" is `S`, its items, their length.

use super::lexer::Term;
use super::tag::{Node, Tag};

#[derive(Clone, Debug, Default)]
pub struct Mention {
    pub steps: Vec<Node>,
    /// How many of the thing there are.
    pub times: Option<Node>,
    /// It is said of all the input.
    pub is_general: bool,
    /// Its place among the things of all lines, if it introduces a value there.
    pub slot: Option<usize>,
    /// How many steps lead on from that value.
    pub added: usize,
}

impl Mention {
    pub fn new(thing: &Node) -> Self {
        let owners = thing.all(Tag::Owner).flat_map(|owner| owner.all(Tag::Thing)).map(Self::new);
        let mut steps = Vec::from_iter(owners.flat_map(|owner| owner.steps));
        // An empty `Texts` is no noun, but says that letters follow.
        let is_step =
            |kid: &&Node| kid.tag.is_step() && (kid.tag != Tag::Texts || !kid.text.is_empty());
        steps.extend(thing.kids.iter().filter(is_step).cloned());
        Self {
            steps,
            times: thing
                .kid(Tag::Times)
                .and_then(|times| times.kids.iter().find(|kid| kid.tag != Tag::Counted).cloned()),
            is_general: thing.descendants().iter().any(|node| node.tag == Tag::Every),
            ..Self::default()
        }
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.steps.iter().any(|step| step.tag == tag)
    }

    /// Where the names stand that it gives to the thing itself, as against those of an owner.
    fn naming(&self) -> Option<usize> {
        let at = self.steps.iter().rposition(|step| step.tag == Tag::Names)?;
        let after = &self.steps[at + 1..];
        let is_type = |step: &Node| step.tag.is_generic() || step.tag == Tag::About;
        let is_own = match after {
            [] => true,
            [only] if only.tag == Tag::Numbers => true,
            _ => after[0].tag == Tag::About && after.iter().all(is_type),
        };
        is_own.then_some(at)
    }

    pub fn names(&self) -> Option<&Node> {
        Some(&self.steps[self.naming()?])
    }

    pub fn terms(&self) -> Vec<&Term> {
        self.names().map(terms).unwrap_or_default()
    }

    /// The steps that say what the thing is: without its names, and without a noun of type after another.
    pub fn nouns(&self) -> &[Node] {
        let mut steps = &self.steps[..self.naming().unwrap_or(self.steps.len())];
        if let Some(at) = steps.iter().rposition(|step| step.tag == Tag::About) {
            steps = &steps[..at];
        }
        if let [_, .., last] = steps
            && (last.tag == Tag::Info
                || last.tag == Tag::Numbers && steps[steps.len() - 2].tag == Tag::Role)
        {
            steps = &steps[..steps.len() - 1];
        }
        steps
    }

    /// The noun of type that it ends with, if any.
    pub fn kind(&self) -> Option<Tag> {
        let last = self.steps.iter().rfind(|step| step.tag != Tag::Names)?;
        last.tag.is_generic().then_some(last.tag)
    }

    /// It only stands for whatever is named with it.
    pub fn is_vague(&self) -> bool {
        self.steps.last().is_none_or(|step| step.tag == Tag::Info)
    }

    /// "The length" is that of the last subject.
    pub fn lacks_owner(&self) -> bool {
        let is_measure = self.steps.iter().all(|step| step.tag.is_aspect());
        !self.steps.is_empty() && is_measure && !self.is_general
    }

    pub fn of(&self, owner: &Self) -> Self {
        let steps = [&owner.steps[..], &self.steps].concat();
        Self { steps, added: owner.added + self.steps.len(), ..owner.clone() }
    }
}

pub fn terms(names: &Node) -> Vec<&Term> {
    names.kids.iter().filter_map(Node::term).collect()
}
