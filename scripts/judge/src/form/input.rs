//! An input, taken apart by a form's layout.

use super::expr::Expr;
use super::{FieldId, Form, Kind, ListId, Nature, Part};
use crate::scan::json::Json;
use crate::source::entry::folded;

pub struct Input {
    /// The first stands for the whole input. Each of the others is a row of some list.
    pub rows: Vec<Row>,
    /// How many lines the layout leaves over.
    pub lines_left: usize,
}

#[derive(Default)]
pub struct Row {
    pub list: Option<ListId>,
    /// The row that its list stands in.
    pub parent: Option<usize>,
    pub words: Vec<Word>,
    /// The values of its integers, and of the hidden fields that measure its parts.
    numbers: Vec<(FieldId, i128)>,
}

pub struct Word {
    pub field: FieldId,
    pub text: String,
    /// Both count from 1.
    pub line: usize,
    pub place: usize,
}

impl Row {
    pub fn word(&self, field: FieldId) -> Option<&str> {
        self.words.iter().find(|word| word.field == field).map(|word| &*word.text)
    }

    pub fn number(&self, field: FieldId) -> Option<i128> {
        self.numbers.iter().find(|number| number.0 == field).map(|number| number.1)
    }
}

impl Input {
    /// Gives nothing if the text does not start as the form says.
    pub fn parse(form: &Form, text: &str) -> Option<Self> {
        let lines = Vec::from_iter(text.trim_end().lines());
        let rows = vec![Row::default()];
        let input = Self { rows, lines_left: 0 };
        let mut parser =
            Parser { form, input, row: 0, lines, line: 0, words: Vec::new(), place: 0 };
        parser.all()?;
        Some(Self { lines_left: parser.lines_left(), ..parser.input })
    }

    /// A row, and those that it lies in.
    pub fn outwards(&self, row: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(row), |&row| self.rows[row].parent)
    }

    /// The value that each field has, as seen from this row.
    pub fn values(&self, form: &Form, row: usize) -> Vec<Option<i128>> {
        let mut values = vec![None; form.fields.len()];
        for outer in self.outwards(row) {
            for &(field, number) in &self.rows[outer].numbers {
                values[field].get_or_insert(number);
            }
        }
        values
    }

    /// The rows of a list, for each time that the list comes.
    pub fn tables(&self, form: &Form, list: ListId) -> Vec<(usize, Vec<&Row>)> {
        let mut tables = Vec::from_iter(self.rows.iter().map(|_| Vec::new()));
        for row in self.rows.iter().filter(|row| row.list == Some(list)) {
            tables[row.parent.unwrap_or(0)].push(row);
        }
        let is_owner = |&(owner, _): &(usize, _)| self.rows[owner].list == form.lists[list].scope;
        tables.into_iter().enumerate().filter(is_owner).collect()
    }

    pub fn words(&self, field: FieldId) -> impl Iterator<Item = &str> {
        self.rows.iter().filter_map(move |row| row.word(field))
    }

    pub fn numbers(&self, field: FieldId) -> impl Iterator<Item = i128> {
        self.rows.iter().filter_map(move |row| row.number(field))
    }
}

struct Parser<'a> {
    form: &'a Form,
    input: Input,
    /// The row that is being read.
    row: usize,
    lines: Vec<&'a str>,
    /// How many lines have been started.
    line: usize,
    /// The words of the last of them, and how many of those are taken.
    words: Vec<&'a str>,
    place: usize,
}

impl<'a> Parser<'a> {
    fn lines_left(&self) -> usize {
        self.lines.len() - self.line
    }

    fn next_line(&mut self) -> Option<&'a str> {
        let line = self.lines.get(self.line)?;
        self.line += 1;
        Some(line)
    }

    fn next_word(&mut self) -> Option<&'a str> {
        let word = self.words.get(self.place)?;
        self.place += 1;
        Some(word)
    }

    fn all(&mut self) -> Option<()> {
        if let [constructor @ Part::Call { .. }, Part::List(list)] = &self.form.parts[..] {
            return self.calls(constructor, *list);
        }
        for part in &self.form.parts {
            if self.form.is_json {
                let argument = Json::parse(self.next_line()?).ok()?;
                self.json(part, &argument)?;
            } else {
                self.text(part, false)?;
            }
        }
        Some(())
    }

    /// A line of names, and a line of their arguments.
    fn calls(&mut self, constructor: &Part, list: ListId) -> Option<()> {
        let [names, arguments] = [(); 2].map(|()| Json::parse(self.next_line()?).ok());
        let (names, arguments) = (names?, arguments?);
        let (names, arguments) = (names.list()?, arguments.list()?);
        let [Part::Either(methods)] = &self.form.lists[list].row[..] else { return None };
        self.json(constructor, arguments.first()?)?;
        for (index, name) in names.iter().enumerate().skip(1) {
            let called = folded(name.text()?);
            let is_called =
                |call: &&Part| matches!(call, Part::Call { name, .. } if folded(name) == called);
            let method = methods.iter().find(is_called)?;
            self.read_row(list, |parser| parser.json(method, arguments.get(index)?))?;
        }
        self.measure(list, names.len().saturating_sub(1));
        Some(())
    }

    fn text(&mut self, part: &Part, in_line: bool) -> Option<()> {
        match part {
            Part::Value(field) => {
                let mut word = self.next_word()?.to_string();
                if let Kind::Text { is_line: true, .. } = self.form.fields[*field].kind {
                    while let Some(more) = self.next_word() {
                        word.extend([" ", more]);
                    }
                }
                self.take(*field, word);
            }
            Part::Word(word) => (self.next_word()? == word).then_some(())?,
            Part::Line(parts) => {
                // A last line that is empty may have been trimmed away.
                self.words = self.next_line().unwrap_or_default().split_whitespace().collect();
                self.place = 0;
                for part in parts {
                    self.text(part, true)?;
                }
                (self.place == self.words.len()).then_some(())?;
            }
            Part::Call { .. } => return None,
            Part::Either(lines) => {
                let first =
                    Part::Word(self.lines.get(self.line)?.split_whitespace().next()?.into());
                let is_its_kind =
                    |line: &&Part| matches!(line, Part::Line(parts) if parts[0] == first);
                self.text(lines.iter().find(is_its_kind)?, false)?;
            }
            Part::List(list) => self.text_rows(*list, in_line)?,
        }
        Some(())
    }

    fn text_rows(&mut self, id: ListId, in_line: bool) -> Option<()> {
        let list = &self.form.lists[id];
        let length = list.length.value(&self.input.values(self.form, self.row));
        for count in 0.. {
            let left = if in_line { self.words.len() - self.place } else { self.lines_left() };
            let is_over = match &list.until {
                None => count as i128 == length.filter(|length| *length >= 0)?,
                Some(marker) if marker.is_empty() => left == 0,
                Some(marker) => {
                    let is_marker = self.lines.get(self.line)?.split_whitespace().eq(marker);
                    self.line += usize::from(is_marker);
                    is_marker
                }
            };
            if is_over {
                self.measure(id, count);
                break;
            }
            (left > 0).then_some(())?;
            self.read_row(id, |parser| {
                list.row.iter().try_for_each(|part| parser.text(part, in_line))
            })?;
            // A row that takes nothing would never end the list.
            (in_line || self.lines_left() < left).then_some(())?;
        }
        Some(())
    }

    fn json(&mut self, part: &Part, value: &Json) -> Option<()> {
        let id = match part {
            Part::List(list) => *list,
            Part::Call { arguments, .. } => return self.tuple(arguments, value.list()?),
            Part::Value(field) => {
                self.take(*field, value.text().map_or_else(|| value.to_string(), String::from));
                return Some(());
            }
            Part::Word(_) | Part::Line(_) | Part::Either(_) => return None,
        };
        let list = &self.form.lists[id];
        let items = match list.nature {
            Nature::BinaryTree => in_order(value.list()?),
            Nature::Plain | Nature::Tests | Nature::LinkedList => Vec::from_iter(value.list()?),
        };
        for &item in &items {
            let cells = if list.row.len() > 1 { item.list()? } else { std::slice::from_ref(item) };
            self.read_row(id, |parser| parser.tuple(&list.row, cells))?;
        }
        self.measure(id, items.len());
        Some(())
    }

    fn tuple(&mut self, parts: &[Part], values: &[Json]) -> Option<()> {
        (parts.len() == values.len()).then_some(())?;
        parts.iter().zip(values).try_for_each(|(part, value)| self.json(part, value))
    }

    fn read_row(&mut self, list: ListId, read: impl FnOnce(&mut Self) -> Option<()>) -> Option<()> {
        let parent = std::mem::replace(&mut self.row, self.input.rows.len());
        self.input.rows.push(Row { list: Some(list), parent: Some(parent), ..Row::default() });
        read(self)?;
        self.row = parent;
        Some(())
    }

    /// Gives its value to the hidden length of a list that has just ended.
    fn measure(&mut self, id: ListId, length: usize) {
        let list = &self.form.lists[id];
        if let Expr::Field(field) = list.length
            && self.form.fields[field].kind == Kind::Hidden
        {
            self.bind(field, length as i128);
        }
    }

    fn take(&mut self, field: FieldId, text: String) {
        let number = match self.form.fields[field].kind {
            Kind::Text { length, .. } => Some((length, text.chars().count() as i128)),
            Kind::Real { places } => {
                let units = |real: f64| (real * 10_f64.powi(places as i32)).round() as i128;
                text.parse().ok().map(|real| (field, units(real)))
            }
            Kind::Integer | Kind::Hidden | Kind::Bool => {
                text.parse().ok().map(|number| (field, number))
            }
        };
        if let Some((field, number)) = number {
            self.bind(field, number);
        }
        self.input.rows[self.row].words.push(Word {
            field,
            text,
            line: self.line,
            place: self.place,
        });
    }

    /// A length that all rows share is also known outside them.
    fn bind(&mut self, field: FieldId, number: i128) {
        self.input.rows[self.row].numbers.push((field, number));
        let scope = self.form.fields[field].scope;
        let home = self.input.outwards(self.row).find(|&row| self.input.rows[row].list == scope);
        if let Some(home) = home.filter(|&home| self.input.rows[home].number(field).is_none()) {
            self.input.rows[home].numbers.push((field, number));
        }
    }
}

/// The nodes of a tree from left to right, given in LeetCode's level order.
fn in_order(levels: &[Json]) -> Vec<&Json> {
    let nodes = Vec::from_iter((0..levels.len()).filter(|&at| levels[at] != Json::Null));
    // The children of the node with this rank come after the root and two places for each earlier node.
    let child = |rank: usize, side: usize| {
        nodes.binary_search(&(2 * rank + 1 + side)).ok().filter(|&child| child > rank)
    };
    let (mut ordered, mut path, mut next) = (Vec::new(), Vec::new(), nodes.first().map(|_| 0));
    loop {
        while let Some(rank) = next {
            path.push(rank);
            next = child(rank, 0);
        }
        let Some(rank) = path.pop() else { return ordered };
        ordered.push(&levels[nodes[rank]]);
        next = child(rank, 1);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tree_is_read_from_left_to_right() {
        let levels = Json::parse("[4,2,5,1,3,null,7,null,null,null,null,6]").unwrap();
        let nodes = in_order(levels.list().unwrap()).into_iter().map(Json::to_string);
        assert_eq!(String::from_iter(nodes), "1234567");
    }
}
