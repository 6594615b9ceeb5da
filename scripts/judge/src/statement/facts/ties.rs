//! What a statement promises across lists: that values differ wherever they stand, or come from another list.

use super::Facts;
use crate::form::expr::Expr;
use crate::form::{Basis, FieldId, Nature, Part, Pattern, Pool, Sign};
use crate::statement::formula::Operand;
use crate::statement::mention::Mention;
use crate::statement::names::Thing;
use crate::statement::tag::{Node, Tag};

impl Facts<'_> {
    /// Empty unless each thing is a plain value, or a list or a row of them.
    pub(super) fn values(&self, things: &[Thing]) -> Vec<FieldId> {
        let each = Vec::from_iter(things.iter().map(|thing| thing.fields(&self.form)));
        if each.iter().any(Vec::is_empty) { Vec::new() } else { each.concat() }
    }

    /// Two lists are drawn row by row, which keeps to `A_i < B_i`, but not to "A is less than B".
    pub fn keeps_to_rows(&self, says: &Node) -> bool {
        let nodes = says.descendants();
        let is_of_all = |node: &&Node| {
            node.tag == Tag::Total
                || matches!(node.tag, Tag::Min | Tag::Max) && node.kids.len() == 1
        };
        let names =
            nodes.iter().filter(|node| node.tag == Tag::Name).filter_map(|node| node.term());
        !self.form.relations[self.binder.form.relations.len()..]
            .iter()
            .any(|own| self.form.ties_lists(own))
            || matches!(says.tag, Tag::Chain | Tag::Counting)
                && !nodes.iter().any(is_of_all)
                && names.filter(|term| !term.subscripts.is_empty()).count() > 1
    }

    /// No two values of these fields are equal, within one test.
    pub fn all_different(&mut self, fields: &[FieldId]) -> bool {
        self.pool(fields.iter().map(|&field| vec![field]).collect(), Vec::new())
    }

    /// The same for tuples. A pool that already has one of them takes the others in.
    pub(super) fn pool(&mut self, members: Vec<Vec<FieldId>>, except: Vec<Vec<i128>>) -> bool {
        let Some(&first) = members.first().and_then(|member| member.first()) else { return false };
        let mut lists = self.form.enclosing(self.form.fields[first].scope).into_iter();
        let scope = lists.find(|&list| self.form.lists[list].nature == Nature::Tests);
        self.add_pool(Pool { members, except, scope, list: None })
    }

    /// Of tuples in brackets, each of fields or of constants.
    pub(super) fn points_apart(&mut self, says: &Node) -> bool {
        let tuples = says.kids.iter().map(|tuple| match self.binder.operand(tuple) {
            Operand::Tuple(things) => Some(things),
            _ => None,
        });
        tuples.collect::<Option<Vec<_>>>().is_some_and(|tuples| self.tuples_apart(&tuples))
    }

    pub(super) fn tuples_apart(&mut self, tuples: &[Vec<Thing>]) -> bool {
        let number = |own: &Thing| if let Thing::Number(own) = own { own.number() } else { None };
        let (mut members, mut except) = (Vec::new(), Vec::new());
        for tuple in tuples {
            match tuple.iter().map(number).collect() {
                Some(point) => except.push(point),
                None => members.push(self.values(tuple)),
            }
        }
        // `(x_i, y_i)` and `(x_j, y_j)` are one member.
        members.dedup();
        let mut widths = members.iter().map(Vec::len).chain(except.iter().map(Vec::len));
        widths.all(|width| width == tuples[0].len()) && self.pool(members, except)
    }

    pub fn add_pool(&mut self, mut pool: Pool) -> bool {
        let form = &mut self.form;
        let meets = |known: &mut Pool| known.members.iter().any(|own| pool.members.contains(own));
        for known in Vec::from_iter(form.pools.extract_if(.., meets)) {
            pool.members.retain(|own| !known.members.contains(own));
            pool.members.extend(known.members);
            pool.except.retain(|own| !known.except.contains(own));
            pool.except.extend(known.except);
        }
        for list in &mut form.lists {
            list.keys.retain(|key| !pool.members.contains(key));
        }
        let is_whole = |member: &Vec<FieldId>| {
            let scope = form.fields[member[0]].scope;
            let lists = form.enclosing(scope);
            member.len() == pool.members[0].len()
                && member.iter().all(|&own| form.fields[own].scope == scope)
                && pool.scope.is_none_or(|list| lists.contains(&list))
                && !lists.iter().any(|&list| matches!(form.lists[list].row[..], [Part::Either(_)]))
        };
        let is_sound = pool.members.iter().all(is_whole) && form.dealt(&pool).is_some();
        form.note(pool.members[0][0], self.sentence);
        form.pools.push(pool);
        is_sound
    }

    /// The last pool has every number from `first` on. Gives the greatest.
    pub fn fill_pool(&mut self, first: i128) -> Option<Expr> {
        let pool = self.form.pools.last()?.clone();
        let last = self.form.dealt(&pool)?.plus(first - 1);
        for field in pool.members.concat() {
            self.between(first, field, last.clone());
        }
        Some(last)
    }

    /// "It is in B", "it is a subset of B" or "it is a permutation of B". Both keep to the bounds of both.
    pub(super) fn within(&mut self, things: &[Thing], says: &Node) -> bool {
        let owner = says.kid(Tag::Thing).map(|own| self.binder.things(&Mention::new(own)));
        match (&self.values(things)[..], &self.values(&owner.unwrap_or_default())[..]) {
            (&[field], &[source]) if says.has(Tag::Permutation) => self.shuffled(field, source),
            (&[field], &[source]) => {
                let is_set = !says.has(Tag::Distinct) || self.distinct_rows(things);
                is_set && self.taken_from(field, source, Pattern::Within(source))
            }
            _ => false,
        }
    }

    pub fn shuffled(&mut self, field: FieldId, source: FieldId) -> bool {
        let (Some(own), Some(other)) = (self.form.flat_list(field), self.form.flat_list(source))
        else {
            return false;
        };
        // If either has no repeats, neither has.
        if !std::mem::take(&mut self.form.lists[own].keys).is_empty() {
            self.form.lists[other].keys = vec![vec![source]];
        }
        let [own, other] = [own, other].map(|list| self.form.lists[list].length.clone());
        self.compare(own, Tag::Equal, other, Basis::Stated);
        self.taken_from(field, source, Pattern::Shuffled(source))
    }

    fn taken_from(&mut self, field: FieldId, source: FieldId, pattern: Pattern) -> bool {
        let Some(list) = self.form.flat_list(source) else { return false };
        if self.form.fields[field].patterns.contains(&pattern) {
            return true;
        }
        let own = self.form.list_of(field).map(|own| &self.form.lists[own]);
        let needed = own.filter(|own| !own.keys.is_empty()).map(|own| own.length.clone());
        let length = self.form.lists[list].length.clone();
        self.compare(needed.unwrap_or(Expr::Number(1)), Tag::AtMost, length, Basis::Stricter);
        for own in self.form.relations.clone().into_iter().filter(|own| own.sign == Sign::AtMost) {
            for (from, to) in
                [(field, source), (source, field)].into_iter().filter(|way| own.has(way.0))
            {
                let [left, right] =
                    [&own.left, &own.right].map(|side| side.replace(from, &Expr::Field(to)));
                self.form.relate(left, Sign::AtMost, right, "", Basis::Stricter);
            }
        }
        self.form.fields[field].patterns.push(pattern);
        self.form.note(field, self.sentence);
        true
    }
}
