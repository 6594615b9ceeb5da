//! Every pair of promises that can apply to one part of an input, and some triples.
//!
//! Each input that is drawn must keep each promise, unless `gen.rs` quotes it. The draws must also reach as
//! far as any valid input does, unless `gen.rs` says otherwise. The valid inputs are found by drawing with
//! none of the promises, and testing them all on each input.

use super::Page;
use super::drawing::{checked, draw};
use crate::base::random::Random;
use crate::form::expr::{Expr, Op};
use crate::form::input::Input;
use crate::form::{Condition, Direction, FieldId, Form, Graph, Relation, Sign, Source, Spelling};
use crate::source::skeleton::GeneratorNotes;
use std::collections::HashSet;

const TRIPLES: usize = 4;
const INPUTS: u64 = 240;

/// A layout with small ranges, and what may be promised of one part of it.
struct Frame {
    form: Form,
    conditions: Vec<Condition>,
}

fn layout(format: &str, sample: &str, limits: &[&str]) -> Form {
    let mut parts = vec![("format", format.to_string()), ("sample", sample.into())];
    parts.extend(limits.iter().map(|limit| ("limits", limit.to_string())));
    let mut form = Page(parts).form().unwrap();
    assert!(
        form.unread.is_empty()
            && form.promises.iter().all(|promise| !matches!(promise.source, Source::Assumption(_)))
    );
    form.promises.retain(|promise| promise.source != Source::Caution);
    form
}

fn field(form: &Form, name: &str) -> FieldId {
    form.fields.iter().position(|field| field.name == name).unwrap()
}

fn compare(left: FieldId, sign: Sign, right: Expr) -> Condition {
    Condition::Relation(Relation { left: Expr::Field(left), sign, right })
}

fn words(words: &str) -> Vec<String> {
    words.split(' ').map(String::from).collect()
}

fn of_integer(value: FieldId, size: FieldId) -> Vec<Condition> {
    vec![
        compare(value, Sign::Unequal, Expr::Number(3)),
        compare(value, Sign::AtMost, Expr::Field(size).plus(2)),
        Condition::OneOf(value, words("1 2 3 6")),
        Condition::Multiple { field: value, factor: Expr::Number(2), rest: 0 },
        Condition::Multiple { field: value, factor: Expr::Number(3), rest: 1 },
        Condition::Prime(value),
    ]
}

fn single() -> Frame {
    let form = layout("N K", "1 1", &["1 ≤ N ≤ 4", "0 ≤ K ≤ 6"]);
    let mut conditions = of_integer(1, 0);
    let square = Expr::Field(0).op(Op::Mul, Expr::Field(1)).op(Op::Mul, Expr::Field(1));
    conditions.push(compare(1, Sign::Unequal, Expr::Field(0)));
    conditions.push(compare(1, Sign::AtMost, Expr::Field(0).plus(-1)));
    conditions.push(Condition::Relation(Relation::at_most(square, Expr::Number(20))));
    Frame { form, conditions }
}

fn column() -> Frame {
    let form = layout("N|A_1 … A_N", "2|1 1", &["1 ≤ N ≤ 4", "0 ≤ A_i ≤ 6"]);
    let mut conditions = of_integer(1, 0);
    conditions.extend([
        Condition::Distinct(0, vec![1]),
        Condition::Sorted(0, 1, Direction::Rising),
        Condition::Sorted(0, 1, Direction::Falling),
        Condition::Total { item: Expr::Field(1), bound: Expr::Number(9), is_upper: true },
    ]);
    Frame { form, conditions }
}

fn edges(is_directed: bool) -> Frame {
    let form = layout(
        "N M|U_1 V_1|…|U_M V_M",
        "2 2|1 1|1 1",
        &["1 ≤ N ≤ 3", "0 ≤ M ≤ 4", "1 ≤ U_i, V_i ≤ N"],
    );
    let edges = form.edges(is_directed).unwrap();
    let [from, to] = edges.ends;
    let graphs = [Graph::Simple, Graph::Acyclic, Graph::Connected, Graph::Tree];
    let mut conditions = Vec::from(graphs.map(|graph| Condition::Graph(edges.clone(), graph)));
    conditions.extend([
        compare(from, Sign::AtMost, Expr::Field(to).plus(-1)),
        Condition::Distinct(0, vec![from, to]),
        Condition::Multiple { field: 0, factor: Expr::Number(2), rest: 0 },
    ]);
    if !is_directed {
        conditions.extend([
            compare(from, Sign::Unequal, Expr::Field(to)),
            compare(to, Sign::Unequal, Expr::Number(1)),
            Condition::Distinct(0, vec![to]),
            Condition::Sorted(0, from, Direction::Rising),
        ]);
    }
    Frame { form, conditions }
}

fn strings() -> Frame {
    let form = layout(
        "N|S_1|…|S_N",
        "2|0|ab",
        &["1 ≤ N ≤ 4", "1 ≤ |S_i| ≤ 3", "S_i consists of `0`, `a` and `b`."],
    );
    let text = field(&form, "S");
    let length = form.length_of(text).unwrap();
    let conditions = vec![
        Condition::Letters(text, "0a".into()),
        Condition::OneOf(text, words("a 0a aab")),
        Condition::Spelled(text, Spelling::Phrase),
        Condition::Spelled(text, Spelling::Numeral),
        Condition::Distinct(0, vec![text]),
        Condition::Total { item: Expr::Field(length), bound: Expr::Number(8), is_upper: true },
    ];
    Frame { form, conditions }
}

/// Each row of a matrix.
fn rows() -> Frame {
    let form = layout(
        "H W|A_{1,1} … A_{1,W}|…|A_{H,1} … A_{H,W}",
        "2 2|1 1|1 1",
        &["1 ≤ H, W ≤ 3", "0 ≤ A_{i,j} ≤ 6"],
    );
    let cell = field(&form, "A");
    let row = form.list_of(cell).unwrap();
    let mut conditions = of_integer(cell, 0);
    conditions.extend([
        Condition::Sorted(row, cell, Direction::Rising),
        Condition::Distinct(row, vec![cell]),
    ]);
    Frame { form, conditions }
}

/// The frames must have a condition of each of these kinds.
fn kind(condition: &Condition) -> usize {
    match condition {
        Condition::Relation(_) => 0,
        Condition::Total { .. } => 1,
        Condition::OneOf(..) => 2,
        Condition::Multiple { .. } => 3,
        Condition::Prime(_) => 4,
        Condition::Letters(..) => 5,
        Condition::Spelled(..) => 6,
        Condition::Distinct(..) => 7,
        Condition::Sorted(..) => 8,
        Condition::Graph(..) => 9,
    }
}
const KINDS: usize = 10;

impl Frame {
    /// None of its conditions comes first.
    fn choices(&self, random: &mut Random) -> Vec<Vec<usize>> {
        let count = self.conditions.len();
        let mut choices = vec![Vec::new()];
        choices.extend(
            (0..count).flat_map(|second| (0..second).map(move |first| vec![first, second])),
        );
        for _ in 0..TRIPLES {
            let mut left = Vec::from_iter(0..count);
            choices.push(
                (0..3).map(|_| left.remove(random.up_to(left.len() as u64 - 1) as usize)).collect(),
            );
        }
        choices
    }

    fn with(&self, choice: &[usize]) -> Form {
        let mut form = self.form.clone();
        for &chosen in choice {
            let source = Source::Sentence(form.sentences.len());
            form.sentences.push(format!("Promise {chosen}."));
            form.promise(self.conditions[chosen].clone(), source);
        }
        form
    }
}

fn span<'a>(inputs: impl Iterator<Item = &'a Input> + Clone, field: FieldId) -> Option<[i128; 2]> {
    let numbers = || inputs.clone().flat_map(|input| input.numbers(field));
    Some([numbers().min()?, numbers().max()?])
}

#[test]
fn every_pair_of_promises_is_kept_and_covered_or_else_admitted() {
    let frames = [single(), column(), edges(false), edges(true), strings(), rows()];
    let kinds =
        HashSet::<usize>::from_iter(frames.iter().flat_map(|frame| &frame.conditions).map(kind));
    assert_eq!(kinds.len(), KINDS);

    let mut random = Random::new(1);
    let choices = frames.each_ref().map(|frame| frame.choices(&mut random));
    let forms = frames
        .iter()
        .zip(&choices)
        .flat_map(|(frame, choices)| choices.iter().map(|choice| frame.with(choice)));
    let forms = Vec::from_iter(forms);
    let write = |form: &Form| {
        crate::generator::write(form.clone(), GeneratorNotes::default()).unwrap().text
    };
    let generators = Vec::from_iter(forms.iter().map(write));
    let complete = generators.iter().filter(|text| !text.contains("// Not read: ")).count();
    assert!(2 * complete > generators.len(), "only {complete} of {} are met", generators.len());

    let drawn = draw(&["rustc", "-Awarnings"], &generators, INPUTS);
    let mut results = forms.iter().zip(&generators).zip(drawn);
    for (frame, choices) in frames.iter().zip(choices) {
        let mut unconstrained = Vec::new();
        for choice in choices {
            let ((form, generator), texts) = results.next().unwrap();
            let inputs = Vec::from_iter(
                HashSet::<String>::from_iter(texts)
                    .iter()
                    .map(|text| checked(form, generator, text)),
            );
            if choice.is_empty() {
                unconstrained = inputs;
                continue;
            }
            let is_valid = |input: &&Input| {
                choice.iter().all(|&chosen| frame.conditions[chosen].holds(form, input))
            };
            let valid = Vec::from_iter(unconstrained.iter().filter(is_valid));
            for field in 0..form.fields.len() {
                let Some([least, most]) = span(valid.iter().copied(), field) else { continue };
                let is_covered = span(inputs.iter(), field)
                    .is_some_and(|[low, high]| low <= least && most <= high);
                let is_admitted =
                    generator.contains("// Not read: ") || generator.contains("// Assumed: ");
                assert!(
                    is_covered || is_admitted,
                    "{} does not go from {least} to {most}:\n{generator}",
                    form.label(field)
                );
            }
        }
    }
}

#[test]
fn a_sorted_or_distinct_column_of_any_values_is_met() {
    let frame = column();
    for (values, arrangement) in [0, 2, 3].into_iter().flat_map(|values| [(values, 6), (values, 7)])
    {
        let file =
            crate::generator::write(frame.with(&[values, arrangement]), GeneratorNotes::default())
                .unwrap();
        assert!(file.is_complete, "{}", file.text);
    }
}
