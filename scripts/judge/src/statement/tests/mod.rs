//! The tables of wordings, and what must hold for all their rows.
//!
//! A table is a series of frames. A frame is a small statement, as lines of `PART: text`, where `|` parts the
//! lines of a sample or a format. Its `gives:` line is the code of its generator, or `none`. Each row after it, written
//! `PART + sentence => result`, adds one sentence. The result is `quoted`, `harmless`, or the lines of code
//! that are new.

mod drawing;
mod judging;
mod pairs;

use super::Sections;
use crate::form::Form;
use crate::source::entry::Entry;
use crate::source::skeleton::GeneratorNotes;
use crate::source::starter::Starter;

const TABLES: [&str; 2] = [include_str!("korean.txt"), include_str!("english.txt")];

/// The parts of a statement, each with its name.
#[derive(Clone, Default)]
struct Page(Vec<(&'static str, String)>);

struct Row {
    frame: Page,
    /// Its part and its sentence, unless it is about the frame itself.
    added: Option<(&'static str, String)>,
    result: &'static str,
}

impl Page {
    fn all(&self, part: &str) -> Vec<String> {
        self.0.iter().filter(|line| line.0 == part).map(|line| line.1.clone()).collect()
    }

    fn samples(&self) -> Vec<String> {
        self.all("sample").iter().map(|sample| sample.replace('|', "\n")).collect()
    }

    fn sections(&self) -> Sections {
        let lines = |format: &String| format.split('|').map(String::from).collect();
        Sections {
            story: self.all("story"),
            input: self.all("input"),
            limits: self.all("limits"),
            output: self.all("output"),
            formats: self.all("format").iter().map(lines).collect(),
            doubts: Vec::new(),
        }
    }

    fn entry(&self) -> Option<Entry> {
        let starter = Starter::parse(self.all("starter").first()?).unwrap();
        Some(Entry::choose(&starter, &[]).unwrap())
    }

    fn form(&self) -> Option<Form> {
        let samples = self.samples();
        let samples = Vec::from_iter(samples.iter().map(String::as_str));
        super::form(&self.sections(), self.entry().as_ref(), &samples).ok()
    }

    fn generator(&self) -> Option<String> {
        Some(crate::generator::write(self.form()?, GeneratorNotes::default())?.text)
    }

    /// The lines that draw, print or doubt, without their comments.
    fn code(&self) -> Vec<String> {
        let text = self.generator().unwrap_or_default();
        let is_usual = |line: &&str| {
            let starts = ["//", "use ", "fn main", "let mut tape = Tape::new"];
            line.len() < 2 || starts.iter().any(|start| line.starts_with(start))
        };
        let lines = text.lines().map(str::trim).filter(|line| is_doubt(line) || !is_usual(line));
        lines.map(|line| line.split(" // ").next().unwrap().into()).collect()
    }
}

fn is_doubt(line: &str) -> bool {
    line.starts_with("// Not read: ") || line.starts_with("// Assumed: ")
}

impl Row {
    fn page(&self) -> Page {
        Page(self.frame.0.iter().chain(&self.added).cloned().collect())
    }

    fn read(&self) -> String {
        let mut code = self.page().code();
        if self.added.is_none() {
            return if code.is_empty() { "none".into() } else { code.join(" ") };
        }
        let known = self.frame.code();
        if code == known {
            return "harmless".into();
        }
        code.retain(|line| !known.contains(line));
        if code.iter().any(|line| line.starts_with("// Not read: ")) {
            return "quoted".into();
        }
        if code.is_empty() { "as assumed".into() } else { code.join(" ") }
    }
}

fn rows() -> Vec<Row> {
    let mut rows = Vec::new();
    for lines in TABLES.iter().flat_map(|table| table.split("\n\n")) {
        let mut frame = Page::default();
        for line in lines.lines().filter(|line| !line.starts_with('#')) {
            let (part, rest) = line.split_once(' ').expect(line);
            match (part.strip_suffix(':'), rest.rsplit_once(" => ")) {
                (Some("gives"), _) => {
                    rows.push(Row { frame: frame.clone(), added: None, result: rest })
                }
                (Some(part), _) => frame.0.push((part, rest.into())),
                (None, Some((sentence, result))) => {
                    let added = Some((part, sentence.trim_start_matches("+ ").into()));
                    rows.push(Row { frame: frame.clone(), added, result });
                }
                _ => panic!("{line}"),
            }
        }
    }
    rows
}

#[test]
fn every_wording_is_read_as_its_row_says() {
    let mut wrong = String::new();
    for (number, row) in rows().iter().enumerate() {
        let read = row.read();
        if read != row.result {
            wrong += &format!("row {number}, {}\n  gives {read}\n", row.page().0.last().unwrap().1);
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}
