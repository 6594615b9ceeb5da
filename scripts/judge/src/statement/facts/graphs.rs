//! What a statement promises of a list of edges.

use super::Facts;
use crate::form::expr::{Expr, Op};
use crate::form::{Basis, Edges, Form, Graph, Kind, ListId, Nature, Part, Sign};
use crate::statement::claims::Claim;
use crate::statement::names::Thing;
use crate::statement::tag::Tag;

/// The first list whose rows start with two numbers from one range, and its first node.
pub fn edges(form: &Form) -> Option<(ListId, i128)> {
    (0..form.lists.len()).find_map(|list| {
        let [u, v, ..] = form.columns(list)[..] else { return None };
        let is_plain = form.lists[list].nature != Nature::Tests
            && !matches!(form.lists[list].row[..], [Part::Either(_)]);
        let ([low, highs], [_, high]) = (form.outer_range(u)?, form.outer_range(v)?);
        let first = low.number().filter(|first| (0..=1).contains(first))?;
        let last = high.operands(Op::Min).into_iter().find(|bound| bound.number().is_none())?;
        let highs = highs.operands(Op::Min);
        let are_whole = [u, v].iter().all(|&end| form.fields[end].kind == Kind::Integer);
        (is_plain && are_whole && (highs.contains(&last) || highs.contains(&last.plus(-1))))
            .then_some((list, first))
    })
}

impl Facts<'_> {
    pub fn graph(&mut self, promise: Tag) -> bool {
        let has_tree = self.form.lists.iter().any(|list| list.nature == Nature::BinaryTree);
        let Some((list, first)) = edges(&self.form) else {
            return has_tree && promise == Tag::Tree;
        };
        let [u, v, ..] = self.form.columns(list)[..] else { return false };
        let kind = match promise {
            Tag::NoLoops => {
                self.compare(Expr::Field(u), Tag::Unequal, Expr::Field(v), Basis::Stated);
                return true;
            }
            Tag::Tree => Graph::Tree,
            Tag::Connected => Graph::Connected,
            Tag::Acyclic => Graph::Acyclic,
            _ => Graph::Simple,
        };
        // The kit can put the lesser node first. That is all that may be asked of the two.
        let mut both = self.form.relations.iter().filter(|own| own.has(u) && own.has(v));
        let are_rising = both.clone().any(|relation| relation.sign == Sign::AtMost);
        let is_more = both.any(|own| {
            own.sign == Sign::Equal || own.sign == Sign::AtMost && own.left != Expr::Field(u)
        });
        let own = &mut self.form.lists[list];
        own.keys.retain(|key| key[..] != [u, v]);
        let is_keyed = own
            .keys
            .iter()
            .flatten()
            .chain(own.order.as_ref().map(|(field, _)| field))
            .any(|field| [u, v].contains(field));
        let kind = if kind == Graph::Acyclic && are_rising { Graph::Simple } else { kind };
        let new = Edges { kind, first, is_directed: false, repeats: false, are_rising };
        let known = if let Nature::Graph(known) = own.nature { known.kind } else { kind };
        own.nature = Nature::Graph(Edges { kind: if known > kind { known } else { kind }, ..new });
        self.form.note(u, self.sentence);
        let are_at_odds =
            [[known, kind], [kind, known]].contains(&[Graph::Acyclic, Graph::Connected]);
        !is_more && !is_keyed && !are_at_odds
    }

    /// "Each road has the length 1" tells why the edges have no weights.
    pub(super) fn has_no_weights(&self, claim: &Claim) -> bool {
        claim.subjects.iter().all(|own| own.has(Tag::Edges) && !own.has(Tag::Count))
            && !claim.subjects.is_empty()
            && edges(&self.form).is_some_and(|(list, _)| self.form.columns(list).len() == 2)
            && self.value(&claim.says) == Some(Thing::Number(Expr::Number(1)))
    }

    /// Edges may have a direction, or come twice. Where that cannot be drawn, leaving it out is only stricter.
    pub fn allow(&mut self, freedom: Tag) -> bool {
        for list in &mut self.form.lists {
            if let Nature::Graph(
                edges @ Edges { kind: Graph::Simple | Graph::Connected, are_rising: false, .. },
            ) = &mut list.nature
            {
                edges.is_directed |= freedom == Tag::Directed;
                edges.repeats |= freedom == Tag::Repeats;
            }
        }
        true
    }
}
