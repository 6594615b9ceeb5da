//! The form and limits of an input, as plain data.
//!
//! A reader of statements fills a `Form` in. `fit` holds it against the samples, `solve` turns its
//! relations into a range for each draw, and `print` writes those draws as `gen.rs`.

mod algebra;
mod board;
pub mod expr;
pub mod fit;
mod implied;
mod pattern;
pub mod print;
mod signature;
mod solve;
mod ties;

pub use board::{Board, Feature};
use expr::{Expr, Span};
pub use pattern::{Pattern, Spot};
pub use ties::Pool;

/// Indices into a form's fields and lists.
pub type FieldId = usize;
pub type ListId = usize;

#[derive(Clone, Default)]
pub struct Form {
    /// Each part is a function's argument, and is printed as JSON.
    pub is_json: bool,
    pub parts: Vec<Part>,
    pub fields: Vec<Field>,
    pub lists: Vec<List>,
    pub relations: Vec<Relation>,
    pub pools: Vec<Pool>,
    /// The sentences that may limit the input in a way that is not known.
    pub unread: Vec<String>,
    /// What was taken from the samples or from habit.
    pub assumed: Vec<String>,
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
    /// What the statement calls it, where it has no name.
    pub noun: String,
    /// All that its type can hold.
    pub room: Span,
    /// The least and the greatest value in the samples, for a gap that giving up a relation leaves.
    pub shown: Option<Span>,
    pub kind: Kind,
    /// The list in each row of which it is drawn anew.
    pub scope: Option<ListId>,
    /// The values that it is one of.
    pub choices: Vec<String>,
    pub patterns: Vec<Pattern>,
    /// The sentences that limit it.
    pub notes: Vec<String>,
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
        alphabet: String,
        spelling: Spelling,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spelling {
    Free,
    /// It has single spaces between words. Outside JSON it is the rest of its line.
    Phrase,
    /// It does not start with 0.
    Numeral,
}

#[derive(Clone)]
pub struct List {
    pub name: String,
    pub length: Expr,
    /// In JSON, several parts make a tuple.
    pub row: Vec<Part>,
    pub scope: Option<ListId>,
    pub nature: Nature,
    /// Each is a set of fields in which any two rows differ.
    pub keys: Vec<Vec<FieldId>>,
    pub order: Option<(FieldId, Direction)>,
    /// Where no count is given, the words of the line that ends it. With none, the input's end does. Within a
    /// line, it is the word that follows.
    pub until: Option<Vec<String>>,
    /// What holds of it as a grid.
    pub features: Vec<Feature>,
    /// Each kind of row must come up.
    pub has_each_kind: bool,
    /// The hidden field that numbers its rows from 1.
    pub counter: Option<FieldId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Nature {
    Plain,
    /// Its rows are tests that have nothing to do with each other.
    Tests,
    /// It is one row only: an argument such as `start = [x, y]`, whose fields are single values.
    Record,
    LinkedList,
    BinaryTree,
    /// The first two fields of its rows are edges, none of which is a loop.
    Graph(Edges),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Edges {
    pub kind: Graph,
    /// The number of the first node.
    pub first: i128,
    pub is_directed: bool,
    pub repeats: bool,
    /// The lesser node of each comes first.
    pub are_rising: bool,
}

#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub enum Graph {
    Simple,
    Acyclic,
    Connected,
    Tree,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Direction {
    Rising,
    Falling,
}

#[derive(Clone, PartialEq)]
pub struct Relation {
    pub left: Expr,
    pub sign: Sign,
    pub right: Expr,
    pub sentence: String,
    pub basis: Basis,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Sign {
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Copy, PartialEq, Debug)]
pub enum Basis {
    /// A sample that breaks it shows that the statement was misread.
    Stated,
    /// It is stricter than the statement, which is safe, so a sample may break it.
    Stricter,
}

impl Form {
    pub fn add_field(&mut self, name: &str, kind: Kind, scope: Option<ListId>) -> FieldId {
        self.fields.push(Field {
            name: name.into(),
            noun: String::new(),
            room: [i64::MIN.into(), i64::MAX.into()],
            shown: None,
            kind,
            scope,
            choices: Vec::new(),
            patterns: Vec::new(),
            notes: Vec::new(),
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
            keys: Vec::new(),
            order: None,
            until: None,
            features: Vec::new(),
            has_each_kind: false,
            counter: None,
        });
        self.lists.len() - 1
    }

    /// Makes a field a string, and gives the field of its length.
    pub fn make_text(&mut self, field: FieldId) -> FieldId {
        if let Kind::Text { length, .. } = self.fields[field].kind {
            return length;
        }
        let length = self.add_field("", Kind::Hidden, self.fields[field].scope);
        self.fields[field].kind =
            Kind::Text { length, alphabet: String::new(), spelling: Spelling::Free };
        length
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
        let kinds = self.lists.iter().filter_map(|list| match &list.row[..] {
            [Part::Either(kinds)] => Some(kinds),
            _ => None,
        });
        kinds.into_iter().any(|kinds| {
            let kind_of =
                |field| kinds.iter().position(|kind| self.fields_in(kind).contains(&field));
            matches!((kind_of(a), kind_of(b)), (Some(a), Some(b)) if a != b)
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

    pub fn relate(&mut self, left: Expr, sign: Sign, right: Expr, sentence: &str, basis: Basis) {
        // The sentence stands beside the draw that it is most about.
        let fields = [left.fields(), right.fields()].concat();
        if let Some(field) = fields
            .into_iter()
            .max_by_key(|&field| (self.enclosing(self.fields[field].scope).len(), field))
        {
            self.note(field, sentence);
        }
        let relation = Relation { left, sign, right, sentence: sentence.into(), basis };
        if !self.relations.contains(&relation) {
            self.relations.push(relation);
        }
    }

    pub fn note(&mut self, field: FieldId, sentence: &str) {
        if !sentence.is_empty() && !self.fields[field].notes.iter().any(|note| note == sentence) {
            self.fields[field].notes.push(sentence.into());
        }
    }

    pub fn leave_unread(&mut self, sentence: &str) {
        if !self.unread.iter().any(|other| other == sentence) {
            self.unread.push(sentence.into());
        }
    }

    pub fn assume(&mut self, guess: String) {
        if !self.assumed.contains(&guess) {
            self.assumed.push(guess);
        }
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
                list.length.fields().into_iter().filter_map(|own| self.fields[own].scope);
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
        if self.lists[list].nature == Nature::Record {
            return self.fields_in(&Part::List(list));
        }
        let is_inside = |field: &Field| {
            field.kind != Kind::Hidden && self.enclosing(field.scope).contains(&list)
        };
        (0..self.fields.len()).filter(|&id| is_inside(&self.fields[id])).collect()
    }

    /// Whether some relation puts an upper bound on the field, or on its length.
    pub fn is_bounded(&self, field: FieldId) -> bool {
        self.has_end(field, true)
    }

    pub fn has_end(&self, field: FieldId, is_high: bool) -> bool {
        let field = self.length_of(field).unwrap_or(field);
        self.relations.iter().filter(|own| own.has(field)).any(|relation| match relation.sign {
            Sign::AtMost => algebra::isolate(&relation.left, &relation.right, field)
                .is_some_and(|ends| ends.iter().any(|end| end.0 == is_high)),
            Sign::Equal => true,
            Sign::Unequal => false,
        })
    }

    /// A field as the statement has it.
    pub fn label(&self, field: FieldId) -> String {
        let own = &self.fields[field];
        match (&*own.name, &*own.noun, self.text_of(field)) {
            ("", "", Some(text)) => format!("the length of {}", self.label(text)),
            ("", "", None) if own.kind == Kind::Hidden => "the number of rows".into(),
            ("", "", None) => {
                let before = self.fields[..field].iter().filter(|own| own.kind != Kind::Hidden);
                format!("value {}", before.count() + 1)
            }
            ("", noun, _) => {
                let is_namesake = |own: &&Field| own.name.is_empty() && own.noun == noun;
                match self.fields[..field].iter().filter(is_namesake).count() {
                    0 => noun.into(),
                    before => format!("{noun} {}", before + 1),
                }
            }
            (name, ..) => name.into(),
        }
    }
}

impl Relation {
    pub fn has(&self, field: FieldId) -> bool {
        self.left.has(field) || self.right.has(field)
    }

    pub fn fields(&self) -> Vec<FieldId> {
        [self.left.fields(), self.right.fields()].concat()
    }

    /// Gives nothing while a field has no value.
    pub fn holds(&self, values: &[Option<i128>]) -> Option<bool> {
        let (left, right) = (self.left.value(values)?, self.right.value(values)?);
        Some(match self.sign {
            Sign::AtMost => left <= right,
            Sign::Equal => left == right,
            Sign::Unequal => left != right,
        })
    }
}
