//! A list that is the edges of a graph.

use super::expr::Op;
use super::{Edges, Form, Kind, ListId, Nature, Part};

impl Form {
    /// The first list that may be edges.
    pub fn edges(&self, is_directed: bool) -> Option<Edges> {
        (0..self.lists.len()).find_map(|list| self.as_edges(list, is_directed))
    }

    /// Its rows must start with two numbers from one range.
    pub fn as_edges(&self, id: ListId, is_directed: bool) -> Option<Edges> {
        let list = &self.lists[id];
        let [from, to, ..] = self.columns(id)[..] else { return None };
        let is_plain = list.nature != Nature::Tests && !matches!(list.row[..], [Part::Either(_)]);
        let ([low, highs], [_, high]) = (self.outer_range(from)?, self.outer_range(to)?);
        let first = low.number().filter(|first| (0..=1).contains(first))?;
        let last = high.operands(Op::Min).into_iter().find(|bound| bound.number().is_none())?;
        let highs = highs.operands(Op::Min);
        let is_one_range = highs.contains(&last) || highs.contains(&last.clone().plus(-1));
        let are_whole = [from, to].iter().all(|&end| self.fields[end].kind == Kind::Integer);
        let nodes = last.plus(1 - first);
        // So few edges can join all nodes only if they go both ways.
        let is_directed = is_directed && list.length != nodes.clone().plus(-1);
        (is_plain && are_whole && is_one_range).then_some(Edges {
            list: id,
            ends: [from, to],
            first,
            nodes,
            is_directed,
        })
    }
}
