//! Annotations and the job summary of GitHub Actions.

use crate::error::{At, Result};
use crate::excerpt::visible;
use crate::verdict::{Judgement, Verdict};
use std::env;
use std::fs::OpenOptions;
use std::io::Write;

pub fn in_actions() -> bool {
    env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true")
}

/// Keeps a log line from being read as a workflow command: `::` at its start, or `##[` anywhere.
pub fn defuse(line: &str) -> String {
    let escape = if line.trim_start().starts_with("::") { "\\" } else { "" };
    format!("{escape}{}", line.replace("##[", "##\\["))
}

pub fn annotation(id: &str, case: Option<&str>, judgement: &Judgement) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let title = format!("{} {id} {}", judgement.verdict.code(), case.unwrap_or_default());
    let mut body = visible(judgement.message.as_bytes());
    for (title, lines) in &judgement.sections {
        body += &format!("\n{}\n{}", visible(title.as_bytes()), lines.join("\n"));
    }
    let file = property(&format!("bins/{id}/src/main.rs"));
    let title = property(&visible(title.trim_end().as_bytes()));
    format!("::error file={file},title={title}::{}\n", data(&defuse(&body)))
}

/// A row of the summary: a problem, and its first failure if it has one.
pub struct Row {
    pub id: String,
    pub passed: usize,
    pub cases: usize,
    pub failure: Option<(Verdict, String)>,
}

pub fn write_summary(rows: &[Row], total: &str) -> Result<()> {
    let Some(path) = env::var_os("GITHUB_STEP_SUMMARY") else { return Ok(()) };
    let mut text =
        "| Problem | Verdict | Passed | First failure |\n|---|---|---|---|\n".to_string();
    for Row { id, passed, cases, failure } in rows {
        let (verdict, cause) = failure.clone().unwrap_or((Verdict::Accepted, String::new()));
        let (id, cause) = (markdown(id), markdown(&cause));
        text += &format!("| {id} | {} | {passed}/{cases} | {cause} |\n", verdict.code());
    }
    let file = OpenOptions::new().create(true).append(true).open(&path);
    file.and_then(|mut file| writeln!(file, "{text}\n{total}\n")).at(path.as_ref())
}

fn markdown(text: &str) -> String {
    let escape = |c: char| match c {
        '|' | '<' | '>' | '&' | '`' | '*' | '_' | '[' | ']' | '\\' | '~' | '$' | '@' => {
            format!("&#{};", c as u32)
        }
        _ => c.into(),
    };
    visible(text.as_bytes()).chars().map(escape).collect()
}
