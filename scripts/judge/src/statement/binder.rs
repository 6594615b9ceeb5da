//! Finding what a mention means: by its name, by a noun that the statement gave to a value, or by its type.

use super::lexer::Term;
use super::mention::{self, Mention};
use super::names::{self, Thing};
use super::tag::{Node, Tag};
use crate::form::{FieldId, Form, Kind, List, Part};

/// A noun for some things.
pub struct Entry {
    pub nouns: Vec<Node>,
    pub things: Vec<Thing>,
    pub slot: Option<usize>,
    /// The words around it.
    pub context: String,
}

#[derive(Clone, Copy)]
pub struct Binder<'a> {
    pub form: &'a Form,
    pub glossary: &'a [Entry],
    /// The fields of the line that is being described.
    pub topic: &'a [FieldId],
    /// Those that had no upper bound after all that names them was read.
    pub open: &'a [FieldId],
}

impl Binder<'_> {
    /// Empty if it is not known.
    pub fn things(&self, mention: &Mention) -> Vec<Thing> {
        let in_slot =
            self.glossary.iter().filter(|entry| entry.slot.is_some() && entry.slot == mention.slot);
        let in_slot = Vec::from_iter(in_slot.flat_map(|entry| entry.things.clone()));
        if !in_slot.is_empty() {
            let added = &mention.steps[mention.steps.len() - mention.added..];
            return added.iter().fold(in_slot, |things, step| self.aspect(&things, step.tag));
        }
        self.follow(&mention.steps, mention.is_general)
    }

    /// If two lines have values of one name, the line at hand is meant.
    pub fn resolve(&self, term: &Term) -> (Vec<Thing>, Vec<String>) {
        let (mut things, scripts) = names::resolve(self.form, term);
        let is_near =
            |thing: &Thing| thing.fields(self.form).iter().any(|field| self.topic.contains(field));
        if things.iter().any(is_near) {
            things.retain(is_near);
        }
        (things, scripts)
    }

    pub fn named(&self, names: &Node) -> Vec<Thing> {
        let mut all = Vec::new();
        for term in mention::terms(names) {
            let (things, scripts) = self.resolve(term);
            let is_one = !names.has(Tag::Ellipsis) && self.picks_one(&things, &scripts);
            if things.is_empty() && !names.has(Tag::Ellipsis) || is_one {
                return Vec::new();
            }
            all.extend(things.into_iter().filter(|thing| !all.contains(thing)).collect::<Vec<_>>());
        }
        all
    }

    /// Whether a subscript singles out one item of a list, as in `A_1` or `A_{i+1}`.
    pub fn picks_one(&self, things: &[Thing], scripts: &[String]) -> bool {
        let fields = Vec::from_iter(things.iter().flat_map(|thing| thing.fields(self.form)));
        let is_item = things.iter().any(|thing| matches!(thing, Thing::Letter(_)))
            || fields.iter().any(|&field| self.form.list_of(field).is_some());
        // In `edges[i][0]`, the second subscript picks a column.
        let is_column = fields
            .iter()
            .filter_map(|&field| self.form.list_of(field))
            .any(|list| self.form.is_json && self.form.lists[list].row.len() > 1);
        let is_fixed = |script: &String| {
            !script.chars().all(char::is_alphabetic)
                || names::is_name(self.form, script) && !names::is_index_letter(script)
        };
        is_item && scripts.iter().take(if is_column { 1 } else { 3 }).any(is_fixed)
    }

    fn follow(&self, steps: &[Node], is_general: bool) -> Vec<Thing> {
        let Some((last, before)) = steps.split_last() else {
            return self.of_type(Tag::Info, is_general);
        };
        if before.iter().any(|step| step.tag == Tag::Nth) {
            return Vec::new();
        }
        let by_noun = if last.tag.is_generic() { Vec::new() } else { self.by_noun(steps) };
        match last.tag {
            // Of two runs of names, the first must not be dropped.
            Tag::Names if before.last().is_some_and(|step| step.tag == Tag::Names) => Vec::new(),
            Tag::Names => self.named(last),
            // "The y coordinate" is y, whatever else is a coordinate.
            Tag::Place if before.last().is_some_and(|step| step.tag == Tag::Names) => {
                self.follow(before, is_general)
            }
            _ if !by_noun.is_empty() => by_noun,
            Tag::Nodes => names::node_lists(self.form),
            Tag::Calls => {
                let is_calls =
                    |list: &&List| self.form.is_json && matches!(list.row[..], [Part::Either(_)]);
                self.form
                    .lists
                    .iter()
                    .filter(is_calls)
                    .map(|list| Thing::Number(list.length.clone()))
                    .collect()
            }
            Tag::Info | Tag::About => self.follow(before, is_general),
            tag if tag.is_generic() => {
                let owners =
                    if before.is_empty() { Vec::new() } else { self.follow(before, is_general) };
                match (&owners[..], tag) {
                    ([], _) if before.iter().all(|step| step.tag.is_generic()) => {
                        self.of_type(tag, is_general)
                    }
                    ([], _) => self.by_noun(steps),
                    _ => owners,
                }
            }
            tag if tag.is_aspect() => {
                let owners = match (before, tag) {
                    ([], Tag::Length | Tag::Letter) => self.of_type(Tag::Texts, is_general),
                    ([], _) => self.of_type(Tag::List, is_general),
                    _ => self.follow(before, is_general),
                };
                self.aspect(&owners, tag)
            }
            _ => Vec::new(),
        }
    }

    fn aspect(&self, owners: &[Thing], aspect: Tag) -> Vec<Thing> {
        // "The sum of A and B" is not the sum of each.
        if aspect == Tag::Total && owners.len() > 1 {
            return Vec::new();
        }
        let each = Vec::from_iter(owners.iter().map(|owner| owner.aspect(self.form, aspect)));
        if each.iter().any(Vec::is_empty) { Vec::new() } else { each.concat() }
    }

    /// The last noun must agree. The one before it tells namesakes apart, and must at least stand near.
    pub fn by_noun(&self, steps: &[Node]) -> Vec<Thing> {
        let Some((head, before)) = steps.split_last() else { return Vec::new() };
        let has_head = |entry: &&Entry| entry.nouns.last().is_some_and(|noun| are_same(noun, head));
        let mut entries = Vec::from_iter(self.glossary.iter().filter(has_head));
        let is_measure = head.tag.is_aspect();
        match before.last() {
            Some(owner) => {
                let is_owned = |entry: &&Entry| {
                    entry.nouns.iter().rev().skip(1).any(|noun| are_same(noun, owner))
                };
                let are_bare = entries.iter().all(|entry| entry.nouns.len() == 1);
                if entries.iter().any(is_owned) || is_measure && !are_bare {
                    entries.retain(is_owned);
                    keep_closest(&mut entries, steps);
                } else {
                    entries.retain(|entry| entry.context.contains(&owner.text));
                }
            }
            None if is_measure => entries.clear(),
            None => {}
        }
        let mut things = Vec::new();
        for thing in entries.into_iter().flat_map(|entry| &entry.things) {
            if !things.contains(thing) {
                things.push(thing.clone());
            }
        }
        things
    }

    /// "The numbers" are those of the line at hand that have no bound of their own, or else all of it.
    fn of_type(&self, kind: Tag, is_general: bool) -> Vec<Thing> {
        let form = self.form;
        let fits = |&field: &FieldId| match kind {
            _ if form.fields[field].kind == Kind::Hidden => false,
            Tag::Texts => form.length_of(field).is_some(),
            Tag::List => form.list_of(field).is_some(),
            Tag::Numbers => form.length_of(field).is_none(),
            _ => true,
        };
        let mut pool = Vec::from_iter(self.topic.iter().copied().filter(fits));
        if pool.is_empty() || is_general {
            pool = (0..form.fields.len()).filter(fits).collect();
        }
        let is_open = |field: &FieldId| self.open.contains(field);
        let is_item = |field: &FieldId| form.list_of(*field).is_some();
        if kind == Tag::Texts {
            // What is said of "the string" goes for the others too, if they have no limits of their own.
            pool = (0..form.fields.len())
                .filter(|field| fits(field) && (is_open(field) || pool.contains(field)))
                .collect();
        } else if pool.iter().any(is_open) {
            pool.retain(is_open);
        } else if !is_general && pool.iter().any(is_item) {
            pool.retain(is_item);
        }
        let thing = |field: FieldId| match form.enclosing(form.fields[field].scope).last() {
            Some(&list) if kind == Tag::List && form.is_json => Thing::List(list),
            _ => Thing::of_field(form, field),
        };
        let mut things = Vec::from_iter(pool.into_iter().map(thing));
        things.dedup();
        things
    }
}

/// Of "the number of people" and "the number of people who left", the one that ends most like the mention.
fn keep_closest(entries: &mut Vec<&Entry>, steps: &[Node]) {
    let likeness = |entry: &Entry| {
        let pairs = entry.nouns.iter().rev().zip(steps.iter().rev());
        let shared = pairs.take_while(|(noun, step)| are_same(noun, step)).count();
        (shared, shared == entry.nouns.len())
    };
    let best = entries.iter().map(|entry| likeness(entry)).max();
    entries.retain(|entry| Some(likeness(entry)) == best);
}

/// A compound ends with the noun that it is a kind of.
pub fn are_same(known: &Node, noun: &Node) -> bool {
    let is_synonym =
        matches!(noun.tag, Tag::Count | Tag::Length | Tag::Items | Tag::Queries | Tag::Place);
    is_synonym && known.tag == noun.tag
        || !noun.text.is_empty() && known.text.to_lowercase().ends_with(&noun.text.to_lowercase())
}
