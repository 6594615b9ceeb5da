//! From relations to a range for each draw, such that no range is ever empty.
//!
//! Fields are drawn in order. Going back from the last, each relation becomes a bound of its latest field,
//! and "this field's low is at most its high" becomes a relation among the earlier ones. That is
//! Fourier-Motzkin elimination. What cannot be turned into a bound is only tried, on trial draws at the
//! ends of the ranges. A relation that fails there is given up. If it often holds by chance, the generator
//! checks it and drops the other inputs. Otherwise its sentence counts as not read.

use super::algebra::{isolate, other_side};
use super::expr::{Expr, HUGE, Op, Span};
use super::{Basis, FieldId, Form, Kind, Nature, Relation, Sign};
use crate::base::random::Random;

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

pub struct Draws {
    pub order: Vec<FieldId>,
    pub by_field: Vec<Bounds>,
    pub spans: Vec<Span>,
    /// The values of each trial.
    pub trials: Vec<Vec<Option<i128>>>,
    /// Relations among single values that no range keeps to.
    pub conditions: Vec<Relation>,
}

/// Gives nothing if the limits contradict each other.
pub fn solve(form: &mut Form) -> Option<Draws> {
    form.add_pool_lists();
    form.add_implied();
    let mut given_up = Vec::<Relation>::new();
    for _ in 0..20 {
        let sentence = match attempt(form) {
            Ok(draws) => return Some(with_conditions(form, draws, given_up)),
            Err(sentence) if sentence.is_empty() => return None,
            Err(sentence) => sentence,
        };
        // Its constant bounds still hold, unless they are all that it has.
        let is_complex = |relation: &Relation| {
            relation.sentence == sentence
                && (relation.fields().len() > 1 || relation.basis == Basis::Stricter)
        };
        let has_complex = form.relations.iter().any(is_complex);
        given_up.extend(form.relations.extract_if(.., |relation| {
            if has_complex { is_complex(relation) } else { relation.sentence == sentence }
        }));
    }
    None
}

fn with_conditions(form: &mut Form, mut draws: Draws, given_up: Vec<Relation>) -> Draws {
    for relation in given_up {
        let is_single = |&field: &FieldId| {
            form.fields[field].scope.is_none()
                && matches!(form.fields[field].kind, Kind::Integer | Kind::Hidden)
        };
        let kept = draws.trials.iter().filter(|values| relation.holds(values) == Some(true));
        if relation.fields().iter().all(is_single) && kept.count() >= TRIALS / 10 {
            draws.conditions.push(relation);
        } else {
            form.leave_unread(&relation.sentence);
            form.give_up_promises(&relation.sentence);
        }
    }
    draws
}

/// Fails with the sentence to give up.
fn attempt(form: &Form) -> Result<Draws, String> {
    let mut by_field = vec![Bounds::default(); form.fields.len()];
    for field in sizes(form) {
        by_field[field].is_size = true;
    }
    let mut order = Vec::from_iter(0..form.fields.len());
    order.sort_by_key(|&field| {
        let is_fixed = form.relations.iter().any(|relation| {
            let sides = [&relation.left, &relation.right];
            relation.sign == Sign::Equal
                && sides.contains(&&Expr::Field(field))
                && (form.text_of(field).is_some()
                    || sides.iter().any(|side| matches!(side, Expr::Op(..))))
        });
        (
            form.enclosing(form.fields[field].scope).len(),
            !is_supplied(form, field),
            !by_field[field].is_size,
            is_fixed,
        )
    });

    let (mut waiting, mut untaken) = (form.relations.clone(), Vec::new());
    for &field in order.iter().rev() {
        let own: Vec<_> = waiting.extract_if(.., |relation| relation.has(field)).collect();
        if let Some(stray) = own.iter().find(|relation| !is_in_scope(form, relation, field)) {
            return Err(stray.sentence.clone());
        }
        waiting.extend(eliminate(field, own, &mut by_field[field], &mut untaken));
        if waiting.len() > MAX_RELATIONS {
            return Err(String::new());
        }
    }
    // Trials would seldom hit the one value that is ruled out.
    if let Some(unequal) = untaken.iter().find(|relation| relation.sign == Sign::Unequal) {
        return Err(unequal.sentence.clone());
    }
    untaken.extend(waiting);

    let mut draws = Draws {
        order,
        by_field,
        spans: vec![[-HUGE, HUGE]; form.fields.len()],
        trials: Vec::new(),
        conditions: Vec::new(),
    };
    for field in draws.order.clone() {
        draws.simplify(field, &untaken);
    }
    draws.try_out(form, &untaken)?;
    Ok(draws)
}

/// The lengths, and whatever a length cannot be more than.
fn sizes(form: &Form) -> Vec<FieldId> {
    let mut sizes: Vec<_> = form.lists.iter().flat_map(|list| list.length.fields()).collect();
    sizes.extend((0..form.fields.len()).filter_map(|field| form.length_of(field)));
    sizes.extend(
        (0..form.lists.len()).filter_map(|list| form.nodes(list)).flat_map(|nodes| nodes.fields()),
    );
    for _ in 0..3 {
        for relation in &form.relations {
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

/// Whether the field is drawn for all rows at once, before the loop over them.
pub fn is_supplied(form: &Form, field: FieldId) -> bool {
    let Some(id) = form.fields[field].scope else { return false };
    let list = &form.lists[id];
    let is_key = |&key: &FieldId| key == field || form.length_of(key) == Some(field);
    let is_end = matches!(list.nature, Nature::Graph(_)) && form.columns(id)[..2].contains(&field);
    is_end
        || list.counter == Some(field)
        || form.has_column_pattern(field)
        || list.keys.iter().flatten().any(is_key)
        || list.order.is_some_and(|(own, _)| own == field)
}

/// Whether all that the relation speaks of is known where its latest field is drawn.
fn is_in_scope(form: &Form, relation: &Relation, latest: FieldId) -> bool {
    let scope = form.fields[latest].scope;
    let lists = form.enclosing(scope);
    let are_drawn_together = |other: FieldId| {
        let list = &form.lists[lists[0]];
        matches!(list.nature, Nature::Graph(_))
            || list.keys.iter().any(|key| key.contains(&latest) && key.contains(&other))
    };
    relation.fields().into_iter().all(|other| match form.fields[other].scope {
        own if own == scope && other != latest && is_supplied(form, latest) => {
            are_drawn_together(other)
        }
        _ if form.are_side_by_side(other, latest) => {
            !is_supplied(form, latest) && form.pool_of(latest).is_none()
        }
        own => own.is_none_or(|list| lists.contains(&list)),
    })
}

/// One end of a field's range, and the relation that it comes from.
struct End {
    value: Expr,
    relation: Relation,
}

/// Turns a field's relations into its bounds, and gives what they ask of earlier fields.
///
/// A field that equals a formula is replaced by it in its other relations. Any other field gets the
/// greatest of its lows and the least of its highs, and each low must then leave room below each high.
fn eliminate(
    field: FieldId,
    relations: Vec<Relation>,
    bounds: &mut Bounds,
    untaken: &mut Vec<Relation>,
) -> Vec<Relation> {
    let mut equations = relations.iter().filter(|relation| relation.sign == Sign::Equal);
    bounds.fixed = equations.find_map(|relation| other_side(relation, field));
    if let Some(value) = &bounds.fixed {
        return substitute(relations, field, value);
    }
    let (mut lows, mut highs, mut unequal_in) = (Vec::new(), Vec::new(), String::new());
    for relation in relations {
        if relation.sign == Sign::Unequal
            && let Some(other) = other_side(&relation, field)
        {
            bounds.other_than.push(other);
            unequal_in = relation.sentence;
            continue;
        }
        if relation.sign == Sign::AtMost {
            for (is_high, value) in
                isolate(&relation.left, &relation.right, field).unwrap_or_default()
            {
                let ends = if is_high { &mut highs } else { &mut lows };
                ends.push(End { value, relation: relation.clone() });
            }
        }
        // It is tried as well, as a part of a `min` or a `max` may not have the field at all.
        untaken.push(relation);
    }
    let earlier = room_between(&lows, &highs, bounds.other_than.len(), &unequal_in);
    let join =
        |ends: Vec<End>, op| ends.into_iter().map(|end| end.value).reduce(|a, b| a.op(op, b));
    (bounds.low, bounds.high) = (join(lows, Op::Max), join(highs, Op::Min));
    earlier
}

/// Leaves out the relations that then say nothing.
fn substitute(mut relations: Vec<Relation>, field: FieldId, value: &Expr) -> Vec<Relation> {
    for relation in &mut relations {
        relation.left = relation.left.replace(field, value);
        relation.right = relation.right.replace(field, value);
    }
    relations.retain(|relation| relation.left != relation.right || relation.sign == Sign::Unequal);
    relations
}

/// The relations by which a range is never empty, even with `taken` of its values ruled out by the
/// sentence `unequal_in`. Each names the sentence that is best given up if it fails.
fn room_between(lows: &[End], highs: &[End], taken: usize, unequal_in: &str) -> Vec<Relation> {
    let mut relations = Vec::<Relation>::new();
    for low in lows {
        for high in highs {
            let (left, right) = (low.value.clone().plus(taken as i128), high.value.clone());
            let (of_low, of_high) = (&*low.relation.sentence, &*high.relation.sentence);
            let suspects = match right.number() {
                Some(_) => [unequal_in, of_low, of_high],
                None => [unequal_in, of_high, of_low],
            };
            let sentence =
                suspects.into_iter().find(|sentence| !sentence.is_empty()).unwrap_or("").into();
            let is_known = relations.iter().any(|known| known.left == left && known.right == right);
            if left != right && !is_known {
                relations.push(Relation { left, right, sentence, ..low.relation.clone() });
            }
        }
    }
    relations
}

impl Draws {
    /// Drops the bounds that never matter, and raises the low until the relations of this field alone hold.
    fn simplify(&mut self, field: FieldId, untaken: &[Relation]) {
        let (draw, spans) = (&mut self.by_field[field], &self.spans);
        let own = Vec::from_iter(untaken.iter().filter(|relation| {
            relation.has(field) && relation.fields().iter().all(|&other| other == field)
        }));
        let mut values = vec![None; spans.len()];
        if let Some(low) = draw.low.take() {
            let least = low.span(spans)[0];
            let fails = |&value: &i128| {
                values[field] = Some(value);
                own.iter().any(|relation| {
                    relation.holds(&values) == Some(false)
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
            .retain(|other| other.number().is_none_or(|own| (low..=high).contains(&own)));
        self.spans[field] = [low, high];
    }

    /// Draws at and near the ends of the ranges. A field with a bound missing gets no value.
    fn try_out(&mut self, form: &Form, untaken: &[Relation]) -> Result<(), String> {
        let mut random = Random::new(1);
        for trial in 0..TRIALS {
            let mut values = vec![None; form.fields.len()];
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
            let broken = untaken.iter().filter(|relation| relation.holds(&values) == Some(false));
            if let Some(broken) = broken
                .max_by_key(|relation| (!relation.sentence.is_empty(), relation.fields().len()))
            {
                return Err(broken.sentence.clone());
            }
            self.trials.push(values);
        }
        Ok(())
    }
}
