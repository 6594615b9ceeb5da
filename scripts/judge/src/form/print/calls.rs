//! The call to the kit that draws a field, or a whole list of one.

use super::Printer;
use super::formulas::Number;
use crate::form::expr::Expr;
use crate::form::{Direction, FieldId, Kind, ListId, Nature, Part, Pattern, Spelling, Spot, solve};
use crate::source::skeleton;

impl Printer<'_> {
    fn gap(&mut self, what: &str, field: FieldId) -> String {
        self.has_gap = true;
        let what = skeleton::comment(&format!("{what} {}", self.form.label(field)));
        format!("todo!({:?})", format!("{}: {what}", skeleton::GAP).replace(['{', '}'], ""))
    }

    pub(super) fn range(&mut self, field: FieldId) -> String {
        let (draw, number) = (&self.draws.by_field[field], self.formulas.type_of(field));
        let mut end = |bound: &Option<Expr>, what| {
            let bound = draw.fixed.as_ref().or(bound.as_ref());
            // One that depends on a field with a gap is as good as that gap.
            let fits = |bound: &&Expr| {
                self.draws
                    .trials
                    .iter()
                    .filter_map(|values| bound.value(values))
                    .all(|value| i64::try_from(value).is_ok())
            };
            match bound.filter(fits) {
                Some(bound) => self.formulas.write(bound, number),
                None => self.gap(what, field),
            }
        };
        let (low, high) = (end(&draw.low, "the least"), end(&draw.high, "the greatest"));
        // Between two gaps, the compiler could not tell the type.
        let is_open = low.starts_with("todo!") && high.starts_with("todo!");
        let cast = if is_open { format!(" as {}", number.name()) } else { String::new() };
        format!("{low}{cast}..={high}")
    }

    /// The expression that draws one value.
    pub(super) fn value(&mut self, field: FieldId) -> String {
        let (own, draw, number) =
            (&self.form.fields[field], &self.draws.by_field[field], self.formulas.type_of(field));
        if let Some(source) = self.source(field) {
            return format!("tape.pick(&{source})");
        }
        match (&own.kind, &draw.fixed) {
            (Kind::Text { .. }, _) if !own.choices.is_empty() => {
                format!("tape.pick(&{:?})", own.choices)
            }
            (Kind::Text { length, spelling, .. }, _) => {
                let call = match (spelling, own.patterns.first()) {
                    (_, Some(Pattern::Unique)) => "kit::unique(&mut tape, ",
                    (_, Some(Pattern::Palindrome)) => "kit::palindrome(&mut tape, ",
                    (Spelling::Free, _) => "tape.string(",
                    (Spelling::Phrase, _) => "tape.phrase(",
                    (Spelling::Numeral, _) => "tape.numeral(",
                };
                let length = self.count(&Expr::Field(*length));
                let call = format!("{call}{length}, {})", self.alphabet(field));
                self.with_items(field, call)
            }
            (Kind::Bool, _) => "tape.chance(50)".into(),
            (Kind::Real { places }, _) => {
                format!("tape.int::<i64>({}) as f64 / 1e{places}", self.range(field))
            }
            (_, Some(fixed)) => self.formulas.write(fixed, number),
            _ if !own.choices.is_empty() => format!("tape.pick(&[{}])", own.choices.join(", ")),
            _ if !draw.other_than.is_empty() => {
                let others = Vec::from_iter(
                    draw.other_than.iter().map(|other| self.formulas.write(other, number)),
                );
                format!("tape.other({}, &[{}])", self.range(field), others.join(", "))
            }
            _ if own.patterns == [Pattern::Prime] => {
                format!("kit::prime(&mut tape, {})", self.range(field))
            }
            _ if draw.is_size => format!("tape.size({})", self.range(field)),
            _ => format!("tape.int({})", self.range(field)),
        }
    }

    /// A pick from listed numbers knows nothing of the field's range, so one that is outside it is dropped.
    pub(super) fn check_choice(&mut self, field: FieldId) {
        let (own, draw) = (&self.form.fields[field], &self.draws.by_field[field]);
        let choices = own.choices.iter().filter_map(|choice| choice.parse::<i128>().ok());
        let (Some(least), Some(most), Kind::Integer | Kind::Hidden, None) =
            (choices.clone().min(), choices.max(), &own.kind, &draw.fixed)
        else {
            return;
        };
        let span = |bound: &Option<Expr>| bound.as_ref().map(|own| own.span(&self.draws.spans));
        let (name, number) =
            (self.formulas.field_names[field].clone(), self.formulas.type_of(field));
        if span(&draw.low).is_some_and(|low| low[1] > least)
            || span(&draw.high).is_some_and(|high| high[0] < most)
        {
            let range = self.range(field);
            self.line(&format!("tape.require(({range}).contains(&{name}));"));
        }
        for other in &draw.other_than {
            self.line(&format!("tape.require({name} != {});", self.formulas.write(other, number)));
        }
    }

    fn alphabet(&mut self, field: FieldId) -> String {
        match &self.form.fields[field].kind {
            Kind::Text { alphabet, .. } if !alphabet.is_empty() => format!("{alphabet:?}"),
            _ => self.gap("the letters of", field),
        }
    }

    pub(super) fn count(&self, length: &Expr) -> String {
        self.formulas.write(length, Number::Usize)
    }

    /// The type to write out, if the compiler could not tell it or would take `i32` for too large a value.
    pub(super) fn annotation(&self, field: FieldId) -> Option<&'static str> {
        let bounds = self.draws.by_field.iter().flat_map(|draw| {
            [&draw.low, &draw.high, &draw.fixed].into_iter().flatten().chain(&draw.other_than)
        });
        let in_formula = |expr: &Expr| expr.has(field) && *expr != Expr::Field(field);
        let is_used = bounds.clone().any(|bound| bound.has(field))
            || self.draws.conditions.iter().any(|condition| condition.has(field))
            || self.form.lists.iter().any(|list| in_formula(&list.length));
        let is_wide = self.draws.spans[field].iter().any(|&end| i32::try_from(end).is_err())
            || self.form.fields[field].choices.iter().any(|own| own.parse::<i32>().is_err());
        let is_integer = matches!(self.form.fields[field].kind, Kind::Integer | Kind::Hidden);
        (is_integer && (is_used || is_wide)).then(|| self.formulas.type_of(field).name())
    }

    pub(super) fn is_plain(&self, field: FieldId) -> bool {
        let (own, draw) = (&self.form.fields[field], &self.draws.by_field[field]);
        own.kind == Kind::Integer
            && own.choices.is_empty()
            && own.patterns.iter().all(Pattern::is_of_column)
            && draw.other_than.is_empty()
            && draw.fixed.is_none()
            && self.form.pool_of(field).is_none()
            && self.neighbours(field).is_empty()
    }

    /// The items of other lists that a field's draw depends on, row by row.
    pub(super) fn neighbours(&self, field: FieldId) -> Vec<FieldId> {
        let draw = &self.draws.by_field[field];
        let bounds = [&draw.low, &draw.high, &draw.fixed].into_iter().flatten();
        let mut others = Vec::from_iter(bounds.chain(&draw.other_than).flat_map(Expr::fields));
        others.retain(|&other| self.form.are_side_by_side(other, field));
        others.sort_unstable();
        others.dedup();
        others
    }

    /// The variable of the list that a field's values are taken from.
    fn source(&mut self, field: FieldId) -> Option<String> {
        let source = self.form.fields[field].patterns.first()?.source()?;
        Some(self.variable(&Part::List(self.form.flat_list(source)?)))
    }

    /// A list or a matrix of plain integers, and their field.
    pub(super) fn in_one_call(&mut self, id: ListId) -> Option<(FieldId, String)> {
        let list = &self.form.lists[id];
        match list.row[..] {
            [Part::Value(field)] if self.is_plain(field) => Some((field, self.column(id, field))),
            [Part::List(inner)] => {
                let row = &self.form.lists[inner];
                let [Part::Value(field)] = row.row[..] else { return None };
                let is_free = self.is_plain(field)
                    && !solve::is_supplied(self.form, field)
                    && row.nature == Nature::Plain
                    && list.counter.is_none();
                is_free.then(|| {
                    (
                        field,
                        format!(
                            "tape.matrix{}({}, {}, {})",
                            self.turbofish(field),
                            self.count(&list.length),
                            self.count(&row.length),
                            self.range(field)
                        ),
                    )
                })
            }
            _ => None,
        }
    }

    /// The call, with the letters or values put in that must be there.
    fn with_items(&self, field: FieldId, call: String) -> String {
        let own = &self.form.fields[field];
        own.patterns.iter().fold(call, |call, pattern| {
            let Pattern::Has(spot, item) = pattern else { return call };
            let item = match (&own.kind, item.chars().next()) {
                (Kind::Text { .. }, Some(letter)) => format!("{letter:?}"),
                _ => item.clone(),
            };
            match spot {
                Spot::First => format!("kit::starting({call}, {item})"),
                Spot::Last => format!("kit::ending({call}, {item})"),
                Spot::Anywhere => format!("kit::holding({call}, {item}, &mut tape)"),
            }
        })
    }

    fn turbofish(&self, field: FieldId) -> String {
        self.annotation(field).map(|name| format!("::<{name}>")).unwrap_or_default()
    }

    /// The call that draws a field for all rows.
    pub(super) fn column(&mut self, id: ListId, field: FieldId) -> String {
        let list = &self.form.lists[id];
        let direction = list.order.filter(|(own, _)| *own == field).map(|(_, direction)| direction);
        let method = match (list.keys.contains(&vec![field]), direction.is_some()) {
            (true, true) => "increasing",
            (true, false) => "distinct",
            (false, true) => "sorted",
            (false, false) => "ints",
        };
        let (count, range) = (self.count(&list.length), self.range(field));
        let (least, typed) = (self.form.least(field).unwrap_or(0), self.turbofish(field));
        let source = self.source(field).unwrap_or_default();
        let call = match self.form.fields[field].patterns.first() {
            Some(Pattern::Shuffled(_)) => format!("kit::shuffled(&mut tape, &{source})"),
            Some(Pattern::Within(_)) => match method {
                "ints" => format!("kit::picks(&mut tape, &{source}, {count})"),
                "distinct" => format!("kit::subset(&mut tape, &{source}, {count})"),
                _ => format!("kit::rising(kit::subset(&mut tape, &{source}, {count}))"),
            },
            Some(Pattern::Changing) => format!("kit::changing{typed}(&mut tape, {count}, {range})"),
            Some(Pattern::Others) => format!("kit::others{typed}(&mut tape, {count}, {range})"),
            Some(Pattern::Each(last)) => format!("tape.each_kind({count}, {last})"),
            Some(Pattern::Parents) => format!("kit::parents(&mut tape, {count}, {least})"),
            Some(Pattern::Rooted(root)) => {
                let children = self.count(&list.length.clone().plus(-1));
                format!("[vec![-1], kit::parents(&mut tape, {children}, {root})].concat()")
            }
            Some(Pattern::Total(total)) => {
                let total = self.formulas.write(total, Number::I64);
                format!("kit::summing(&mut tape, {count}, {least}, {total})")
            }
            _ => format!("tape.{method}{typed}({count}, {range})"),
        };
        let call = self.with_items(field, call);
        if direction == Some(Direction::Falling) {
            format!("Vec::from_iter({call}.into_iter().rev())")
        } else {
            call
        }
    }
}
