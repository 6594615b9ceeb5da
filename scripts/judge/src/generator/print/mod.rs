//! Writing a plan as `gen.rs`. Every choice has been made by then.
//!
//! In the whole input, and again in each row of a list, the single values are drawn first, in the plan's
//! order. Then the parts are printed in turn, each list drawing its own items.

mod calls;
mod columns;
mod formulas;

use super::plan::Plan;
use super::plan::strategy::Values;
use crate::form::{FieldId, Form, Kind, ListId, Nature, Part};
use crate::source::skeleton;
use formulas::Formulas;

const WIDTH: usize = 100;

struct Printer<'a> {
    form: &'a Form,
    plan: &'a Plan,
    formulas: Formulas<'a>,
    body: String,
    depth: usize,
    /// The fields that have a variable so far.
    drawn: Vec<FieldId>,
    last_notes: Vec<String>,
    /// The line that would end the list, which the next line must therefore not be.
    marker: Option<String>,
}

/// The generator's `fn main`. `reminder` makes it a draft.
pub fn main(plan: &Plan, reminder: Option<&str>) -> String {
    let form = &plan.form;
    let mut printer = Printer {
        form,
        plan,
        formulas: Formulas::new(plan),
        body: String::new(),
        depth: 1,
        drawn: Vec::new(),
        last_notes: Vec::new(),
        marker: None,
    };
    printer.line(&match &form.dictionary[..] {
        [] => "let mut tape = Tape::new();".into(),
        words => format!("let mut tape = Tape::with_words(&{words:?});"),
    });
    if printer.is_class() {
        printer.line("let mut calls = kit::Calls::default();");
    }
    printer.print(None, &form.parts);
    if printer.is_class() {
        printer.line("println!(\"{calls}\");");
    }
    if let Some(reminder) = reminder {
        printer.line(&format!("todo!({:?});", reminder.replace(['{', '}'], "")));
    }
    format!("fn main() {{\n{}}}\n", printer.body)
}

impl Printer<'_> {
    fn is_class(&self) -> bool {
        matches!(self.form.parts.first(), Some(Part::Call { .. }))
    }

    fn line(&mut self, code: &str) {
        self.depth -= usize::from(code.starts_with('}'));
        self.body += &format!("{}{code}\n", "    ".repeat(self.depth));
        self.depth += usize::from(code.ends_with('{'));
    }

    /// The limits of these fields stand beside the line, or above it if they are long.
    fn noted_line(&mut self, code: &str, fields: &[FieldId]) {
        let lengths = fields
            .iter()
            .filter_map(|&field| self.form.length_of(field))
            .filter(|&length| self.formulas.is_inlined(length));
        let mut notes = Vec::new();
        for note in fields.iter().copied().chain(lengths).flat_map(|field| self.plan.notes(field)) {
            if !notes.contains(&skeleton::comment(&note)) {
                notes.push(skeleton::comment(&note));
            }
        }
        if let [note] = &notes[..]
            && 4 * self.depth + code.len() + note.len() + 4 <= WIDTH
            && code.ends_with(';')
        {
            self.body += &format!("{}{code} // {note}\n", "    ".repeat(self.depth));
            return;
        }
        let repeated = std::mem::replace(&mut self.last_notes, notes.clone());
        notes.retain(|note| !repeated.contains(note));
        // Under a comment at the end of a line, rustfmt would align the next one with it.
        if !notes.is_empty() && self.body.lines().last().is_some_and(|last| last.contains("; // "))
        {
            self.body.push('\n');
        }
        for note in notes {
            self.body += &format!("{}// {note}\n", "    ".repeat(self.depth));
        }
        self.line(code);
    }

    /// Gives each of these fields a variable, unless it has one.
    fn draw(&mut self, wanted: &dyn Fn(FieldId) -> bool) {
        let mut fields = self.plan.draws.order.clone();
        fields.retain(|&field| {
            wanted(field)
                && !self.drawn.contains(&field)
                && !self.formulas.is_inlined(field)
                && self.plan.strategies.values[field] != Values::Unused
        });
        // A string needs its length.
        fields.sort_by_key(|&field| self.form.length_of(field).is_some());
        for field in fields {
            let annotation =
                self.annotation(field).map(|name| format!(": {name}")).unwrap_or_default();
            let code = format!(
                "let {}{annotation} = {};",
                self.formulas.field_names[field].clone(),
                self.value(field)
            );
            self.noted_line(&code, &[field]);
            self.drawn.push(field);
        }
    }

    fn print(&mut self, scope: Option<ListId>, parts: &[Part]) {
        let Self { form, plan, .. } = *self;
        if let [Part::Either(lines)] = parts {
            if lines.len() == 1 {
                return self.print(scope, lines);
            }
            self.line(&format!("match tape.pick(&{:?}) {{", Vec::from_iter(1..=lines.len())));
            for (number, line) in (1..).zip(lines) {
                self.line(&if number < lines.len() {
                    format!("{number} => {{")
                } else {
                    "_ => {".into()
                });
                let fields = form.fields_in(line);
                let is_quotient = |field| {
                    fields.iter().any(|&of| plan.strategies.values[of] == Values::Multiples(field))
                };
                self.draw(&|field| {
                    (fields.contains(&field) || is_quotient(field))
                        && form.fields[field].scope == scope
                });
                self.print_part(line);
                self.line("}");
            }
            return self.line("}");
        }
        self.draw(&|field| form.fields[field].scope == scope);
        for relation in plan.required.iter().filter(|_| scope.is_none()) {
            self.line(&format!("tape.require({});", self.formulas.condition(relation)));
        }
        for part in parts {
            self.print_part(part);
        }
    }

    fn print_part(&mut self, part: &Part) {
        match part {
            Part::Call { name, arguments } => {
                let arguments = Vec::from_iter(
                    arguments.iter().map(|part| format!("&{}", self.variable(part))),
                );
                self.line(&format!("calls.add({name:?}, &[{}]);", arguments.join(", ")));
            }
            _ if self.form.is_json && !self.is_class() => {
                let name = self.variable(part);
                self.line(&format!("println!(\"{{}}\", kit::json(&{name}));"));
            }
            Part::List(list) => self.print_rows(*list),
            Part::Line(parts) => {
                let (mut words, mut arguments) = (Vec::new(), String::new());
                for part in parts {
                    let name = self.variable(part);
                    words.push(match part {
                        Part::Value(field) => match self.form.fields[*field].kind {
                            Kind::Real { places } => format!("{{{name}:.{places}}}"),
                            _ => format!("{{{name}}}"),
                        },
                        Part::List(_) => {
                            arguments += &format!(", kit::join(&{name}, \" \")");
                            "{}".into()
                        }
                        _ => name,
                    });
                }
                let text = words.join(" ");
                if let Some(marker) = self.marker.take() {
                    let whole = match parts[..] {
                        [Part::List(_)] => arguments[2..].into(),
                        [Part::Value(field)] if self.form.length_of(field).is_some() => {
                            self.variable(&parts[0])
                        }
                        _ => format!("format!({text:?}{arguments})"),
                    };
                    self.line(&format!("tape.require({whole} != {marker:?});"));
                }
                self.line(&format!("println!({text:?}{arguments});"));
            }
            _ => unreachable!("any other part stands in a line"),
        }
    }

    fn print_rows(&mut self, id: ListId) {
        let list = &self.form.lists[id];
        let marker =
            list.until.as_ref().filter(|words| !words.is_empty()).map(|words| words.join(" "));
        self.open_loop(id);
        self.marker = marker.clone();
        self.print(Some(id), &list.row);
        self.line("}");
        if let Some(marker) = marker {
            self.line(&format!("println!({:?});", marker.replace('{', "{{").replace('}', "}}")));
        }
    }

    /// The name of a value, or of a list once all of it is drawn.
    fn variable(&mut self, part: &Part) -> String {
        let id = match part {
            Part::Value(field) => return self.formulas.field_names[*field].clone(),
            Part::Word(word) => return word.replace('{', "{{").replace('}', "}}"),
            Part::List(id) => *id,
            _ => unreachable!("a line does not stand in a line"),
        };
        let (form, name) = (self.form, self.formulas.list_names[id].clone());

        if let Some((field, call)) = self.in_one_call(id) {
            self.noted_line(&format!("let {name} = {call};"), &[field]);
        } else if let Some(items) = self.whole_rows(id) {
            self.draw_items(id, items, &name);
        } else {
            self.line(&format!("let mut {name} = Vec::new();"));
            self.open_loop(id);
            self.draw(&|field| form.fields[field].scope == Some(id));
            let cells = Vec::from_iter(form.lists[id].row.iter().map(|part| self.variable(part)));
            let row =
                if cells.len() > 1 { format!("({})", cells.join(", ")) } else { cells.concat() };
            self.line(&format!("{name}.push({row});"));
            self.line("}");
        }
        if form.lists[id].nature == Nature::BinaryTree {
            self.line(&format!("let {name} = tape.binary_tree(&{name});"));
        }
        name
    }
}
