//! How many different rows there are, which is as long as a list without repeats can be.

use super::strategy::Values;
use crate::form::expr::{Expr, Op};
use crate::form::{Condition, FieldId, Form, Relation, Sign};

/// So many strings are enough for any list, and keep a power from overflowing.
const ENOUGH: i128 = 1 << 24;

pub struct Capacity {
    pub count: Expr,
    /// If not, there may be more.
    pub is_exact: bool,
}

/// Gives nothing if it cannot be told.
pub fn capacity(form: &Form, values: &[Values], key: &[FieldId]) -> Option<Capacity> {
    let mut each = key.iter().map(|&field| of_field(form, &values[field], field));
    let ties = |relation: &Relation| key.iter().filter(|&&field| relation.has(field)).count() > 1;
    if form.relations().any(ties) {
        return each.flatten().next().map(|first| Capacity { is_exact: false, ..first });
    }
    each.try_fold(Capacity { count: Expr::Number(1), is_exact: true }, |all, next| {
        let next = next?;
        Some(Capacity {
            count: all.count.op(Op::Mul, next.count),
            is_exact: all.is_exact && next.is_exact,
        })
    })
}

fn of_field(form: &Form, values: &Values, field: FieldId) -> Option<Capacity> {
    let rules_out = |relation: &&Relation| relation.sign == Sign::Unequal && relation.has(field);
    let is_outer = |relation: &&Relation| {
        relation
            .fields()
            .iter()
            .all(|&other| other == field || form.fields[other].scope != form.fields[field].scope)
    };
    let ruled_out = form.relations().filter(rules_out).filter(is_outer).count() as i128;
    let count = match values {
        Values::Picks(choices) => Expr::Number(choices.len() as i128),
        Values::Range => {
            let [low, high] = form.outer_range(field)?;
            high.op(Op::Sub, low).plus(1 - ruled_out)
        }
        Values::Multiples(_) => {
            let [low, high] = form.outer_range(field)?;
            let (low, high) = (low.number()?, high.number()?);
            let (factor, rest) = form.conditions().find_map(|condition| {
                let Condition::Multiple { field: subject, factor, rest } = condition else {
                    return None;
                };
                factor
                    .number()
                    .filter(|factor| *subject == field && *factor > 0)
                    .map(|factor| (factor, rest))
            })?;
            Expr::Number(
                (high - rest).div_euclid(factor) - (low - 1 - rest).div_euclid(factor) - ruled_out,
            )
        }
        // Only the longest strings are counted.
        Values::Letters { alphabet, spelling } => {
            let (length, letters) =
                (form.length_of(field)?, alphabet.chars().count().max(2) as i128);
            let is_shared = form.fields[length].scope != form.fields[field].scope;
            let longest = if is_shared {
                Expr::Field(length)
            } else {
                form.outer_end(length, true).unwrap_or(Expr::Number(ENOUGH))
            };
            let is_exact =
                spelling.is_none() && (is_shared || form.equals(length).next().is_some());
            let free_letters =
                longest.plus(-i128::from(spelling.is_some())).op(Op::Max, Expr::Number(0));
            let exponent =
                free_letters.op(Op::Min, Expr::Number(i128::from(ENOUGH.ilog(letters)) + 1));
            return Some(Capacity { count: Expr::Number(letters).op(Op::Pow, exponent), is_exact });
        }
        Values::Primes | Values::Unused => return None,
    };
    Some(Capacity { count, is_exact: true })
}
