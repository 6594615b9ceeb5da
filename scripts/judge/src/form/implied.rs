//! The relations that a statement does not spell out, but that a generator must keep.

use super::expr::{Expr, Op};
use super::{Basis, Edges, Feature, FieldId, Form, Graph, Kind, ListId, Nature, Relation, Sign};

impl Form {
    /// A field's range, as far as it does not depend on the rest of its row.
    pub fn outer_range(&self, field: FieldId) -> Option<[Expr; 2]> {
        let is_outer = |bound: &Expr| {
            bound.fields().iter().all(|&other| self.fields[other].scope != self.fields[field].scope)
        };
        let (mut lows, mut highs) = (Vec::new(), Vec::new());
        for relation in self.relations.iter().filter(|relation| relation.sign != Sign::Unequal) {
            for (is_high, bound) in
                super::algebra::isolate(&relation.left, &relation.right, field).unwrap_or_default()
            {
                if is_outer(&bound) && (is_high || relation.sign == Sign::Equal) {
                    highs.push(bound.clone());
                }
                if is_outer(&bound) && (!is_high || relation.sign == Sign::Equal) {
                    lows.push(bound);
                }
            }
        }
        let join = |bounds: Vec<Expr>, op| bounds.into_iter().reduce(|a, b| a.op(op, b));
        Some([join(lows, Op::Max)?, join(highs, Op::Min)?])
    }

    /// The formula that a field is said to equal.
    pub fn equal_to(&self, field: FieldId) -> Option<Expr> {
        let mut equal = self.relations.iter().filter(|own| own.sign == Sign::Equal);
        equal.find_map(|own| super::algebra::other_side(own, field))
    }

    /// The number of a graph's nodes.
    pub fn nodes(&self, list: ListId) -> Option<Expr> {
        let Nature::Graph(Edges { first, .. }) = self.lists[list].nature else { return None };
        let [_, last] = self.outer_range(self.columns(list)[1])?;
        Some(last.plus(1 - first))
    }

    /// A list can be no longer than it has different rows, and has no negative length.
    pub(super) fn add_implied(&mut self) {
        let pairs =
            |count: Expr| count.clone().op(Op::Mul, count.plus(-1)).op(Op::Div, Expr::Number(2));
        for id in 0..self.lists.len() {
            let list = self.lists[id].clone();
            let (sentence, mut most) = (self.reason(id), Vec::new());
            if let Some(board) = self.board(id).filter(|_| !list.features.is_empty()) {
                self.require(Expr::Number(1), list.length.clone(), "");
                self.require(Expr::Number(1), board.columns, "");
            }
            for feature in &list.features {
                if let Feature::Piece { count, .. } = *feature {
                    self.require(Expr::Number(0), Expr::Field(count), "");
                }
            }
            if let (Nature::Graph(edges), Some(nodes)) = (list.nature, self.nodes(id)) {
                let others = nodes.clone().plus(-1);
                match edges {
                    Edges { kind: Graph::Tree, .. } => most.push(others.clone()),
                    Edges { repeats: true, .. } => self.require(Expr::Number(2), nodes.clone(), ""),
                    Edges { is_directed: true, .. } => {
                        most.push(nodes.clone().op(Op::Mul, others.clone()))
                    }
                    _ => most.push(pairs(nodes.clone())),
                }
                let least = match edges.kind {
                    Graph::Connected if edges.is_directed => nodes,
                    Graph::Connected | Graph::Tree => others,
                    _ => Expr::Number(0),
                };
                self.require(least, list.length.clone(), &sentence);
            }
            for key in &list.keys {
                let counts: Option<Vec<_>> =
                    key.iter().map(|&field| self.count_values(field)).collect();
                let are_related = self
                    .relations
                    .iter()
                    .any(|relation| key.iter().filter(|&&field| relation.has(field)).count() > 1);
                most.extend(match (counts, are_related) {
                    (Some(counts), true) => {
                        counts.into_iter().reduce(|a, b| a.op(Op::Max, b)).map(pairs)
                    }
                    (counts, _) => counts.into_iter().flatten().reduce(|a, b| a.op(Op::Mul, b)),
                });
            }
            for most in most {
                self.require(list.length.clone(), most, &sentence);
            }
            self.require_length(list.length);
        }
        for length in
            Vec::from_iter((0..self.fields.len()).filter_map(|field| self.length_of(field)))
        {
            self.require_length(Expr::Field(length));
        }
    }

    /// The sentence that stands for what a list's promises imply.
    fn reason(&self, list: ListId) -> String {
        let first = self.columns(list).first().map(|&first| &self.fields[first]);
        first.and_then(|first| first.notes.last().cloned()).unwrap_or_default()
    }

    /// With no bound on its length, a list may need more different rows or edges than there are.
    pub(super) fn give_up_promises(&mut self, sentence: &str) {
        for id in Vec::from_iter((0..self.lists.len()).filter(|&id| self.reason(id) == sentence)) {
            self.pools.retain(|pool| pool.list != Some(id));
            let list = &mut self.lists[id];
            list.keys.clear();
            if let Nature::Graph(_) = list.nature {
                list.nature = Nature::Plain;
            }
        }
    }

    /// Where a statement gives no least length, 0 may well not be meant.
    fn require_length(&mut self, length: Expr) {
        let has_own_low = |field: &FieldId| {
            let mut bounds = self.relations.iter().filter(|own| own.sign == Sign::AtMost);
            bounds.any(|bound| bound.right == Expr::Field(*field))
        };
        let has_low = |field: &FieldId| {
            let mut equals = self.relations.iter().filter(|own| own.sign == Sign::Equal);
            has_own_low(field)
                || equals.any(|own| own.has(*field) && own.fields().iter().any(has_own_low))
        };
        let least = if length.fields().iter().all(has_low) { 0 } else { 1 };
        // No part of a sum is negative.
        for part in length
            .operands(Op::Add)
            .into_iter()
            .filter(|part| *part != length && matches!(part, Expr::Field(_)))
        {
            self.require(Expr::Number(0), part, "");
        }
        self.require(Expr::Number(least), length, "");
    }

    fn require(&mut self, left: Expr, right: Expr, sentence: &str) {
        self.relations.push(Relation {
            left,
            sign: Sign::AtMost,
            right,
            sentence: sentence.into(),
            basis: Basis::Stricter,
        });
    }

    fn count_values(&self, field: FieldId) -> Option<Expr> {
        let own = &self.fields[field];
        if !own.choices.is_empty() {
            return Some(Expr::Number(own.choices.len() as i128));
        }
        let [low, high] = match self.length_of(field) {
            Some(length) if self.fields[length].scope != own.scope => {
                [Expr::Field(length), Expr::Field(length)]
            }
            length => self.outer_range(length.unwrap_or(field))?,
        };
        Some(match &own.kind {
            // So many letters are enough for any list, and keep the power from overflowing.
            Kind::Text { alphabet, .. } => {
                let letters = alphabet.chars().count().max(2) as i128;
                let enough = Expr::Number(i128::from((1_i128 << 24).ilog(letters)) + 1);
                Expr::Number(letters).op(Op::Pow, high.op(Op::Min, enough))
            }
            _ => {
                let rules_out = |own: &&Relation| {
                    let is_outer = |&other: &FieldId| {
                        other == field || self.fields[other].scope != self.fields[field].scope
                    };
                    own.sign == Sign::Unequal && own.has(field) && own.fields().iter().all(is_outer)
                };
                high.op(Op::Sub, low)
                    .plus(1 - self.relations.iter().filter(rules_out).count() as i128)
            }
        })
    }
}
