//! Deciding how each part of a form is drawn.
//!
//! `adopt` finds a strategy that meets all promises, and `solve` a range for each draw. Either may name a
//! promise that it cannot meet, which is taken out before both start again. So every promise that is left
//! is met. One that was taken out becomes a `tape.require`, or else `gen.rs` says that it is not kept.

mod adopt;
mod capacity;
mod caps;
mod graphs;
mod narrowing;
mod room;
pub mod solve;
pub mod strategy;

use crate::form::{Condition, FieldId, Form, Kind, Promise, Relation, Source};
use caps::Cap;
use solve::Draws;
use strategy::{Blame, Limit, Strategies};

/// Each round takes a promise out, or narrows a range.
const MAX_ROUNDS: usize = 100;

pub struct Plan {
    /// It has only the promises that are met, and the hidden fields that the strategies add.
    pub form: Form,
    pub strategies: Strategies,
    pub draws: Draws,
    /// Relations among single values that no range keeps to.
    pub required: Vec<Relation>,
    /// The sentences that are not read or not met.
    pub quoted: Vec<String>,
    pub assumed: Vec<String>,
}

/// Gives nothing if the layout contradicts itself, or a value is left with no range.
pub fn plan(mut form: Form) -> Option<Plan> {
    for list in 0..form.lists.len() {
        form.promises.extend(graphs::implied(&form, list));
    }
    let (mut taken_out, mut caps) = (Vec::new(), Vec::<Cap>::new());
    for _ in 0..MAX_ROUNDS {
        let limits = Vec::from_iter(caps.iter().map(|cap| Limit::fixed(cap.relation())));
        match attempt(form.clone(), limits) {
            Err(unmet) => taken_out.push(form.promises.remove(unmet?)),
            Ok(mut plan) => match caps::next_cap(&plan.form, &plan.draws) {
                Some(cap) => {
                    caps.retain(|known| (known.field, known.is_high) != (cap.field, cap.is_high));
                    caps.push(cap);
                }
                None if !room::has_all_ends(&plan.form, &plan.strategies, &plan.draws) => {
                    return None;
                }
                None => {
                    plan.admit(taken_out, &caps);
                    return Some(plan);
                }
            },
        }
    }
    None
}

fn attempt(mut form: Form, caps: Vec<Limit>) -> Result<Plan, Blame> {
    let mut strategies = adopt::all(&mut form)?;
    strategies.limits.extend(caps);
    let draws = solve::solve(&form, &strategies)?;
    if let Some(promise) = room::lacking(&form, &strategies, &draws) {
        return Err(Some(promise));
    }
    Ok(Plan {
        form,
        strategies,
        draws,
        required: Vec::new(),
        quoted: Vec::new(),
        assumed: Vec::new(),
    })
}

impl Plan {
    /// Writes down all in which the draws depart from the statement.
    fn admit(&mut self, taken_out: Vec<Promise>, caps: &[Cap]) {
        let (mut unread, mut assumed) = (self.form.unread.clone(), self.form.doubts.clone());
        let mut kept = self.form.promises.clone();
        for promise in taken_out {
            if let Some(relation) = self.as_requirement(&promise.condition) {
                self.required.push(relation);
                kept.push(promise);
                continue;
            }
            match promise.source {
                Source::Sentence(sentence) => unread.push(sentence),
                Source::Layout | Source::Caution | Source::Assumption(_) => {
                    let subject =
                        promise.condition.fields().last().map(|&field| self.form.label(field));
                    let subject = subject.unwrap_or("the input".into());
                    assumed.push(format!("{subject} need not be as regular as in the samples"));
                }
            }
        }
        for promise in kept {
            match promise.source {
                Source::Assumption(guess) => assumed.push(guess),
                Source::Sentence(_) | Source::Layout | Source::Caution => {}
            }
        }
        assumed.extend(caps.iter().filter_map(|cap| cap.admission(&self.form)));

        assumed.extend(narrowing::narrowed(self, caps));
        unread.sort_unstable();
        self.quoted =
            each_once(unread.into_iter().map(|sentence| self.form.sentences[sentence].clone()));
        self.assumed = each_once(assumed);
    }

    /// A relation among single values can be checked after the draws, if chance meets it one time in ten.
    fn as_requirement(&self, condition: &Condition) -> Option<Relation> {
        let Condition::Relation(relation) = condition else { return None };
        let is_single = |&id: &FieldId| {
            let field = &self.form.fields[id];
            field.scope.is_none() && matches!(field.kind, Kind::Integer | Kind::Hidden)
        };
        let met = self.draws.trials.iter().filter(|values| relation.is_true(values) == Some(true));
        let is_likely = 10 * met.count() >= self.draws.trials.len();
        (is_likely && relation.fields().iter().all(is_single)).then(|| relation.clone())
    }

    /// The sentences that are most about this field, to stand beside its draw.
    pub fn notes(&self, field: FieldId) -> Vec<String> {
        let form = &self.form;
        let depth = |&field: &FieldId| (form.enclosing(form.fields[field].scope).len(), field);
        let notes = form.promises.iter().filter_map(|promise| {
            let Source::Sentence(sentence) = promise.source else { return None };
            let subject = promise.condition.fields().into_iter().max_by_key(depth);
            (subject == Some(field)).then(|| form.sentences[sentence].clone())
        });
        each_once(notes)
    }
}

fn each_once(texts: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut kept = Vec::new();
    for text in texts {
        if !kept.contains(&text) {
            kept.push(text);
        }
    }
    kept
}
