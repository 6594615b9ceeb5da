//! The ways in which the next lines of the samples may be laid out, each with a cost: how far it departs
//! from what the prose says.

use super::wishes::{self, Slot, Wishes};
use crate::form::expr::Expr;
use crate::form::{FieldId, Form};
use crate::statement::tag::{Node, Tag};

const MAX_COLUMNS: usize = 12;

#[derive(Clone, PartialEq)]
pub enum Rows {
    Once,
    Times(Expr),
    /// To a line of these words, or with none, to the end.
    Until(Vec<String>),
}

#[derive(Clone)]
pub enum Shape {
    /// A value or a list for each slot.
    Slots(Vec<Slot>),
    /// So many values, and the prose does not tell which is which.
    Values(usize),
    List(Expr),
    /// One word of this length.
    Joined(Expr),
    Phrase,
    /// Each kind's first word, and its other values.
    Commands(Vec<(String, Vec<Slot>)>),
}

/// What is known where a line starts.
pub struct Site<'a> {
    pub form: &'a Form,
    pub wishes: &'a Wishes<'a>,
    /// The single integers so far.
    pub singles: Vec<FieldId>,
    /// The words of each line that is left of each sample.
    pub left: Vec<&'a [Vec<&'a str>]>,
    pub commands: &'a [Node],
    /// The prose says that a marker ends the input.
    pub has_marker: bool,
}

impl Site<'_> {
    fn is_used(&self, count: &Expr) -> bool {
        count
            .fields()
            .into_iter()
            .all(|field| self.form.is_count(field) || self.form.is_related(field))
    }

    fn is_like_a_board(&self, rows: &Rows, columns: &Expr) -> bool {
        self.form.boards().iter().any(|board| {
            board.columns == *columns
                && *rows == Rows::Times(self.form.lists[board.list].length.clone())
        })
    }

    pub fn rows(&self) -> Vec<(u32, Rows)> {
        let (stated, is_many) =
            (&self.wishes.rows, self.wishes.has(Tag::Many) || self.wishes.has(Tag::Rows));
        let unsaid = if stated.is_some() { 3 } else { u32::from(!is_many) };
        let once = match stated {
            Some(_) => 3,
            None => u32::from(is_many && !self.wishes.has(Tag::Test)),
        };
        let mut all = Vec::from_iter(stated.clone().map(|rows| (0, Rows::Times(rows))));
        all.push((once, Rows::Once));
        let counts =
            self.wishes.counts.iter().filter(|count| count.number().is_none_or(|_| is_many));
        all.extend(counts.map(|count| (unsaid / 2 * 3, Rows::Times(count.clone()))));
        for single in self.singles.iter().map(|&single| Expr::Field(single)) {
            all.push((unsaid + u32::from(self.is_used(&single)), Rows::Times(single.clone())));
            all.push((unsaid + 1, Rows::Times(single.plus(-1))));
        }
        let lengths = Vec::from_iter(self.left.iter().map(|lines| lines.len()));
        if self.singles.is_empty()
            && lengths.iter().all(|&length| length == lengths[0] && length > 1)
        {
            all.push((
                unsaid + 1 + u32::from(self.has_marker),
                Rows::Times(Expr::Number(lengths[0] as i128)),
            ));
        }
        all.extend(endings(&self.left, self.has_marker));
        let mut kept = Vec::<(u32, Rows)>::new();
        all.sort_by_key(|(cost, _)| *cost);
        for (cost, rows) in all {
            if !kept.iter().any(|(_, known)| *known == rows) {
                kept.push((cost, rows));
            }
        }
        kept
    }

    pub fn shapes(&self, rows: &Rows) -> Vec<(u32, Shape)> {
        let Some(words) = self
            .left
            .iter()
            .filter_map(|lines| lines.first())
            .max_by_key(|words| words.len())
            .filter(|words| !words.is_empty())
        else {
            return Vec::new();
        };
        let (width, wishes) = (words.len(), self.wishes);
        let mut all = Vec::from_iter(self.commands().map(|commands| (0, commands)));
        let is_one = !wishes.has_several_names();
        let singles = self.singles.iter().map(|&single| Expr::Field(single));
        let lengths = Vec::from_iter(wishes.counts.iter().cloned().chain(singles));
        for length in &lengths {
            let is_rows = *rows == Rows::Times(length.clone());
            let is_stated = wishes.counts.contains(length);
            let is_spare = !is_rows && !self.is_used(length)
                || self.singles.len() == 1
                || self.is_like_a_board(rows, length);
            let cost = if is_stated && is_rows && wishes.rows.is_none() && wishes.counts.len() == 1
            {
                // "M pairs, one to a line": the one count that is stated cannot be the width too.
                2
            } else if is_stated {
                u32::from(is_rows && wishes.counts.len() > 1)
            } else {
                u32::from(
                    !is_spare
                        || wishes.counts.iter().any(|count| count.number().is_none())
                            && *rows == Rows::Once,
                ) + 2 * u32::from(!is_one)
            };
            let is_small =
                words[0].parse::<u32>().is_ok_and(|n| n < 1000 && n.to_string() == words[0]);
            if width == 1 && !is_small && words[0].len() > if *rows == Rows::Once { 3 } else { 1 } {
                let is_unlikely = *rows == Rows::Once
                    && words[0].parse::<f64>().is_ok()
                    && !wishes.has(Tag::Joined);
                all.push((cost + u32::from(is_unlikely), Shape::Joined(length.clone())));
            }
            if length.number().is_none_or(|length| length > 4) {
                let is_tuple = wishes
                    .readings()
                    .iter()
                    .any(|slots| slots.len() == width && slots.iter().all(|slot| !slot.is_list));
                all.push((cost + u32::from(is_tuple || width == 1), Shape::List(length.clone())));
            }
        }
        for slots in wishes.readings() {
            let has_list = slots.iter().any(|slot| slot.is_list);
            if has_list
                && slots.len() > 1
                && slots.iter().all(|slot| !slot.is_list || slot.count.is_some())
                || !has_list && slots.len() == width && width > 1
            {
                all.push((0, Shape::Slots(slots)));
            }
        }
        if width <= MAX_COLUMNS {
            let is_pair =
                wishes.slots.len() == 1 && width <= 4 && (*rows != Rows::Once || width == 2);
            let is_single = width == 1
                && is_one
                && (*rows != Rows::Once || wishes.slots.iter().all(|slot| !slot.is_list));
            all.push((
                if is_single {
                    0
                } else if is_pair || wishes.slots.is_empty() && width <= 4 {
                    1
                } else {
                    2
                },
                Shape::Values(width),
            ));
        }

        let has_words =
            |line: &Vec<&str>| line.len() > 1 && line.concat().contains(char::is_alphabetic);
        if self.left.iter().any(|lines| lines.iter().take(20).any(has_words)) {
            all.push((if is_one && wishes.merged().is_text { 0 } else { 4 }, Shape::Phrase));
        }
        all
    }

    /// The kinds that the statement lists.
    fn commands(&self) -> Option<Shape> {
        let mut stated = Vec::<(String, Vec<Slot>)>::new();
        for command in self.commands {
            let word = command.kids[0].value();
            if !stated.iter().any(|(known, _)| *known == word) {
                stated.push((word, wishes::arguments(command)));
            }
        }
        (stated.len() > 1).then_some(Shape::Commands(stated))
    }
}

/// The ways to end a list that has no count.
pub fn endings(samples: &[&[Vec<&str>]], has_marker: bool) -> Vec<(u32, Rows)> {
    let mut all = vec![(3, Rows::Until(Vec::new()))];
    if let Some(last) = samples.first().and_then(|lines| lines.last())
        && (has_marker || last.iter().all(|word| ["0", "-1", "#", "."].contains(word)))
    {
        let marker = last.iter().map(|&word| word.into()).collect();
        all.push((if has_marker { 0 } else { 2 }, Rows::Until(marker)));
    }
    all
}
