//! Reading the copied text of a problem's page. What is in doubt is refused or pointed out.

pub mod facts;
pub mod leetcode;
pub mod programmers;
pub mod samples;

/// Browsers copy a non-breaking space for a space, and zero-width ones for nothing.
pub fn normalise(page: &str) -> String {
    page.replace('\u{a0}', " ").replace(['\u{200b}', '\u{feff}'], "")
}

/// A line without the Markdown or brackets that may dress a heading.
fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "#*[]".contains(c))
}

fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// The cells of a row of a Markdown table. The row of dashes under its head has none.
fn markdown_cells(line: &str) -> Option<Vec<&str>> {
    let inside = line.trim().strip_prefix('|')?;
    let is_rule = inside.contains('-') && inside.chars().all(|c| "|-: ".contains(c));
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|').map(str::trim);
    Some(cells.filter(|_| !is_rule).collect())
}
