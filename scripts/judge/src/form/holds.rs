//! Whether an input keeps a promise. This shares no code with the drawing of inputs, and so can test it.

use super::expr::Expr;
use super::input::{Input, Row};
use super::promise::{Condition, Direction, Edges, Graph, Relation, Spelling};
use super::{FieldId, Form, Kind, ListId};
use std::collections::{BTreeMap, BTreeSet};

/// Trying every factor would take too long, and a small one shows a misreading.
const MAX_FACTOR: i128 = 1000;

impl Condition {
    pub fn holds(&self, form: &Form, input: &Input) -> bool {
        let each_table = |list: ListId, test: &dyn Fn(usize, &[&Row]) -> bool| {
            input.tables(form, list).iter().all(|(owner, rows)| test(*owner, rows))
        };
        match self {
            Self::Relation(relation) => is_related(form, input, relation),
            Self::Total { item, bound, is_upper } => totals(form, input, item, bound)
                .into_iter()
                .all(|[total, bound]| if *is_upper { total <= bound } else { total >= bound }),
            Self::OneOf(field, choices) if form.fields[*field].kind == Kind::Hidden => {
                input.numbers(*field).all(|number| choices.contains(&number.to_string()))
            }
            Self::OneOf(field, choices) => {
                input.words(*field).all(|word| choices.iter().any(|choice| choice == word))
            }
            Self::Multiple { field, factor, rest } => (0..input.rows.len()).all(|row| {
                let Some(number) = input.rows[row].number(*field) else { return true };
                let factor = factor.value(&input.values(form, row));
                factor.is_none_or(|factor| {
                    (number - rest).checked_rem(factor).unwrap_or(number - rest) == 0
                })
            }),
            Self::Prime(field) => input
                .numbers(*field)
                .all(|number| number > 1 && (2..number.min(MAX_FACTOR)).all(|by| number % by != 0)),
            Self::Letters(field, alphabet) => {
                let is_signed = form.promises(&Self::Spelled(*field, Spelling::Numeral));
                let mut words = input
                    .words(*field)
                    .map(|word| word.strip_prefix('-').filter(|_| is_signed).unwrap_or(word));
                words.all(|word| word.chars().all(|letter| alphabet.contains(letter)))
            }
            Self::Spelled(field, spelling) => input.words(*field).all(|word| match spelling {
                Spelling::Phrase => word.is_empty() || word.split(' ').all(|part| !part.is_empty()),
                Spelling::Numeral => word.len() < 2 || !word.starts_with('0'),
            }),
            Self::Distinct(list, key) => each_table(*list, &|_, rows| {
                are_different(
                    rows.iter().map(|row| Vec::from_iter(key.iter().map(|&field| row.word(field)))),
                )
            }),
            Self::Sorted(list, field, direction) => each_table(*list, &|_, rows| {
                rows.iter().map(|row| (row.number(*field), row.word(*field))).is_sorted_by(
                    |a, b| match direction {
                        Direction::Rising => a <= b,
                        Direction::Falling => a >= b,
                    },
                )
            }),
            Self::Graph(edges, graph) => each_table(edges.list, &|owner, rows| {
                let nodes = edges.nodes.value(&input.values(form, owner)).unwrap_or(0);
                is_graph(edges, *graph, nodes, rows)
            }),
        }
    }
}

fn is_related(form: &Form, input: &Input, relation: &Relation) -> bool {
    let fields = relation.fields();
    input.rows.iter().enumerate().all(|(at, row)| {
        let is_no_number = |&field: &FieldId| {
            row.word(field).is_some()
                && row.number(field).is_none()
                && form.fields[field].kind != Kind::Bool
        };
        let is_concerned = fields.iter().any(|&field| row.number(field).is_some());
        !fields.iter().any(is_no_number)
            && (!is_concerned || relation.is_true(&input.values(form, at)) != Some(false))
    })
}

/// The item's sum and the bound, for each row that has a bound of its own, or else for the whole input.
fn totals(form: &Form, input: &Input, item: &Expr, bound: &Expr) -> Vec<[i128; 2]> {
    let (inner, outer) = (form.rows_of(item), form.rows_of(bound));
    let mut totals = BTreeMap::new();
    for (at, row) in input.rows.iter().enumerate() {
        if row.list == outer {
            totals.extend(bound.value(&input.values(form, at)).map(|bound| (at, [0, bound])));
        }
        if row.list == inner
            && let Some(owner) = input.outwards(at).find(|row| totals.contains_key(row))
            && let Some([total, _]) = totals.get_mut(&owner)
        {
            *total = item.value(&input.values(form, at)).unwrap_or(0).saturating_add(*total);
        }
    }
    totals.into_values().collect()
}

fn are_different<T: Ord>(mut items: impl Iterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.all(|item| seen.insert(item))
}

fn is_graph(edges: &Edges, graph: Graph, nodes: i128, rows: &[&Row]) -> bool {
    let pairs =
        Vec::from_iter(rows.iter().map(|row| edges.ends.map(|end| row.number(end).unwrap_or(0))));
    let reversed = Vec::from_iter(pairs.iter().map(|&[from, to]| [to, from]));
    let both_ways = [&pairs[..], &reversed].concat();
    let reaches_all = |arcs: &[[i128; 2]]| reached(arcs, edges.first).len() as i128 >= nodes;
    match (graph, edges.is_directed) {
        (Graph::Simple, true) => {
            pairs.iter().all(|[from, to]| from != to) && are_different(pairs.iter())
        }
        (Graph::Simple, false) => are_different(both_ways.iter()),
        (Graph::Connected, true) => reaches_all(&pairs) && reaches_all(&reversed),
        (Graph::Connected, false) => reaches_all(&both_ways),
        (Graph::Tree, _) => pairs.len() as i128 == nodes - 1 && reaches_all(&both_ways),
        (Graph::Acyclic, true) => {
            pairs.iter().all(|&[from, to]| !reached(&pairs, to).contains(&from))
        }
        // A forest has one edge fewer than nodes in each of its trees.
        (Graph::Acyclic, false) => {
            let trees =
                BTreeSet::from_iter(pairs.iter().map(|&[from, _]| reached(&both_ways, from)));
            trees.iter().map(|tree| tree.len() - 1).sum::<usize>() == pairs.len()
        }
    }
}

fn reached(arcs: &[[i128; 2]], start: i128) -> BTreeSet<i128> {
    let arcs = BTreeSet::from_iter(arcs.iter().copied());
    let (mut seen, mut waiting) = (BTreeSet::from([start]), vec![start]);
    while let Some(node) = waiting.pop() {
        for &[_, next] in arcs.range([node, i128::MIN]..=[node, i128::MAX]) {
            if seen.insert(next) {
                waiting.push(next);
            }
        }
    }
    seen
}
