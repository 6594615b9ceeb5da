//! Keeping every draw within two ends and its type, and the whole input within what the judge takes.

use crate::form::expr::{Expr, HUGE};
use crate::form::solve::{self, Draws};
use crate::form::{Basis, Form, Kind, Part, Sign};

const MAX_BYTES: i128 = 256 << 20;
/// Each round may cut one size to a tenth.
const MAX_ROUNDS: usize = 40;

/// Solves the form, with narrower limits where it needs them.
pub fn solve(form: &mut Form) -> Option<Draws> {
    let mut caps = vec![None; form.fields.len()];
    for _ in 0..MAX_ROUNDS {
        let mut solved = form.clone();
        let draws = solve::solve(&mut solved)?;
        if keep_to_types(form, &draws) || close_gap(form, &draws) {
            continue;
        }
        if draws.trials.iter().any(|values| bytes(form, &form.parts, values) > MAX_BYTES) {
            let sizes = (0..form.fields.len()).filter(|&field| draws.by_field[field].is_size);
            let greatest =
                |&field: &usize| draws.trials.iter().map(|values| values[field]).max()?;
            let largest = sizes.max_by_key(greatest)?;
            let cap = (greatest(&largest)? / 10).min(MAX_BYTES / 100);
            form.relate(Expr::Field(largest), Sign::AtMost, Expr::Number(cap), "", Basis::Stricter);
            caps[largest] = Some(cap);
            continue;
        }
        for (field, cap) in
            caps.iter().enumerate().filter_map(|(field, cap)| Some((field, (*cap)?)))
        {
            solved.assume(format!("{} ≤ {cap}, as an input may have 256 MiB", form.label(field)));
        }
        *form = solved;
        return Some(draws);
    }
    None
}

/// Says whether that took another limit. A function cannot be given more than its types hold, but text can.
fn keep_to_types(form: &mut Form, draws: &Draws) -> bool {
    let known = form.relations.len();
    for field in 0..form.fields.len() {
        if matches!(form.fields[field].kind, Kind::Text { .. } | Kind::Bool) {
            continue;
        }
        let ([low, high], own) = (form.fields[field].room, Expr::Field(field));
        let mut drawn = draws.trials.iter().filter_map(|values| values[field]);
        if drawn.clone().any(|value| value < low) {
            form.relate(Expr::Number(low), Sign::AtMost, own, "", Basis::Stricter);
        } else if drawn.any(|value| value > high) {
            form.relate(own, Sign::AtMost, Expr::Number(high), "", Basis::Stricter);
        } else {
            continue;
        }
        if !form.is_json {
            form.assume(format!("{} fits in 64 bits", form.label(field)));
        }
    }
    form.relations.len() > known
}

/// Says whether a range was left with no end, which is then taken from the samples.
fn close_gap(form: &mut Form, draws: &Draws) -> bool {
    let known = form.relations.len();
    for field in Vec::from_iter(draws.order.iter().copied().filter(|&own| own < form.fields.len()))
    {
        let (draw, own, label) = (&draws.by_field[field], Expr::Field(field), form.label(field));
        let Some([least, most]) = form.fields[field].shown else { continue };
        // A multiple lacks the ends that its hidden quotient lacks.
        let [lacks_low, lacks_high] = match draw.fixed {
            None => [draw.low.is_none(), draw.high.is_none()],
            Some(_) => {
                draws.spans[field].map(|end| end.abs() == HUGE && draws.trials[0][field].is_none())
            }
        };
        if lacks_low {
            form.relate(Expr::Number(least.min(1)), Sign::AtMost, own, "", Basis::Stricter);
            form.assume(format!("{} ≤ {label}", least.min(1)));
        } else if lacks_high {
            form.relate(own, Sign::AtMost, Expr::Number(most), "", Basis::Stricter);
            form.assume(format!("{label} ≤ {most}"));
        }
        if form.relations.len() > known {
            return true;
        }
    }
    false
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
