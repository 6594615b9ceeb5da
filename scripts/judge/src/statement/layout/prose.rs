//! The form that prose describes, as on Baekjoon.
//!
//! The clauses about lines are taken in turn. Each run of them suggests some shapes for the next lines of
//! the samples. A search finds the forms that take all samples apart, and depart least from the prose. If
//! the best departs far, or another as good counts its lists differently, the form is only assumed.

use super::build::{Fields, build};
use super::shapes::{self, Rows, Site};
use super::wishes::Wishes;
use crate::form::expr::Expr;
use crate::form::{FieldId, Form, Kind, Nature, Part};
use crate::statement::claims::{Claims, Line};
use crate::statement::samples::Samples;
use crate::statement::tag::{Node, Tag};
use std::ops::Range;

const MAX_COST: u32 = 9;
/// From this cost on, the form is more the samples' than the prose's.
const DOUBTFUL_COST: u32 = 3;
const MAX_TRIES: usize = 1200;

#[derive(Clone, Default)]
pub struct Layout {
    pub form: Form,
    pub groups: Vec<Group>,
}

/// The clauses about one line, or about one run of like lines, and its fields.
#[derive(Clone)]
pub struct Group {
    pub lines: Range<usize>,
    pub fields: Fields,
}

struct Search<'a> {
    samples: &'a [&'a str],
    words: &'a [Vec<Vec<&'a str>>],
    lines: &'a [Line],
    commands: &'a [Node],
    has_marker: bool,
    has_tests: bool,
    tries: usize,
    found: Vec<Layout>,
}

pub fn form(claims: &Claims, samples: &[&str]) -> Option<Layout> {
    let has = |tag: &Tag| claims.lines.iter().any(|line| line.cue(*tag).is_some());
    let commands =
        claims.claims.iter().map(|claim| &claim.says).filter(|says| says.tag == Tag::Command);
    let words = Vec::from_iter(samples.iter().map(|sample| {
        sample.trim_end().lines().map(|line| line.split_whitespace().collect()).collect()
    }));
    let commands = Vec::from_iter(commands.cloned());
    let mut search = Search {
        samples,
        words: &words,
        lines: &claims.lines,
        commands: &commands,
        has_marker: has(&Tag::Marker),
        has_tests: has(&Tag::Test),
        tries: 0,
        found: Vec::new(),
    };
    let cost = (0..=MAX_COST).find(|&budget| {
        search.extend(&Layout::default(), 0, budget);
        !search.found.is_empty()
    })?;
    let lengths = |layout: &Layout| {
        let lengths = layout
            .form
            .lists
            .iter()
            .filter(|list| list.length.number().is_none() && list.until.is_none());
        Vec::from_iter(lengths.map(|list| list.length.clone()))
    };

    let mut best = search.found.remove(0);
    // One that only adds a list, of one row in the samples, is no rival.
    let is_rival = |other: &Layout| {
        lengths(&best).is_empty() && !lengths(other).is_empty()
            || !lengths(other).starts_with(&lengths(&best))
    };
    if cost >= DOUBTFUL_COST || search.found.iter().any(is_rival) {
        best.form.doubts.push("the input is laid out as the samples suggest".into());
    }
    Some(best)
}

impl Search<'_> {
    fn fitting(&self, form: &Form) -> Option<Samples> {
        Samples::parse(form, self.samples).filter(|samples| samples.keep(form, &form.promises))
    }

    /// Finds the forms that go on from this one at `next`, the first clause that is not used yet.
    fn extend(&mut self, layout: &Layout, next: usize, budget: u32) {
        self.tries += 1;
        let Some(samples) = self.fitting(&layout.form) else {
            return;
        };
        let is_spent = self.lines[next..].iter().all(|line| line.things.is_empty());
        if is_spent && !layout.groups.is_empty() {
            self.complete(layout, budget);
        }
        if samples.are_whole() {
            return;
        }
        let Self { words, commands, lines, .. } = *self;
        let left = Vec::from_iter(
            words
                .iter()
                .zip(&samples.0)
                .map(|(lines, input)| &lines[lines.len() - input.lines_left..]),
        );
        let is_single = |&field: &FieldId| {
            let value = &layout.form.fields[field];
            value.scope.is_none()
                && value.kind == Kind::Integer
                && samples.0.iter().all(|input| input.rows[0].number(field).is_some())
        };
        let singles = Vec::from_iter((0..layout.form.fields.len()).filter(is_single));
        for (cost, end) in self.groups(next).into_iter().filter(|group| group.0 <= budget) {
            let wishes = Wishes::new(&layout.form, &lines[next..end]);
            let site = Site {
                form: &layout.form,
                wishes: &wishes,
                singles: singles.clone(),
                left: left.clone(),
                commands,
                has_marker: self.has_marker,
            };
            for (more, rows) in site.rows().into_iter().filter(|(more, _)| cost + more <= budget) {
                for (rest, shape) in site.shapes(&rows) {
                    let Some(budget) = budget.checked_sub(cost + more + rest) else { continue };
                    if self.tries >= MAX_TRIES {
                        return;
                    }
                    let mut longer = layout.clone();
                    if let Some((row, fields)) = build(&mut longer.form, &shape, wishes.merged()) {
                        add(&mut longer.form, row, &rows, Nature::Plain);

                        longer.groups.push(Group { lines: next..end, fields });
                        self.extend(&longer, end, budget);
                    }
                }
            }
        }
    }

    /// Where the run of clauses that starts at `next` may end, and at what cost. A line of which the prose
    /// says nothing takes no clause.
    fn groups(&self, next: usize) -> Vec<(u32, usize)> {
        let (mut groups, mut cost, mut has_things) = (Vec::new(), 0, false);
        for (at, line) in self.lines.iter().enumerate().skip(next) {
            let is_new = line.cue(Tag::Same).is_none()
                && [Tag::Next, Tag::Rows].iter().any(|cue| line.cue(*cue).is_some());
            cost += 2 * u32::from(is_new && has_things);
            has_things |= !line.things.is_empty()
                || line.cue(Tag::Rows).is_some() && line.cue(Tag::Test).is_none() && at > 0;
            let goes_on = self.lines.get(at + 1).is_some_and(|after| {
                after.cue(Tag::Same).is_some() || after.cues.is_empty() && after.things.is_empty()
            });
            if !goes_on {
                groups.push((cost + u32::from(!has_things), at + 1));
            }
        }
        groups.push((if self.lines.is_empty() { 1 } else { 2 }, next));
        groups
    }

    /// In a problem of many tests, all lines come again and again, or all after the first.
    fn complete(&mut self, layout: &Layout, budget: u32) {
        let form = &layout.form;
        let may_count = form.parts.len() > 1
            && form.parts[0] == Part::Line(vec![Part::Value(0)])
            && !form.is_count(0);
        let samples = Vec::from_iter(self.words.iter().map(Vec::as_slice));
        let is_ended = form.lists.iter().any(|list| list.until.is_some());
        let mut ways = vec![(
            2 * u32::from(self.has_tests && may_count || self.has_marker && !is_ended),
            0,
            Rows::Once,
        )];
        if may_count {
            ways.push((if self.has_tests { 0 } else { 2 }, 1, Rows::Times(Expr::Field(0))));
        }
        if !is_ended {
            let endings = shapes::endings(&samples, self.has_marker).into_iter();
            ways.extend(
                endings.map(|(cost, rows)| (cost - u32::from(self.has_tests && cost > 2), 0, rows)),
            );
        }
        for (_, from, rows) in ways.into_iter().filter(|way| way.0 <= budget) {
            let mut whole = layout.clone();
            let row = whole.form.parts.split_off(from);
            add(&mut whole.form, row, &rows, Nature::Tests);
            // A sample that is only the marker shows nothing of the rows.
            let has_words = |samples: &Samples| {
                samples.0.iter().flat_map(|input| &input.rows).any(|row| !row.words.is_empty())
            };
            if self
                .fitting(&whole.form)
                .is_some_and(|samples| samples.are_whole() && has_words(&samples))
            {
                self.found.push(whole);
            }
        }
    }
}

fn add(form: &mut Form, row: Vec<Part>, rows: &Rows, nature: Nature) {
    let (length, until) = match rows {
        Rows::Once => (None, None),
        Rows::Times(length) => (Some(length.clone()), None),
        Rows::Until(marker) => {
            (Some(Expr::Field(form.add_field("", Kind::Hidden, None))), Some(marker.clone()))
        }
    };
    match length {
        None => form.parts.extend(row),
        Some(length) => {
            let list = form.add_list("rows", length, row);
            (form.lists[list].nature, form.lists[list].until) = (nature, until);
            form.parts.push(Part::List(list));
        }
    }
    form.settle_scopes();
}
