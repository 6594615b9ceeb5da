//! The call to the kit that draws one value.

use super::Printer;
use super::formulas::Number;
use crate::form::expr::Expr;
use crate::form::{FieldId, Kind, Spelling};
use crate::generator::plan::strategy::Values;

impl Printer<'_> {
    pub(super) fn range(&self, field: FieldId) -> String {
        let draw = &self.plan.draws.by_field[field];
        let [low, high] = [&draw.low, &draw.high].map(|end| {
            let end = end.as_ref().expect("the plan gives each range its ends");
            self.formulas.write(end, self.formulas.type_of(field))
        });
        format!("{low}..={high}")
    }

    /// The expression that draws one value.
    pub(super) fn value(&self, field: FieldId) -> String {
        let plan = self.plan;
        let (draw, number) = (&plan.draws.by_field[field], self.formulas.type_of(field));
        if let Some(fixed) = &draw.fixed {
            return self.formulas.write(fixed, number);
        }
        match (&plan.strategies.values[field], &plan.form.fields[field].kind) {
            (Values::Picks(words), Kind::Text { .. }) => format!("tape.pick(&{words:?})"),
            (Values::Picks(numbers), _) => format!("tape.pick(&[{}])", numbers.join(", ")),
            (Values::Primes, _) => format!("kit::prime(&mut tape, {})", self.range(field)),
            (Values::Letters { alphabet, spelling }, _) => self.string(field, alphabet, *spelling),
            (_, Kind::Bool) => "tape.chance(50)".into(),
            (Values::Range | Values::Multiples(_) | Values::Unused, kind) => {
                let (range, others) = (self.range(field), draw.other_than.iter());
                let others = Vec::from_iter(others.map(|other| self.formulas.write(other, number)))
                    .join(", ");
                match kind {
                    Kind::Real { places } if others.is_empty() => {
                        format!("tape.int::<i64>({range}) as f64 / 1e{places}")
                    }
                    Kind::Real { places } => {
                        format!("tape.other::<i64>({range}, &[{others}]) as f64 / 1e{places}")
                    }
                    _ if !others.is_empty() => format!("tape.other({range}, &[{others}])"),
                    _ if draw.is_size => format!("tape.size({range})"),
                    _ => format!("tape.int({range})"),
                }
            }
        }
    }

    fn string(&self, field: FieldId, alphabet: &str, spelling: Option<Spelling>) -> String {
        let length =
            self.count(&Expr::Field(self.form.length_of(field).expect("a string has a length")));
        match spelling {
            None => format!("tape.string({length}, {alphabet:?})"),
            Some(Spelling::Phrase) => format!("tape.phrase({length}, {alphabet:?})"),
            Some(Spelling::Numeral) => format!("tape.numeral({length}, {alphabet:?})"),
        }
    }

    pub(super) fn count(&self, length: &Expr) -> String {
        self.formulas.write(length, Number::Usize)
    }

    /// The type to write out, if the compiler could not tell it or would take `i32` for too large a value.
    pub(super) fn annotation(&self, field: FieldId) -> Option<&'static str> {
        let bounds = self.plan.draws.by_field.iter().flat_map(|draw| {
            [&draw.low, &draw.high, &draw.fixed].into_iter().flatten().chain(&draw.other_than)
        });
        let in_formula = |expr: &Expr| expr.has(field) && *expr != Expr::Field(field);
        let is_used = bounds.clone().any(|bound| bound.has(field))
            || self.plan.required.iter().any(|condition| condition.has(field))
            || self.form.lists.iter().any(|list| in_formula(&list.length));
        let is_wide = self.plan.draws.spans[field].iter().any(|&end| i32::try_from(end).is_err());
        let is_integer = matches!(self.form.fields[field].kind, Kind::Integer | Kind::Hidden);
        (is_integer && (is_used || is_wide)).then(|| self.formulas.type_of(field).name())
    }

    pub(super) fn is_plain(&self, field: FieldId) -> bool {
        let draw = &self.plan.draws.by_field[field];
        self.form.fields[field].kind == Kind::Integer
            && self.plan.strategies.values[field] == Values::Range
            && draw.other_than.is_empty()
            && draw.fixed.is_none()
    }

    pub(super) fn turbofish(&self, field: FieldId) -> String {
        self.annotation(field).map(|name| format!("::<{name}>")).unwrap_or_default()
    }
}
