//! A formula's tree as a value over the form's fields.

use super::binder::Binder;
use super::lexer::Kind;
use super::mention::Mention;
use super::names::{self, Thing};
use super::rules;
use super::tag::{Node, Tag};
use crate::form::expr::{Expr, HUGE, Op};
use crate::form::{self, Form};

/// What stands between two comparison signs, or between two commas there.
#[derive(Clone, Debug, PartialEq)]
pub enum Operand {
    /// The subscripts tell `A_i` from `A_j`.
    Things(Vec<Thing>, Vec<String>),
    Tuple(Vec<Thing>),
    Ellipsis,
    /// A formula of `i` or `j`, which only count.
    Index,
    /// With its name, if it is just one.
    Unknown(Option<String>),
}

impl Operand {
    pub fn is_constant(&self) -> bool {
        matches!(self, Self::Things(things, _) if matches!(things[..], [Thing::Number(Expr::Number(_))]))
    }
}

/// Its value, if it has no fields but single ones.
pub fn value(form: &Form, node: &Node) -> Option<Expr> {
    match (Binder { form, glossary: &[], topic: &[], open: &[] }).operand(node) {
        Operand::Things(things, _) => match &things[..] {
            [Thing::Number(value)] => Some(value.clone()),
            _ => None,
        },
        _ => None,
    }
}

/// The value of a subscript, such as `N-1`.
pub fn of_text(form: &Form, text: &str) -> Option<Expr> {
    value(form, rules::matcher(text, &|_| true).whole("sum")?.first()?)
}

/// What was met within one formula.
#[derive(Default)]
struct Seen {
    has_index: bool,
    /// The subscript that tells the row of its items.
    row: Option<String>,
}

impl Binder<'_> {
    pub fn operand(&self, node: &Node) -> Operand {
        let node = node.bare();
        let mut seen = Seen::default();
        let one = |thing| Operand::Things(vec![thing], Vec::new());
        match node.tag {
            Tag::Ellipsis => return Operand::Ellipsis,
            Tag::Total => return self.total(node).map_or(Operand::Unknown(None), one),
            Tag::Tuple => return self.tuple(node).map_or(Operand::Unknown(None), Operand::Tuple),
            Tag::Thing => match self.mentioned(node) {
                Operand::Unknown(name) if self.expr(node, &mut seen).is_none() => {
                    return Operand::Unknown(name);
                }
                Operand::Unknown(_) => {}
                known => return known,
            },
            _ => {}
        }
        match self.expr(node, &mut seen) {
            Some(_) if seen.has_index && seen.row.is_some() => Operand::Unknown(None),
            Some(_) if seen.has_index => Operand::Index,
            Some(value) => Operand::Things(vec![Thing::Number(value)], Vec::from_iter(seen.row)),
            None => Operand::Unknown(None),
        }
    }

    fn mentioned(&self, thing: &Node) -> Operand {
        let mention = Mention::new(thing);
        let (things, scripts) = match (&mention.steps[..], &mention.terms()[..]) {
            ([_], [term]) => self.resolve(term),
            // All rows of a matrix have one length, so it does not matter which is named.
            ([names, aspects @ ..], [])
                if names.tag == Tag::Names
                    && names.kids.len() == 1
                    && aspects.iter().all(|aspect| aspect.tag == Tag::Length) =>
            {
                let (things, mut scripts) =
                    names.kids[0].term().map(|term| self.resolve(term)).unwrap_or_default();
                scripts.retain(|script| script != "0");
                (
                    things.iter().flat_map(|thing| thing.aspect(self.form, Tag::Length)).collect(),
                    scripts,
                )
            }
            _ => (self.things(&mention), Vec::new()),
        };
        match &mention.terms()[..] {
            _ if !things.is_empty() => Operand::Things(things, scripts),
            [term] if term.subscripts.is_empty() => Operand::Unknown(Some(term.name.clone())),
            _ => Operand::Unknown(None),
        }
    }

    fn total(&self, node: &Node) -> Option<Thing> {
        let Operand::Things(things, _) = self.operand(node.kids.first()?) else { return None };
        let [item] = &things[..] else { return None };
        let mut totals = item.aspect(self.form, Tag::Total);
        totals.pop().filter(|_| totals.is_empty())
    }

    fn tuple(&self, node: &Node) -> Option<Vec<Thing>> {
        let things = |kid| {
            if let Operand::Things(things, _) = self.operand(kid) { Some(things) } else { None }
        };
        Some(node.kids.iter().map(things).collect::<Option<Vec<_>>>()?.concat())
    }

    fn expr(&self, node: &Node, seen: &mut Seen) -> Option<Expr> {
        if let Some(number) = whole_number(node) {
            return Some(Expr::Number(number.clamp(-HUGE, HUGE)));
        }
        let (first, others) = node.kids.split_first()?;
        match node.tag {
            Tag::Thing => self.variable(node, seen),
            Tag::Minus => Some(Expr::Number(0).op(Op::Sub, self.expr(first, seen)?)),
            Tag::Ceiling => match self.expr(first, seen)? {
                Expr::Op(Op::Div, a, b) => Some(a.op(Op::DivUp, *b)),
                _ => None,
            },
            Tag::Bars => match self.operand(first) {
                Operand::Things(things, _)
                    if matches!(things[..], [Thing::Text(_) | Thing::List(_)]) =>
                {
                    things[0].length(self.form)
                }
                _ => Some(names::absolute(self.expr(first, seen)?)),
            },
            Tag::Total => None,
            _ => others.iter().try_fold(self.expr(first, seen)?, |left, right| {
                let (op, right) = match (node.tag, right.tag) {
                    (Tag::Sum, Tag::Minus) => (Op::Sub, right.kids.first()?),
                    (Tag::Sum, _) => (Op::Add, right),
                    (Tag::Product, Tag::Over) => (Op::Div, right.kids.first()?),
                    (Tag::Product, _) => (Op::Mul, right),
                    (Tag::Power, _) => (Op::Pow, right),
                    (Tag::Min, _) => (Op::Min, right),
                    (Tag::Max, _) => (Op::Max, right),
                    _ => return None,
                };
                match (op, self.expr(right, seen)?) {
                    (Op::Pow, Expr::Number(2)) => Some(left.clone().op(Op::Mul, left)),
                    (Op::Pow, Expr::Number(..0)) => None,
                    (op, right) => Some(left.op(op, right)),
                }
            }),
        }
    }

    /// Within a formula, all items must be of one row, and whole numbers.
    fn variable(&self, node: &Node, seen: &mut Seen) -> Option<Expr> {
        match self.mentioned(node) {
            Operand::Things(things, scripts) => {
                let [Thing::Number(value)] = &things[..] else { return None };
                let is_real = |&field: &usize| {
                    matches!(self.form.fields[field].kind, form::Kind::Real { .. })
                };
                let is_of_one_row =
                    scripts.first().is_none_or(|row| row == seen.row.get_or_insert(row.clone()));
                let is_plain =
                    !self.picks_one(&things, &scripts) && !value.fields().iter().any(is_real);
                (is_of_one_row && is_plain).then(|| value.clone())
            }
            Operand::Unknown(Some(name)) if names::is_index_letter(&name) => {
                seen.has_index = true;
                Some(Expr::Number(0))
            }
            // `HW` is H times W.
            Operand::Unknown(Some(name)) if name.len() == 2 => {
                let [a, b] = [&name[..1], &name[1..]].map(|letter| of_text(self.form, letter));
                Some(a?.op(Op::Mul, b?))
            }
            _ => None,
        }
    }
}

/// A constant such as `7`, `2.0` or `1.5 × 10^6`.
fn whole_number(node: &Node) -> Option<i128> {
    let (numeral, factor) = match (node.bare().tag, &node.bare().kids[..]) {
        (Tag::Constant(number), _) => return Some(number),
        (Tag::Product, [numeral, power]) if numeral.text.contains('.') => {
            (numeral, value(&Form::default(), power)?.number()?)
        }
        _ => (node.bare(), 1),
    };
    let Some(Kind::Number { units, places }) = numeral.token else { return None };
    let (units, scale) = (units.checked_mul(factor)?, 10_i128.pow(places));
    (units % scale == 0).then_some(units / scale)
}
