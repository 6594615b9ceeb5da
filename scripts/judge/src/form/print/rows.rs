//! The head of the loop over a list's rows, and what is drawn for all rows before it.

use super::Printer;
use crate::form::{Edges, FieldId, ListId, Nature, Part};

impl Printer<'_> {
    /// Starts the loop over a list's rows, which goes through whatever is drawn for all rows at once.
    pub(super) fn open_loop(&mut self, id: ListId) {
        let (form, list) = (self.form, &self.form.lists[id]);
        let (length, columns) = (self.count(&list.length), form.columns(id));
        let mut sources = Vec::new();
        sources.extend(self.edges(id).map(|call| (columns[..2].to_vec(), call)));
        sources.extend(list.counter.map(|counter| (vec![counter], format!("1..={length}"))));
        for &field in &columns {
            if self.is_plain(field)
                && (list.keys.contains(&vec![field])
                    || form.has_column_pattern(field)
                    || list.order.is_some_and(|(own, _)| own == field))
            {
                sources.push((vec![field], self.column(id, field)));
            }
        }
        for other in Vec::from_iter(columns.iter().flat_map(|&field| self.neighbours(field))) {
            let items = form.flat_list(other).map(|list| self.variable(&Part::List(list)));
            sources.extend(items.map(|items| (vec![other], format!("{items}.clone()"))));
        }
        for (number, key) in (1..).zip(&list.keys) {
            if !sources.iter().any(|(fields, _)| fields.iter().any(|field| key.contains(field))) {
                let name =
                    if number == 1 { "different".into() } else { format!("different_{number}") };
                self.draw_different(id, key, &name);
                sources.push((key.clone(), name));
            }
        }
        let supplied = Vec::from_iter(sources.iter().flat_map(|(fields, _)| fields.clone()));
        let noted = Vec::from_iter(
            supplied
                .iter()
                .copied()
                .filter(|field| columns.contains(field) && !self.drawn.contains(field)),
        );
        let named = Vec::from_iter(
            sources.iter().map(|(fields, call)| (self.pattern(fields), call.clone())),
        );
        let zipped = named.into_iter().reduce(|(a, first), (b, second)| {
            (format!("({a}, {b})"), format!("std::iter::zip({first}, {second})"))
        });
        let (pattern, source) = zipped.unwrap_or(match &list.row[..] {
            [Part::Either(kinds)] if list.has_each_kind && kinds.len() > 1 => {
                ("kind".into(), format!("tape.each_kind({length}, {})", kinds.len()))
            }
            _ => ("_".into(), format!("0..{length}")),
        });
        self.noted_line(&format!("for {pattern} in {source} {{"), &noted);
        self.drawn.extend(supplied);
        if let (Nature::Graph(Edges { first: 0, .. }), Some(_)) = (list.nature, form.nodes(id)) {
            let [u, v] = [0, 1].map(|end| &self.formulas.field_names[columns[end]]);
            self.line(&format!("let ({u}, {v}) = ({u} - 1, {v} - 1);"));
        }
    }

    /// Draws the fields of a key for all rows.
    pub(super) fn draw_different(&mut self, id: ListId, key: &[FieldId], name: &str) {
        let (form, length) = (self.form, self.count(&self.form.lists[id].length));
        self.line(&format!("let {name} = tape.different({length}, |tape| {{"));
        let is_length = |field| key.iter().any(|&own| form.length_of(own) == Some(field));
        self.draw(&|field| {
            form.fields[field].scope == Some(id)
                && (is_length(field) || key.len() > 1 && key.contains(&field))
        });
        if let [only] = *key {
            let value = self.value(only);
            self.noted_line(&value, key);
            self.drawn.push(only);
        } else {
            self.line(&self.pattern(key));
        }
        self.line("});");
    }

    pub(super) fn pattern(&self, fields: &[FieldId]) -> String {
        let names = Vec::from_iter(fields.iter().map(|&field| &*self.formulas.field_names[field]));
        if let [only] = names[..] { only.into() } else { format!("({})", names.join(", ")) }
    }
}
