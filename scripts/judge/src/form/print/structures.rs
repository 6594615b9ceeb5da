//! The calls to the kit that draw a graph, a grid or a pool.

use super::Printer;
use crate::form::expr::Expr;
use crate::form::{Edges, Feature, FieldId, Graph, Kind, ListId, Nature, Part, Pool};

impl Printer<'_> {
    /// The call that gives a list's edges, if it is a graph.
    pub(super) fn edges(&self, id: ListId) -> Option<String> {
        let Nature::Graph(edges) = self.form.lists[id].nature else { return None };
        let nodes = self.count(&self.form.nodes(id)?.pruned(&self.draws.spans));
        let count = self.count(&self.form.lists[id].length);
        let method = match edges {
            Edges { kind: Graph::Acyclic, .. } => "dag",
            Edges { kind: Graph::Simple, are_rising: true, .. } => "graph",
            Edges { are_rising: true, .. } => "connected_graph",
            Edges { kind, is_directed, repeats, .. } => {
                let promises = [
                    (is_directed, ".directed()"),
                    (repeats, ".repeated()"),
                    (kind >= Graph::Connected, ".connected()"),
                ];
                let calls = String::from_iter(promises.iter().filter(|own| own.0).map(|own| own.1));
                return Some(format!("kit::Graph::on({nodes}){calls}.draw(&mut tape, {count})"));
            }
        };
        Some(format!("tape.{method}({nodes}, {count})"))
    }

    /// Draws a pool, as an iterator that deals it out.
    pub(super) fn pool(&mut self, pool: &Pool) {
        let Some(list) = pool.list else { return };
        let name = self.variable(&Part::List(list));
        let tuple = |own: &Vec<i128>| Vec::from_iter(own.iter().map(i128::to_string)).join(", ");
        let filters =
            pool.except.iter().map(|own| format!(".filter(|&own| own != ({}))", tuple(own)));
        self.line(&format!("let mut {name} = {name}.into_iter(){};", String::from_iter(filters)));
    }

    /// Says whether the field comes from a pool.
    pub(super) fn deal(&mut self, field: FieldId) -> bool {
        let Some((Pool { list: Some(list), .. }, member)) = self.form.pool_of(field) else {
            return false;
        };
        if !self.drawn.contains(&field) {
            let name = &self.formulas.list_names[*list];
            self.line(&format!("let {} = {name}.next().unwrap();", self.pattern(member)));
            self.drawn.extend(member);
        }
        true
    }

    /// Draws a list with features as `board`, and says whether each row is one string.
    pub(super) fn board(&mut self, id: ListId) -> Option<bool> {
        let (form, features) = (self.form, &self.form.lists[id].features);
        let board = form.board(id).filter(|_| !features.is_empty())?;
        let (rows, columns) = (self.count(&form.lists[id].length), self.count(&board.columns));
        let is_text = matches!(form.fields[board.cell].kind, Kind::Text { .. });
        let literal = |cell: &String| if is_text { format!("{cell:?}") } else { cell.clone() };
        let is_placed = |cell: &String| {
            let places = |own: &Feature| matches!(own, Feature::Piece { cell: own, is_all: true, .. } if own == cell);
            features.iter().any(places)
        };
        let start = match form.cells(board.cell) {
            Some(cells) => {
                let free =
                    Vec::from_iter(cells.iter().filter(|cell| !is_placed(cell)).map(literal));
                format!("new(&mut tape, {rows}, {columns}, &[{}])", free.join(", "))
            }
            None => {
                format!("from(tape.matrix::<i64>({rows}, {columns}, {}))", self.range(board.cell))
            }
        };
        self.noted_line(&format!("let mut board = kit::Board::{start};"), &[board.cell]);

        let mut features = Vec::from_iter(features);
        features.sort_by_key(|feature| match feature {
            Feature::Border(_)
            | Feature::Diagonal(_)
            | Feature::Corner { .. }
            | Feature::At(..) => 0,
            Feature::Piece { .. } => 1,
            _ => 2,
        });
        let mut ends = Vec::new();
        for feature in features {
            let call = match feature {
                Feature::Border(cell) => format!("border({})", literal(cell)),
                Feature::Diagonal(cell) => format!("diagonal({})", literal(cell)),
                Feature::Corner { is_last, cell } => {
                    format!(
                        "set({}, {})",
                        if *is_last { "board.last()" } else { "(0, 0)" },
                        literal(cell)
                    )
                }
                Feature::At([row, column], cell) => {
                    format!("set(({}, {}), {})", self.count(row), self.count(column), literal(cell))
                }
                Feature::Piece { cell, count, .. } => {
                    ends.push(format!("board.find({})", literal(cell)));
                    format!(
                        "place(&mut tape, {}, {})",
                        literal(cell),
                        self.count(&Expr::Field(*count))
                    )
                }
                Feature::Way(open) => {
                    let ends = if ends.is_empty() {
                        "(0, 0), board.last()".into()
                    } else {
                        ends.join(", ")
                    };
                    format!("way(&mut tape, {ends}, {})", literal(open))
                }
                Feature::Region(background) => {
                    format!("one_region(&mut tape, {})", literal(background))
                }
                Feature::Symmetric => "mirror()".into(),
                Feature::Sorted => "sort()".into(),
            };
            self.line(&format!("board.{call};"));
        }
        Some(board.is_joined)
    }
}
