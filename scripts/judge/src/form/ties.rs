//! What ties values together that do not stand in one row: lists that run side by side, and values that
//! must all differ wherever they stand.

use super::expr::{Expr, Op};
use super::fit::are_different;
use super::{Basis, FieldId, Form, Kind, ListId, Nature, Part, Relation, Sign, algebra};

/// Values, or tuples such as points, no two of which are equal. They are drawn together, and then dealt out.
#[derive(Clone)]
pub struct Pool {
    /// Each has a field for every place of the tuple.
    pub members: Vec<Vec<FieldId>>,
    /// The tuples that none may be.
    pub except: Vec<Vec<i128>>,
    /// The list in each row of which it is drawn anew.
    pub scope: Option<ListId>,
    /// The list, not printed, that it is drawn as. `solve` adds it.
    pub list: Option<ListId>,
}

impl Pool {
    /// `columns` has the words that each field had within the pool's scope.
    pub fn holds(&self, columns: &[&[String]]) -> bool {
        let mut tuples =
            Vec::from_iter(self.except.iter().map(|own| own.iter().map(i128::to_string).collect()));
        for member in &self.members {
            let tuple = |row: usize| member.iter().map(|&own| columns[own][row].clone()).collect();
            tuples.extend((0..columns[member[0]].len()).map(tuple));
        }
        are_different::<Vec<String>>(tuples.into_iter())
    }
}

impl Form {
    /// The list that has only this integer, and is drawn whole before it is printed.
    pub fn flat_list(&self, field: FieldId) -> Option<ListId> {
        let own = &self.fields[field];
        own.scope.filter(|&list| {
            let list = &self.lists[list];
            own.kind == Kind::Integer
                && list.nature == Nature::Plain
                && list.row == [Part::Value(field)]
                && list.scope.is_none_or(|outer| self.lists[outer].nature == Nature::Tests)
        })
    }

    /// Whether the two are items of different lists that are equally long, as `A_i` and `B_i` may be.
    pub fn are_side_by_side(&self, a: FieldId, b: FieldId) -> bool {
        let (Some(a), Some(b)) = (self.flat_list(a), self.flat_list(b)) else { return false };
        let alike = |list: ListId| {
            let mut lengths = vec![self.lists[list].length.clone()];
            if let Expr::Field(length) = lengths[0] {
                let equal = self.relations.iter().filter(|own| own.sign == Sign::Equal);
                lengths.extend(equal.filter_map(|own| algebra::other_side(own, length)));
            }
            lengths
        };
        a != b
            && self.lists[a].scope == self.lists[b].scope
            && alike(a).iter().any(|length| alike(b).contains(length))
    }

    pub fn ties_lists(&self, relation: &Relation) -> bool {
        let fields = relation.fields();
        fields.iter().any(|&a| fields.iter().any(|&b| self.are_side_by_side(a, b)))
    }

    /// `columns` has the words that each field had in one row of the scope, and `values` the single values.
    pub(super) fn ties_hold(
        &self,
        scope: Option<ListId>,
        columns: &[&[String]],
        values: &[Option<i128>],
    ) -> bool {
        let mut pools = self.pools.iter().filter(|pool| pool.scope == scope);
        let is_here = |field: FieldId| {
            self.flat_list(field).is_some_and(|list| self.lists[list].scope == scope)
        };
        let is_taken = |field: FieldId| {
            let patterns = self.fields[field].patterns.iter();
            patterns
                .filter(|own| own.source().is_some_and(is_here))
                .all(|own| own.holds_across(field, columns))
        };
        let holds_in_each_row = |relation: &Relation| {
            let items = Vec::from_iter(relation.fields().into_iter().filter(|&own| is_here(own)));
            let [first, ..] = items[..] else { return true };
            let mut values = values.to_vec();
            !self.ties_lists(relation)
                || (0..columns[first].len()).all(|row| {
                    for &item in &items {
                        values[item] = columns[item].get(row).and_then(|word| word.parse().ok());
                    }
                    relation.holds(&values) != Some(false)
                })
        };
        let mut stated = self.relations.iter().filter(|own| own.basis == Basis::Stated);
        let is_test = scope.is_none_or(|list| self.lists[list].nature == Nature::Tests);
        pools.all(|pool| pool.holds(columns))
            && (!is_test || (0..self.fields.len()).all(is_taken) && stated.all(holds_in_each_row))
    }

    /// The pool that a field is dealt from, and its fellows in the tuple.
    pub fn pool_of(&self, field: FieldId) -> Option<(&Pool, &[FieldId])> {
        self.pools.iter().find_map(|pool| {
            Some((pool, &pool.members.iter().find(|member| member.contains(&field))?[..]))
        })
    }

    /// Whether nothing is asked of a pool's fields but to lie in a range that is known before it is drawn.
    pub fn can_draw_pools(&self) -> bool {
        let can_deal = |pool: &Pool, field: FieldId| {
            let own = &self.fields[field];
            own.kind == Kind::Integer
                && own.choices.is_empty()
                && own.patterns.is_empty()
                && !self.is_count(field)
                && !self.is_drawn_by_its_list(field)
                && self
                    .relations
                    .iter()
                    .all(|own| !own.has(field) || self.pool_keeps(pool, field, own))
        };
        are_different(self.pools.iter().flat_map(|pool| pool.members.concat()))
            && self
                .pools
                .iter()
                .all(|pool| pool.members.concat().into_iter().all(|own| can_deal(pool, own)))
    }

    /// Whether the relation is a bound that is known in time, or says what the pool does anyway.
    fn pool_keeps(&self, pool: &Pool, field: FieldId, relation: &Relation) -> bool {
        let is_outer = |other: FieldId| {
            self.pool_of(other).is_none() && [None, pool.scope].contains(&self.fields[other].scope)
        };
        let is_member =
            |side: &Expr| matches!(*side, Expr::Field(own) if pool.members.contains(&vec![own]));
        match relation.sign {
            Sign::AtMost => relation.fields().into_iter().all(|own| own == field || is_outer(own)),
            Sign::Unequal => is_member(&relation.left) && is_member(&relation.right),
            Sign::Equal => false,
        }
    }

    /// How many values or tuples are dealt. Gives nothing if that is not known before the first is.
    pub fn dealt(&self, pool: &Pool) -> Option<Expr> {
        let mut count = Expr::Number(0);
        for member in &pool.members {
            let lists = self.enclosing(self.fields[member[0]].scope).into_iter();
            let lists = lists.take_while(|&list| Some(list) != pool.scope);
            let lengths = lists.map(|list| self.lists[list].length.clone());
            count = count.op(Op::Add, lengths.fold(Expr::Number(1), |a, b| a.op(Op::Mul, b)));
        }
        let is_known = |field: FieldId| [None, pool.scope].contains(&self.fields[field].scope);
        count.fields().into_iter().all(is_known).then_some(count)
    }

    /// Gives each pool a list of different rows, within the bounds of all its members.
    pub(super) fn add_pool_lists(&mut self) {
        for (id, pool) in self.pools.clone().into_iter().enumerate() {
            let Some(dealt) = self.dealt(&pool) else { continue };
            let list =
                self.add_list("different", dealt.plus(pool.except.len() as i128), Vec::new());
            let mut key = Vec::new();
            for place in 0..pool.members[0].len() {
                let field = self.add_field("", Kind::Integer, Some(list));
                for member in pool.members.iter().map(|member| member[place]) {
                    let bounds = self.relations.iter().filter(|own| own.has(member));
                    for own in
                        Vec::from_iter(bounds.filter(|own| own.sign == Sign::AtMost).cloned())
                    {
                        let [left, right] = [own.left, own.right]
                            .map(|side| side.replace(member, &Expr::Field(field)));
                        self.relate(left, Sign::AtMost, right, &own.sentence, Basis::Stricter);
                    }
                    for note in self.fields[member].notes.clone() {
                        self.note(field, &note);
                    }
                }
                key.push(field);
            }
            let own = &mut self.lists[list];
            own.row = key.iter().copied().map(Part::Value).collect();
            (own.scope, own.keys) = (pool.scope, vec![key]);
            self.pools[id].list = Some(list);
        }
    }
}
