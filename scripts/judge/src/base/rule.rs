//! What decides that an output is right, as a header's `compare` key spells it.

use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rule {
    Compare(Comparison),
    Checker(Protocol),
    Interactor(Protocol),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Lines,
    Exact,
    Tokens { ignore_case: bool },
    Float(f64),
    Json(Order),
}

/// Which lists of a JSON value may come in any order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Fixed,
    AnyOuter,
    AnyDeep,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Protocol {
    Testlib,
    Kattis,
}

/// Every rule but `float`, which takes a number.
const NAMES: [(&str, Rule); 11] = [
    ("lines", Rule::LINES),
    ("exact", Rule::Compare(Comparison::Exact)),
    ("tokens", Rule::TOKENS),
    ("tokens ignore-case", Rule::ANY_CASE),
    ("json", Rule::JSON),
    ("json any-order", Rule::Compare(Comparison::Json(Order::AnyOuter))),
    ("json any-order-deep", Rule::Compare(Comparison::Json(Order::AnyDeep))),
    ("checker", Rule::Checker(Protocol::Testlib)),
    ("checker kattis", Rule::Checker(Protocol::Kattis)),
    ("interactor", Rule::Interactor(Protocol::Testlib)),
    ("interactor kattis", Rule::Interactor(Protocol::Kattis)),
];

impl Rule {
    pub const LINES: Self = Self::Compare(Comparison::Lines);
    pub const TOKENS: Self = Self::Compare(Comparison::Tokens { ignore_case: false });
    pub const ANY_CASE: Self = Self::Compare(Comparison::Tokens { ignore_case: true });
    pub const JSON: Self = Self::Compare(Comparison::Json(Order::Fixed));

    pub fn parse(value: &str) -> Result<Self, String> {
        let lower = value.to_lowercase();
        let words: Vec<_> = lower.split_whitespace().collect();
        if let ["float", error @ ..] = &words[..] {
            return match error.join(" ").parse::<f64>() {
                Ok(error) if error.is_finite() && error >= 0.0 => {
                    Ok(Self::Compare(Comparison::Float(error)))
                }
                _ => Err("`float` needs the error to allow, as in `float 1e-6`".into()),
            };
        }
        match NAMES.iter().find(|(name, _)| *name == words.join(" ")) {
            Some((_, rule)) => Ok(*rule),
            None => Err(format!(
                "unknown rule {value:?}; the rules are lines, tokens [ignore-case], exact, \
                 float ERROR, json [any-order|any-order-deep], checker [kattis] and \
                 interactor [kattis]"
            )),
        }
    }
}

impl Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Compare(Comparison::Float(error)) = self {
            return write!(f, "float {error:e}");
        }
        let (name, _) = NAMES.iter().find(|(_, rule)| rule == self).expect("every rule has a name");
        f.write_str(name)
    }
}
