//! From a statement's sentences to what they claim: lines of the input, and properties of things.

use super::Sections;
use super::lexer::{self, Kind};
use super::mention::Mention;
use super::rules;
use super::tag::{Node, Tag};

const MAX_SENTENCE_BYTES: usize = 1500;
/// The text does not show where a list of conditions ends, and few are longer.
const MAX_CONDITIONS: usize = 3;

/// When a sentence must be read, or else quoted.
#[derive(Clone)]
pub enum Weight {
    Counts,
    /// It says what is given. The sizes of things that are not in the input do not count.
    Introduces,
    /// It is of the story, and counts if its subject is the answer or a part of the input. The vaguer the
    /// subject, the more the rest must sound like a limit.
    IfAbout {
        subjects: Vec<Mention>,
        is_limiting: bool,
        is_stated: bool,
    },
    /// It may help, but is never quoted.
    Aside,
}

pub struct Sentence {
    pub text: String,
    pub weight: Weight,
    pub is_story: bool,
    /// What makes it count can only be about a list or a string.
    pub is_of_lists: bool,
    /// The rules have used it up, and so far all its claims hold.
    pub is_read: bool,
    pub has_idle_number: bool,
    pub nodes: Vec<Node>,
    /// The words in it for a property, such as "sorted".
    pub properties: Vec<Tag>,
}

pub struct Claim {
    pub sentence: usize,
    pub is_story: bool,
    /// The last line that was described before it.
    pub line: Option<usize>,
    pub subjects: Vec<Mention>,
    pub says: Node,
    /// The other tags of its clause, such as `Strictly`.
    pub beside: Vec<Tag>,
}

/// What one clause says of a line of the input, or of a run of like lines.
pub struct Line {
    pub sentence: usize,
    pub cues: Vec<Node>,
    pub things: Vec<Mention>,
}

#[derive(Default)]
pub struct Claims {
    pub sentences: Vec<Sentence>,
    pub claims: Vec<Claim>,
    pub lines: Vec<Line>,
    /// Every mention that gives a name.
    pub namings: Vec<(usize, Mention)>,
    /// The letters that the story lists, each with its sentence.
    pub alphabets: Vec<(Node, usize)>,
    /// What any sentence lets on, such as the edges' direction.
    hints: Vec<Tag>,
    /// The subjects of the last clause.
    focus: Vec<Mention>,
    slots: usize,
    is_in_input: bool,
    /// How many more sentences may be conditions that the answer is to meet.
    conditions_left: usize,
}

impl Line {
    pub fn cue(&self, tag: Tag) -> Option<&Node> {
        self.cues.iter().find(|cue| cue.tag == tag)
    }

    /// Whether it says where in the input it stands.
    pub fn has_place(&self) -> bool {
        self.cues.iter().any(|cue| cue.tag != Tag::Joined)
    }
}

impl Claims {
    /// `is_known` tells the names that a signature or a format has given.
    pub fn read(sections: &Sections, is_known: &dyn Fn(&str) -> bool) -> Self {
        let mut all = Self { is_in_input: true, ..Self::default() };
        for text in &sections.input {
            all.add(text, false, is_known);
        }
        all.is_in_input = false;
        for text in &sections.limits {
            all.add(text, false, is_known);
        }
        for text in sections.story.iter().chain(&sections.output) {
            all.add(text, true, is_known);
        }
        all
    }

    /// Whether any sentence has this tag.
    pub fn says(&self, tag: Tag) -> bool {
        let nodes = self.sentences.iter().flat_map(|sentence| &sentence.nodes);
        self.hints.contains(&tag) || nodes.flat_map(Node::descendants).any(|node| node.tag == tag)
    }

    /// Whether edges say what comes first, and the page reckons with no cycle.
    pub fn puts_in_order(&self) -> bool {
        self.says(Tag::Ordering) && !self.says(Tag::Perhaps)
    }

    fn add(&mut self, text: &str, is_story: bool, is_known: &dyn Fn(&str) -> bool) {
        let is_short = text.len() <= MAX_SENTENCE_BYTES;
        let mut matcher = rules::matcher(if is_short { text } else { "" }, is_known);
        let properties = Vec::from_iter(matcher.anywhere("property").iter().map(|word| word.tag));
        self.sentences.push(Sentence {
            text: text.into(),
            weight: Weight::Aside,
            is_story,
            is_of_lists: false,
            is_read: false,
            has_idle_number: false,
            nodes: Vec::new(),
            properties,
        });
        let (id, mut weight, mut is_of_lists) = (self.sentence(), Weight::Counts, false);
        self.hints.extend(matcher.anywhere("hint").iter().map(|hint| hint.tag));
        if is_story {
            let alphabets = matcher.anywhere("alphabet").into_iter();
            self.alphabets
                .extend(alphabets.filter(|node| node.tag == Tag::Among).map(|node| (node, id)));
            let cues = matcher.anywhere("cue");
            let weighed = weigh(&cues, self.conditions_left > 0);
            let is_defining = cues.iter().any(|cue| cue.tag == Tag::Defining)
                && !matches!(weighed, Some(Weight::Counts | Weight::Introduces));
            self.conditions_left =
                if is_defining { MAX_CONDITIONS } else { self.conditions_left.saturating_sub(1) };
            let Some(weighed) = weighed else { return };
            let is_strong =
                |cue: &&Node| matches!(cue.tag, Tag::Promise | Tag::Perhaps | Tag::Introduction);
            is_of_lists = matches!(weighed, Weight::Counts | Weight::Introduces)
                && cues.iter().filter(is_strong).all(|cue| cue.has(Tag::List));
            weight = weighed;
            self.focus.clear();
        }
        let given = matches!(weight, Weight::Introduces)
            .then(|| matcher.whole("qualified").or_else(|| matcher.whole("introduction")));
        let whole = given.flatten().or_else(|| matcher.whole("sentence")).filter(|_| is_short);
        let is_whole = whole.is_some();
        let nodes = whole.or_else(|| matcher.whole("loose")).unwrap_or_default();
        // A number that the rules took for mere description may be a limit all the same.
        let used: usize = nodes.iter().chain(&matcher.anywhere("no-limit")).map(numbers_used).sum();
        let sentence = &mut self.sentences[id];
        sentence.is_read = is_whole;
        sentence.has_idle_number = !is_story && used < numbers(text);
        (sentence.weight, sentence.is_of_lists) = (weight, is_of_lists);
        // Once a line is well described, a sentence that is about no line adds no values to it.
        let last = self.lines.iter().rfind(|line| line.cue(Tag::Same).is_none());
        let is_remark = last.is_some_and(|line| !line.things.is_empty())
            && self.lines.iter().any(|line| self.sentences[line.sentence].is_read)
            && nodes.iter().all(|node| node.tag != Tag::Line);
        for node in &nodes {
            match node.tag {
                Tag::Thing if is_remark => _ = self.thing(node, None),
                _ => self.part(node),
            }
        }
        // "From the a-th to the b-th" orders the two, and makes indices of them, wherever it stands.
        let stretches = matcher.anywhere("stretch");
        stretches.iter().for_each(|stretch| self.part(stretch));
        let is_of_input =
            !is_story || !stretches.is_empty() || nodes.iter().any(|node| node.tag == Tag::Command);
        for alias in if is_of_input { matcher.anywhere("numbering") } else { Vec::new() } {
            self.claim(Vec::new(), &alias, &[]);
        }
        self.sentences[id].nodes = nodes;
    }

    fn part(&mut self, node: &Node) {
        match node.tag {
            Tag::Clause => {
                let focus = self.focus.clone();
                self.focus = self.clause(node, &focus);
            }
            Tag::Line if self.is_in_input => self.line(node),
            Tag::Line => node.kids.iter().for_each(|kid| self.part(kid)),
            // In a sentence that is only partly understood, a name or a count may still be of its line.
            Tag::Thing if self.is_in_input && !self.sentences[self.sentence()].is_read => {
                let mention = Mention::new(node);
                if mention.names().is_some() || mention.times.is_some() {
                    self.line(&Node { tag: Tag::Line, kids: vec![node.clone()], ..Node::empty() });
                }
            }
            Tag::Thing => _ = self.thing(node, None),
            Tag::Alias | Tag::Numbered | Tag::Legend => {
                let things =
                    Vec::from_iter(node.all(Tag::Thing).map(|thing| self.thing(thing, None)));
                self.focus = things.iter().take(1).cloned().collect();
                self.claim(things, node, &[]);
                self.formulas(node);
            }
            Tag::Chain | Tag::Counting | Tag::Command => {
                // In `1 ≤ n = s.length ≤ 9`, the name must be given before it can be bounded.
                let is_length =
                    |node: &Node| node.descendants().iter().any(|node| node.tag == Tag::Length);
                for kids in node.kids.windows(3).filter(|_| node.kids.len() > 3) {
                    if kids[1].tag == Tag::Equal && is_length(&kids[2]) {
                        self.claim(Vec::new(), &Node { kids: kids.to_vec(), ..node.clone() }, &[]);
                    }
                }
                self.claim(Vec::new(), node, &[]);
                if node.tag == Tag::Command {
                    self.formulas(node);
                }
            }
            _ => {}
        }
    }

    /// The claims in brackets within a node.
    fn formulas(&mut self, node: &Node) {
        let focus = self.focus.clone();
        for kid in &node.kids {
            if matches!(kid.tag, Tag::Chain | Tag::Counting | Tag::Alias | Tag::Numbered) {
                self.part(kid);
            }
        }
        self.focus = focus;
    }

    fn line(&mut self, node: &Node) {
        let is_cue = |node: &&Node| {
            use Tag::*;
            matches!(node.tag, Next | Same | Rows | Many | Test | Joined | Marker)
        };
        let cues = Vec::from_iter(node.descendants().into_iter().filter(is_cue).cloned());
        self.lines.push(Line { sentence: self.sentence(), cues, things: Vec::new() });
        let index = self.lines.len() - 1;
        for thing in node.all(Tag::Thing) {
            self.slots += 1;
            let mention = self.thing(thing, Some(self.slots - 1));
            self.lines[index].things.push(mention);
        }
        let things = self.lines[index].things.clone();
        node.all(Tag::Clause).for_each(|clause| _ = self.clause(clause, &things));
        self.focus = things;
        self.formulas(node);
    }

    /// Gives its subjects. `focus` stands in for a subject or an owner that is left out.
    fn clause(&mut self, node: &Node, focus: &[Mention]) -> Vec<Mention> {
        let (mut subjects, mut owners) = (Vec::new(), Vec::new());
        for thing in node.all(Tag::Thing) {
            let mention = Mention::new(thing);
            if mention.lacks_owner() && !focus.is_empty() {
                let measures = Vec::from_iter(focus.iter().map(|owner| mention.of(owner)));
                self.properties(thing, &measures);
                subjects.extend(measures);
                owners = focus.to_vec();
            } else {
                subjects.push(self.thing(thing, None));
            }
        }
        if subjects.is_empty() {
            subjects = focus.to_vec();
        }
        self.properties(node, &subjects);
        if owners.is_empty() { subjects } else { owners }
    }

    fn thing(&mut self, node: &Node, slot: Option<usize>) -> Mention {
        for owner in node.all(Tag::Owner).flat_map(|owner| owner.all(Tag::Thing)) {
            self.thing(owner, None);
        }
        let mention = Mention { slot, ..Mention::new(node) };
        if mention.names().is_some() {
            self.namings.push((self.sentence(), mention.clone()));
        }
        self.properties(node, std::slice::from_ref(&mention));
        for names in node.all(Tag::Names) {
            self.properties(names, std::slice::from_ref(&mention));
        }
        mention
    }

    fn properties(&mut self, node: &Node, subjects: &[Mention]) {
        let beside = Vec::from_iter(node.kids.iter().map(|kid| kid.tag));
        for kid in &node.kids {
            match kid.tag {
                Tag::Clause => _ = self.clause(kid, subjects),
                Tag::Chain | Tag::Counting | Tag::Alias => self.claim(Vec::new(), kid, &[]),
                // As a predicate, or before letters, it says that the subject is a string.
                Tag::Texts if node.tag == Tag::Clause || kid.text.is_empty() => {
                    self.claim(subjects.to_vec(), kid, &beside)
                }
                // "The quotient is an integer" is a promise.
                Tag::Numbers if node.tag == Tag::Clause => {
                    self.claim(subjects.to_vec(), kid, &beside)
                }
                tag if tag.is_property() => self.claim(subjects.to_vec(), kid, &beside),
                _ => {}
            }
        }
    }

    fn claim(&mut self, subjects: Vec<Mention>, says: &Node, beside: &[Tag]) {
        let line = self.lines.len().checked_sub(1).filter(|_| self.is_in_input);
        let (sentence, says, beside) = (self.sentence(), says.clone(), beside.to_vec());
        let is_story = self.sentences[sentence].is_story;
        self.claims.push(Claim { sentence, is_story, line, subjects, says, beside });
    }

    fn sentence(&self) -> usize {
        self.sentences.len() - 1
    }
}

fn numbers(text: &str) -> usize {
    lexer::tokens(text, &|_| false)
        .iter()
        .filter(|token| matches!(token.kind, Kind::Number { .. }))
        .count()
}

/// How many numbers stand in the parts of a node that have a meaning.
fn numbers_used(node: &Node) -> usize {
    match node.tag {
        Tag::Clause | Tag::Thing | Tag::Owner | Tag::Alias | Tag::Line | Tag::Names => {
            node.kids.iter().map(numbers_used).sum()
        }
        _ => numbers(&node.text),
    }
}

/// Gives nothing for a sentence of the story that need not be looked at.
fn weigh(cues: &[Node], is_condition: bool) -> Option<Weight> {
    let has = |tag| cues.iter().any(|cue| cue.tag == tag);
    if cues.is_empty() || has(Tag::Excuse) {
        return None;
    } else if has(Tag::Promise) || has(Tag::Perhaps) && !has(Tag::Rule) {
        return Some(Weight::Counts);
    } else if has(Tag::Introduction) {
        return Some(Weight::Introduces);
    }
    let subjects = cues.iter().filter(|cue| cue.tag == Tag::Subject);
    let subjects = Vec::from_iter(subjects.flat_map(|cue| cue.all(Tag::Thing)).map(Mention::new));
    if !subjects.is_empty() && !has(Tag::Rule) && !is_condition {
        return Some(Weight::IfAbout {
            subjects,
            is_limiting: has(Tag::Limiting),
            is_stated: has(Tag::Stated),
        });
    }
    has(Tag::Hint).then_some(Weight::Aside)
}
