//! What a name in a statement stands for, and the parts and measures of that.

use super::lexer::Term;
use super::tag::Tag;
use crate::form::expr::{Expr, Op};
use crate::form::{FieldId, Form, ListId, Nature, Part};
use crate::source::entry::folded;

#[derive(Clone, Debug, PartialEq)]
pub enum Thing {
    Number(Expr),
    /// The sum of this over all its rows.
    Total(Expr),
    Text(FieldId),
    /// Any one letter of a string.
    Letter(FieldId),
    List(ListId),
    /// Any one row of a list of tuples.
    Row(ListId),
}

impl Thing {
    pub fn of_field(form: &Form, field: FieldId) -> Self {
        if form.length_of(field).is_some() {
            Self::Text(field)
        } else {
            Self::Number(Expr::Field(field))
        }
    }

    pub fn of_part(form: &Form, part: &Part) -> Option<Self> {
        match part {
            Part::Value(field) => Some(Self::of_field(form, *field)),
            Part::List(list) => Some(Self::List(*list)),
            _ => None,
        }
    }

    /// The printed fields that it has.
    pub fn fields(&self, form: &Form) -> Vec<FieldId> {
        match self {
            Self::Number(Expr::Field(field)) | Self::Text(field) | Self::Letter(field) => {
                vec![*field]
            }
            Self::List(list) | Self::Row(list) => form.items(*list),
            _ => Vec::new(),
        }
    }

    /// Outside JSON, `A` in `A_1 … A_N` stands both for an item and for the list.
    pub fn length(&self, form: &Form) -> Option<Expr> {
        match self {
            Self::Text(field) => form.length_of(*field).map(Expr::Field),
            Self::List(list) => Some(form.lists[*list].length.clone()),
            Self::Row(list) => Some(Expr::Number(form.lists[*list].row.len() as i128)),
            Self::Number(Expr::Field(field)) if !form.is_json => {
                Some(form.lists[form.list_of(*field)?].length.clone())
            }
            _ => None,
        }
    }

    /// Empty if it has no such part or measure.
    pub fn aspect(&self, form: &Form, aspect: Tag) -> Vec<Self> {
        let parts = |list: ListId| {
            form.lists[list].row.iter().filter_map(|part| Self::of_part(form, part)).collect()
        };
        match (aspect, self) {
            (Tag::Count, Self::Text(_) | Self::Row(_)) => Vec::new(),
            (Tag::Length | Tag::Count, _) => Vec::from_iter(self.length(form).map(Self::Number)),
            (Tag::Items, Self::List(list)) if form.is_json && form.lists[*list].row.len() > 1 => {
                vec![Self::Row(*list)]
            }
            (Tag::Items, Self::List(list) | Self::Row(list)) if form.is_json => parts(*list),
            (Tag::Items, Self::Text(field)) if form.list_of(*field).is_none() => {
                vec![Self::Letter(*field)]
            }
            (Tag::Letter, Self::Text(field)) => vec![Self::Letter(*field)],
            (Tag::Total, Self::List(list)) if form.items(*list).len() == 1 => {
                Self::of_field(form, form.items(*list)[0]).aspect(form, aspect)
            }
            (Tag::Items, _) => vec![self.clone()],
            (Tag::Absolute, Self::Number(value)) => vec![Self::Number(absolute(value.clone()))],
            (Tag::Total, Self::Number(value)) => {
                Vec::from_iter(form.rows_of(value).map(|_| Self::Total(value.clone())))
            }
            _ => Vec::new(),
        }
    }
}

pub fn absolute(value: Expr) -> Expr {
    value.clone().op(Op::Max, Expr::Number(0).op(Op::Sub, value))
}

/// The name without any subscript: `x` for `x_1`.
fn stem(name: &str) -> &str {
    name.rsplit_once('_').filter(|(_, script)| script.len() == 1).map_or(name, |(stem, _)| stem)
}

pub fn is_name(form: &Form, name: &str) -> bool {
    !named(form, name).is_empty()
}

pub fn is_index_letter(name: &str) -> bool {
    ["i", "j", "k"].contains(&name)
}

/// A function's parameters are in snake case, where its statement has camel case.
fn named(form: &Form, name: &str) -> Vec<Thing> {
    let fields = |fits: &dyn Fn(&str) -> bool| {
        let ids = (0..form.fields.len()).filter(|&id| fits(&form.fields[id].name));
        Vec::from_iter(ids.map(|id| Thing::of_field(form, id)))
    };
    let plain = folded(name);
    let is_it = |known: &str| {
        !known.is_empty() && (known == name || form.is_json && folded(known) == plain)
    };
    let lists = (0..form.lists.len()).filter(|&list| form.is_json && is_it(&form.lists[list].name));

    let exact = [Vec::from_iter(lists.map(Thing::List)), fields(&is_it)].concat();
    if exact.is_empty() { fields(&|known| !known.is_empty() && stem(known) == name) } else { exact }
}

/// The lists whose items are nodes.
pub fn node_lists(form: &Form) -> Vec<Thing> {
    let has_nodes =
        |&list: &ListId| matches!(form.lists[list].nature, Nature::LinkedList | Nature::BinaryTree);
    (0..form.lists.len()).filter(has_nodes).map(Thing::List).collect()
}

/// A term may stand for several things, as `x_i` does for `x_1` and `x_2`. Gives none if it is not known.
/// Also gives the subscripts that are not a part of the name.
pub fn resolve(form: &Form, term: &Term) -> (Vec<Thing>, Vec<String>) {
    let (name, scripts) = (&term.name, &term.subscripts[..]);
    if let Some((last, others)) = scripts.split_last() {
        for whole in [format!("{name}_{last}"), format!("{name}{last}")] {
            let things = named(form, &whole);
            if !things.is_empty() && (whole.contains('_') || !is_name(form, name)) {
                return (things, others.to_vec());
            }
        }
    }
    let mut things = named(form, name);
    // Copied text has `Ai` for `A_i`.
    if let (true, Some(short)) = (things.is_empty(), name.strip_suffix(['i', 'j'])) {
        return (named(form, short), vec![name[short.len()..].into()]);
    }
    // In `S_i` for `S_1` and `S_2`, the first subscript has done its work.
    let is_stem = |thing: &Thing| {
        !form.is_json && thing.fields(form).iter().all(|&field| form.fields[field].name != *name)
    };
    let scripts = &scripts[usize::from(!scripts.is_empty() && things.iter().all(is_stem))..];
    for (index, script) in scripts.iter().enumerate() {
        things = things.iter().flat_map(|thing| step(form, thing, script, index)).collect();
    }
    (things, scripts.to_vec())
}

fn step(form: &Form, thing: &Thing, script: &str, index: usize) -> Vec<Thing> {
    let depth = |field: FieldId| {
        let lists = form.enclosing(form.fields[field].scope).into_iter();
        lists.filter(|&list| form.lists[list].nature != Nature::Tests).count()
    };
    match thing {
        Thing::List(_) => thing.aspect(form, Tag::Items),
        Thing::Row(_) => {
            let columns = thing.aspect(form, Tag::Items);
            script
                .parse()
                .map_or(columns.clone(), |at: usize| Vec::from_iter(columns.get(at).cloned()))
        }
        Thing::Text(field) if index >= depth(*field) => {
            vec![Thing::Letter(*field)]
        }
        _ => vec![thing.clone()],
    }
}
