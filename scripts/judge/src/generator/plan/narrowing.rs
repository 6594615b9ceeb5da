//! Finding the stated ranges that the draws cover only in part.
//!
//! For each end of each range, a search looks for valid values beyond what the trials have drawn. It only tests
//! relations, and never rearranges them, so it does not share the blind spots of `solve`.

use super::Plan;
use super::caps::{self, Cap};
use crate::base::random::Random;
use crate::form::known::gives_end;
use crate::form::{FieldId, Promise, Relation, Source};
use crate::source::skeleton::GeneratorNotes;

const ATTEMPTS: usize = 40;
const REPAIRS: usize = 12;

/// One for each field.
type Values = Vec<Option<i128>>;

struct Search<'a> {
    plan: &'a Plan,
    /// What every valid input keeps to.
    needed: Vec<Relation>,
    random: Random,
}

/// What `gen.rs` is to assume.
pub fn narrowed(plan: &Plan, caps: &[Cap]) -> Vec<String> {
    let limits = plan.strategies.limits.iter().filter(|limit| limit.is_needed);
    let mut needed = Vec::from_iter(limits.map(|limit| limit.relation.clone()));
    needed.extend(caps.iter().map(Cap::relation).chain(plan.form.relations().cloned()));
    needed.extend(plan.required.iter().cloned());
    let mut search = Search { plan, needed, random: Random::new(1) };
    let ends = (0..plan.form.fields.len()).flat_map(|field| [(field, false), (field, true)]);
    ends.filter_map(|(field, is_high)| search.admission(field, is_high)).collect()
}

impl Search<'_> {
    fn admission(&mut self, field: FieldId, is_high: bool) -> Option<String> {
        let Plan { form, draws, .. } = self.plan;
        let is_stated = |promise: &Promise| {
            matches!(promise.source, Source::Sentence(_))
                && gives_end(&promise.condition, field, is_high)
        };
        form.promises.iter().find(|promise| is_stated(promise))?;
        let step = if is_high { 1 } else { -1 };
        let furthest =
            draws.trials.iter().max_by_key(|values| values[field].map(|value| value * step))?;
        let drawn = furthest[field]?;
        // A field that follows from another is moved by moving that one.
        let fixed = draws.by_field[field].fixed.as_ref();
        let moved = fixed.map_or(Some(field), |fixed| fixed.fields().pop())?;
        let stated = form
            .outer_ends(moved, is_high)
            .into_iter()
            .filter_map(|end| end.number())
            .min_by_key(|end| end * step);
        if stated == furthest[moved] && fixed.is_none() {
            return None;
        }
        for target in [stated, furthest[moved].map(|value| value + step)].into_iter().flatten() {
            let mut found =
                Vec::from_iter((0..ATTEMPTS).filter_map(|_| self.valid(furthest, moved, target)));
            found.retain(|values| values[field].is_some_and(|value| (value - drawn) * step > 0));
            if found.iter().any(|values| self.is_drawn(values)) {
                return None;
            } else if !found.is_empty() {
                let further = if is_high { "more" } else { "less" };
                let is_stated = Some(target) == stated && moved == field;
                let allowed = if is_stated { &target.to_string() } else { further };
                return Some(GeneratorNotes::narrowing(
                    &caps::bound(form, field, is_high, drawn),
                    allowed,
                ));
            }
        }
        None
    }

    /// Gives one field the target, and then changes the others until no relation is broken.
    fn valid(&mut self, start: &Values, moved: FieldId, target: i128) -> Option<Values> {
        let (draws, mut values) = (&self.plan.draws, start.clone());
        values[moved] = Some(target);
        for _ in 0..REPAIRS {
            for &field in &draws.order {
                if let Some(fixed) = &draws.by_field[field].fixed {
                    values[field] = fixed.value(&values);
                }
            }
            let present = self.present(&values);
            let Some(broken) =
                self.needed.iter().find(|needed| needed.is_true(&present) == Some(false))
            else {
                return Some(present);
            };
            let mut fields = self.movers(broken);
            fields.retain(|&field| field != moved);
            let field = self.pick(&fields)?;
            let [low, high] = draws.spans[field];
            let near = self.pick(&[low, high, values[field]?, values[field]? / 2, target, 1])?;
            values[field] = Some(near + self.pick(&[-1, 0, 0, 1])?);
        }
        None
    }

    /// The fields whose change may mend a relation. A list's length is one, as an empty list breaks nothing.
    fn movers(&self, broken: &Relation) -> Vec<FieldId> {
        let Plan { form, draws, .. } = self.plan;
        let mut fields = broken.fields();
        for field in broken.fields() {
            fields.extend(
                form.fields[field].scope.iter().flat_map(|&list| form.lists[list].length.fields()),
            );
        }
        let drawn_for = |field: FieldId| {
            draws.by_field[field].fixed.as_ref().map_or(vec![field], |fixed| fixed.fields())
        };
        fields.into_iter().flat_map(drawn_for).collect()
    }

    /// Without the items of empty lists.
    fn present(&self, values: &Values) -> Values {
        let form = &self.plan.form;
        let is_empty = |&list: &usize| form.lists[list].length.value(values) == Some(0);
        let is_present =
            |field: FieldId| !form.enclosing(form.fields[field].scope).iter().any(is_empty);
        (0..values.len()).map(|field| values[field].filter(|_| is_present(field))).collect()
    }

    fn is_drawn(&self, values: &Values) -> bool {
        std::iter::zip(&self.plan.draws.by_field, values).all(|(bounds, value)| {
            bounds.fixed.is_some() || value.is_none_or(|value| bounds.allow(value, values))
        })
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        Some(choices[self.random.up_to(choices.len().checked_sub(1)? as u64) as usize])
    }
}
