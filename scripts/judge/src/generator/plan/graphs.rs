//! The one way to draw a list of edges that meets all that is promised of it as a graph.

use super::strategy::{GraphDraw, Limit, Shape};
use crate::form::algebra::isolate;
use crate::form::expr::{Expr, Op};
use crate::form::{Condition, Edges, Form, Graph, ListId, Promise, Relation, Sign, Source};

/// Different pairs of different nodes are a simple graph, even where the statement speaks of none.
pub fn implied(form: &Form, list: ListId) -> Option<Promise> {
    let edges = form.as_edges(list, true)?;
    let [from, to] = edges.ends.map(Expr::Field);
    let is_apart = |relation: &Relation| {
        let is_unequal =
            relation.sign == Sign::Unequal && relation.left == from && relation.right == to;
        is_unequal || *relation == Relation::at_most(from.clone(), to.clone().plus(-1))
    };
    let has_graph = form
        .conditions()
        .any(|known| matches!(known, Condition::Graph(known, _) if known.list == list));
    let distinct = Condition::Distinct(edges.list, edges.ends.to_vec());
    let promise = form.promises.iter().find(|promise| promise.condition == distinct)?;
    (form.relations().any(is_apart) && !has_graph)
        .then(|| Promise { condition: Condition::Graph(edges, Graph::Simple), ..promise.clone() })
}

/// Gives nothing if this promise cannot be met together with the others.
pub fn choose(form: &Form, edges: &Edges, promise: usize) -> Option<(GraphDraw, Vec<Limit>)> {
    let condition = |graph| Condition::Graph(edges.clone(), graph);
    let has = |graph| form.promises(&condition(graph));
    let is_simple = |known: &Promise| {
        known.condition == condition(Graph::Simple) && known.source != Source::Caution
    };
    let [from, to] = edges.ends;
    let is_rising = form
        .relations()
        .any(|relation| relation.sign == Sign::AtMost && relation.has(from) && relation.has(to));
    let shape = match (has(Graph::Connected), has(Graph::Acyclic), edges.is_directed) {
        (true, _, true) => return None,
        _ if has(Graph::Tree) => Shape::Tree,
        (true, true, false) => Shape::Tree,
        (true, false, false) => Shape::Connected,
        (false, true, false) => Shape::Forest,
        (false, true, true) if !is_rising => Shape::Dag,
        (false, ..) => Shape::Any,
    };

    let (nodes, count) = (edges.nodes.clone(), form.lists[edges.list].length.clone());
    let others = nodes.clone().plus(-1);
    let is_two_way = edges.is_directed && !is_rising && shape != Shape::Dag;
    let ways = Expr::Number(if is_two_way { 1 } else { 2 });
    let room = nodes.clone().op(Op::Mul, others.clone()).op(Op::Div, ways);
    let mut limits = vec![(Expr::Number(1), nodes, true)];
    limits.push(match shape {
        Shape::Tree | Shape::Forest => (count.clone(), others.clone(), true),
        // No edge is drawn twice, even where the statement allows that.
        Shape::Any | Shape::Connected | Shape::Dag => {
            (count.clone(), room, form.promises.iter().any(is_simple))
        }
    });
    if matches!(shape, Shape::Connected | Shape::Tree) {
        limits.push((others.clone(), count, true));
    }
    for end in edges.ends.map(Expr::Field) {
        limits.push((Expr::Number(edges.first), end.clone(), false));
        limits.push((end, others.clone().plus(edges.first), false));
    }
    let limit = |(less, more, is_needed)| Limit {
        relation: Relation::at_most(less, more),
        blame: Some(promise),
        is_needed,
    };
    let graph = GraphDraw { edges: edges.clone(), shape, is_rising };
    Some((graph, limits.into_iter().map(limit).collect()))
}

/// Whether every edge that is drawn keeps the relation anyway.
pub fn keeps(graph: &GraphDraw, relation: &Relation) -> bool {
    let [from, to] = graph.edges.ends;
    let sides = [relation.left.clone(), relation.right.clone()];
    if relation.sign == Sign::Unequal {
        return sides == [from, to].map(Expr::Field) || sides == [to, from].map(Expr::Field);
    } else if relation.sign == Sign::Equal || relation.has(from) == relation.has(to) {
        let orders =
            [0, -1].map(|gap| Relation::at_most(Expr::Field(from), Expr::Field(to).plus(gap)));
        return orders.contains(relation);
    }
    let end = if relation.has(from) { from } else { to };
    let least = Expr::Number(graph.edges.first + i128::from(graph.is_rising && end == to));
    let greatest = graph
        .edges
        .nodes
        .clone()
        .plus(graph.edges.first - 1 - i128::from(graph.is_rising && end == from));
    let is_loose = |(is_high, bound): (bool, Expr)| {
        let slack = if is_high {
            bound.op(Op::Sub, greatest.clone())
        } else {
            least.clone().op(Op::Sub, bound)
        };
        slack.number().is_some_and(|slack| slack >= 0)
    };
    isolate(&relation.left, &relation.right, end)
        .is_some_and(|bounds| bounds.into_iter().all(is_loose))
}
