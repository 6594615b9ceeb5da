//! The ends that the plan itself gives to ranges, and how `gen.rs` says so.

use super::solve::Draws;
use crate::form::expr::{Expr, HUGE};
use crate::form::{FieldId, Form, Kind, Part, Relation};
use crate::source::skeleton::GeneratorNotes;

const MAX_BYTES: i128 = 256 << 20;

/// An end that the plan itself gives to a range.
pub struct Cap {
    pub field: FieldId,
    pub is_high: bool,
    value: i128,
    reason: Reason,
}

enum Reason {
    Type,
    /// The promise that gave this end was taken out.
    Gap,
    Bytes,
}

impl Cap {
    pub fn relation(&self) -> Relation {
        let (field, value) = (Expr::Field(self.field), Expr::Number(self.value));
        if self.is_high { Relation::at_most(field, value) } else { Relation::at_most(value, field) }
    }

    pub fn admission(&self, form: &Form) -> Option<String> {
        let bound = bound(form, self.field, self.is_high, self.value);
        match self.reason {
            // A function cannot be given more than its types hold, but text can.
            Reason::Type if form.is_json => None,
            Reason::Type => Some(GeneratorNotes::narrowing(
                &format!("{} fits in 64 bits", form.label(self.field)),
                "more",
            )),
            Reason::Gap => Some(bound),
            Reason::Bytes => Some(GeneratorNotes::narrowing(&bound, "inputs of over 256 MiB")),
        }
    }
}

pub fn bound(form: &Form, field: FieldId, is_high: bool, value: i128) -> String {
    let label = form.label(field);
    if is_high { format!("{label} ≤ {value}") } else { format!("{value} ≤ {label}") }
}

/// One more cap that the draws need, if they need any.
pub fn next_cap(form: &Form, draws: &Draws) -> Option<Cap> {
    for &field in &draws.order {
        if matches!(form.fields[field].kind, Kind::Text { .. } | Kind::Bool) {
            continue;
        }
        let cap = |is_high, value, reason| Some(Cap { field, is_high, value, reason });
        let ([low, high], bounds) = (form.fields[field].room, &draws.by_field[field]);
        let drawn = Vec::from_iter(draws.trials.iter().filter_map(|values| values[field]));
        if drawn.iter().any(|&value| value < low) {
            return cap(false, low, Reason::Type);
        } else if drawn.iter().any(|&value| value > high) {
            return cap(true, high, Reason::Type);
        }
        // A multiple lacks the ends that its hidden quotient lacks.
        let gaps = match bounds.fixed {
            None => [bounds.low.is_none(), bounds.high.is_none()],
            Some(_) => draws.spans[field].map(|end| end.abs() == HUGE && drawn.is_empty()),
        };
        match (form.fields[field].fallback, gaps) {
            (Some([least, _]), [true, _]) => return cap(false, least, Reason::Gap),
            (Some([_, most]), [_, true]) => return cap(true, most, Reason::Gap),
            _ => {}
        }
    }
    draws.trials.iter().find(|values| bytes(form, &form.parts, values) > MAX_BYTES)?;
    let sizes = (0..form.fields.len()).filter(|&field| draws.by_field[field].is_size);
    let greatest = |&field: &FieldId| draws.trials.iter().map(|values| values[field]).max()?;
    let field = sizes.max_by_key(greatest)?;
    let value = (greatest(&field)? / 10).min(MAX_BYTES / 100);
    Some(Cap { field, is_high: true, value, reason: Reason::Bytes })
}

/// About how long these parts are in one trial.
fn bytes(form: &Form, parts: &[Part], values: &[Option<i128>]) -> i128 {
    let of_part = |part: &Part| match part {
        Part::Value(field) => {
            let digits = || values[*field].unwrap_or(0).to_string().len() as i128;
            1 + form.length_of(*field).map_or_else(digits, |length| values[length].unwrap_or(1))
        }
        Part::Word(_) => 2,
        Part::Line(parts) | Part::Either(parts) | Part::Call { arguments: parts, .. } => {
            bytes(form, parts, values)
        }
        Part::List(list) => {
            let list = &form.lists[*list];
            list.length.value(values).unwrap_or(1).saturating_mul(bytes(form, &list.row, values))
        }
    };
    parts.iter().map(of_part).fold(0, i128::saturating_add)
}
