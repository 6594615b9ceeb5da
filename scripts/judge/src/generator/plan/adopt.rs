//! Fitting the promises into the strategies, one at a time.
//!
//! Each function changes a strategy so that it also meets one more promise, or refuses. `rank` puts the promises
//! in an order in which a function need only look at what is there already.

use super::capacity::capacity;
use super::graphs;
use super::strategy::{Column, Items, Limit, Strategies, Values};
use crate::form::expr::{Expr, Op};
use crate::form::{
    Condition, Direction, FieldId, Form, Kind, ListId, Part, Relation, Sign, Source, Spelling,
};

/// Fails with the first promise that does not fit.
pub fn all(form: &mut Form) -> Result<Strategies, usize> {
    let strategies = plain(form);
    let mut order = Vec::from_iter(0..form.promises.len());
    order.sort_by_key(|&promise| rank(&form.promises[promise].condition));
    let mut adopter = Adopter { form, strategies, promise: 0 };
    for promise in order {
        adopter.promise = promise;
        adopter.adopt().ok_or(promise)?;
    }
    Ok(adopter.strategies)
}

/// Single values come first, and then columns. A short key comes before a longer one.
fn rank(condition: &Condition) -> (u8, usize) {
    match condition {
        Condition::OneOf(..) | Condition::Letters(..) => (0, 0),
        Condition::Multiple { .. } | Condition::Prime(_) | Condition::Spelled(..) => (1, 0),
        Condition::Graph(..) => (2, 0),
        Condition::Distinct(_, key) => (3, key.len()),
        Condition::Sorted(..) => (4, 0),
        Condition::Relation(_) | Condition::Total { .. } => (5, 0),
    }
}

/// The strategies for a layout of which nothing is promised. No length is negative.
fn plain(form: &Form) -> Strategies {
    let values = |field: FieldId| match form.fields[field].kind {
        Kind::Text { .. } => Values::Letters { alphabet: form.alphabet(field), spelling: None },
        Kind::Integer | Kind::Hidden | Kind::Real { .. } | Kind::Bool => Values::Range,
    };
    let mut lengths = Vec::from_iter(
        (0..form.fields.len()).filter_map(|text| form.length_of(text)).map(Expr::Field),
    );
    for list in &form.lists {
        let terms = list.length.operands(Op::Add).into_iter();
        lengths.extend(terms.filter(|term| *term != list.length && matches!(term, Expr::Field(_))));
        lengths.push(list.length.clone());
    }
    let not_negative = |length| Limit {
        is_needed: true,
        ..Limit::fixed(Relation::at_most(Expr::Number(0), length))
    };
    Strategies {
        values: (0..form.fields.len()).map(values).collect(),
        columns: vec![Vec::new(); form.lists.len()],
        limits: lengths.into_iter().map(not_negative).collect(),
    }
}

struct Adopter<'a> {
    form: &'a mut Form,
    strategies: Strategies,
    /// The one that is being fitted in.
    promise: usize,
}

fn only_if(is_so: bool) -> Option<()> {
    is_so.then_some(())
}

impl Adopter<'_> {
    fn adopt(&mut self) -> Option<()> {
        match self.form.promises[self.promise].condition.clone() {
            Condition::OneOf(field, _) => self.picks(field),
            // `plain` has given each string the letters that all its alphabets share.
            Condition::Letters(field, _) => only_if(!self.form.alphabet(field).is_empty()),
            Condition::Multiple { field, factor, rest } => self.multiples(field, factor, rest),
            Condition::Prime(field) => self.primes(field),
            Condition::Spelled(field, spelling) => self.spelled(field, spelling),
            Condition::Graph(edges, _) => {
                let (graph, limits) = graphs::choose(self.form, &edges, self.promise)?;
                // `choose` looks at all that is promised of these edges, so one draw serves.
                if let [Column::Graph(known)] = &self.strategies.columns[edges.list][..] {
                    return only_if(known.edges == edges);
                }
                self.strategies.columns[edges.list].push(Column::Graph(graph));
                self.strategies.limits.extend(limits);
                Some(())
            }
            Condition::Distinct(list, key) => self.distinct(list, key),
            Condition::Sorted(list, field, direction) => self.sorted(list, field, direction),
            Condition::Total { item, bound, is_upper } => self.total(item, bound, is_upper),
            Condition::Relation(relation) => self.relation(relation),
        }
    }

    fn limit(&mut self, relation: Relation, is_needed: bool) {
        let is_needed = is_needed && self.form.promises[self.promise].source != Source::Caution;
        self.strategies.limits.push(Limit { relation, blame: Some(self.promise), is_needed });
    }

    fn need(&mut self, less: Expr, more: Expr) {
        self.limit(Relation::at_most(less, more), true);
    }

    /// Of the listed values, those that the field's other promises leave.
    fn picks(&mut self, field: FieldId) -> Option<()> {
        let (mut choices, alphabet) = (self.form.choices(field)?, self.form.alphabet(field));
        let (length, mut values) = (self.form.length_of(field), vec![None; self.form.fields.len()]);
        let measured = length.unwrap_or(field);
        choices.retain(|choice| {
            values[measured] = if length.is_some() {
                Some(choice.chars().count() as i128)
            } else {
                choice.parse().ok()
            };
            let is_spelled =
                alphabet.is_empty() || choice.chars().all(|letter| alphabet.contains(letter));
            is_spelled
                && self.form.relations().all(|relation| relation.is_true(&values) != Some(false))
        });
        if let Some(length) = length {
            // A word's length cannot be drawn, so nothing else may depend on it.
            let is_bound = |known: &Condition| {
                matches!(known, Condition::Relation(_)) && known.fields() == [length]
            };
            only_if(
                self.form
                    .conditions()
                    .all(|known| is_bound(known) || !known.fields().contains(&length)),
            )?;
            self.strategies.values[length] = Values::Unused;
        }
        only_if(!choices.is_empty())?;
        self.strategies.values[field] = Values::Picks(choices);
        Some(())
    }

    fn multiples(&mut self, field: FieldId, factor: Expr, rest: i128) -> Option<()> {
        let condition = &self.form.promises[self.promise].condition;
        // The story and the limits may both say it.
        if self.form.conditions().take(self.promise).any(|earlier| earlier == condition) {
            return Some(());
        }
        only_if(self.strategies.values[field] == Values::Range)?;
        let quotient = self.form.add_field("", Kind::Hidden, self.form.fields[field].scope);
        self.form.fields[quotient].noun = "quotient".into();
        self.strategies.values.push(Values::Range);
        self.strategies.values[field] = Values::Multiples(quotient);
        let product = factor.op(Op::Mul, Expr::Field(quotient)).plus(rest);
        self.limit(Relation::equal(Expr::Field(field), product), true);
        Some(())
    }

    fn primes(&mut self, field: FieldId) -> Option<()> {
        let is_bound = |relation: &Relation| relation.sign == Sign::AtMost || !relation.has(field);
        only_if(self.form.relations().all(is_bound) && !self.form.is_count(field))?;
        only_if(matches!(self.strategies.values[field], Values::Range | Values::Primes))?;
        self.strategies.values[field] = Values::Primes;
        self.need(Expr::Number(2), Expr::Field(field));
        Some(())
    }

    fn spelled(&mut self, field: FieldId, wanted: Spelling) -> Option<()> {
        let Values::Letters { alphabet, spelling } = &mut self.strategies.values[field] else {
            return None;
        };
        let (is_given, is_possible) = match wanted {
            Spelling::Phrase => (!alphabet.contains(' '), alphabet != " "),
            Spelling::Numeral => (!alphabet.contains('0'), alphabet != "0"),
        };
        only_if(is_given || is_possible && *spelling.get_or_insert(wanted) == wanted)
    }

    /// The column that starts with this field, which is added if the field has none.
    fn items(&mut self, list: ListId, field: FieldId) -> Option<&mut Items> {
        only_if(!matches!(self.form.lists[list].row[..], [Part::Either(_)]))?;
        let columns = &mut self.strategies.columns[list];
        let known = columns.iter().position(|column| column.fields().contains(&field));
        if known.is_none() {
            columns.push(Column::Items(Items { fields: vec![field], ..Items::default() }));
        }
        let at = known.unwrap_or(columns.len() - 1);
        match &mut columns[at] {
            Column::Items(items) => (items.fields[0] == field).then_some(items),
            Column::Graph(_) => None,
        }
    }

    fn distinct(&mut self, list: ListId, key: Vec<FieldId>) -> Option<()> {
        let columns = &self.strategies.columns[list];
        // Rows that differ in some of these fields differ in all of them together.
        let is_within = |column: &Column| column.fields().iter().all(|field| key.contains(field));
        if columns.iter().any(is_within) {
            return Some(());
        }
        only_if(columns.iter().flat_map(Column::fields).all(|field| !key.contains(field)))?;
        only_if(key.iter().all(|&field| self.strategies.values[field] != Values::Primes))?;
        let most = capacity(self.form, &self.strategies.values, &key)?;
        let first = key[0];
        *self.items(list, first)? = Items { fields: key, are_distinct: true, order: None };
        self.limit(
            Relation::at_most(self.form.lists[list].length.clone(), most.count),
            most.is_exact,
        );
        Some(())
    }

    fn sorted(&mut self, list: ListId, field: FieldId, direction: Direction) -> Option<()> {
        only_if(*self.items(list, field)?.order.get_or_insert(direction) == direction)
    }

    /// Each row gets an equal share of the bound.
    fn total(&mut self, item: Expr, bound: Expr, is_upper: bool) -> Option<()> {
        let outer = self.form.rows_of(&bound);
        let lists = self
            .form
            .enclosing(self.form.rows_of(&item))
            .into_iter()
            .take_while(|&list| Some(list) != outer);
        let lengths = Vec::from_iter(lists.map(|list| self.form.lists[list].length.clone()));
        let times_rows = |value: Expr| {
            lengths.iter().fold(value, |total, length| length.clone().op(Op::Mul, total))
        };
        if !is_upper {
            self.limit(Relation::at_most(bound, times_rows(item)), false);
            return Some(());
        }
        self.limit(Relation::at_most(times_rows(item.clone()), bound.clone()), false);
        // What any valid input keeps to, so that only a range which the shares narrow is said to be.
        let least = item.fields().into_iter().try_fold(item.clone(), |least, field| {
            let low = self.form.outer_end(field, false)?.number().filter(|low| *low >= 0)?;
            Some(least.replace(field, &Expr::Number(low)))
        });
        if let Some(least) = least {
            self.need(times_rows(least), bound.clone());
            self.need(item, bound);
        }
        Some(())
    }

    fn relation(&mut self, relation: Relation) -> Option<()> {
        if !self.strategies.graphs().any(|graph| graphs::keeps(graph, &relation)) {
            self.limit(relation, false);
        }
        Some(())
    }
}
