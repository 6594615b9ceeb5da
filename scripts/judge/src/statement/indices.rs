//! Values that number something, such as a vertex, and so need no bound of their own.

use super::binder::{Entry, are_same};
use super::formula;
use super::names::Thing;
use super::reading::Reading;
use super::tag::{Node, Tag};
use crate::form::expr::Expr;
use crate::form::{FieldId, Kind, Nature, Source};

impl Reading<'_> {
    pub fn entries(&self, field: FieldId) -> impl Iterator<Item = &Entry> {
        self.glossary
            .iter()
            .filter(move |entry| entry.things.contains(&Thing::Number(Expr::Field(field))))
    }

    /// The single integers that are known before a field is drawn.
    pub fn counts_for(&self, field: FieldId) -> Vec<FieldId> {
        let form = &self.form;
        let counts_tests = |other: FieldId| {
            form.lists.iter().any(|list| list.nature == Nature::Tests && list.length.has(other))
        };
        let is_count = |&other: &FieldId| {
            let is_before = other < field || form.is_json && form.list_of(field).is_some();
            is_before
                && form.fields[other].kind == Kind::Integer
                && form.list_of(other).is_none()
                && !counts_tests(other)
        };
        (0..form.fields.len()).filter(is_count).collect()
    }

    /// Bounds the field by `first..` as many as `count`, if the samples agree.
    pub fn number_from(
        &mut self,
        field: FieldId,
        first: i128,
        count: Expr,
        source: Source,
    ) -> bool {
        self.attempt(&[], source, &|facts| {
            facts.between(first, field, count.clone().plus(first - 1));
            true
        })
    }

    /// A value that numbers a thing goes from 1 to the count of it, unless a sentence gives another range.
    pub fn find_indices(&mut self) {
        for field in 0..self.form.fields.len() {
            let has_ends = self.form.is_bounded(field) && self.form.has_end(field, false);
            if has_ends || self.form.fields[field].kind != Kind::Integer {
                continue;
            }
            let is_index = self
                .entries(field)
                .any(|entry| entry.nouns.last().is_some_and(|noun| noun.tag == Tag::Index));
            let count = self.count_of(field, is_index).map(Expr::Field);
            let mut numbered =
                self.claims.claims.iter().filter(|claim| claim.says.tag == Tag::Numbered);
            let stated = numbered.find_map(|claim| {
                let mut ends = claim.says.all(Tag::Sum).map(|end| formula::value(&self.form, end));
                let first = ends.next()??.number()?;
                let all =
                    ends.next().flatten().map(|last| last.plus(1 - first)).or(count.clone())?;
                let is_ours =
                    count.as_ref().map_or(is_index, |count| count.fields() == all.fields());
                is_ours.then_some((first, all, Source::Sentence(claim.sentence)))
            });
            if let Some((first, all, source)) =
                stated.or(count.map(|count| (1, count, Source::Layout)))
            {
                self.number_from(field, first, all, source);
            }
        }
    }

    /// The count of the things that a field numbers. Its noun says so, or is the noun that a count is of.
    fn count_of(&self, field: FieldId, is_index: bool) -> Option<FieldId> {
        let is_its_noun = |noun: &Node| {
            let mut nouns = self
                .entries(field)
                .flat_map(|entry| entry.nouns.iter().rev().take(1 + usize::from(is_index)));
            nouns.any(|known| are_same(known, noun))
        };
        let counts_it = |entry: &Entry| matches!(&entry.nouns[..], [.., noun, head] if head.tag == Tag::Count && is_its_noun(noun));
        // A list does not number its own rows, unless it has one less, as a tree has.
        let rows = self.form.list_of(field).map(|list| &self.form.lists[list].length);
        let mut counts = self.counts_for(field);
        counts.retain(|&count| rows != Some(&Expr::Field(count)));
        let named =
            Vec::from_iter(counts.iter().filter(|&&count| self.entries(count).any(counts_it)));
        match named[..] {
            [] => counts.first().filter(|_| is_index).copied(),
            [only] => Some(*only),
            _ => None,
        }
    }
}
