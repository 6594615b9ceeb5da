//! Taking a sample apart by a form, and finding which limits it breaks.

use super::expr::Expr;
use super::{
    Basis, Direction, Edges, Feature, FieldId, Form, Graph, Kind, ListId, Nature, Part, Pattern,
    Spelling,
};
use crate::scan::json::Json;
use crate::source::entry::folded;

/// What the samples show of a form.
pub struct Fit {
    /// For each field, the words that stood for it.
    pub words: Vec<Vec<String>>,
    /// For each sample, the last value of each field.
    pub values: Vec<Vec<Option<i128>>>,
    /// How often a sample breaks a limit.
    pub misfits: usize,
    /// For each sample, how many lines the form leaves over.
    pub lines_left: Vec<usize>,
}

struct Reading<'a> {
    form: &'a Form,
    values: Vec<Option<i128>>,
    fit: &'a mut Fit,
    /// The lines that are left, and the words that are left of this one, both backwards.
    lines: Vec<&'a str>,
    words: Vec<&'a str>,
}

/// Gives nothing if a sample does not start with this form.
pub fn fit(form: &Form, samples: &[&str]) -> Option<Fit> {
    let mut fit = Fit {
        words: vec![Vec::new(); form.fields.len()],
        values: Vec::new(),
        misfits: 0,
        lines_left: Vec::new(),
    };
    for sample in samples {
        let lines = sample.trim_end().lines().rev().collect();
        let mut reading = Reading {
            form,
            values: vec![None; form.fields.len()],
            fit: &mut fit,
            lines,
            words: Vec::new(),
        };
        let starts = reading.starts();
        reading.all()?;
        reading.check_ties(None, &starts);
        let Reading { values, lines, .. } = reading;
        let left = lines.len();
        fit.lines_left.push(left);
        fit.values.push(values);
    }
    Some(fit)
}

impl Fit {
    pub fn is_whole(&self) -> bool {
        self.lines_left.iter().all(|&left| left == 0)
    }
}

impl Reading<'_> {
    fn all(&mut self) -> Option<()> {
        if let [constructor @ Part::Call { .. }, Part::List(list)] = &self.form.parts[..] {
            return self.calls(constructor, *list);
        }
        for part in &self.form.parts {
            if self.form.is_json {
                let argument = Json::parse(self.lines.pop()?).ok()?;
                self.json(part, &argument)?;
            } else {
                self.text(part, false)?;
            }
        }
        Some(())
    }

    /// A line of names, and a line of their arguments.
    fn calls(&mut self, constructor: &Part, list: ListId) -> Option<()> {
        let [names, arguments] = [(); 2].map(|()| Json::parse(self.lines.pop()?).ok());
        let (names, arguments) = (names?, arguments?);
        let (names, arguments) = (names.list()?, arguments.list()?);
        let [Part::Either(methods)] = &self.form.lists[list].row[..] else { return None };
        self.json(constructor, arguments.first()?)?;
        self.rows(list, &mut |reading, index| {
            let Some(name) = names.get(index + 1) else { return Some(false) };
            let name = folded(name.text()?);
            let is_it =
                |call: &&Part| matches!(call, Part::Call { name: own, .. } if folded(own) == name);
            reading.json(methods.iter().find(is_it)?, arguments.get(index + 1)?).and(Some(true))
        })
    }

    fn text(&mut self, part: &Part, in_line: bool) -> Option<()> {
        match part {
            Part::Value(field) => {
                let mut word = self.words.pop()?.to_string();
                if let Kind::Text { spelling: Spelling::Phrase, .. } = self.form.fields[*field].kind
                {
                    word.extend(self.words.drain(..).rev().flat_map(|word| [" ", word]));
                }
                self.take(*field, &word);
            }
            Part::Word(word) => (self.words.pop()? == word).then_some(())?,
            Part::Line(parts) => {
                // A last line that is empty may have been trimmed away.
                self.words =
                    self.lines.pop().unwrap_or_default().split_whitespace().rev().collect();
                for part in parts {
                    self.text(part, true)?;
                }
                self.words.is_empty().then_some(())?;
            }
            Part::Call { .. } => return None,
            Part::Either(lines) => {
                let first = Part::Word(self.lines.last()?.split_whitespace().next()?.into());
                self.text(
                    lines
                        .iter()
                        .find(|line| matches!(line, Part::Line(parts) if parts[0] == first))?,
                    false,
                )?;
            }
            Part::List(list) => self.text_rows(*list, in_line)?,
        }
        Some(())
    }

    fn text_rows(&mut self, id: ListId, in_line: bool) -> Option<()> {
        let list = &self.form.lists[id];
        let length = list.length.value(&self.values).filter(|length| *length >= 0);
        self.rows(id, &mut |reading, index| {
            let left = if in_line { reading.words.len() } else { reading.lines.len() };
            let is_over = match &list.until {
                None => index as i128 == length?,
                Some(marker) if marker.is_empty() => left == 0,
                Some(marker) if in_line => left == 1 && reading.words == *marker,
                Some(marker) => {
                    reading.lines.pop_if(|line| line.split_whitespace().eq(marker)).is_some()
                }
            };
            if !is_over {
                (left > 0).then_some(())?;
                list.row.iter().try_for_each(|part| reading.text(part, in_line))?;
                // A row that takes nothing would never end the list.
                (in_line || reading.lines.len() < left).then_some(())?;
            }
            Some(!is_over)
        })
    }

    fn json(&mut self, part: &Part, value: &Json) -> Option<()> {
        let list = match (part, value) {
            (Part::List(list), _) if self.form.lists[*list].nature == Nature::Record => {
                return self.tuple(&self.form.lists[*list].row, value.list()?);
            }
            (Part::List(list), Json::List(_)) => *list,
            (Part::Call { arguments, .. }, _) => return self.tuple(arguments, value.list()?),
            (Part::Value(field), _) => {
                self.take(*field, &value.text().map_or_else(|| value.to_string(), String::from));
                return Some(());
            }
            _ => return None,
        };
        let own = &self.form.lists[list];
        let mut items = Vec::from_iter(value.list()?);
        items.retain(|item| own.nature != Nature::BinaryTree || **item != Json::Null);
        if let Expr::Field(length) = own.length {
            self.bind(length, Some(items.len() as i128));
        }
        self.rows(list, &mut |reading, index| {
            let Some(item) = items.get(index) else { return Some(false) };
            let cells = if own.row.len() > 1 { item.list()? } else { std::slice::from_ref(*item) };
            reading.tuple(&own.row, cells).and(Some(true))
        })
    }

    fn tuple(&mut self, parts: &[Part], values: &[Json]) -> Option<()> {
        (parts.len() == values.len()).then_some(())?;
        parts.iter().zip(values).try_for_each(|(part, value)| self.json(part, value))
    }

    /// `read` takes one row, or says that there is none left.
    fn rows(
        &mut self,
        id: ListId,
        read: &mut dyn FnMut(&mut Self, usize) -> Option<bool>,
    ) -> Option<()> {
        let starts = self.starts();
        let has_ties = self.form.lists[id].nature == Nature::Tests
            || self.form.pools.iter().any(|pool| pool.scope == Some(id));
        let mut count = 0;
        loop {
            let (last, row_starts) = (self.values.clone(), has_ties.then(|| self.starts()));
            for (field, value) in self.form.fields.iter().zip(&mut self.values) {
                value.take_if(|_| field.scope == Some(id));
            }
            if let Some(counter) = self.form.lists[id].counter {
                self.values[counter] = Some(count as i128 + 1);
            }
            if !read(self, count)? {
                self.values = last;
                break;
            }
            if let Some(starts) = row_starts {
                self.check_ties(Some(id), &starts);
            }
            count += 1;
        }
        let list = &self.form.lists[id];
        let is_uncounted = list.until.is_some() || matches!(list.row[..], [Part::Either(_)]);
        if let (Expr::Field(length), true) = (&list.length, is_uncounted) {
            self.bind(*length, Some(count as i128));
        }
        for (field, own) in self.form.fields.iter().enumerate() {
            if own.scope == Some(id) && self.form.has_column_pattern(field) {
                let (items, low) =
                    (&self.fit.words[field][starts[field]..], self.form.least(field));
                let holds = |own: &Pattern| own.holds(items, low.unwrap_or(0), &self.values);
                self.fit.misfits += usize::from(!own.patterns.iter().all(holds));
            }
        }
        let has_promises =
            !list.keys.is_empty() || list.order.is_some() || !list.features.is_empty();
        if has_promises || matches!(list.nature, Nature::Graph(_)) {
            let columns =
                self.fit.words.iter().zip(starts).map(|(words, start)| words[start..].to_vec());
            let columns = Vec::from_iter(columns);
            self.fit.misfits += usize::from(!self.keeps_promises(id, &columns, count));
        }
        Some(())
    }

    /// How many words each field has had so far.
    fn starts(&self) -> Vec<usize> {
        self.fit.words.iter().map(Vec::len).collect()
    }

    /// For the whole input or one row, which began at `starts`.
    fn check_ties(&mut self, scope: Option<ListId>, starts: &[usize]) {
        let words = self.fit.words.iter().zip(starts);
        let columns = Vec::from_iter(words.map(|(words, &start)| &words[start..]));
        self.fit.misfits += usize::from(!self.form.ties_hold(scope, &columns, &self.values));
    }

    /// `columns` has the words that each field had in the list's `count` rows.
    fn keeps_promises(&mut self, id: ListId, columns: &[Vec<String>], count: usize) -> bool {
        let list = &self.form.lists[id];
        let mut holds = list.keys.iter().all(|key| {
            are_different(
                (0..count)
                    .map(|row| Vec::from_iter(key.iter().map(|&field| columns[field].get(row)))),
            )
        });
        if let (Some((field, direction)), false) = (list.order, list.nature == Nature::BinaryTree) {
            let numbers = columns[field].iter().map(|word| word.parse::<i128>().ok());
            holds &= numbers
                .is_sorted_by(|a, b| if direction == Direction::Rising { a <= b } else { a >= b });
        }
        if let (Nature::Graph(edges), [u, v, ..]) = (list.nature, &self.form.columns(id)[..]) {
            let nodes = self.form.nodes(id).and_then(|nodes| nodes.value(&self.values));
            holds &= is_graph(edges, nodes, &Vec::from_iter(columns[*u].iter().zip(&columns[*v])));
        }
        let Some(board) = self.form.board(id) else { return holds };
        let words = &columns[board.cell];
        let rows: Vec<Vec<String>> = if board.is_joined {
            words.iter().map(|row| row.chars().map(String::from).collect()).collect()
        } else {
            words.chunks((words.len() / count.max(1)).max(1)).map(Vec::from).collect()
        };
        for feature in &list.features {
            holds &= feature.holds(&rows);
            if let Feature::Piece { cell, count, .. } = feature {
                self.bind(
                    *count,
                    Some(rows.iter().flatten().filter(|own| *own == cell).count() as i128),
                );
            }
        }
        holds
    }

    fn take(&mut self, field: FieldId, word: &str) {
        let own = &self.form.fields[field];
        self.fit.words[field].push(word.into());
        let mut fits = own.choices.is_empty() || own.choices.iter().any(|choice| choice == word);
        for pattern in own.patterns.iter().filter(|_| !self.form.has_column_pattern(field)) {
            let items = match own.kind {
                Kind::Integer => vec![word.into()],
                _ => Vec::from_iter(word.chars().map(String::from)),
            };
            fits &= pattern.holds(&items, 0, &self.values);
        }
        match &own.kind {
            Kind::Text { length, alphabet, spelling } => {
                let is_signed = *spelling == Spelling::Numeral;
                let word = word.strip_prefix('-').filter(|_| is_signed).unwrap_or(word);
                fits &= alphabet.is_empty() || word.chars().all(|letter| alphabet.contains(letter));
                fits &= *spelling != Spelling::Numeral || word.len() < 2 || !word.starts_with('0');
                self.bind(*length, Some(word.chars().count() as i128));
            }
            Kind::Real { places } => {
                let units = |real: f64| (real * 10_f64.powi(*places as i32)).round() as i128;
                self.bind(field, word.parse().ok().map(units));
            }
            _ => {
                // A word cannot be the length of another.
                let is_number = word.parse::<i128>().is_ok();
                fits &= is_number
                    || own.kind == Kind::Bool
                    || !self.form.relations.iter().any(|own| own.has(field));
                self.bind(field, word.parse().ok());
            }
        }
        self.fit.misfits += usize::from(!fits);
    }

    fn bind(&mut self, field: FieldId, value: Option<i128>) {
        self.values[field] = value;
        // Fields of two lists have no values at the same time, so `solve` gives such a relation up.
        let is_known = |other: FieldId| {
            let scopes = self.form.enclosing(self.form.fields[field].scope);
            self.form.fields[other].scope.is_none_or(|list| scopes.contains(&list))
        };
        for relation in &self.form.relations {
            let is_broken = relation.basis == Basis::Stated
                && relation.has(field)
                && relation.holds(&self.values) == Some(false)
                && relation.fields().into_iter().all(is_known);
            self.fit.misfits += usize::from(is_broken);
        }
    }
}

pub(super) fn are_different<T: Ord>(items: impl Iterator<Item = T>) -> bool {
    let mut items = Vec::from_iter(items);
    items.sort();
    items.windows(2).all(|pair| pair[0] != pair[1])
}

/// A graph with no loops or repeats is only stricter than one with them, so just a tree can be refuted.
fn is_graph(promise: Edges, nodes: Option<i128>, edges: &[(&String, &String)]) -> bool {
    promise.kind != Graph::Tree
        || nodes.is_none_or(|nodes| nodes == edges.len() as i128 + 1)
            && are_different(edges.iter().map(|&(u, v)| (u.min(v), u.max(v))))
}
