//! Whether the ranges that were found leave each strategy the room that it counted on.

use super::solve::Draws;
use super::strategy::{Strategies, Values};
use crate::form::expr::Expr;
use crate::form::{Condition, FieldId, Form, Kind};

/// Gives the first promise whose strategy lacks room in some trial.
pub fn lacking(form: &Form, strategies: &Strategies, draws: &Draws) -> Option<usize> {
    form.conditions().position(|condition| {
        let mut trials = draws.trials.iter().map(|values| Trial { draws, values });
        trials.any(|trial| trial.has_room(form, strategies, condition) == Some(false))
    })
}

/// Whether each value has a range or an alphabet to be drawn from.
pub fn has_all_ends(form: &Form, strategies: &Strategies, draws: &Draws) -> bool {
    (0..form.fields.len()).all(|field| match &strategies.values[field] {
        Values::Letters { alphabet, .. } => !alphabet.is_empty(),
        Values::Picks(_) | Values::Unused => true,
        Values::Range | Values::Primes | Values::Multiples(_) => {
            form.fields[field].kind == Kind::Bool || draws.trials[0][field].is_some()
        }
    })
}

struct Trial<'a> {
    draws: &'a Draws,
    values: &'a [Option<i128>],
}

impl Trial<'_> {
    /// Gives nothing if the condition needs no room, or a range still lacks an end.
    fn has_room(&self, form: &Form, strategies: &Strategies, needs: &Condition) -> Option<bool> {
        match needs {
            Condition::OneOf(field, _) => {
                let Values::Picks(choices) = &strategies.values[*field] else { return None };
                let mut numbers = choices.iter().filter_map(|choice| choice.parse().ok());
                let is_text = form.length_of(*field).is_some();
                Some(is_text || numbers.all(|number| self.allows(*field, number)))
            }
            // The kit draws the ends of an edge from all nodes.
            Condition::Graph(edges, _) => {
                let last = edges.first + edges.nodes.value(self.values)? - 1;
                Some(edges.ends.iter().all(|&end| {
                    self.draws.by_field[end].other_than.is_empty()
                        && self.allows(end, edges.first)
                        && self.allows(end, last)
                }))
            }
            Condition::Distinct(list, key) => {
                let [field] = key[..] else { return None };
                let range = &self.draws.by_field[field];
                let count = self.value(&range.high)? - self.value(&range.low)? + 1;
                Some(form.lists[*list].length.value(self.values)? <= count)
            }
            Condition::Relation(_)
            | Condition::Total { .. }
            | Condition::Multiple { .. }
            | Condition::Prime(_)
            | Condition::Letters(..)
            | Condition::Spelled(..)
            | Condition::Sorted(..) => None,
        }
    }

    fn value(&self, end: &Option<Expr>) -> Option<i128> {
        end.as_ref()?.value(self.values)
    }

    fn allows(&self, field: FieldId, number: i128) -> bool {
        let range = &self.draws.by_field[field];
        range.fixed.is_none() && range.allow(number, self.values)
    }
}
