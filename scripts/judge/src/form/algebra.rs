//! Rearranging one relation so that a field stands alone on its side.

use super::FieldId;
use super::expr::{Expr, Op};
use super::promise::Relation;

/// What the field is compared with, if it stands alone on its side, or with something added to it.
pub fn other_side(relation: &Relation, field: FieldId) -> Option<Expr> {
    match (&relation.left, &relation.right) {
        (part, other) | (other, part) if *part == Expr::Field(field) && !other.has(field) => {
            Some(other.clone())
        }
        (Expr::Op(Op::Add, part, added), other) | (other, Expr::Op(Op::Add, part, added))
            if **part == Expr::Field(field) && !other.has(field) && !added.has(field) =>
        {
            Some(other.clone().op(Op::Sub, (**added).clone()))
        }
        _ => None,
    }
}

/// The bounds of the field that `left <= right` amounts to. `true` marks an upper one.
pub fn isolate(left: &Expr, right: &Expr, field: FieldId) -> Option<Vec<(bool, Expr)>> {
    let mut bounds = Vec::new();
    for left in left.operands(Op::Max) {
        for right in right.operands(Op::Min) {
            match (left.has(field), right.has(field)) {
                (true, true) => return None,
                (true, false) => bounds.extend(peel(&left, true, right, field)?),
                (false, true) => bounds.extend(peel(&right, false, left.clone(), field)?),
                (false, false) => {}
            }
        }
    }
    Some(bounds)
}

/// `side` has the field, and is at most `bound` if `is_high`, or else at least that. Factors are taken to
/// be positive; the trials find it out if one is not.
fn peel(side: &Expr, is_high: bool, bound: Expr, field: FieldId) -> Option<Vec<(bool, Expr)>> {
    let Expr::Op(op, a, b) = side else { return Some(vec![(is_high, bound)]) };
    let (part, other, is_first) = match (a.has(field), b.has(field)) {
        (true, true) => return None,
        (true, _) => (a, (**b).clone(), true),
        _ => (b, (**a).clone(), false),
    };
    let divisor = |value: Expr| value.op(Op::Max, Expr::Number(1));
    let is_trivial = !is_high && bound.number().is_some_and(|number| number <= 0);
    let (is_high, bound) = match (op, is_first) {
        (Op::Add, _) => (is_high, bound.op(Op::Sub, other)),
        (Op::Sub, true) => (is_high, bound.op(Op::Add, other)),
        (Op::Sub, false) => (!is_high, other.op(Op::Sub, bound)),
        (Op::Mul, _) if is_high => (true, bound.op(Op::Div, divisor(other))),
        (Op::Mul, _) if is_trivial => (false, bound.op(Op::Div, divisor(other))),
        (Op::Div | Op::Pow, _) if is_trivial => return Some(Vec::new()),
        (Op::Mul, _) if bound == Expr::Number(1) => (false, bound),
        (Op::Mul, _) => (false, bound.op(Op::DivUp, divisor(other))),
        (Op::DivUp, true) if !is_high => (false, bound.plus(-1).op(Op::Mul, other).plus(1)),
        (Op::Div | Op::DivUp, true) => (is_high, bound.op(Op::Mul, other)),
        (Op::Div, false) if !is_high => (true, other.op(Op::Div, divisor(bound))),
        (Op::Max, _) if is_high => (true, bound),
        _ => return None,
    };
    peel(part, is_high, bound, field)
}
