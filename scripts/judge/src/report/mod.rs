//! Turning judgements into text, JSON lines and annotations, and into an exit status.

mod github;
mod terminal;

pub use terminal::{BOLD, DIM, Terminal, count};

use crate::error::Result;
use crate::json::Json;
use crate::verdict::{Judgement, Status, Verdict};
use github::Row;
use std::collections::BTreeMap;

/// Of each problem, this many failures are shown with their excerpts, and as many passes.
const IN_FULL: usize = 3;

pub struct Report {
    pub terminal: Terminal,
    /// Where JSON lines go, in place of the text for each case.
    json: Option<Terminal>,
    rows: Vec<Row>,
    verdicts: BTreeMap<Verdict, usize>,
    /// Passes and failures of the current problem that were shown in full.
    shown: [usize; 2],
    /// Whether a pass is worth a line.
    pub list_passes: bool,
}

impl Report {
    pub fn new(terminal: Terminal) -> Self {
        let verdicts = BTreeMap::new();
        Self { terminal, json: None, rows: Vec::new(), verdicts, shown: [0; 2], list_passes: true }
    }

    pub fn json() -> Self {
        Self { json: Some(Terminal::stdout()), ..Self::new(Terminal::stderr()) }
    }

    /// Starts the results of a problem. The remark stands beside its id.
    pub fn begin(&mut self, id: &str, remark: &str) {
        self.rows.push(Row { id: id.into(), passed: 0, cases: 0, failure: None });
        self.shown = [0; 2];
        if self.json.is_none() {
            let (id, remark) = (self.terminal.paint(BOLD, id), self.terminal.paint(DIM, remark));
            self.terminal.line(format!("{id}  {remark}").trim_end());
        }
    }

    /// The result of a case, whose name is padded to `width`.
    pub fn case(&mut self, name: &str, width: usize, judgement: &Judgement) {
        self.add(Some(name), width, judgement);
    }

    /// A fault of the whole problem.
    pub fn fault(&mut self, judgement: &Judgement) {
        self.add(None, 0, judgement);
    }

    fn add(&mut self, case: Option<&str>, width: usize, judgement: &Judgement) {
        let row = self.rows.last_mut().expect("`begin` comes first");
        let failed = judgement.verdict != Verdict::Accepted;
        *self.verdicts.entry(judgement.verdict).or_default() += 1;
        row.cases += usize::from(case.is_some());
        row.passed += usize::from(!failed);
        if failed {
            let place = case.map(|name| format!("{name}: ")).unwrap_or_default();
            row.failure.get_or_insert((judgement.verdict, place + &judgement.message));
        }
        let shown = &mut self.shown[usize::from(failed)];
        *shown += usize::from(!judgement.sections.is_empty());
        if let Some(out) = &mut self.json {
            self.terminal.raw("");
            out.raw(&json_line(&row.id, case, judgement));
        } else if failed || self.list_passes {
            let name = format!("{:width$}", case.unwrap_or_default());
            self.terminal.judgement(&name, judgement, *shown <= IN_FULL);
        }
        if failed && github::in_actions() {
            self.terminal.raw(&github::annotation(&row.id, case, judgement));
        }
    }

    /// Fails once nobody is reading.
    pub fn proceed(&self) -> Result<()> {
        let broken = self.json.as_ref().unwrap_or(&self.terminal).broken;
        if broken { Err("could not write the results".into()) } else { crate::process::proceed() }
    }

    /// With no result at all, nothing was checked, and that is not a pass.
    pub fn status(&self) -> Status {
        self.verdicts.keys().map(|verdict| verdict.status()).max().unwrap_or(Status::NotJudged)
    }

    /// Writes the summary. `noun` is what each result is about.
    pub fn finish(&mut self, noun: &str) -> Result<Status> {
        let cases = count(self.rows.iter().map(|row| row.cases).sum(), noun);
        let verdicts = self.verdicts.iter().map(|(verdict, n)| format!("{n} {}", verdict.code()));
        let word = ["Passed", "Failed", "Not judged"][self.status() as usize];
        let total = format!(
            "{word}: {}, {cases} ({})",
            count(self.rows.len(), "problem"),
            verdicts.collect::<Vec<_>>().join(", ")
        );
        self.terminal.line(&self.terminal.paint_status(self.status(), &total));
        if self.rows.len() > 1 {
            for row in &self.rows {
                let Some((verdict, _)) = row.failure else { continue };
                self.terminal.say(&format!("  {:<5} {}", verdict.code(), row.id));
            }
        }
        if github::in_actions() {
            github::write_summary(&self.rows, &total)?;
        }
        self.proceed().map(|()| self.status())
    }
}

fn json_line(id: &str, case: Option<&str>, judgement: &Judgement) -> String {
    let text = |text: &str| Json::Text(text.into());
    let number = |value: Option<u128>| value.map_or(Json::Null, |n| Json::Number(n.to_string()));
    let mut message = judgement.message.clone();
    // A whole problem's fault has no place but this for the compiler's words.
    for line in judgement.sections.iter().filter(|_| case.is_none()).flat_map(|(_, lines)| lines) {
        message += &format!("\n{}", line.split_once("│ ").map_or(&**line, |(_, text)| text));
    }
    let fields = [
        ("problem", text(id)),
        ("case", case.map_or(Json::Null, text)),
        ("verdict", text(judgement.verdict.code())),
        ("cpu_ms", number(judgement.usage.map(|usage| usage.cpu.as_millis()))),
        ("peak_kib", number(judgement.usage.map(|usage| u128::from(usage.peak_bytes >> 10)))),
        ("message", text(&message)),
    ];
    let object = Json::Object(fields.map(|(key, value)| (key.into(), value)).into());
    // GitHub Actions would take `##[` for a command.
    format!("{object}\n").replace("##[", "##\\u005b")
}
