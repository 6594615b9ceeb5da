//! Adding to a form what one claim says. Each function says whether it could.

mod boards;
mod chains;
mod graphs;
mod lists;
mod patterns;
mod ties;
mod values;

pub use graphs::edges;
pub use values::DIGITS;

use super::binder::Binder;
use super::claims::Claim;
use super::formula::Operand;
use super::mention::Mention;
use super::names::Thing;
use super::tag::{Node, Tag};
use crate::form::expr::{Expr, Op};
use crate::form::{Basis, Direction, FieldId, Form, Kind, Pattern, Sign};

pub struct Facts<'a> {
    /// It knows the form as it was before the claim.
    pub binder: Binder<'a>,
    pub form: Form,
    pub sentence: &'a str,
}

impl Facts<'_> {
    pub fn add(&mut self, claim: &Claim) -> bool {
        self.add_by_kind(claim) && self.keeps_to_rows(&claim.says)
    }

    fn add_by_kind(&mut self, claim: &Claim) -> bool {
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
            Tag::Tree | Tag::Connected | Tag::Acyclic | Tag::Simple | Tag::NoLoops => {
                self.graph(says.tag)
            }
            Tag::Directed | Tag::Repeats => self.allow(says.tag),
            Tag::Reach => self.graph(Tag::Connected) || self.way(),
            Tag::Apart if says.has(Tag::Tuple) => self.points_apart(says),
            Tag::Distinct | Tag::Apart if is_of(Tag::Edges) => self.graph(Tag::Simple),
            Tag::Occurs if is_of(Tag::Edges) && says.has(Tag::AtMost) => self.graph(Tag::Simple),
            Tag::Occurs if is_of(Tag::Queries) => self.each_kind(says),
            Tag::Border | Tag::Symmetric | Tag::Region => self.feature(says),
            Tag::Columns => says.has(Tag::Rising) && says.kids.len() == 1 && self.sorted_board(),
            Tag::Corner => self.corners(says),
            Tag::SearchTree => self.search_tree(),
            Tag::Numbers
                if is_bound
                    && claim.subjects.iter().all(|own| own.names().is_some())
                    && things.iter().all(|own| matches!(own, Thing::Text(_))) =>
            {
                let digits = Node { tag: Tag::Digit, ..Node::empty() };
                self.among(&things, &Node { kids: vec![digits], ..Node::empty() })
            }
            Tag::Numbers => {
                let is_derived = |own: &Mention| {
                    own.has(Tag::Answer) || own.has(Tag::Names) && own.names().is_none()
                };
                is_bound || !claim.subjects.iter().any(is_derived)
            }
            Tag::Equal if self.has_no_weights(claim) => true,
            _ if !is_bound => false,
            Tag::Occurs => {
                let are_cells = things.iter().all(|thing| matches!(thing, Thing::Cell(_)));
                are_cells && says.kids.iter().all(|bound| self.bound(&things, bound))
            }
            Tag::Less | Tag::AtMost | Tag::Equal | Tag::AtLeast | Tag::More | Tag::Unequal => {
                // "The words are at most 5" is about how many there are.
                let is_generic =
                    claim.subjects.iter().all(|own| own.names().is_none() && own.kind().is_some());
                if says.has(Tag::Counted) && (is_generic || is_of(Tag::Items)) {
                    let counts =
                        things.iter().flat_map(|thing| thing.aspect(&self.form, Tag::Count));
                    return self.bound(&Vec::from_iter(counts), says);
                }
                self.bound(&things, says)
            }
            Tag::Among => self.among(&things, says),
            Tag::Phrase | Tag::NoZero => self.spelling(&things, says.tag),
            Tag::Distinct | Tag::Apart => self.distinct_subjects(claim, &things),
            Tag::Rising | Tag::Falling => {
                let direction =
                    if says.tag == Tag::Rising { Direction::Rising } else { Direction::Falling };
                // "The numbers in each row" are sorted row by row.
                let is_of_rows = claim.subjects.iter().all(|own| {
                    own.steps.len() == 2 && own.steps.iter().all(|step| step.tag == Tag::Items)
                });
                let things = if is_of_rows { self.own_lists(&things) } else { things };
                self.sorted(&things, direction, claim.beside.contains(&Tag::Strictly))
            }
            Tag::Prime => self.pattern(&things, Pattern::Prime),
            Tag::Palindrome => self.pattern(&things, Pattern::Palindrome),
            Tag::Somewhere => self.somewhere(&things, says),
            Tag::Gcd => match &things[..] {
                [Thing::Number(a), Thing::Number(b)] => {
                    let gcd = a.clone().op(Op::Gcd, b.clone());
                    self.compare(gcd, Tag::Equal, Expr::Number(1), Basis::Stated);
                    true
                }
                _ => false,
            },
            Tag::Permutation => self.permutation(&things, says),
            Tag::Powers => match (self.value(says), &self.values(&things)[..]) {
                (Some(Thing::Number(Expr::Number(base @ 2..))), fields @ [_, ..]) => {
                    fields.iter().all(|&field| self.powers(field, base))
                }
                _ => false,
            },
            Tag::Within => self.within(&things, says),
            Tag::SameLength => self.same_length(&things),
            Tag::Even => self.multiples(&things, Expr::Number(2), 0),
            Tag::Odd => self.multiples(&things, Expr::Number(2), 1),
            Tag::Multiple | Tag::Divisor => match (self.value(says), &things[..]) {
                (Some(Thing::Number(factor)), _) if says.tag == Tag::Multiple => {
                    self.multiples(&things, factor, 0)
                }
                (Some(multiple), [Thing::Number(factor)]) => {
                    self.multiples(&[multiple], factor.clone(), 0)
                }
                _ => false,
            },
            _ => false,
        }
    }

    fn things(&self, claim: &Claim, subject: &Mention) -> Vec<Thing> {
        let things = self.binder.things(subject);
        match claim.says.tag {
            _ if !things.is_empty() => things,
            Tag::Distinct | Tag::Apart => self.rows_meant(subject),
            // "The information" is all that the line at hand has.
            Tag::Among if subject.is_vague() && self.binder.topic.len() == 1 => {
                vec![Thing::of_field(&self.form, self.binder.topic[0])]
            }
            // Whatever is made of letters is the input's one string.
            Tag::Among
                if claim.beside.contains(&Tag::Texts)
                    && !claim.is_story
                    && !subject.has(Tag::Nth)
                    && !subject.has(Tag::Answer) =>
            {
                if let [only] = self.form.texts()[..] {
                    vec![Thing::Text(only)]
                } else {
                    things
                }
            }
            tag if tag.is_comparison() && !claim.is_story => self.binder.only_open(subject),
            _ => things,
        }
    }

    /// The letters that are listed are those of the words, where another sentence puts spaces between them.
    pub fn words_among(&mut self, claim: &Claim) -> bool {
        let mut letters = claim.says.clone();
        letters.kids.push(Node { tag: Tag::Space, ..Node::empty() });
        let things = Vec::from_iter(claim.subjects.iter().flat_map(|own| self.things(claim, own)));
        self.among(&things, &letters)
    }

    /// "N is the length of S".
    pub fn is_length_of(&mut self, alias: &Claim, description: &Mention) -> bool {
        let lengths = self.binder.things(description);
        let is_length = description
            .steps
            .last()
            .is_some_and(|step| matches!(step.tag, Tag::Length | Tag::Count));
        let name = alias.says.kid(Tag::Thing).map(|name| self.binder.operand(name));
        match (name, &lengths[..]) {
            (Some(Operand::Things(things, _)), [length]) if is_length && things.len() == 1 => {
                self.compare_things(&things[0], Tag::Equal, length)
            }
            (Some(name), _) => is_length && self.name_length(&name, &lengths),
            _ => false,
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
        let mut compare = |subject| match bound.has(Tag::Digits) {
            true => self.digit_count(subject, bound.tag, &value),
            false => self.compare_things(subject, bound.tag, &value),
        };
        !subjects.is_empty() && subjects.iter().all(&mut compare)
    }

    /// A string stands for its length, and a list for its items.
    fn compare_things(&mut self, left: &Thing, sign: Tag, right: &Thing) -> bool {
        let is_total = [left, right].iter().any(|side| matches!(side, Thing::Total(_)));
        let is_order = !matches!(sign, Tag::Equal | Tag::Unequal);
        match (left, right) {
            (Thing::Total(sum), Thing::Number(total)) if sign == Tag::Equal => {
                return self.total(sum, total);
            }
            // "It is a natural number" says nothing new of a numeral.
            (Thing::Text(text), Thing::Number(Expr::Number(0 | 1)))
                if sign == Tag::AtLeast && self.is_numeral(*text) =>
            {
                return true;
            }
            _ if is_total && !is_order => return false,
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
            .map(|(value, own)| value.op(Op::Mul, Expr::Number(10_i128.pow(places - own))));
        if let (Some(a), Some(b)) = (left.number(), right.number()) {
            return holds(a, sign, b);
        }
        self.compare(left, sign, right, if is_total { Basis::Stricter } else { Basis::Stated });
        true
    }

    /// With the number of its decimal places.
    fn quantity(&mut self, thing: &Thing, is_order: bool) -> Option<(Expr, u32)> {
        let value = match thing {
            Thing::Decimal { units, places } => return Some((Expr::Number(*units), *places)),
            Thing::Number(value) | Thing::Total(value) => value.clone(),
            Thing::Text(text) if is_order && !self.is_numeral(*text) => thing.length(&self.form)?,
            Thing::Cell(cell) => Expr::Field(self.piece(cell)?),
            _ => return None,
        };
        let places = |field: usize| {
            if let Kind::Real { places } = self.form.fields[field].kind { places } else { 0 }
        };
        let places = value.fields().into_iter().map(places).max().unwrap_or(0);
        Some((value, places))
    }

    pub fn compare(&mut self, left: Expr, sign: Tag, right: Expr, basis: Basis) {
        let (left, sign, right) = match sign {
            Tag::Less if left.number().is_some() => (left.plus(1), Sign::AtMost, right),
            Tag::Less => (left, Sign::AtMost, right.plus(-1)),
            Tag::AtMost => (left, Sign::AtMost, right),
            Tag::Equal => (left, Sign::Equal, right),
            Tag::Unequal => (left, Sign::Unequal, right),
            _ => return self.compare(right, mirrored(sign), left, basis),
        };
        if left != right || sign == Sign::Unequal {
            self.form.relate(left, sign, right, self.sentence, basis);
        }
    }

    pub fn between(&mut self, low: i128, field: FieldId, high: Expr) {
        self.compare(Expr::Number(low), Tag::AtMost, Expr::Field(field), Basis::Stated);
        self.compare(Expr::Field(field), Tag::AtMost, high, Basis::Stated);
    }

    /// Each is `factor` times a hidden value, plus `rest`.
    fn multiples(&mut self, things: &[Thing], factor: Expr, rest: i128) -> bool {
        things.iter().all(|thing| {
            let Thing::Number(value @ Expr::Field(field)) = thing else { return false };
            let own = &self.form.fields[*field];
            let is_whole = matches!(own.kind, Kind::Integer | Kind::Hidden);
            let product = |quotient| factor.clone().op(Op::Mul, Expr::Field(quotient)).plus(rest);
            // The story and the limits may both say it.
            let is_said = self.form.relations.iter().any(|said| {
                (&said.left, said.sign) == (value, Sign::Equal)
                    && said.right.fields().into_iter().any(|known| said.right == product(known))
            });
            if !is_said {
                let quotient = self.form.add_field("", Kind::Hidden, own.scope);
                self.form.fields[quotient].noun = "quotient".into();
                self.compare(value.clone(), Tag::Equal, product(quotient), Basis::Stricter);
            }
            self.form.note(*field, self.sentence);
            is_whole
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
