//! A form's names and formulas as Rust.

use crate::form::expr::{Expr, Op};
use crate::form::{FieldId, Form, Kind, Relation, Sign};
use crate::generator::plan::Plan;
use crate::generator::plan::solve::Draws;
use crate::source::lexer;

/// What a formula's value is.
#[derive(Clone, Copy, PartialEq)]
pub enum Number {
    Usize,
    I64,
}

impl Number {
    pub fn name(self) -> &'static str {
        if self == Self::Usize { "usize" } else { "i64" }
    }
}

pub struct Formulas<'a> {
    form: &'a Form,
    draws: &'a Draws,
    /// The ends of edges.
    nodes: Vec<FieldId>,
    pub field_names: Vec<String>,
    pub list_names: Vec<String>,
}

impl<'a> Formulas<'a> {
    /// The statement's value names come first. What has none is named after what it belongs to.
    pub fn new(Plan { form, draws, strategies, .. }: &'a Plan) -> Self {
        let mut taken = vec!["tape".to_string(), "kit".into(), "main".into(), "calls".into()];
        let mut claim = |wanted: &str| {
            let is_hangul = |c: char| ('\u{ac00}'..='\u{d7a3}').contains(&c);
            let name = match lexer::identifier(&wanted.replace(is_hangul, "a")) {
                Some(_) if !wanted.is_ascii() => wanted.to_lowercase(),
                name => name.unwrap_or("value".into()),
            };
            let free = (2..).map(|copy| format!("{name}_{copy}"));
            let name = [name.clone()]
                .into_iter()
                .chain(free)
                .find(|name| !taken.contains(name))
                .expect("numbers do not end");
            taken.push(name.clone());
            name
        };
        // A list of one plain value takes that value's name.
        let lends_name = |field: FieldId| {
            form.fields[field]
                .scope
                .is_some_and(|list| form.lists[list].name == form.fields[field].name)
        };
        let is_named = |field: FieldId| !form.fields[field].name.is_empty() && !lends_name(field);
        let mut field_names = Vec::from_iter(
            (0..form.fields.len())
                .map(|id| if is_named(id) { claim(&form.fields[id].name) } else { String::new() }),
        );
        let list_names = Vec::from_iter(
            form.lists
                .iter()
                .map(|list| claim(if list.name.is_empty() { "row" } else { &list.name })),
        );
        let is_drawn_length = |id: &FieldId| {
            !is_named(*id)
                && form.fields[*id].kind == Kind::Hidden
                && draws.by_field[*id].fixed.is_none()
        };
        let has_one_length = (0..form.fields.len()).filter(is_drawn_length).count() == 1;
        for id in (0..form.fields.len()).filter(|&id| !is_named(id)) {
            let of_list = form
                .lists
                .iter()
                .position(|list| list.length == Expr::Field(id))
                .map(|list| &list_names[list]);
            let of_text = form.text_of(id).map(|text| &field_names[text]);
            let noun = form.fields[id].noun.replace(' ', "_");
            field_names[id] = match (&form.fields[id].kind, of_list.or(of_text)) {
                (Kind::Hidden, _) if draws.by_field[id].fixed.is_some() => continue,
                (Kind::Hidden, Some(owner)) if !has_one_length => {
                    claim(&format!("{}_length", owner.trim_end_matches('_')))
                }
                (Kind::Hidden, None) if !noun.is_empty() => claim(&noun),
                (Kind::Hidden, _) => claim("length"),
                _ if !noun.is_empty() => claim(&noun),
                (Kind::Text { .. }, _) => claim("word"),
                _ => claim("value"),
            };
        }
        let nodes = strategies.graphs().flat_map(|graph| graph.edges.ends).collect();
        Self { form, draws, nodes, field_names, list_names }
    }

    pub fn type_of(&self, field: FieldId) -> Number {
        let is_index = self.draws.by_field[field].is_size && self.draws.spans[field][0] >= 0;
        if is_index || self.nodes.contains(&field) { Number::Usize } else { Number::I64 }
    }

    /// A field that is not printed and follows from others gets no variable.
    pub fn is_inlined(&self, field: FieldId) -> bool {
        self.form.fields[field].kind == Kind::Hidden && self.draws.by_field[field].fixed.is_some()
    }

    pub fn expanded(&self, expr: &Expr) -> Expr {
        let inlined = expr.fields().into_iter().find(|&field| self.is_inlined(field));
        match inlined.and_then(|field| Some((field, self.draws.by_field[field].fixed.as_ref()?))) {
            Some((field, value)) => self.expanded(&expr.replace(field, value)),
            None => expr.clone(),
        }
    }

    pub fn write(&self, expr: &Expr, as_type: Number) -> String {
        let expr = self.expanded(expr);
        if as_type == Number::Usize && self.goes_negative(&expr) {
            return format!("{} as usize", self.within(&expr, Number::I64, 3));
        }
        self.within(&expr, as_type, 0)
    }

    /// Whether it or a part of it may be negative. Adding a negative constant is written as a subtraction.
    fn goes_negative(&self, expr: &Expr) -> bool {
        expr.span(&self.draws.spans)[0] < 0
            || matches!(expr, Expr::Op(op, a, b) if self.goes_negative(a)
                || self.goes_negative(b) && (*op != Op::Add || b.number().is_none()))
    }

    /// In brackets, unless it binds at least as tightly as `needed`: 1 for a sum, 2 for a product, 3 for a
    /// cast, and 4 for what a method can be called on.
    fn within(&self, expr: &Expr, as_type: Number, needed: u8) -> String {
        let type_name = as_type.name();
        let part = |part: &Expr, needed| self.within(part, as_type, needed);
        let receiver = |value: &Expr| {
            value.number().map_or_else(
                || part(value, 4),
                |number| match format!("{}_{type_name}", part(value, 0)) {
                    typed if number < 0 => format!("({typed})"),
                    typed => typed,
                },
            )
        };
        // A bound that does not fit is far above any draw, and stays so when it is cut short.
        let is_wide = expr.span(&self.draws.spans).iter().any(|&end| i64::try_from(end).is_err());
        let (text, binding) = match expr {
            Expr::Number(number) => (digits((*number).clamp(i64::MIN.into(), i64::MAX.into())), 3),
            Expr::Op(op @ (Op::Add | Op::Sub | Op::Mul), a, b)
                if is_wide && b.number().is_none_or(|number| number >= 0) =>
            {
                let name = format!("{op:?}").to_lowercase();
                (format!("{}.saturating_{name}({})", receiver(a), part(b, 0)), 4)
            }
            Expr::Field(field) if self.type_of(*field) == as_type => {
                (self.field_names[*field].clone(), 4)
            }
            Expr::Field(field) => (format!("{} as {type_name}", self.field_names[*field]), 3),
            Expr::Op(op, a, b) => match (op, a.number(), b.number()) {
                (Op::Add, _, Some(number @ ..0)) => {
                    (format!("{} - {}", part(a, 1), digits(-number)), 1)
                }
                (Op::Add, ..) => (format!("{} + {}", part(a, 1), part(b, 2)), 1),
                (Op::Sub, Some(0), _) => (format!("-{}", part(b, 4)), 3),
                (Op::Sub, ..) => (format!("{} - {}", part(a, 1), part(b, 2)), 1),
                (Op::Mul, ..) => (format!("{} * {}", part(a, 2), part(b, 3)), 2),
                (Op::Div, ..) => (format!("{} / {}", part(a, 2), part(b, 3)), 2),
                (Op::DivUp, ..) if as_type == Number::Usize => {
                    (format!("{}.div_ceil({})", receiver(a), part(b, 0)), 4)
                }
                (Op::DivUp, ..) => {
                    let raised = a.clone().op(Op::Add, (**b).clone()).plus(-1);
                    (format!("{}.div_euclid({})", receiver(&raised), part(b, 0)), 4)
                }
                (Op::Pow, ..) => (
                    format!(
                        "{}.saturating_pow({} as u32)",
                        receiver(a),
                        self.within(
                            b,
                            b.fields().pop().map_or(as_type, |field| self.type_of(field)),
                            3
                        )
                    ),
                    4,
                ),
                (Op::Min, ..) => (format!("{}.min({})", receiver(a), part(b, 0)), 4),
                (Op::Max, ..) => (format!("{}.max({})", receiver(a), part(b, 0)), 4),
            },
        };
        if binding < needed { format!("({text})") } else { text }
    }

    pub fn condition(&self, relation: &Relation) -> String {
        let (sign, right) = match (relation.sign, &relation.right) {
            (Sign::AtMost, Expr::Op(Op::Add, less, added)) if added.number() == Some(-1) => {
                ("<", &**less)
            }
            (Sign::AtMost, right) => ("<=", right),
            (Sign::Equal, right) => ("==", right),
            (Sign::Unequal, right) => ("!=", right),
        };
        let [left, right] = [&relation.left, right].map(|side| self.write(side, Number::I64));
        // After a cast, `<` would open a list of generic arguments.
        let left =
            if sign == "<" && left.ends_with(" as i64") { format!("({left})") } else { left };
        format!("{left} {sign} {right}")
    }
}

/// With an underscore between thousands, from five digits on.
fn digits(number: i128) -> String {
    let mut text = number.to_string();
    let start = usize::from(number < 0);
    let mut at = text.len();
    while number.abs() >= 10_000 && at > start + 3 {
        at -= 3;
        text.insert(at, '_');
    }
    text
}
