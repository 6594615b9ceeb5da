//! What is drawn for all rows of a list at once, and the head of the loop that goes through it.

use super::Printer;
use crate::form::expr::Expr;
use crate::form::{Direction, FieldId, ListId, Part};
use crate::generator::plan::strategy::{Column, GraphDraw, Items, Shape};

impl<'a> Printer<'a> {
    pub(super) fn open_loop(&mut self, id: ListId) {
        let list = &self.form.lists[id];
        let (length, mut sources, mut noted) = (self.count(&list.length), Vec::new(), Vec::new());
        for column in &self.plan.strategies.columns[id] {
            let source = match column {
                Column::Graph(graph) => self.graph(graph, &list.length),
                Column::Items(items) => self.kit_call(id, items).unwrap_or_else(|| {
                    let name = format!("all_{}", self.formulas.field_names[items.fields[0]]);
                    self.draw_items(id, items, &name);
                    name
                }),
            };
            noted.extend(column.fields().iter().filter(|field| !self.drawn.contains(field)));
            self.drawn.extend(column.fields());
            sources.push((self.pattern(column.fields()), source));
        }
        let zipped = sources.into_iter().reduce(|(a, first), (b, second)| {
            (format!("({a}, {b})"), format!("std::iter::zip({first}, {second})"))
        });
        let (pattern, source) = zipped.unwrap_or(("_".into(), format!("0..{length}")));
        self.noted_line(&format!("for {pattern} in {source} {{"), &noted);
        for graph in self
            .plan
            .strategies
            .graphs()
            .filter(|graph| graph.edges.list == id && graph.edges.first == 0)
        {
            let [from, to] = graph.edges.ends.map(|end| &self.formulas.field_names[end]);
            self.line(&format!("let ({from}, {to}) = ({from} - 1, {to} - 1);"));
        }
    }

    /// The call that draws so many edges.
    fn graph(&self, graph: &GraphDraw, edges: &Expr) -> String {
        let nodes = self.count(&graph.edges.nodes.pruned(&self.plan.draws.spans));
        let count = self.count(edges);
        let method = match (graph.shape, graph.is_rising) {
            (Shape::Forest, _) => {
                let tree = GraphDraw { shape: Shape::Tree, ..graph.clone() };
                return format!(
                    "{}.into_iter().take({count})",
                    self.graph(&tree, &graph.edges.nodes.clone().plus(-1))
                );
            }
            (Shape::Dag, _) => "dag",
            (Shape::Any, true) => "graph",
            (Shape::Connected | Shape::Tree, true) => "connected_graph",
            (Shape::Any | Shape::Connected | Shape::Tree, false) => {
                let option = match (graph.shape, graph.edges.is_directed) {
                    (Shape::Any, true) => ".directed()",
                    (Shape::Any, false) => "",
                    _ => ".connected()",
                };
                return format!("kit::Graph::on({nodes}){option}.draw(&mut tape, {count})");
            }
        };
        format!("tape.{method}({nodes}, {count})")
    }

    /// The one column that is all of a list's rows, if there is such.
    pub(super) fn whole_rows(&self, id: ListId) -> Option<&'a Items> {
        let [Column::Items(items)] = &self.plan.strategies.columns[id][..] else { return None };
        let parts = items.fields.iter().copied().map(Part::Value);
        parts.eq(self.form.lists[id].row.iter().cloned()).then_some(items)
    }

    /// A list or a matrix of plain integers, and their field.
    pub(super) fn in_one_call(&self, id: ListId) -> Option<(FieldId, String)> {
        let lists = &self.form.lists;
        match lists[id].row[..] {
            [Part::Value(field)] => {
                let free = Items { fields: vec![field], ..Items::default() };
                Some((field, self.kit_call(id, self.whole_rows(id).unwrap_or(&free))?))
            }
            [Part::List(inner)]
                if self.plan.strategies.columns[inner].is_empty()
                    && lists[inner].nature == lists[id].nature =>
            {
                let [Part::Value(field)] = lists[inner].row[..] else { return None };
                let [height, width] = [id, inner].map(|list| self.count(&lists[list].length));
                let is_shared = self.form.fields_in(&Part::List(id)) == [field]
                    && lists[inner]
                        .length
                        .fields()
                        .iter()
                        .all(|&length| self.form.fields[length].scope != Some(id));
                (is_shared && self.is_plain(field)).then(|| {
                    (
                        field,
                        format!(
                            "tape.matrix{}({height}, {width}, {})",
                            self.turbofish(field),
                            self.range(field)
                        ),
                    )
                })
            }
            _ => None,
        }
    }

    /// The kit draws a column of plain integers in one call.
    fn kit_call(&self, id: ListId, items: &Items) -> Option<String> {
        let [field] = items.fields[..] else { return None };
        if !self.is_plain(field) {
            return None;
        }
        let method = match (items.are_distinct, items.order.is_some()) {
            (true, true) => "increasing",
            (true, false) => "distinct",
            (false, true) => "sorted",
            (false, false) => "ints",
        };
        let count = self.count(&self.form.lists[id].length);
        let mut call =
            format!("tape.{method}{}({count}, {})", self.turbofish(field), self.range(field));

        if items.order == Some(Direction::Falling) {
            call = format!("Vec::from_iter({call}.into_iter().rev())");
        }
        Some(call)
    }

    /// Any other column is drawn item by item, and then put in order.
    pub(super) fn draw_items(&mut self, id: ListId, items: &Items, name: &str) {
        let Self { form, plan, .. } = *self;
        let length = self.count(&form.lists[id].length);
        let is_in_column = |field| {
            plan.strategies
                .column_of(form, field)
                .is_some_and(|column| column.fields() == items.fields)
        };
        if items.are_distinct {
            let binding = if items.order.is_some() { "let mut" } else { "let" };
            self.line(&format!("{binding} {name} = tape.different({length}, |tape| {{"));

            if let [only] = items.fields[..] {
                self.draw(&|field| field != only && is_in_column(field));
                let value = self.value(only);
                self.noted_line(&value, &items.fields);
                self.drawn.push(only);
            } else {
                self.draw(&is_in_column);
                self.line(&self.pattern(&items.fields));
            }

            self.line("});");
            self.line(&format!("tape.require({name}.len() == {length});"));
        } else {
            self.line(&format!("let mut {name} = Vec::new();"));
            self.line(&format!("for _ in 0..{length} {{"));
            self.draw(&is_in_column);
            self.line(&format!("{name}.push({});", self.pattern(&items.fields)));
            self.line("}");
        }

        if items.order.is_some() {
            self.line(&format!("{name}.sort();"));
        }
        if items.order == Some(Direction::Falling) {
            self.line(&format!("{name}.reverse();"));
        }
    }

    pub(super) fn pattern(&self, fields: &[FieldId]) -> String {
        let names = Vec::from_iter(fields.iter().map(|&field| &*self.formulas.field_names[field]));
        if let [only] = names[..] { only.into() } else { format!("({})", names.join(", ")) }
    }
}
