//! What the prose says of one line of the input, or of one run of like lines.

use crate::form::Form;
use crate::form::expr::Expr;
use crate::statement::claims::Line;
use crate::statement::formula;
use crate::statement::lexer::Term;
use crate::statement::mention::Mention;
use crate::statement::names;
use crate::statement::tag::{Node, Tag};

const MAX_VALUES: i128 = 8;

/// One value, or one list of them.
#[derive(Clone, Default)]
pub struct Slot {
    pub name: String,
    pub nouns: Vec<Node>,
    /// The mentions that speak of it, by their slots.
    pub mentions: Vec<usize>,
    pub is_list: bool,
    /// A list's length, as the prose has it.
    pub count: Option<String>,
    pub is_text: bool,
    /// It is one of a stated number.
    pub is_counted: bool,
}

pub struct Wishes<'a> {
    lines: Vec<&'a Line>,
    pub slots: Vec<Slot>,
    /// Every number of things that it names.
    pub counts: Vec<Expr>,
    pub rows: Option<Expr>,
}

impl<'a> Wishes<'a> {
    pub fn new(form: &Form, lines: &'a [Line]) -> Self {
        // "The input has three lines" does not repeat "the first line", which follows it.
        let is_preface = |at: usize| {
            let rows =
                lines[at].cue(Tag::Rows).and_then(|rows| formula::value(form, rows.kids.first()?));
            let is_spelled_out =
                |next: &Line| next.cue(Tag::Next).is_some() && next.cue(Tag::Many).is_none();
            lines[at].things.iter().all(Mention::is_vague)
                && rows.is_some_and(|rows| rows.number().is_some())
                && lines.get(at + 1).is_some_and(is_spelled_out)
        };
        let lines =
            Vec::from_iter((0..lines.len()).filter(|&at| !is_preface(at)).map(|at| &lines[at]));
        let mut wishes =
            Self { lines: lines.clone(), slots: Vec::new(), counts: Vec::new(), rows: None };
        for mention in lines.iter().flat_map(|line| &line.things) {
            wishes.add(form, mention);
        }
        let value =
            |tag| formula::value(form, lines.iter().find_map(|line| line.cue(tag))?.kids.first()?);
        wishes.rows = value(Tag::Rows).filter(|rows| rows.number().is_none_or(|rows| rows > 1));

        wishes
    }

    pub fn has(&self, cue: Tag) -> bool {
        self.lines.iter().any(|line| line.cue(cue).is_some())
    }

    pub fn has_several_names(&self) -> bool {
        let mut names = self.slots.iter().map(|slot| &slot.name).filter(|name| !name.is_empty());
        names.next().is_some_and(|first| names.any(|name| name != first))
    }

    fn add(&mut self, form: &Form, mention: &Mention) {
        let count = mention.times.as_ref().and_then(|times| formula::value(form, times));
        self.counts.extend(count.clone());
        let slot = Slot {
            nouns: mention.nouns().to_vec(),
            mentions: Vec::from_iter(mention.slot),
            is_text: mention.kind() == Some(Tag::Texts),
            ..Slot::default()
        };
        let few =
            count.as_ref().and_then(Expr::number).filter(|few| (1..=MAX_VALUES).contains(few));
        let count =
            mention.times.as_ref().filter(|_| few.is_none()).map(|times| times.text.clone());
        let mut terms = mention.terms();
        terms.retain(|term| !is_single(form, term));
        let new = match (&terms[..], few) {
            ([first, .., last], _)
                if mention.names().is_some_and(|names| names.has(Tag::Ellipsis)) =>
            {
                let count = count.or(run_length(first, last));
                self.counts.extend(count.as_ref().and_then(|count| formula::of_text(form, count)));
                let name = first.name.trim_end_matches(char::is_numeric).into();
                vec![Slot { name, is_list: true, count, ..slot }]
            }
            ([only], _) if count.is_some() => {
                vec![Slot { name: only.name.clone(), is_list: true, count, ..slot }]
            }
            ([], _)
                if mention.names().is_some()
                    || mention.is_vague() && count.is_none() && few.is_none() =>
            {
                Vec::new()
            }
            ([], Some(few)) => vec![Slot { is_counted: true, ..slot }; few as usize],
            ([], None) => vec![Slot { is_list: count.is_some(), count, ..slot }],
            _ => terms.iter().map(|term| Slot { name: name(term), ..slot.clone() }).collect(),
        };
        self.slots.extend(new);
    }

    /// The ways to take the slots for a line's parts, the likeliest first: the named ones, all, and those
    /// of each sentence's end, which may spell out what came before.
    pub fn readings(&self) -> Vec<Vec<Slot>> {
        let mut named = Vec::<Slot>::new();
        for slot in self.slots.iter().filter(|slot| !slot.name.is_empty()) {
            if !named.iter().any(|known| known.name == slot.name) {
                named.push(slot.clone());
            }
        }
        // In "the coordinates, as x and y", the noun goes for the names.
        if let [noun, others @ ..] = &self.slots[..]
            && noun.name.is_empty()
            && others.iter().all(|slot| slot.nouns.is_empty())
        {
            named.iter_mut().for_each(|slot| slot.nouns = noun.nouns.clone());
        }
        let kept = |keeps: fn(&Slot) -> bool| {
            Vec::from_iter(self.slots.iter().filter(|slot| keeps(slot)).cloned())
        };
        let mut readings = vec![
            named,
            self.slots.clone(),
            kept(|slot| slot.is_counted),
            kept(|slot| !slot.is_counted),
            kept(|slot| slot.is_list || !slot.name.is_empty()),
        ];
        readings.extend((1..self.slots.len()).map(|from| self.slots[from..].to_vec()));
        readings.retain(|slots| !slots.is_empty());
        readings
    }

    /// One slot for all that is said, as of a list that is spoken of in several ways.
    pub fn merged(&self) -> Slot {
        let best = self.slots.iter().find(|slot| !slot.name.is_empty());
        let telling = self
            .slots
            .iter()
            .rfind(|slot| slot.nouns.last().is_some_and(|noun| !noun.tag.is_generic()));
        Slot {
            name: match (best, &self.slots[..]) {
                (Some(only), [_]) => only.name.clone(),
                (Some(slot), _) => slot.name.split('_').next().unwrap_or_default().into(),
                (None, _) => String::new(),
            },
            nouns: telling
                .or(self.slots.first())
                .map(|slot| slot.nouns.clone())
                .unwrap_or_default(),
            mentions: self.slots.iter().flat_map(|slot| slot.mentions.clone()).collect(),
            is_text: self.slots.iter().any(|slot| slot.is_text),
            ..Slot::default()
        }
    }
}

/// Whether it names a single value of an earlier line.
fn is_single(form: &Form, term: &Term) -> bool {
    let (things, scripts) = names::resolve(form, term);
    let fields = Vec::from_iter(things.iter().flat_map(|thing| thing.fields(form)));
    let is_it = |&field: &usize| {
        form.fields[field].scope.is_none() && form.fields[field].name == name(term)
    };
    scripts.is_empty() && fields.iter().any(is_it)
}

/// `x_1` and `x_{i,1}` are `x_1`, and `s_x` is itself, but `x_i` is `x`.
fn name(term: &Term) -> String {
    let is_label = |script: &str| {
        term.subscripts.len() == 1 && script.len() == 1 && !"ijkNMnm".contains(script)
    };
    match term.subscripts.last() {
        Some(script) if script.parse::<u8>().is_ok() || is_label(script) => {
            format!("{}_{script}", term.name)
        }
        _ => term.name.clone(),
    }
}

fn run_length(first: &Term, last: &Term) -> Option<String> {
    let (from, to) = first.subscripts.iter().zip(&last.subscripts).find(|(from, to)| from != to)?;
    Some(format!("{to}-({from})+1"))
}

/// The names of a kind of query, after its first word.
pub fn arguments(command: &Node) -> Vec<Slot> {
    command
        .all(Tag::Name)
        .filter_map(Node::term)
        .map(|term| Slot { name: name(term), ..Slot::default() })
        .collect()
}
