//! Integer formulas over a form's fields.

use super::FieldId;

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Number(i128),
    Field(FieldId),
    Op(Op, Box<Expr>, Box<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Add,
    Sub,
    Mul,
    Div,
    /// Division that rounds up.
    DivUp,
    Pow,
    Min,
    Max,
}

/// The least and the greatest value of something.
pub type Span = [i128; 2];
/// Arithmetic stops growing here, far beyond what a generator can draw.
pub const HUGE: i128 = 1 << 100;

impl Op {
    fn apply(self, a: i128, b: i128) -> i128 {
        let value = match self {
            Self::Add => a.saturating_add(b),
            Self::Sub => a.saturating_sub(b),
            Self::Mul => a.saturating_mul(b),
            Self::Div => a.checked_div(b).unwrap_or(HUGE),
            Self::DivUp => a.saturating_neg().checked_div_euclid(b).map_or(HUGE, |down| -down),
            Self::Pow if b < 0 => 0,
            Self::Pow => a.saturating_pow(b.min(200) as u32),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        };
        value.clamp(-HUGE, HUGE)
    }
}

impl Expr {
    /// Joins two formulas, as simply as a person would write the result. A constant that is added comes last.
    pub fn op(self, op: Op, other: Expr) -> Expr {
        use Expr::Number;
        match (self, op, other) {
            (Number(a), _, Number(b)) => Number(op.apply(a, b)),
            (a, Op::Sub, Number(b)) => a.plus(-b),
            (a, Op::Add, Number(0))
            | (a, Op::Mul | Op::Div | Op::DivUp | Op::Pow, Number(1))
            | (Number(1), Op::Mul, a) => a,
            (Number(0), Op::Mul | Op::Div, _) | (_, Op::Mul, Number(0)) => Number(0),
            (Number(a), Op::Add | Op::Min | Op::Max, b) => b.op(op, Number(a)),
            (Expr::Op(Op::Add, a, added), Op::Add | Op::Sub, b) if added.number().is_some() => {
                match b.number() {
                    Some(_) => a.op(Op::Add, added.op(op, b)),
                    None => a.op(op, b).op(Op::Add, *added),
                }
            }
            (a, Op::Add | Op::Sub, Expr::Op(Op::Add, b, added)) if added.number().is_some() => {
                a.op(op, *b).op(op, *added)
            }
            (a, Op::Sub, b) if a == b => Number(0),
            (a, Op::Min | Op::Max, b) if a == b => a,
            (a, _, b) => Expr::Op(op, Box::new(a), Box::new(b)),
        }
    }

    pub fn plus(self, number: i128) -> Expr {
        self.op(Op::Add, Expr::Number(number))
    }

    pub fn number(&self) -> Option<i128> {
        if let Expr::Number(number) = self { Some(*number) } else { None }
    }

    pub fn fields(&self) -> Vec<FieldId> {
        match self {
            Expr::Number(_) => Vec::new(),
            Expr::Field(field) => vec![*field],
            Expr::Op(_, a, b) => [a.fields(), b.fields()].concat(),
        }
    }

    pub fn has(&self, field: FieldId) -> bool {
        match self {
            Expr::Op(_, a, b) => a.has(field) || b.has(field),
            _ => *self == Expr::Field(field),
        }
    }

    pub fn replace(&self, field: FieldId, with: &Expr) -> Expr {
        match self {
            Expr::Op(op, a, b) => a.replace(field, with).op(*op, b.replace(field, with)),
            _ if self.has(field) => with.clone(),
            _ => self.clone(),
        }
    }

    pub fn value(&self, values: &[Option<i128>]) -> Option<i128> {
        match self {
            Expr::Number(number) => Some(*number),
            Expr::Field(field) => values[*field],
            Expr::Op(op, a, b) => Some(op.apply(a.value(values)?, b.value(values)?)),
        }
    }

    /// Wide enough for every value that it can have.
    pub fn span(&self, spans: &[Span]) -> Span {
        match self {
            Expr::Number(number) => [*number; 2],
            Expr::Field(field) => spans[*field],
            Expr::Op(op, a, b) => {
                let ([a, b], [c, d]) = (a.span(spans), b.span(spans));
                let corners = [op.apply(a, c), op.apply(a, d), op.apply(b, c), op.apply(b, d)];
                corners
                    .into_iter()
                    .fold([HUGE, -HUGE], |[low, high], corner| [low.min(corner), high.max(corner)])
            }
        }
    }

    /// Whether it is sure never to be more than the other.
    fn is_at_most(&self, other: &Expr, spans: &[Span]) -> bool {
        self.span(spans)[1] <= other.span(spans)[0]
            || self.clone().op(Op::Sub, other.clone()).span(spans)[1] <= 0
    }

    /// Without any operand of a `min` or a `max` that can never decide it.
    pub fn pruned(&self, spans: &[Span]) -> Expr {
        let Expr::Op(op, a, b) = self else { return self.clone() };
        if !matches!(op, Op::Min | Op::Max) {
            return a.pruned(spans).op(*op, b.pruned(spans));
        }
        let beats = |a: &Expr, b: &Expr| {
            if *op == Op::Min { a.is_at_most(b, spans) } else { b.is_at_most(a, spans) }
        };
        let mut kept = Vec::<Expr>::new();
        for operand in self.operands(*op).into_iter().map(|operand| operand.pruned(spans)) {
            if !kept.iter().any(|other| beats(other, &operand)) {
                kept.retain(|other| !beats(&operand, other));
                kept.push(operand);
            }
        }
        kept.sort_by_key(|operand| operand.number().is_some());
        kept.into_iter().reduce(|a, b| a.op(*op, b)).expect("there are operands")
    }

    /// The operands of a nest of this operation.
    pub fn operands(&self, of: Op) -> Vec<Expr> {
        match self {
            Expr::Op(op, a, b) if *op == of => [a.operands(of), b.operands(of)].concat(),
            _ => vec![self.clone()],
        }
    }
}
