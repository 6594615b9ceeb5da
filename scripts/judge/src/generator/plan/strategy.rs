//! The ways in which a field or a list can be drawn.

use crate::form::{Direction, Edges, FieldId, Form, Relation, Spelling};

pub struct Strategies {
    /// For each field.
    pub values: Vec<Values>,
    /// For each list, what is drawn for all its rows at once. The other fields are drawn row by row.
    pub columns: Vec<Vec<Column>>,
    /// What the ranges must keep to.
    pub limits: Vec<Limit>,
}

/// How one value is drawn.
#[derive(Clone, PartialEq)]
pub enum Values {
    Range,
    Picks(Vec<String>),
    Primes,
    /// It follows from this hidden field, which is drawn in its place.
    Multiples(FieldId),
    Letters {
        alphabet: String,
        spelling: Option<Spelling>,
    },
    /// A hidden field that nothing needs.
    Unused,
}

#[derive(Clone)]
pub enum Column {
    Items(Items),
    Graph(GraphDraw),
}

/// The values of one field, or the tuples of several.
#[derive(Clone, Default)]
pub struct Items {
    pub fields: Vec<FieldId>,
    pub are_distinct: bool,
    /// It goes by the first field.
    pub order: Option<Direction>,
}

#[derive(Clone)]
pub struct GraphDraw {
    pub edges: Edges,
    pub shape: Shape,
    /// The lesser node of each edge comes first.
    pub is_rising: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Any,
    Connected,
    Tree,
    Forest,
    Dag,
}

#[derive(Clone)]
pub struct Limit {
    pub relation: Relation,
    pub blame: Blame,
    /// Every valid input keeps to it. Any other limit may narrow a stated range.
    pub is_needed: bool,
}

/// The promise to take out if a limit cannot be kept, if there is one. Of two, the later goes first.
pub type Blame = Option<usize>;

impl Limit {
    /// One that is never given up.
    pub fn fixed(relation: Relation) -> Self {
        Self { relation, blame: None, is_needed: false }
    }
}

impl Column {
    pub fn fields(&self) -> &[FieldId] {
        match self {
            Self::Items(items) => &items.fields,
            Self::Graph(graph) => &graph.edges.ends,
        }
    }
}

impl Strategies {
    pub fn graphs(&self) -> impl Iterator<Item = &GraphDraw> {
        self.columns.iter().flatten().filter_map(|column| match column {
            Column::Graph(graph) => Some(graph),
            Column::Items(_) => None,
        })
    }

    /// The fields that the number of some graph's nodes depends on.
    pub fn node_counts(&self) -> Vec<FieldId> {
        self.graphs().flat_map(|graph| graph.edges.nodes.fields()).collect()
    }

    /// The column that a field is drawn in, be it as a printed field, or as the length or quotient of one.
    pub fn column_of(&self, form: &Form, field: FieldId) -> Option<&Column> {
        let needs_it = |&printed: &FieldId| {
            printed == field
                || form.length_of(printed) == Some(field)
                || self.values[printed] == Values::Multiples(field)
        };
        let columns = &self.columns[form.fields[field].scope?];
        columns.iter().find(|column| column.fields().iter().any(needs_it))
    }
}
