//! What holds between the rows of a list: that they differ, are in order, or are equally long.

use super::Facts;
use crate::form::expr::Expr;
use crate::form::{Condition, Direction, FieldId, Kind, ListId, Nature, Part};
use crate::statement::claims::Claim;
use crate::statement::formula;
use crate::statement::mention::Mention;
use crate::statement::names::{self, Thing};
use crate::statement::tag::{Node, Tag};

impl Facts<'_> {
    /// The fields of a list that is no part of a matrix, and that list.
    fn column(&self, things: &[Thing]) -> Option<(ListId, Vec<FieldId>)> {
        let form = &self.form;
        let mut fields = Vec::from_iter(things.iter().flat_map(|thing| thing.fields(form)));
        fields.sort_unstable();
        fields.dedup();
        let list = form.list_of(*fields.first()?)?;
        let is_flat = things == [Thing::List(list)]
            || form
                .enclosing(form.lists[list].scope)
                .iter()
                .all(|&outer| form.lists[outer].nature == Nature::Tests);
        let is_whole = !things.iter().any(|thing| matches!(thing, Thing::Letter(_)));
        let is_printed = |&field: &FieldId| {
            let cell = &form.fields[field];
            cell.scope == Some(list) && matches!(cell.kind, Kind::Integer | Kind::Text { .. })
        };
        let has_kinds = matches!(form.lists[list].row[..], [Part::Either(_)]);
        (is_flat && is_whole && !has_kinds && fields.iter().all(is_printed))
            .then_some((list, fields))
    }

    /// "The N points" are the rows of the one table, if its columns may be `x` and `y`.
    pub(super) fn rows_meant(&self, subject: &Mention) -> Vec<Thing> {
        let is_place = subject.steps.last().is_some_and(|step| step.tag == Tag::Place);
        let form = &self.form;
        let is_table = |&list: &ListId| {
            form.lists[list].nature != Nature::Tests && form.columns(list).len() > 1
        };
        // A point may also be an argument of its own, such as `start = [x, y]`.
        let has_lone_point = form.is_json && form.lists.len() > 1;
        let tables = Vec::from_iter((0..form.lists.len()).filter(is_table));
        let (&[list], true) =
            (&tables[..], is_place && !subject.has(Tag::Names) && !has_lone_point)
        else {
            return Vec::new();
        };
        let names =
            form.columns(list).into_iter().map(|field| form.fields[field].name.to_lowercase());
        let is_point = matches!(&*Vec::from_iter(names).join(" "), " " | "x y");
        Vec::from_iter(is_point.then_some(Thing::Row(list)))
    }

    /// The lists that these are the items of.
    pub(super) fn own_lists(&self, things: &[Thing]) -> Vec<Thing> {
        let list = |thing: &Thing| match thing {
            Thing::Number(Expr::Field(field)) => self.form.list_of(*field).map(Thing::List),
            _ => None,
        };
        things.iter().map(list).collect::<Option<_>>().unwrap_or_default()
    }

    pub(super) fn distinct_rows(&mut self, things: &[Thing]) -> bool {
        self.column(things).is_some_and(|(list, key)| self.promise(Condition::Distinct(list, key)))
    }

    /// "A and B differ" is said of two values, and "the pairs (A, B) differ" of rows. "All A and B differ"
    /// asks for both and more.
    pub(super) fn distinct_subjects(&mut self, claim: &Claim, things: &[Thing]) -> bool {
        if let [subject] = &claim.subjects[..] {
            // In "the values of `rows[i]`", the subscript tells that each row is meant alone.
            let owner = subject.steps.first().filter(|step| step.tag == Tag::Names);
            let owners = owner.map(|names| self.binder.named(names)).unwrap_or_default();
            match (things, &owners[..]) {
                ([Thing::Letter(_)], _) => return false,
                ([_], [row @ Thing::List(_)]) if self.own_lists(things) == [row.clone()] => {
                    return self.distinct_rows(&owners);
                }
                _ => {}
            }
        }
        let is_tuple = |subject: &Mention| {
            subject.names().is_some_and(|names| names.text.starts_with(['(', '[']))
        };
        let are_several = things.len() > 1
            && !claim.beside.contains(&Tag::Tuple)
            && (claim.subjects.len() > 1
                || claim.subjects.iter().any(|subject| {
                    subject.times.is_some() && subject.steps.len() == 1
                        || subject.names().is_some() && !is_tuple(subject)
                }));
        let lists = Vec::from_iter(
            things
                .iter()
                .flat_map(|thing| thing.fields(&self.form))
                .map(|field| self.form.list_of(field)),
        );
        // Of a matrix, it is the cells that differ, and not only its rows or those within one row.
        let fields = Vec::from_iter(things.iter().flat_map(|thing| thing.fields(&self.form)));
        let is_cell = |&field: &FieldId| {
            let outer = self.form.list_of(field).and_then(|list| self.form.lists[list].scope);
            outer.is_some_and(|outer| self.form.lists[outer].nature != Nature::Tests)
        };
        let has_subscript =
            |subject: &Mention| subject.terms().iter().any(|term| !term.subscripts.is_empty());
        let is_row = matches!(things, [Thing::List(_)]) && claim.subjects.iter().all(has_subscript);
        let are_tables =
            things.len() > 1 && things.iter().all(|thing| matches!(thing, Thing::Row(_)));
        if fields.iter().any(is_cell) && !is_row || are_tables {
            return false;
        } else if things.iter().all(|thing| matches!(thing, Thing::List(_)))
            && claim.says.tag == Tag::Distinct
        {
            return things.chunks(1).all(|one| self.distinct_rows(one));
        } else if !are_several && !lists.contains(&None) {
            return self.distinct_rows(things);
        }
        let is_clear = lists.iter().all(Option::is_none)
            || claim.says.tag == Tag::Apart
                && !claim.beside.contains(&Tag::Every)
                && lists.iter().all(|list| *list == lists[0]);
        let mut pairs = things
            .iter()
            .enumerate()
            .flat_map(|(at, a)| things[at + 1..].iter().map(move |b| (a, b)));
        is_clear && things.len() > 1 && pairs.all(|(a, b)| self.compare_things(a, Tag::Unequal, b))
    }

    pub(super) fn sorted(
        &mut self,
        things: &[Thing],
        direction: Direction,
        is_strict: bool,
    ) -> bool {
        let mut sort = |one: &[Thing]| {
            let Some((list, fields)) = self.column(one) else { return false };
            let [field] = fields[..] else { return false };
            self.form.fields[field].kind == Kind::Integer
                && self.promise(Condition::Sorted(list, field, direction))
                && (!is_strict || self.distinct_rows(one))
        };
        !things.is_empty() && things.chunks(1).all(&mut sort)
    }

    pub(super) fn search_tree(&mut self) -> bool {
        self.sorted(&names::node_lists(&self.form), Direction::Rising, true)
    }

    /// Of the numbers from the first that it names, or else from 1.
    pub(super) fn permutation(&mut self, things: &[Thing], says: &Node) -> bool {
        let first =
            says.kids.first().map_or(Some(1), |first| formula::value(&self.form, first)?.number());
        let Some(first) = first else { return false };

        things.chunks(1).all(|one| {
            let Some((list, fields)) = self.column(one) else { return false };
            let [field] = fields[..] else { return false };
            let last = self.form.lists[list].length.clone().plus(first - 1);
            self.between(first, field, last);
            self.form.fields[field].kind == Kind::Integer && self.distinct_rows(one)
        })
    }

    /// Of several things, or of all strings in a list.
    pub(super) fn same_length(&mut self, lengths: &[Thing]) -> bool {
        match lengths {
            [Thing::Number(Expr::Field(length))]
                if self.form.fields[*length].kind == Kind::Hidden =>
            {
                self.form.fields[*length].scope = None;
                true
            }
            [first, others @ ..] if !others.is_empty() => {
                others.iter().all(|other| self.compare_things(other, Tag::Equal, first))
            }
            _ => false,
        }
    }
}
