//! Reading the copied text of a problem's page. What is in doubt is refused or pointed out.

pub mod facts;
pub mod samples;

/// Browsers copy a non-breaking space for a space, and zero-width ones for nothing. macOS may split
/// a Hangul syllable into its letters.
pub fn normalise(page: &str) -> String {
    let mut text = String::new();
    for c in page.chars().filter(|c| !matches!(c, '\u{200b}' | '\u{feff}')) {
        let syllable = text.chars().next_back().and_then(|last| join_hangul(last, c));
        if syllable.is_some() {
            text.pop();
        }
        text.push(syllable.unwrap_or(if c == '\u{a0}' { ' ' } else { c }));
    }
    text
}

/// Syllables count through 19 first consonants, 21 vowels, and 28 endings of which one is none.
fn join_hangul(last: char, next: char) -> Option<char> {
    char::from_u32(match (u32::from(last), u32::from(next)) {
        (first @ 0x1100..=0x1112, vowel @ 0x1161..=0x1175) => {
            0xac00 + ((first - 0x1100) * 21 + (vowel - 0x1161)) * 28
        }
        (open @ 0xac00..=0xd7a3, end @ 0x11a8..=0x11c2) if (open - 0xac00).is_multiple_of(28) => {
            open + (end - 0x11a7)
        }
        _ => return None,
    })
}

/// A line without the Markdown or brackets that may dress a heading.
pub fn bare(line: &str) -> &str {
    line.trim_matches(|c: char| c.is_whitespace() || "#*[]".contains(c))
}

pub fn is_fence(line: &str) -> bool {
    let line = line.trim();
    line.strip_prefix("```").is_some_and(|language| language.chars().all(char::is_alphanumeric))
}

/// The cells of a row of a Markdown table. The row of dashes under its head has none.
pub fn markdown_cells(line: &str) -> Option<Vec<&str>> {
    let inside = line.trim().strip_prefix('|')?;
    let is_rule = inside.contains('-') && inside.chars().all(|c| "|-: ".contains(c));
    let cells = inside.strip_suffix('|').unwrap_or(inside).split('|').map(str::trim);
    Some(cells.filter(|_| !is_rule).collect())
}

#[test]
fn copying_leaves_no_trace() {
    let copied = "\u{1109}\u{1175}\u{1100}\u{1161}\u{11ab}\u{a0}제\u{200b}한";
    assert_eq!(normalise(copied), "시간 제한");
}
