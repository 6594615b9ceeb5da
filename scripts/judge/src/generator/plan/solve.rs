//! From limits to a range for each draw, such that no range is ever empty.
//!
//! Fields are drawn in order. Going back from the last, each limit becomes a bound of its latest field,
//! and "this field's low is at most its high" becomes a limit on the earlier ones. That is
//! Fourier-Motzkin elimination. What cannot be turned into a bound is only tried, on trial draws at the
//! ends of the ranges. A limit that fails there names the promise to take out.

use super::strategy::{Blame, Column, Limit, Strategies};
use crate::base::random::Random;
use crate::form::algebra::{isolate, other_side};
use crate::form::expr::{Expr, HUGE, Op, Span};
use crate::form::{FieldId, Form, Nature, Relation, Sign};

const TRIALS: usize = 200;
/// Elimination can multiply relations, so past this many the form is given up.
const MAX_RELATIONS: usize = 3000;

#[derive(Clone, Default)]
pub struct Bounds {
    pub low: Option<Expr>,
    pub high: Option<Expr>,
    /// It follows from earlier fields.
    pub fixed: Option<Expr>,
    pub other_than: Vec<Expr>,
    /// It starts small, and grows as the search goes on.
    pub is_size: bool,
}

impl Bounds {
    /// Whether the range has this value, given those of the earlier fields.
    pub fn allow(&self, value: i128, earlier: &[Option<i128>]) -> bool {
        let end = |end: &Option<Expr>| end.as_ref()?.value(earlier);
        end(&self.low).is_none_or(|low| low <= value)
            && end(&self.high).is_none_or(|high| value <= high)
            && self.other_than.iter().all(|other| other.value(earlier) != Some(value))
    }
}

pub struct Draws {
    pub order: Vec<FieldId>,
    pub by_field: Vec<Bounds>,
    pub spans: Vec<Span>,
    /// The values of each trial.
    pub trials: Vec<Vec<Option<i128>>>,
}

pub fn solve(form: &Form, strategies: &Strategies) -> Result<Draws, Blame> {
    let nodes = &strategies.node_counts();
    let mut by_field = vec![Bounds::default(); form.fields.len()];
    for field in sizes(form, &strategies.limits, nodes) {
        by_field[field].is_size = true;
    }
    let mut order = Vec::from_iter(0..form.fields.len());
    order.sort_by_key(|&field| {
        let is_fixed = strategies.limits.iter().any(|Limit { relation, .. }| {
            let sides = [&relation.left, &relation.right];
            relation.sign == Sign::Equal
                && sides.contains(&&Expr::Field(field))
                && (form.text_of(field).is_some()
                    || sides.iter().any(|side| matches!(side, Expr::Op(..))))
        });
        let depth = form.enclosing(form.fields[field].scope).len();
        let is_alone = strategies.column_of(form, field).is_none();
        // The number of nodes bounds that of the edges, even if it is the later argument.
        (depth, is_alone, !by_field[field].is_size, is_fixed, !nodes.contains(&field))
    });

    let (mut waiting, mut to_try) = (strategies.limits.clone(), Vec::new());
    for &field in order.iter().rev() {
        let limits: Vec<_> = waiting.extract_if(.., |limit| limit.relation.has(field)).collect();
        if let Some(stray) =
            limits.iter().find(|limit| !is_in_scope(form, strategies, &limit.relation, field))
        {
            return Err(stray.blame);
        }
        waiting.extend(eliminate(field, limits, &mut by_field[field], &mut to_try));
        if waiting.len() > MAX_RELATIONS {
            return Err(None);
        }
    }
    // Trials would seldom hit the one value that is ruled out.
    if let Some(unequal) = to_try.iter().find(|limit| limit.relation.sign == Sign::Unequal) {
        return Err(unequal.blame);
    }
    to_try.extend(waiting);

    let spans = vec![[-HUGE, HUGE]; form.fields.len()];
    let mut draws = Draws { order, by_field, spans, trials: Vec::new() };
    for field in draws.order.clone() {
        draws.simplify(field, &to_try);
    }
    draws.try_out(&to_try)?;
    Ok(draws)
}

/// The lengths, and whatever a length cannot be more than.
fn sizes(form: &Form, limits: &[Limit], nodes: &[FieldId]) -> Vec<FieldId> {
    let mut sizes: Vec<_> = form.lists.iter().flat_map(|list| list.length.fields()).collect();
    sizes.extend((0..form.fields.len()).filter_map(|field| form.length_of(field)));
    sizes.extend(nodes);
    for _ in 0..3 {
        for Limit { relation, .. } in limits {
            let has_size = |side: &Expr| side.fields().iter().any(|field| sizes.contains(field));
            let mut more = match relation.sign {
                Sign::AtMost if has_size(&relation.left) => relation.right.fields(),
                Sign::Equal if has_size(&relation.left) || has_size(&relation.right) => {
                    relation.fields()
                }
                _ => continue,
            };
            // The values of a list stay values.
            more.retain(|&field| {
                !sizes.contains(&field)
                    && form.fields[field]
                        .scope
                        .is_none_or(|list| form.lists[list].nature == Nature::Tests)
            });
            sizes.extend(more);
        }
    }
    sizes
}

/// Whether all that the relation speaks of is known where its latest field is drawn. A column is drawn before
/// the rest of its rows, and apart from the other columns.
fn is_in_scope(form: &Form, strategies: &Strategies, relation: &Relation, latest: FieldId) -> bool {
    let scope = form.fields[latest].scope;
    let column = |field| strategies.column_of(form, field).map(Column::fields);
    relation.fields().into_iter().all(|other| match form.fields[other].scope {
        _ if form.are_apart(latest, other) => false,
        list if list == scope => column(latest).is_none() || column(latest) == column(other),
        list => list.is_none_or(|list| form.enclosing(scope).contains(&list)),
    })
}

/// One end of a field's range.
struct End {
    value: Expr,
    blame: Blame,
}

/// Turns a field's limits into its bounds, and gives what they ask of earlier fields.
///
/// A field that equals a formula is replaced by it in its other limits. Any other field gets the
/// greatest of its lows and the least of its highs, and each low must then leave room below each high.
fn eliminate(
    field: FieldId,
    mut limits: Vec<Limit>,
    bounds: &mut Bounds,
    to_try: &mut Vec<Limit>,
) -> Vec<Limit> {
    let mut equations = limits.iter().filter(|limit| limit.relation.sign == Sign::Equal);
    if let Some((value, blame)) =
        equations.find_map(|limit| Some((other_side(&limit.relation, field)?, limit.blame)))
    {
        for limit in &mut limits {
            limit.relation = limit.relation.replace(field, &value);
            limit.blame = limit.blame.max(blame);
        }
        limits.retain(|Limit { relation, .. }| {
            relation.left != relation.right || relation.sign == Sign::Unequal
        });
        bounds.fixed = Some(value);
        return limits;
    }
    let (mut lows, mut highs, mut of_unequal) = (Vec::new(), Vec::new(), None);
    for limit in limits {
        let Limit { relation, blame, .. } = &limit;
        if relation.sign == Sign::Unequal
            && let Some(other) = other_side(relation, field)
        {
            if !bounds.other_than.contains(&other) {
                bounds.other_than.push(other);
            }
            of_unequal = *blame;
            continue;
        }
        if relation.sign == Sign::AtMost {
            for (is_high, value) in
                isolate(&relation.left, &relation.right, field).unwrap_or_default()
            {
                let ends = if is_high { &mut highs } else { &mut lows };
                ends.push(End { value, blame: *blame });
            }
        }
        // It is tried as well, as a part of a `min` or a `max` may not have the field at all.
        to_try.push(limit);
    }
    let earlier = room_between(&lows, &highs, bounds.other_than.len(), of_unequal);
    let join =
        |ends: Vec<End>, op| ends.into_iter().map(|end| end.value).reduce(|a, b| a.op(op, b));
    (bounds.low, bounds.high) = (join(lows, Op::Max), join(highs, Op::Min));
    earlier
}

/// The limits by which a range is never empty, even with `taken` of its values ruled out.
fn room_between(lows: &[End], highs: &[End], taken: usize, of_unequal: Blame) -> Vec<Limit> {
    let mut limits = Vec::<Limit>::new();
    for low in lows {
        for high in highs {
            let relation =
                Relation::at_most(low.value.clone().plus(taken as i128), high.value.clone());
            if relation.left != relation.right
                && limits.iter().all(|known| known.relation != relation)
            {
                limits.push(Limit {
                    relation,
                    blame: of_unequal.max(low.blame).max(high.blame),
                    is_needed: false,
                });
            }
        }
    }
    limits
}

impl Draws {
    /// Drops the bounds that never matter, and raises the low until the relations of this field alone hold.
    fn simplify(&mut self, field: FieldId, to_try: &[Limit]) {
        let (draw, spans) = (&mut self.by_field[field], &self.spans);
        let alone = Vec::from_iter(
            to_try
                .iter()
                .map(|limit| &limit.relation)
                .filter(|relation| relation.fields() == [field]),
        );
        let mut values = vec![None; spans.len()];
        if let Some(low) = draw.low.take() {
            let least = low.span(spans)[0];
            let fails = |&value: &i128| {
                values[field] = Some(value);
                alone.iter().any(|relation| {
                    relation.is_true(&values) == Some(false)
                        && isolate(&relation.left, &relation.right, field).is_none()
                })
            };
            let last_failing =
                (least..least + 40).rev().find(fails).filter(|&value| value < least + 39);
            draw.low =
                Some(low.op(Op::Max, Expr::Number(last_failing.map_or(least, |value| value + 1))));
        }
        for bound in [&mut draw.low, &mut draw.high, &mut draw.fixed].into_iter().flatten() {
            *bound = bound.pruned(spans);
        }
        let end = |bound: &Option<Expr>, side: usize| {
            draw.fixed.as_ref().or(bound.as_ref()).map(|bound| bound.span(spans)[side])
        };
        let low = end(&draw.low, 0).unwrap_or(if draw.is_size { 0 } else { -HUGE });
        let high = end(&draw.high, 1).unwrap_or(HUGE).max(low);
        draw.other_than
            .retain(|other| other.number().is_none_or(|value| (low..=high).contains(&value)));
        self.spans[field] = [low, high];
    }

    /// Draws at and near the ends of the ranges. A field with a bound missing gets no value.
    fn try_out(&mut self, to_try: &[Limit]) -> Result<(), Blame> {
        let mut random = Random::new(1);
        for trial in 0..TRIALS {
            let mut values = vec![None; self.by_field.len()];
            for &field in &self.order {
                let draw = &self.by_field[field];
                let value = |bound: &Option<Expr>| bound.as_ref()?.value(&values);
                values[field] = match (value(&draw.fixed), value(&draw.low), value(&draw.high)) {
                    (None, Some(low), Some(high)) => {
                        let near = [high, low, low + 1, low + 2, (low + high) / 2, high - 1];
                        let index =
                            if trial < 2 { trial } else { random.bits() as usize % near.len() };
                        Some(near[index].min(high).max(low))
                    }
                    (fixed, ..) => fixed,
                };
            }
            // An empty range breaks the relation that its high came from.
            let broken =
                to_try.iter().filter(|limit| limit.relation.is_true(&values) == Some(false));
            if let Some(blame) = broken.map(|limit| limit.blame).max() {
                return Err(blame);
            }
            self.trials.push(values);
        }
        Ok(())
    }
}
