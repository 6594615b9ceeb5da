//! An input as plain data: its layout, and the promises that are made of it.
//!
//! `statement` fills a `Form` in, and `generator` plans and prints the draws for it. `input` takes a text apart
//! by the layout, and `holds` tests a promise on that.

pub mod algebra;
mod board;
mod edges;
pub mod expr;
pub mod holds;
pub mod input;
pub mod known;
mod promise;
mod signature;

pub use board::Board;
use expr::{Expr, Span};
pub use promise::{Condition, Direction, Edges, Graph, Promise, Relation, Sign, Source, Spelling};

/// Indices into a form's fields, lists and sentences.
pub type FieldId = usize;
pub type ListId = usize;
pub type SentenceId = usize;

#[derive(Clone, Default)]
pub struct Form {
    /// Each part is a function's argument, and is printed as JSON.
    pub is_json: bool,
    pub parts: Vec<Part>,
    pub fields: Vec<Field>,
    pub lists: Vec<List>,
    pub promises: Vec<Promise>,
    pub sentences: Vec<String>,
    /// The sentences that may limit the input in a way that is not known.
    pub unread: Vec<SentenceId>,
    /// The guesses that are no promise, such as one about the layout.
    pub doubts: Vec<String>,
    /// The words and numbers that the statement names.
    pub dictionary: Vec<String>,
}

#[derive(Clone, PartialEq)]
pub enum Part {
    Value(FieldId),
    /// A word that is always there, such as the kind of a query.
    Word(String),
    /// Parts with spaces between them.
    Line(Vec<Part>),
    /// In a line, its items stand side by side. Elsewhere its rows are lines.
    List(ListId),
    /// One of these lines.
    Either(Vec<Part>),
    /// A call to a design problem's class, with its arguments. It stands where a line would.
    Call {
        name: String,
        arguments: Vec<Part>,
    },
}

/// One value in the input, or the length of one.
#[derive(Clone)]
pub struct Field {
    pub name: String,
    /// The noun that the statement is sure to mean it by, if any.
    pub noun: String,
    /// Where it stands in the input, in words.
    pub place: String,
    /// All that its type can hold.
    pub room: Span,
    /// The range to fall back on, if a promise that bounds it cannot be met.
    pub fallback: Option<Span>,
    pub kind: Kind,
    /// The list in each row of which it is drawn anew.
    pub scope: Option<ListId>,
}

#[derive(Clone, PartialEq)]
pub enum Kind {
    Integer,
    /// An integer that is not printed.
    Hidden,
    /// Its relations count in units of its last decimal place.
    Real {
        places: u32,
    },
    Bool,
    Text {
        length: FieldId,
        /// It is the rest of its line, and so may have spaces.
        is_line: bool,
    },
}

#[derive(Clone)]
pub struct List {
    pub name: String,
    pub length: Expr,
    /// In JSON, several parts make a tuple.
    pub row: Vec<Part>,
    pub scope: Option<ListId>,
    pub nature: Nature,
    /// Where no count is given, the words of the line that ends it. With none, the input's end does.
    pub until: Option<Vec<String>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Nature {
    Plain,
    /// Its rows are tests that have nothing to do with each other.
    Tests,
    LinkedList,
    BinaryTree,
}

impl Form {
    pub fn add_field(&mut self, name: &str, kind: Kind, scope: Option<ListId>) -> FieldId {
        self.fields.push(Field {
            name: name.into(),
            noun: String::new(),
            room: [i64::MIN.into(), i64::MAX.into()],
            place: String::new(),
            fallback: None,
            kind,
            scope,
        });
        self.fields.len() - 1
    }

    pub fn add_list(&mut self, name: &str, length: Expr, row: Vec<Part>) -> ListId {
        self.lists.push(List {
            name: name.into(),
            length,
            row,
            scope: None,
            nature: Nature::Plain,
            until: None,
        });
        self.lists.len() - 1
    }

    /// Makes a field a string, and gives the field of its length.
    pub fn make_text(&mut self, field: FieldId) -> FieldId {
        if let Kind::Text { length, .. } = self.fields[field].kind {
            return length;
        }
        let length = self.add_field("", Kind::Hidden, self.fields[field].scope);
        self.fields[field].kind = Kind::Text { length, is_line: false };
        length
    }

    /// Lets a string have spaces.
    pub fn make_line(&mut self, text: FieldId) {
        if let Kind::Text { is_line, .. } = &mut self.fields[text].kind {
            *is_line = true;
        }
    }

    pub fn length_of(&self, field: FieldId) -> Option<FieldId> {
        if let Kind::Text { length, .. } = self.fields[field].kind { Some(length) } else { None }
    }

    pub fn texts(&self) -> Vec<FieldId> {
        (0..self.fields.len()).filter(|&field| self.length_of(field).is_some()).collect()
    }

    /// The string whose length this is.
    pub fn text_of(&self, length: FieldId) -> Option<FieldId> {
        (0..self.fields.len()).find(|&text| self.length_of(text) == Some(length))
    }

    /// The list, other than that of the tests, in whose rows a field stands.
    pub fn list_of(&self, field: FieldId) -> Option<ListId> {
        self.fields[field].scope.filter(|&list| self.lists[list].nature != Nature::Tests)
    }

    /// Whether some list is as long as this field says.
    pub fn is_count(&self, field: FieldId) -> bool {
        self.lists.iter().any(|list| list.length.has(field))
    }

    /// Whether two fields belong to different kinds of row, and so never meet.
    pub fn are_apart(&self, a: FieldId, b: FieldId) -> bool {
        self.lists.iter().any(|list| {
            let [Part::Either(kinds)] = &list.row[..] else { return false };
            let kind_of =
                |field| kinds.iter().position(|kind| self.fields_in(kind).contains(&field));
            kind_of(a).zip(kind_of(b)).is_some_and(|(a, b)| a != b)
        })
    }

    /// A part's fields at any depth, with the lengths of its strings.
    pub fn fields_in(&self, part: &Part) -> Vec<FieldId> {
        let parts = match part {
            Part::Value(field) => {
                return [*field].into_iter().chain(self.length_of(*field)).collect();
            }
            Part::Word(_) => return Vec::new(),
            Part::List(list) => &self.lists[*list].row,
            Part::Line(parts) | Part::Either(parts) | Part::Call { arguments: parts, .. } => parts,
        };
        parts.iter().flat_map(|part| self.fields_in(part)).collect()
    }

    /// Adds a relation that follows from the layout.
    pub fn lay_down(&mut self, relation: Relation) {
        self.promise(Condition::Relation(relation), Source::Layout);
    }

    /// The list in each row of which a formula has a value of its own.
    pub fn rows_of(&self, value: &Expr) -> Option<ListId> {
        // The rows of a matrix share their length, which so stands outside them.
        let scope = |field: FieldId| {
            let measured =
                self.lists.iter().find(|list| self.is_json && list.length == Expr::Field(field));
            self.fields[field].scope.or(measured.and_then(|list| list.scope))
        };
        value.fields().into_iter().map(scope).max_by_key(|&scope| self.enclosing(scope).len())?
    }

    /// Gives each field and list its scope, once the parts are complete.
    pub fn settle_scopes(&mut self) {
        let mut waiting = Vec::from_iter(self.parts.iter().map(|part| (part.clone(), None)));
        while let Some((part, scope)) = waiting.pop() {
            match part {
                Part::Value(field) => {
                    for field in [field].into_iter().chain(self.length_of(field)) {
                        self.fields[field].scope = scope;
                    }
                }
                Part::Line(parts) | Part::Either(parts) | Part::Call { arguments: parts, .. } => {
                    waiting.extend(parts.into_iter().map(|part| (part, scope)))
                }
                Part::List(list) => {
                    self.lists[list].scope = scope;
                    if let Expr::Field(length) = self.lists[list].length
                        && self.fields[length].kind == Kind::Hidden
                    {
                        self.fields[length].scope = scope;
                    }
                    waiting
                        .extend(self.lists[list].row.iter().map(|part| (part.clone(), Some(list))));
                }
                Part::Word(_) => {}
            }
        }
    }

    /// The lists that a scope lies in, from itself outwards.
    pub fn enclosing(&self, mut scope: Option<ListId>) -> Vec<ListId> {
        let mut lists = Vec::new();
        while let Some(list) = scope {
            lists.push(list);
            scope = self.lists[list].scope;
        }
        lists
    }

    /// Whether each list's length is known where the list starts.
    pub fn knows_its_lengths(&self) -> bool {
        self.lists.iter().all(|list| {
            let mut scopes =
                list.length.fields().into_iter().filter_map(|field| self.fields[field].scope);
            scopes.all(|scope| self.enclosing(list.scope).contains(&scope))
        })
    }

    /// The printed fields that stand directly in a list's rows.
    pub fn columns(&self, list: ListId) -> Vec<FieldId> {
        (0..self.fields.len())
            .filter(|&id| {
                self.fields[id].scope == Some(list) && self.fields[id].kind != Kind::Hidden
            })
            .collect()
    }

    /// The printed fields within a list, at any depth.
    pub fn items(&self, list: ListId) -> Vec<FieldId> {
        let is_inside = |field: &Field| {
            field.kind != Kind::Hidden && self.enclosing(field.scope).contains(&list)
        };
        (0..self.fields.len()).filter(|&id| is_inside(&self.fields[id])).collect()
    }

    /// A field as the statement calls it, or else where it stands.
    pub fn label(&self, id: FieldId) -> String {
        let field = &self.fields[id];
        if let Some(label) =
            [&field.name, &field.noun, &field.place].into_iter().find(|label| !label.is_empty())
        {
            return label.clone();
        }
        let measured = self.lists.iter().position(|list| list.length == Expr::Field(id));
        let item = measured.and_then(|list| self.items(list).first().copied());
        match (self.text_of(id), item) {
            (Some(text), _) => format!("the length of {}", self.label(text)),
            (None, Some(item)) => format!("the length of the list with {}", self.label(item)),
            (None, None) => "a value that no sample shows".into(),
        }
    }
}
