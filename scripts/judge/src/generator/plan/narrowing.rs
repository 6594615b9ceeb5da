//! Where the draws cannot cover a range, and how `gen.rs` says so.

use super::solve::{self, Draws};
use super::strategy::{Limit, Strategies, Values};
use crate::form::expr::{Expr, HUGE};
use crate::form::known::gives_end;
use crate::form::{FieldId, Form, Kind, Part, Relation, Source};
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

fn bound(form: &Form, field: FieldId, is_high: bool, value: i128) -> String {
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

/// The stated ends that a valid input could reach and the draws do not, as the bounds that the draws have.
pub fn narrowed(form: &Form, strategies: &Strategies, draws: &Draws, caps: &[Cap]) -> Vec<String> {
    let stated = Vec::from_iter((0..form.fields.len()).map(|field| {
        [(false, -HUGE), (true, HUGE)].map(|(is_high, open)| {
            form.outer_end(field, is_high).and_then(|end| end.number()).unwrap_or(open)
        })
    }));
    // What is asked of the items of an empty list limits nothing else.
    let may_be_missing = |field: FieldId| {
        form.enclosing(form.fields[field].scope)
            .iter()
            .any(|&list| form.lists[list].length.span(&stated)[0] == 0)
    };
    let of_items = loosest(form, strategies, caps, &|_| false);
    let of_others = loosest(form, strategies, caps, &may_be_missing);
    let mut admissions = Vec::new();
    for field in (0..form.fields.len()).filter(|&field| strategies.values[field] != Values::Unused)
    {
        let valid = if may_be_missing(field) { &of_items } else { &of_others };
        for is_high in [false, true] {
            let is_stated = form.promises.iter().any(|promise| {
                matches!(promise.source, Source::Sentence(_))
                    && gives_end(&promise.condition, field, is_high)
            });
            let ends = match valid {
                Some(valid) => ends(draws, valid, field, is_high),
                None => {
                    vec![[draws.spans[field], stated[field]].map(|span| span[usize::from(is_high)])]
                }
            };
            let is_short = |&[drawn, valid]: &[i128; 2]| {
                valid.abs() < HUGE && if is_high { drawn < valid } else { drawn > valid }
            };
            if let Some([drawn, valid]) = ends.into_iter().find(is_short).filter(|_| is_stated) {
                admissions
                    .push(GeneratorNotes::narrowing(&bound(form, field, is_high, drawn), valid));
            }
        }
    }
    admissions
}

/// How far the draws go and how far valid inputs do. A span may be too wide, so where the two have different
/// bounds, their trials are compared too.
fn ends(draws: &Draws, valid: &Draws, field: FieldId, is_high: bool) -> Vec<[i128; 2]> {
    let mut ends = vec![[draws, valid].map(|draws| draws.spans[field][usize::from(is_high)])];
    let [drawn_bound, valid_bound] = [draws, valid].map(|draws| {
        if is_high { &draws.by_field[field].high } else { &draws.by_field[field].low }
    });
    let tried = [draws, valid].map(|draws| {
        let values = draws.trials.iter().filter_map(|values| values[field]);
        if is_high { values.max() } else { values.min() }
    });
    if let [Some(drawn), Some(valid)] = tried
        && drawn_bound != valid_bound
    {
        ends.push([drawn, valid]);
    }
    ends
}

/// The draws under only those limits that every valid input keeps to, and that no ignored field is in.
fn loosest(
    form: &Form,
    strategies: &Strategies,
    caps: &[Cap],
    is_ignored: &dyn Fn(FieldId) -> bool,
) -> Option<Draws> {
    let mut limits =
        Vec::from_iter(strategies.limits.iter().filter(|limit| limit.is_needed).cloned());
    limits
        .extend(caps.iter().map(Cap::relation).chain(form.relations().cloned()).map(Limit::fixed));
    limits.retain(|limit| !limit.relation.fields().into_iter().any(is_ignored));
    let columns = vec![Vec::new(); form.lists.len()];
    let loosest = Strategies { values: strategies.values.clone(), columns, limits };
    solve::roughly(form, &loosest, &strategies.node_counts())
}
