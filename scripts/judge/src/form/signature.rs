//! The form that a function's signature gives, with no limits yet.

use super::expr::{Expr, Span};
use super::promise::{Condition, Relation, Source};
use super::{Form, Kind, ListId, Nature, Part};
use crate::source::signature::Signature;
use crate::source::types::Type;

impl Form {
    /// `columns` names the values in a row, for a parameter whose rows are tuples.
    pub fn of_signature(signature: &Signature, columns: &dyn Fn(usize) -> Vec<String>) -> Self {
        let mut form = Self { is_json: true, ..Self::default() };
        for (index, param) in signature.params.iter().enumerate() {
            let part = form.add_argument(&param.name, &param.kind, None, &columns(index));
            form.parts.push(part);
        }
        form
    }

    /// The constructor's call, and then any number of calls to the methods.
    pub fn of_class(name: &str, constructor: &Signature, methods: &[Signature]) -> Self {
        let mut form = Self { is_json: true, ..Self::default() };
        let first = form.add_call(name, constructor, None);
        let count = form.add_field("call_count", Kind::Hidden, None);

        let list = form.add_list("", Expr::Field(count), Vec::new());
        let calls = methods.iter().map(|method| form.add_call(&method.name, method, Some(list)));
        form.lists[list].row = vec![Part::Either(calls.collect())];
        form.parts = vec![first, Part::List(list)];
        form
    }

    fn add_call(&mut self, name: &str, signature: &Signature, scope: Option<ListId>) -> Part {
        let params = signature.params.iter();
        let arguments = params.map(|param| self.add_argument(&param.name, &param.kind, scope, &[]));
        Part::Call { name: name.into(), arguments: arguments.collect() }
    }

    /// All rows of a matrix have one length, which is safe even where they need not.
    fn add_argument(
        &mut self,
        name: &str,
        kind: &Type,
        scope: Option<ListId>,
        columns: &[String],
    ) -> Part {
        let (item, nature) = match kind {
            Type::List(item) => (&**item, Nature::Plain),
            Type::LinkedList => (&Type::Scalar("i32"), Nature::LinkedList),
            Type::Tree => (&Type::Scalar("i32"), Nature::BinaryTree),
            _ => return self.add_value(name, kind, scope),
        };
        let length = self.add_field("", Kind::Hidden, None);
        let list = self.add_list(name, Expr::Field(length), Vec::new());
        (self.lists[list].scope, self.lists[list].nature) = (scope, nature);
        self.lists[list].row = match item {
            Type::List(cell) if !columns.is_empty() => columns
                .iter()
                .map(|column| self.add_argument(column, cell, Some(list), &[]))
                .collect(),
            _ => vec![self.add_argument("", item, Some(list), &[])],
        };
        self.tell_places(list, name);
        Part::List(list)
    }

    /// Gives the items of a parameter their places, as `grid[i][j]` or `edges[i][2]`.
    fn tell_places(&mut self, list: ListId, path: &str) {
        let index = ["i", "j", "k"].get(path.matches('[').count()).unwrap_or(&"_");
        let row = self.lists[list].row.clone();
        if let Expr::Field(length) = self.lists[list].length {
            self.fields[length].place = format!("the length of {path}");
        }
        for (column, part) in row.iter().enumerate() {
            let column = if row.len() > 1 { format!("[{column}]") } else { String::new() };
            let path = format!("{path}[{index}]{column}");
            match *part {
                Part::List(inner) => self.tell_places(inner, &path),
                Part::Value(field) => self.fields[field].place = path,
                _ => {}
            }
        }
    }

    fn add_value(&mut self, name: &str, kind: &Type, scope: Option<ListId>) -> Part {
        let field_kind = match kind {
            Type::Scalar("bool") => Kind::Bool,
            Type::Scalar("f32" | "f64") => Kind::Real { places: 0 },
            _ => Kind::Integer,
        };
        let field = self.add_field(name, field_kind, scope);
        match kind {
            Type::Text => _ = self.make_text(field),
            Type::Char => {
                let length = self.make_text(field);
                self.lay_down(Relation::equal(Expr::Field(length), Expr::Number(1)));
            }
            Type::Node => self.doubts.push(format!("`{name}` need not be a node of the tree")),
            Type::Scalar(name) => self.fields[field].room = room(name),
            _ => {}
        }
        Part::Value(field)
    }

    /// For a skeleton: limits that work, for the user to replace.
    pub fn add_example_limits(&mut self) {
        for field in 0..self.fields.len() {
            if self.length_of(field).is_some() {
                let condition = Condition::Letters(field, "abc".into());
                self.promise(condition, Source::Layout);
            } else if !self.is_bounded(field) {
                self.lay_down(Relation::at_most(Expr::Number(1), Expr::Field(field)));
                self.lay_down(Relation::at_most(Expr::Field(field), Expr::Number(100)));
            }
        }
    }
}

/// As much of an integer type's range as the kit's `i64` has.
fn room(scalar: &str) -> Span {
    let bits = scalar[1..].parse::<u32>().unwrap_or(64).min(64);
    match &scalar[..1] {
        "u" => [0, (1 << bits.min(63)) - 1],
        "i" => [-1 << (bits - 1), (1 << (bits - 1)) - 1],
        _ => [i64::MIN.into(), i64::MAX.into()],
    }
}
