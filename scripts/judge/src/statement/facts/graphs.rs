//! What a statement promises of a list of edges.

use super::Facts;
use crate::form::expr::Expr;
use crate::form::{Condition, Graph, Nature};
use crate::statement::tag::Tag;

impl Facts<'_> {
    pub fn graph(&mut self, property: Tag) -> bool {
        let Some(edges) = self.form.edges(self.is_directed) else {
            return property == Tag::Tree
                && self.form.lists.iter().any(|list| list.nature == Nature::BinaryTree);
        };
        match property {
            Tag::NoLoops => {
                self.compare(Expr::Field(edges.ends[0]), Tag::Unequal, Expr::Field(edges.ends[1]));
                true
            }
            Tag::Tree => self.promise(Condition::Graph(edges, Graph::Tree)),
            Tag::Connected | Tag::Reach => {
                !edges.is_directed && self.promise(Condition::Graph(edges, Graph::Connected))
            }
            Tag::Acyclic => self.promise(Condition::Graph(edges, Graph::Acyclic)),
            _ => self.promise(Condition::Graph(edges, Graph::Simple)),
        }
    }
}
