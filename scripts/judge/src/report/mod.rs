//! Turning the events of a job into text, JSON lines and annotations, and into an exit status.

mod github;
mod json;
mod terminal;

pub use terminal::Terminal;

use crate::base::error::Result;
use crate::base::event::Event;
use crate::base::verdict::{Judgement, Status, Verdict};
use crate::process;
use crate::text::count;
use std::collections::BTreeMap;
use terminal::{BOLD, DIM};

/// Of each problem, this many failures are shown with their excerpts, and as many passes.
const IN_FULL: usize = 3;

/// The results of one problem.
#[derive(Default)]
struct Row {
    id: String,
    solution: String,
    passed: usize,
    cases: usize,
    first_failure: Option<Failure>,
    passes_in_full: usize,
    failures_in_full: usize,
}

struct Failure {
    verdict: Verdict,
    cause: String,
}

pub struct Report {
    pub terminal: Terminal,
    /// Where JSON lines go, in place of the text for each case.
    json: Option<Terminal>,
    rows: Vec<Row>,
    verdicts: BTreeMap<Verdict, usize>,
    /// Whether a pass is worth a line.
    pub list_passes: bool,
    /// Whether a failure is annotated in GitHub Actions.
    pub annotate: bool,
}

impl Report {
    pub fn new(terminal: Terminal) -> Self {
        Self {
            terminal,
            json: None,
            rows: Vec::new(),
            verdicts: BTreeMap::new(),
            list_passes: true,
            annotate: github::in_actions(),
        }
    }

    pub fn json() -> Self {
        Self { json: Some(Terminal::stdout()), ..Self::new(Terminal::stderr()) }
    }

    /// Takes an event, and fails once nobody is reading.
    pub fn on(&mut self, event: Event) -> Result<()> {
        process::proceed()?;
        match event {
            Event::Working(text) => self.terminal.progress(text),
            Event::Note(text) => self.terminal.say(text),
            Event::Excerpt(section) => self.terminal.excerpts(std::slice::from_ref(section)),
            Event::Problem { id, solution, remark } => self.begin(id, solution, remark),
            Event::Case { name, width, judgement } => self.add(Some(name), width, judgement),
            Event::Whole(judgement) => self.add(None, 0, judgement),
        }
        self.written()
    }

    fn written(&self) -> Result<()> {
        if self.json.as_ref().unwrap_or(&self.terminal).broken {
            return Err("could not write the results".into());
        }
        Ok(())
    }

    fn begin(&mut self, id: &str, solution: &str, remark: &str) {
        self.rows.push(Row { id: id.into(), solution: solution.into(), ..Row::default() });
        if self.json.is_none() {
            let (id, remark) = (self.terminal.paint(BOLD, id), self.terminal.paint(DIM, remark));
            self.terminal.line(format!("{id}  {remark}").trim_end());
        }
    }

    fn add(&mut self, case: Option<&str>, width: usize, judgement: &Judgement) {
        *self.verdicts.entry(judgement.verdict).or_default() += 1;
        let row = self.rows.last_mut().expect("a problem is announced before its results");
        // GitHub shows only ten annotations a step, so each problem gets one.
        let is_annotated = self.annotate && !judgement.passed() && row.first_failure.is_none();
        let in_full = row.count(case, judgement);
        if let Some(out) = &mut self.json {
            self.terminal.clear_progress();
            out.raw(&json::line(&row.id, case, judgement));
        } else if self.list_passes || !judgement.passed() {
            let name = format!("{:width$}", case.unwrap_or_default());
            self.terminal.judgement(&name, judgement, in_full);
        }
        if is_annotated {
            self.terminal.raw(&github::annotation(row, case, judgement));
        }
    }

    /// With no result at all, nothing was checked, and that is not a pass.
    pub fn status(&self) -> Status {
        self.verdicts.keys().map(|verdict| verdict.status()).max().unwrap_or(Status::NotJudged)
    }

    /// Writes the summary. `noun` is what each result is about.
    pub fn finish(&mut self, noun: &str) -> Result<Status> {
        let status = self.status();
        let word = match status {
            Status::Passed => "Passed",
            Status::Rejected => "Failed",
            Status::NotJudged => "Not judged",
        };
        let problems = count(self.rows.len(), "problem");
        let cases = count(self.rows.iter().map(|row| row.cases).sum(), noun);
        let verdicts = self.verdicts.iter().map(|(verdict, n)| format!("{n} {}", verdict.code()));
        let total =
            format!("{word}: {problems}, {cases} ({})", Vec::from_iter(verdicts).join(", "));
        self.terminal.conclude(status, &total);
        for row in self.rows.iter().filter(|_| self.rows.len() > 1) {
            if let Some(failure) = &row.first_failure {
                self.terminal.say(&format!("  {:<5} {}", failure.verdict.code(), row.id));
            }
        }
        if github::in_actions() {
            github::write_summary(&self.rows, &total)?;
        }
        process::proceed()?;
        self.written()?;
        Ok(status)
    }
}

impl Row {
    /// Counts a result, and says whether to show its excerpts.
    fn count(&mut self, case: Option<&str>, judgement: &Judgement) -> bool {
        if case.is_some() {
            self.cases += 1;
        }
        let shown = if judgement.passed() {
            self.passed += 1;
            &mut self.passes_in_full
        } else {
            let place = case.map(|name| format!("{name}: ")).unwrap_or_default();
            let failure = Failure { verdict: judgement.verdict, cause: place + &judgement.message };
            self.first_failure.get_or_insert(failure);
            &mut self.failures_in_full
        };
        if !judgement.sections.is_empty() {
            *shown += 1;
        }
        *shown <= IN_FULL
    }
}
