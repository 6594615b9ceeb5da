//! What a rule can say of the words that it matched. The rules of every language speak in these.

use super::lexer::{Kind, Term};

macro_rules! tags {
    ($($(#[$doc:meta])* $name:ident)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum Tag {
            /// A number that is written as a word.
            Constant(i128),
            $($(#[$doc])* $name,)*
        }

        impl Tag {
            pub fn named(name: &str) -> Option<Self> {
                match name {
                    $(stringify!($name) => Some(Self::$name),)*
                    _ => name.parse().ok().map(Self::Constant),
                }
            }
        }
    };
}

tags! {
    // The parts of a sentence.
    /// Its `Thing`s have the properties that follow them. With none, the last subject has.
    Clause
    /// It tells what one line of the input has, or a run of like lines.
    Line
    /// The first `Thing` is described by the second.
    Alias
    /// The verb of an `Alias` says "stands for", and not merely "is".
    Means
    /// Its `Chain` may only say how far an index runs.
    Counting
    /// The `Value`s that a cell may have, and the `Thing` that they stand for.
    Legend
    /// One kind of query: a `Value` and then `Name`s.
    Command
    /// Its subjects have the numbers from its first value on.
    Numbered
    /// A token that no rule could use.
    Skipped

    // A mention: the steps that lead to a thing, as in "the length of each word".
    Thing
    /// A `Thing` whose steps come before all others.
    Owner
    Names Name
    /// A noun that no rule knows.
    Word
    /// A noun for a measure, or for anything else that puts no limit on a value.
    Role
    /// A position, which may be several values.
    Place
    /// The steps before it say what the value stands for.
    About
    /// It singles out one of many, as "the first" does.
    Nth
    Count Length Items Letter Absolute Total
    /// The number of a node, a city or the like.
    Index
    Numbers Texts List Nodes Edges Queries Calls Answer
    /// "Information", which stands for the things that are named with it.
    Info
    /// It is said of all the input, and not of the last line.
    Every
    /// How many of the thing there are.
    Times

    // The place of a line.
    Next Same Rows Many Test Joined
    /// The input ends at a marker.
    Marker

    // Formulas.
    Numeral Sum Minus Product Over Power Min Max Ceiling Bars Tuple Ellipsis Chain Comma
    /// Each is a sign in a `Chain`, or a property with the value that it compares with.
    Less AtMost Equal AtLeast More Unequal
    /// The value is a number of things, as in "3 items".
    Counted

    // Other properties.
    /// Its `Value`s, `Span`s of two values, and classes of letters are all that there may be.
    Among Value Span Lower Upper Digit Space Brackets Printable
    /// No two rows agree in it; its subjects differ from each other, or else as for `Distinct`.
    Distinct Apart
    Rising Falling Strictly Permutation SearchTree SameLength Even Odd Multiple Prime
    /// It has single spaces between its words; no 0 at its start.
    Phrase NoZero
    Tree Connected Acyclic Simple NoLoops Directed Undirected
    /// Edges say what comes first.
    Ordering
    /// The page has other limits for its tests of efficiency.
    Efficiency
    /// A kind of tree, graph or figure that no generator draws.
    Special
    /// The same, but the word has other uses, and so counts only where the input has edges.
    SpecialEdges
    /// There is a way between any two nodes.
    Reach
    /// Its comparisons are about how often the subject comes up.
    Occurs

    // Why a sentence of the story counts, or does not.
    Promise Introduction Subject Excuse Hint
    /// It has a word that limits a value; it is a rule of the game.
    Limiting Rule
    /// The next sentences are the conditions that it speaks of.
    Defining
    /// It says how things are, and not what is done.
    Stated

    // How outputs are judged.
    /// The sentence speaks of an error; perhaps does; allows it; denies it.
    Error Precision Allowed Exact
    Relative AnyCase AnyOrder Several Interactive
    /// On LeetCode, the sentence frees the order of the result.
    Unordered
    /// It frees the order within each of the result's lists; both that and their own order.
    InnerUnordered AllUnordered
    /// It hints at several answers, or in the story at a promise.
    Perhaps
}

#[derive(Clone, Debug)]
pub struct Node {
    pub tag: Tag,
    pub kids: Vec<Node>,
    pub text: String,
    /// Its token, if it has just one.
    pub token: Option<Kind>,
}

impl Node {
    pub fn empty() -> Self {
        Self { tag: Tag::Skipped, kids: Vec::new(), text: String::new(), token: None }
    }

    pub fn kid(&self, tag: Tag) -> Option<&Node> {
        self.kids.iter().find(|kid| kid.tag == tag)
    }

    pub fn has(&self, tag: Tag) -> bool {
        self.kid(tag).is_some()
    }

    pub fn all(&self, tag: Tag) -> impl Iterator<Item = &Node> {
        self.kids.iter().filter(move |kid| kid.tag == tag)
    }

    /// Without the sums and products of one part, which the rules put around everything.
    pub fn bare(&self) -> &Node {
        match (self.tag, &self.kids[..]) {
            (Tag::Sum | Tag::Product, [only]) => only.bare(),
            _ => self,
        }
    }

    /// Itself and all below it, in the order of the text.
    pub fn descendants(&self) -> Vec<&Node> {
        [self].into_iter().chain(self.kids.iter().flat_map(Node::descendants)).collect()
    }

    pub fn term(&self) -> Option<&Term> {
        if let Some(Kind::Word { term, .. }) = &self.token { Some(term) } else { None }
    }

    /// The text of a `Value`, without its quotes.
    pub fn value(&self) -> String {
        match &self.token {
            Some(Kind::Quoted(inside)) if inside.len() > 2 => {
                inside.trim_matches(['\'', '"']).into()
            }
            Some(Kind::Quoted(inside)) => inside.clone(),
            _ => self.text.replace(' ', ""),
        }
    }
}

impl Tag {
    pub fn is_comparison(self) -> bool {
        use Tag::*;
        matches!(self, Less | AtMost | Equal | AtLeast | More | Unequal)
    }

    pub fn is_property(self) -> bool {
        use Tag::*;
        self.is_comparison()
            || matches!(
                self,
                Among | Distinct | Apart | Rising | Falling | Permutation | SearchTree
            )
            || matches!(self, SameLength | Even | Odd | Multiple | Phrase | NoZero)
            || matches!(self, Tree | Connected | Acyclic | Simple | NoLoops | Directed)
            || matches!(self, Prime | Reach | Occurs)
    }

    /// Whether it is a step of a mention.
    pub fn is_step(self) -> bool {
        use Tag::*;
        self.is_generic()
            || self.is_aspect()
            || matches!(self, Names | Word | Role | Place | About | Nth | Index | Info | Value)
            || matches!(self, Nodes | Edges | Queries | Calls | Answer)
    }

    /// A noun that tells only a value's type.
    pub fn is_generic(self) -> bool {
        matches!(self, Tag::Numbers | Tag::Texts | Tag::List)
    }

    /// A noun for a part or a measure of whatever stands before it.
    pub fn is_aspect(self) -> bool {
        use Tag::*;
        matches!(self, Count | Length | Items | Letter | Absolute | Total)
    }
}
