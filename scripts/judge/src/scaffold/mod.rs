//! Adding a problem: a draft is made in memory, then written whole or not at all.

pub mod companion;
mod function;
pub mod listener;
mod store;

pub use store::{refuse_known, store};

use crate::base::error::Result;
use crate::base::rule::{Protocol, Rule};
use crate::problem::header::{MAX_MIB, MAX_MILLISECONDS};
use crate::sites::{self, Sample, Style, page};
use crate::source::assemble;
use crate::text::url::Url;

const TEMPLATE: &str = include_str!("../../templates/stdin.rs");
const MAX_TITLE: usize = 90;

pub struct Draft {
    url: Url,
    /// One line of printable text, or empty if unknown.
    title: String,
    milliseconds: Option<u64>,
    mib: Option<u64>,
    compare: Rule,
    /// All of the file below its header.
    code: String,
    pub samples: Vec<Sample>,
    /// What the user should know.
    pub notes: Vec<String>,
}

impl Draft {
    fn new(url: Url, title: &str) -> Self {
        // Line breaks would end the comment, and rustc refuses marks that reorder text.
        let printable =
            |c: char| c.is_ascii_graphic() || c.is_alphanumeric() || c.escape_debug().len() == 1;
        let title: String = title.chars().map(|c| if printable(c) { c } else { ' ' }).collect();
        Self {
            url,
            title: crate::text::excerpt::cut(
                &Vec::from_iter(title.split_whitespace()).join(" "),
                MAX_TITLE,
            ),
            milliseconds: None,
            mib: None,
            compare: Rule::LINES,
            code: TEMPLATE.into(),
            samples: Vec::new(),
            notes: Vec::new(),
        }
    }

    pub fn from_page(url: Url, page: Option<&str>, starter: Option<&str>) -> Result<Self> {
        let page = page.map(page::normalise);
        let starter = starter.map(|starter| starter.replace('\u{a0}', " "));
        let (page, starter) = (page.as_deref(), starter.as_deref());
        let mut draft = match sites::of(&url).style {
            Style::LeetCode => return function::leetcode(url, page, starter),
            Style::Programmers => return function::programmers(url, page, starter),
            Style::Stdin => page
                .map_or(Ok(Self::new(url.clone(), "")), |page| Self::from_stdin_page(url, page))?,
        };
        if let Some(starter) = starter {
            if !assemble::has_main(starter) {
                return Err("this judge reads standard input, so a starter needs `fn main`".into());
            }
            draft.code = starter.trim_matches('\n').to_string() + "\n";
        }
        Ok(draft)
    }

    fn from_stdin_page(url: Url, page: &str) -> Result<Self> {
        let (facts, samples) = (page::facts::read(page), page::samples::read(page)?);
        let mut draft = Self {
            samples: samples
                .pairs
                .into_iter()
                .map(|(input, output)| Sample { input, output })
                .collect(),
            notes: samples.notes,
            ..Self::new(url, &facts.title)
        };
        draft.limit(facts.milliseconds, facts.mib);
        let says = |phrases: &[&str]| phrases.iter().any(|phrase| page.contains(phrase));
        if says(&["인터랙티브", "is an interactive"]) {
            draft
                .notes
                .push("the page mentions interaction; if so, use `compare: interactor`".into());
        } else if says(&["스페셜 저지", "relative error", "print any", "output any"]) {
            draft.notes.push(
                "several outputs may be right; if so, use `compare: float 1e-6` or a checker"
                    .into(),
            );
        }
        Ok(draft)
    }

    /// Takes the limits that a header can hold, and says so of any other.
    fn limit(&mut self, milliseconds: Option<f64>, mib: Option<f64>) {
        let mut usable = |value: Option<f64>, max: f64, what: &str| {
            let value = value.filter(|&value| value > 0.0 && value <= max);
            self.notes.extend(
                value
                    .is_none()
                    .then(|| format!("no {what} limit was found, so the default applies")),
            );
            value.map(|value| value.round().max(1.0) as u64)
        };
        (self.milliseconds, self.mib) =
            (usable(milliseconds, MAX_MILLISECONDS, "time"), usable(mib, MAX_MIB, "memory"));
    }

    fn interactive(&mut self) {
        self.compare = Rule::Interactor(Protocol::Testlib);
        self.notes.push(
            "this problem is interactive: write interactor.rs (see testcases/README.md), and flush after each line".into(),
        );
    }

    fn main_rs(&self) -> String {
        let site = sites::of(&self.url);
        let time = |ms: u64| {
            if ms.is_multiple_of(1000) { format!("{} s", ms / 1000) } else { format!("{ms} ms") }
        };
        let stack =
            site.max_stack_bytes.map(|bytes| bytes >> 20).filter(|&stack| self.mib > Some(stack));
        let facts = [
            ("url", Some(format!("<{}>", self.url.text))),
            ("time-limit", self.milliseconds.map(time)),
            ("memory-limit", self.mib.map(|mib| format!("{mib} MiB"))),
            ("stack-limit", stack.map(|mib| format!("{mib} MiB"))),
            ("compare", Some(self.compare.to_string())),
        ];
        let line =
            |(key, value): (&str, Option<String>)| Some(format!("//! - {key}: {}\n", value?));
        let title = if self.title.is_empty() {
            String::new()
        } else {
            format!("//! # {}\n//!\n", self.title)
        };
        let prose = "//!\n//! The task in a sentence, the key idea, and its cost.\n";
        format!(
            "{title}{}{prose}\n{}",
            facts.into_iter().filter_map(line).collect::<String>(),
            self.code
        )
    }
}
