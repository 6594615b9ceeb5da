//! The promises that one claim makes. Each function says whether it could tell them. Whether they can be met
//! together is for the plan to find.

mod chains;
mod graphs;
mod lists;
mod values;

use super::binder::Binder;
use super::claims::Claim;
use super::formula::Operand;
use super::mention::Mention;
use super::names::Thing;
use super::tag::{Node, Tag};
use crate::form::expr::{Expr, Op};
use crate::form::{Condition, Direction, FieldId, Form, Kind, ListId, Relation, Sign, Source};

const MAX_LENGTH: i128 = 1_000_000_000;

pub struct Facts<'a> {
    /// It knows the form as it was before the claim.
    pub binder: Binder<'a>,
    pub form: Form,
    pub source: Source,
    /// Whether the edges of a graph have a direction.
    pub is_directed: bool,
}

impl Facts<'_> {
    fn promise(&mut self, condition: Condition) -> bool {
        self.form.promise(condition, self.source.clone());
        true
    }

    pub fn add(&mut self, claim: &Claim) -> bool {
        let each = Vec::from_iter(claim.subjects.iter().map(|subject| self.things(claim, subject)));
        let is_bound = !each.is_empty() && each.iter().all(|things| !things.is_empty());
        let (things, says) = (each.concat(), &claim.says);
        let is_of = |tag| {
            claim
                .subjects
                .iter()
                .any(|subject| subject.steps.last().is_some_and(|step| step.tag == tag))
        };
        match says.tag {
            Tag::Chain => self.chains(says),
            // To keep to a condition always is only stricter.
            Tag::Counting => {
                says.kids.iter().all(|chain| self.only_counts(chain) || self.chains(chain))
            }
            Tag::Tree | Tag::Connected | Tag::Acyclic | Tag::Simple | Tag::NoLoops | Tag::Reach => {
                self.graph(says.tag)
            }

            Tag::Distinct | Tag::Apart if is_of(Tag::Edges) => self.graph(Tag::Simple),
            Tag::Occurs if is_of(Tag::Edges) && says.has(Tag::AtMost) => self.graph(Tag::Simple),
            Tag::SearchTree => self.search_tree(),
            Tag::Numbers if is_of(Tag::Names) && matches!(things[..], [Thing::Text(_)]) => {
                let digits = Node { tag: Tag::Digit, ..Node::empty() };
                self.form.is_json
                    && self.among(&things, &Node { kids: vec![digits], ..Node::empty() })
            }
            Tag::Numbers => {
                let is_derived = |subject: &Mention| {
                    subject.has(Tag::Answer) || subject.has(Tag::Names) && subject.names().is_none()
                };
                is_bound || !claim.subjects.iter().any(is_derived)
            }

            _ if !is_bound => false,
            Tag::Less | Tag::AtMost | Tag::Equal | Tag::AtLeast | Tag::More | Tag::Unequal => {
                // "The words are at most 5" is about how many there are.
                let is_typed =
                    |subject: &Mention| subject.names().is_none() && subject.kind().is_some();
                let is_count = says.has(Tag::Counted)
                    && (claim.subjects.iter().all(is_typed) || is_of(Tag::Items));
                !is_count && self.bound(&things, says)
            }
            Tag::Among => self.among(&things, says),
            Tag::Phrase | Tag::NoZero => self.spelling(&things, says.tag),
            Tag::Distinct | Tag::Apart => self.distinct_subjects(claim, &things),
            Tag::Rising | Tag::Falling => {
                let direction =
                    if says.tag == Tag::Rising { Direction::Rising } else { Direction::Falling };
                // "The numbers in each row" are sorted row by row.
                let is_of_rows = claim.subjects.iter().all(|subject| {
                    subject.steps.len() == 2
                        && subject.steps.iter().all(|step| step.tag == Tag::Items)
                });
                let things = if is_of_rows { self.own_lists(&things) } else { things };
                self.sorted(&things, direction, claim.beside.contains(&Tag::Strictly))
            }
            Tag::Prime => self.each_integer(&things, &Condition::Prime),
            Tag::Permutation => self.permutation(&things, says),
            Tag::SameLength => self.same_length(&things),
            Tag::Even => self.multiples(&things, Expr::Number(2), 0),
            Tag::Odd => self.multiples(&things, Expr::Number(2), 1),
            Tag::Multiple => match self.value(says) {
                Some(Thing::Number(factor)) => self.multiples(&things, factor, 0),
                _ => false,
            },
            _ => false,
        }
    }

    fn things(&self, claim: &Claim, subject: &Mention) -> Vec<Thing> {
        let things = self.binder.things(subject);
        if !matches!(claim.says.tag, Tag::Distinct | Tag::Apart) {
            return things;
        }
        // "The number of students is at most 9, and they have no repeats" is about their list.
        let is_counted =
            |list: &ListId| things == [Thing::Number(self.form.lists[*list].length.clone())];
        match (0..self.form.lists.len()).find(is_counted) {
            Some(list) if self.form.is_json => vec![Thing::List(list)],
            _ if things.is_empty() => self.rows_meant(subject),
            _ => things,
        }
    }

    /// The one thing that a property compares with.
    fn value(&self, property: &Node) -> Option<Thing> {
        match self.binder.operand(property.kids.first()?) {
            Operand::Things(mut things, _) if things.len() == 1 => things.pop(),
            _ => None,
        }
    }

    fn bound(&mut self, subjects: &[Thing], bound: &Node) -> bool {
        let Some(value) = self.value(bound) else {
            let name = bound.kids.first().map(|value| self.binder.operand(value));
            return bound.tag == Tag::Equal
                && name.is_some_and(|name| self.name_length(&name, subjects));
        };
        subjects.iter().all(|subject| self.compare_things(subject, bound.tag, &value))
    }

    /// A string stands for its length, and a list for its items.
    fn compare_things(&mut self, left: &Thing, sign: Tag, right: &Thing) -> bool {
        let is_order = !matches!(sign, Tag::Equal | Tag::Unequal);
        match (left, right) {
            (Thing::Total(item), Thing::Number(bound)) if is_order => {
                let is_upper = matches!(sign, Tag::Less | Tag::AtMost);
                let bound = bound
                    .clone()
                    .plus(i128::from(sign == Tag::More) - i128::from(sign == Tag::Less));
                let is_whole = item
                    .fields()
                    .iter()
                    .all(|&field| !matches!(self.form.fields[field].kind, Kind::Real { .. }));
                return is_whole
                    && self.promise(Condition::Total { item: item.clone(), bound, is_upper });
            }
            (Thing::Number(_), Thing::Total(_)) => {
                return self.compare_things(right, mirrored(sign), left);
            }
            // No string is so long, so this is a number that has too many digits for an integer.
            (Thing::Text(_), Thing::Number(Expr::Number(bound)))
            | (Thing::Number(Expr::Number(bound)), Thing::Text(_))
                if bound.abs() > MAX_LENGTH =>
            {
                return false;
            }
            (Thing::List(_) | Thing::Row(_), _) if is_order => {
                let items = left.aspect(&self.form, Tag::Items);
                return !items.is_empty()
                    && items.iter().all(|item| self.compare_things(item, sign, right));
            }
            (Thing::Letter(text), Thing::Number(Expr::Number(digit))) => {
                return self.digits(*text, sign, *digit);
            }
            (Thing::Number(Expr::Number(_)), Thing::List(_) | Thing::Row(_) | Thing::Letter(_)) => {
                return self.compare_things(right, mirrored(sign), left);
            }
            _ => {}
        }
        let [Some(left), Some(right)] = [left, right].map(|side| self.quantity(side, is_order))
        else {
            return false;
        };
        let places = left.1.max(right.1);
        let [left, right] = [left, right]
            .map(|(value, given)| value.op(Op::Mul, Expr::Number(10_i128.pow(places - given))));
        self.compare(left, sign, right);
        true
    }

    /// With the number of its decimal places.
    fn quantity(&self, thing: &Thing, is_order: bool) -> Option<(Expr, u32)> {
        let value = match thing {
            Thing::Number(value) => value.clone(),
            Thing::Text(text) if is_order && !self.is_numeral(*text) => thing.length(&self.form)?,
            _ => return None,
        };
        let places = |field: usize| {
            if let Kind::Real { places } = self.form.fields[field].kind { places } else { 0 }
        };
        let places = value.fields().into_iter().map(places).max().unwrap_or(0);
        Some((value, places))
    }

    pub fn compare(&mut self, left: Expr, sign: Tag, right: Expr) {
        let (left, sign, right) = match sign {
            Tag::Less if left.number().is_some() => (left.plus(1), Sign::AtMost, right),
            Tag::Less => (left, Sign::AtMost, right.plus(-1)),
            Tag::AtMost => (left, Sign::AtMost, right),
            Tag::Equal => (left, Sign::Equal, right),
            Tag::Unequal => (left, Sign::Unequal, right),
            _ => return self.compare(right, mirrored(sign), left),
        };
        if left != right || sign == Sign::Unequal {
            self.promise(Condition::Relation(Relation { left, sign, right }));
        }
    }

    pub fn between(&mut self, low: i128, field: FieldId, high: Expr) {
        self.compare(Expr::Number(low), Tag::AtMost, Expr::Field(field));
        self.compare(Expr::Field(field), Tag::AtMost, high);
    }

    fn multiples(&mut self, things: &[Thing], factor: Expr, rest: i128) -> bool {
        self.each_integer(things, &|field| Condition::Multiple {
            field,
            factor: factor.clone(),
            rest,
        })
    }

    fn each_integer(&mut self, things: &[Thing], condition: &dyn Fn(FieldId) -> Condition) -> bool {
        things.iter().all(|thing| {
            let &Thing::Number(Expr::Field(field)) = thing else { return false };
            matches!(self.form.fields[field].kind, Kind::Integer | Kind::Hidden)
                && self.promise(condition(field))
        })
    }
}

/// The sign that says the same with its two sides changed over.
fn mirrored(sign: Tag) -> Tag {
    match sign {
        Tag::Less => Tag::More,
        Tag::More => Tag::Less,
        Tag::AtMost => Tag::AtLeast,
        Tag::AtLeast => Tag::AtMost,
        _ => sign,
    }
}

fn holds(a: i128, sign: Tag, b: i128) -> bool {
    match sign {
        Tag::Less => a < b,
        Tag::AtMost => a <= b,
        Tag::Equal => a == b,
        Tag::Unequal => a != b,
        _ => holds(b, mirrored(sign), a),
    }
}
