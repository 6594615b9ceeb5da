//! Cutting text to a screenful, with invisible characters made visible.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Result, Seek, SeekFrom};
use std::path::Path;

/// Characters shown of a line, and of those, how many come before a marked place.
const WIDTH: usize = 100;
const LEAD: usize = 40;
/// Lines shown on each side of a marked place.
const CONTEXT: usize = 2;

/// Writes control characters, odd spaces and broken UTF-8 as escapes.
pub fn visible(bytes: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                ' '..='~' => shown.push(c),
                // Hangul fillers count as letters, but draw nothing.
                '\u{115f}' | '\u{1160}' | '\u{3164}' => shown.extend(c.escape_unicode()),
                _ => shown.extend(c.escape_debug()),
            }
        }
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}

pub fn cut(text: &str, width: usize) -> String {
    text.char_indices().nth(width).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]))
}

/// A line of a file, with a dot for each space at its end.
fn line(bytes: &[u8], width: usize) -> String {
    let shown = cut(&visible(bytes), width);
    let text = shown.trim_end_matches(' ');
    format!("{text}{}", "·".repeat(shown.len() - text.len()))
}

/// The start of the next line, without its break. The rest of it is skipped.
fn next_line(reader: &mut impl BufRead) -> Result<Option<Vec<u8>>> {
    let mut bytes = Vec::new();
    if reader.by_ref().take(4 * WIDTH as u64 + 4).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.pop_if(|last| *last == b'\n').is_none() {
        reader.skip_until(b'\n')?;
    }
    Ok(Some(bytes))
}

fn numbered(number: usize, text: &str) -> String {
    format!("{number:>5} │ {text}")
}

pub fn remark(text: &str) -> String {
    format!("      │ {text}")
}

const IN_ALL: &str = "bytes in all)";

/// Whether these lines from `head` leave some of the file out.
pub fn is_partial(lines: &[String]) -> bool {
    lines.iter().any(|line| line.ends_with(IN_ALL) || line.ends_with('…'))
}

/// The first lines of a file.
pub fn head(path: &Path, count: usize) -> Vec<String> {
    let read = || -> Result<_> {
        let (mut reader, mut lines) = (BufReader::new(File::open(path)?), Vec::new());
        while let Some(bytes) = next_line(&mut reader)? {
            if lines.len() == count {
                lines.push(remark(&format!("… ({} {IN_ALL}", path.metadata()?.len())));
                break;
            }
            lines.push(numbered(lines.len() + 1, &line(&bytes, WIDTH)));
        }
        Ok(if lines.is_empty() { vec![remark("(empty)")] } else { lines })
    };
    read().unwrap_or_else(|error| vec![remark(&error.to_string())])
}

/// The first and the last lines of what a program said.
pub fn ends(bytes: &[u8], first: usize, last: usize) -> Vec<String> {
    let bytes = bytes.trim_ascii_end();
    let bytes = &bytes[bytes.iter().take_while(|&&byte| byte == b'\n').count()..];
    let lines: Vec<_> = bytes.split(|&byte| byte == b'\n').filter(|_| !bytes.is_empty()).collect();
    let show = |bytes: &&[u8]| remark(&cut(&visible(&bytes[..bytes.len().min(1000)]), 2 * WIDTH));
    if lines.len() <= first + last {
        return lines.iter().map(show).collect();
    }
    let (start, end) = (lines[..first].iter(), lines[lines.len() - last..].iter());
    start.map(show).chain([remark("…")]).chain(end.map(show)).collect()
}

/// A place in a file.
pub struct Spot {
    pub line: usize,
    pub column: usize,
    /// What stands there, for a message.
    pub found: String,
    /// The lines around it, with a caret under the place.
    pub lines: Vec<String>,
}

/// How far into a file an offset lies.
struct Position {
    line: usize,
    column: usize,
    /// The offsets of the last few lines, ending with that of its own.
    line_starts: [u64; CONTEXT + 1],
}

fn is_continuation(byte: &u8) -> bool {
    byte & 0xc0 == 0x80
}

fn position(reader: impl BufRead, offset: u64) -> Result<Position> {
    let mut position = Position { line: 1, column: 1, line_starts: [0; CONTEXT + 1] };
    for (next, byte) in (1..).zip(reader.take(offset).bytes()) {
        let byte = byte?;
        if byte == b'\n' {
            position.line += 1;
            position.column = 1;
            position.line_starts.rotate_left(1);
            position.line_starts[CONTEXT] = next;
        } else if !is_continuation(&byte) {
            position.column += 1;
        }
    }
    Ok(position)
}

/// Shows the byte at `offset` among its neighbours. Only those lines are held, and only their
/// starts, so the file and its lines may be of any length.
pub fn spot(path: &Path, offset: u64) -> Result<Spot> {
    let mut reader = BufReader::new(File::open(path)?);
    let Position { line: number, mut column, line_starts } = position(&mut reader, offset)?;

    let mut lines = Vec::new();
    reader.seek(SeekFrom::Start(line_starts[0]))?;
    for earlier in number.saturating_sub(CONTEXT).max(1)..number {
        let bytes = next_line(&mut reader)?.unwrap_or_default();
        lines.push(numbered(earlier, &line(&bytes, WIDTH)));
    }

    let from = line_starts[CONTEXT].max(offset.saturating_sub(LEAD as u64));
    reader.seek(SeekFrom::Start(from))?;
    let bytes = next_line(&mut reader)?.unwrap_or_default();
    let mut at = ((offset - from) as usize).min(bytes.len());
    // Two texts can part in the middle of a character.
    if bytes.get(at).is_some_and(is_continuation)
        && let Some(lead) = (at.saturating_sub(3)..at).rfind(|&i| bytes[i] >= 0xc0)
    {
        at = lead;
        column -= 1;
    }
    lines.extend(marked(number, &bytes, at, from > line_starts[CONTEXT]));

    for later in number + 1..=number + CONTEXT {
        if let Some(bytes) = next_line(&mut reader)? {
            lines.push(numbered(later, &line(&bytes, WIDTH)));
        }
    }
    let found = describe(&bytes, at, offset >= path.metadata()?.len());
    Ok(Spot { line: number, column, found, lines })
}

/// A line, and a caret under its byte `at`. If its start `is_cut`, half a character may lead it.
fn marked(number: usize, bytes: &[u8], at: usize, is_cut: bool) -> [String; 2] {
    let dots = if is_cut { "…" } else { "" };
    let skip = bytes[..at].iter().take_while(|byte| is_cut && is_continuation(byte)).count();
    let before = format!("{dots}{}", visible(&bytes[skip..at]));
    let shown = line(&bytes[skip..], WIDTH.max(before.chars().count() + LEAD));
    let indent = " ".repeat(before.chars().map(columns).sum());
    [numbered(number, &format!("{dots}{shown}")), remark(&format!("{indent}^"))]
}

/// The word that holds the byte at `at`.
fn describe(line: &[u8], at: usize, at_end: bool) -> String {
    let start = line[..at].iter().rposition(|&byte| byte == b' ').map_or(0, |space| space + 1);
    let rest = line[at..].iter().skip(1).take_while(|&&byte| byte != b' ').count();
    let word = |bytes| format!("`{}`", cut(&visible(bytes), LEAD + 20));
    match line.get(at) {
        Some(b' ') if start == at => "a space".into(),
        Some(b' ') => format!("{} and a space", word(&line[start..at])),
        Some(_) => word(&line[start..=at + rest]),
        None if at_end && start < at => {
            format!("{} and the end of the output", word(&line[start..]))
        }
        None if start < at => format!("{} and a line break", word(&line[start..])),
        None if at_end => "the end of the output".into(),
        None => "the end of the line".into(),
    }
}

/// Terminal columns: two for Hangul, CJK and emoji.
fn columns(c: char) -> usize {
    let wide = matches!(c as u32, 0x2e80..=0xd7a3 | 0xff01..=0xff60 | 0x1f300..=0x1faff);
    1 + usize::from(wide)
}
