//! The list of facts that opens a solution.

use crate::base::rule::Rule;
use crate::sites::{self, Site};
use crate::text::url::Url;
use std::time::Duration;

const KEYS: [&str; 5] = ["url", "time-limit", "memory-limit", "stack-limit", "compare"];
pub const MAX_MILLISECONDS: f64 = 3_600_000.0;
pub const MAX_MIB: f64 = 1_048_576.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub url: Option<Url>,
    pub time: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: Option<u64>,
    pub rule: Rule,
}

impl Default for Header {
    fn default() -> Self {
        Self {
            url: None,
            time: Duration::from_secs(2),
            memory_bytes: 256 << 20,
            stack_bytes: None,
            rule: Rule::LINES,
        }
    }
}

impl Header {
    pub fn parse(file: &str, source: &str) -> Result<Self, String> {
        let (mut header, mut seen) = (Self::default(), Vec::new());
        for (line, item) in first_list(source) {
            let (key, value) = split(item);
            let outcome = match seen.contains(&key) {
                true => Err(format!("`{key}` is given twice")),
                false => header.set(&key, value),
            };
            outcome.map_err(|cause| format!("{file}:{line}: {cause}"))?;
            seen.push(key);
        }
        Ok(header)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let bytes = || {
            let mib = quantity(value, &[("MiB", 1.0), ("MB", 1.0)], MAX_MIB);
            mib.map(|mib| (mib * f64::from(1 << 20)) as u64)
        };
        match key {
            "url" => self.url = Some(url(value)?),
            "time-limit" => {
                let ms = quantity(value, &[("ms", 1.0), ("s", 1000.0)], MAX_MILLISECONDS)?;
                self.time = Duration::from_micros((ms * 1000.0).round() as u64);
            }
            "memory-limit" => self.memory_bytes = bytes()?,
            "stack-limit" => self.stack_bytes = Some(bytes()?),
            "compare" => self.rule = Rule::parse(value)?,
            _ => return Err(format!("unknown key {key:?}; the keys are {}", KEYS.join(", "))),
        }
        Ok(())
    }

    /// The stack in bytes: the memory limit, unless the header says otherwise.
    pub fn stack(&self) -> u64 {
        self.stack_bytes.unwrap_or(self.memory_bytes)
    }

    pub fn site(&self) -> &'static Site {
        self.url.as_ref().map_or(&sites::UNKNOWN, sites::of)
    }
}

/// The title and the address, even from a header that has mistakes elsewhere.
pub struct Label {
    pub title: String,
    pub url: Option<Url>,
}

impl Label {
    pub fn read(source: &str) -> Self {
        let title = doc_lines(source).find_map(|(_, line)| line.strip_prefix("# "));
        let mut items = first_list(source).into_iter().map(|(_, item)| split(item));
        let value = items.find(|(key, _)| key == "url").map(|(_, value)| value);
        Self {
            title: title.unwrap_or_default().into(),
            url: value.and_then(|value| url(value).ok()),
        }
    }
}

/// The `//!` lines before any code, with their line numbers.
fn doc_lines(source: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut in_block = false;
    let before_code = move |(_, line): &(usize, &str)| {
        let commented = in_block || line.starts_with("/*");
        in_block = commented && !line.contains("*/");
        commented || line.is_empty() || line.starts_with("//") || line.starts_with("#!")
    };
    let lines = (1..).zip(source.lines().map(str::trim)).take_while(before_code);
    lines.filter_map(|(number, line)| Some((number, line.strip_prefix("//!")?.trim())))
}

fn first_list(source: &str) -> Vec<(usize, &str)> {
    let (mut items, mut after_gap) = (Vec::new(), false);
    for (number, line) in doc_lines(source) {
        let item = line.strip_prefix(['-', '*', '+']).filter(|item| {
            let is_fact = KEYS.contains(&&*split(item).0);
            // A fact stays a fact after a blank line, or with no space after its dash.
            is_fact || !after_gap && item.starts_with(char::is_whitespace)
        });
        match item {
            Some(item) => items.push((number, item)),
            None if items.is_empty() => {}
            None if line.is_empty() => after_gap = true,
            None if after_gap => break,
            // A fact that lost its dash must not end the list unnoticed.
            None if KEYS.contains(&&*split(line).0) => items.push((number, line)),
            None => break,
        }
    }
    items
}

fn split(item: &str) -> (String, &str) {
    let (key, value) = item.split_once(':').unwrap_or((item, ""));
    (key.trim().to_lowercase(), value.trim())
}

fn url(value: &str) -> Result<Url, String> {
    Url::parse(value.trim_start_matches('<').trim_end_matches('>'))
}

/// A positive number and one of the units, in terms of the first.
fn quantity(value: &str, units: &[(&str, f64); 2], max: f64) -> Result<f64, String> {
    let number = value.trim_end_matches(char::is_alphabetic);
    let [(first, _), (second, _)] = units;
    let unit = units.iter().find(|(unit, _)| unit.eq_ignore_ascii_case(&value[number.len()..]));
    let (Ok(number), Some((_, scale))) = (number.trim().parse::<f64>(), unit) else {
        return Err(format!("{value:?} is not a number with a unit, `{first}` or `{second}`"));
    };
    let amount = number * scale;
    if amount > 0.0 && amount <= max {
        return Ok(amount);
    }
    Err(format!("{value:?} must be above zero and at most {max} {first}"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    fn parse(lines: &str) -> Result<Header, String> {
        Header::parse("a.rs", &lines.lines().map(|l| format!("//! {l}\n")).collect::<String>())
    }

    #[test]
    fn reads_units_as_people_type_them() {
        for (time, memory) in [("1.5 s", "64 MB"), ("1500MS", "64mib"), ("1.5S", "64\u{a0}MiB")] {
            let header = parse(&format!("- time-limit: {time}\n* Memory-Limit:{memory}")).unwrap();
            assert_eq!((header.time.as_millis(), header.memory_bytes), (1500, 64 << 20));
        }
    }

    #[test]
    fn reads_only_the_first_list() {
        let header = parse("# T\n\n- time-limit: 1 s\n\n- an idea\n\nProse\n\n- time-limit: 9 s");
        assert_eq!(header.unwrap().time.as_secs(), 1);
        assert_eq!(Header::parse("a.rs", "fn main() {}\n//! - x: y"), Ok(Header::default()));
    }

    #[test]
    fn no_fact_is_dropped_for_its_layout() {
        for fact in ["\n- time-limit: 1 s", "-time-limit: 1 s", "time-limit: 1 s"] {
            assert_eq!(parse(&format!("- compare: exact\n{fact}")).unwrap().time.as_secs(), 1);
        }
        let licensed = "/* a\n licence */\n#![allow(unused)]\n\n//! - time-limit: 1 s";
        assert_eq!(Header::parse("a.rs", licensed).unwrap().time.as_secs(), 1);
    }

    #[test]
    fn an_error_names_the_file_and_line() {
        for (item, cause) in [
            ("timelimit: 1 s", "unknown key"),
            ("url: a.b", "twice"),
            ("time-limit: 2", "unit"),
            ("time-limit: 0 s", "above zero"),
            ("time-limit: nan s", "above zero"),
            ("memory-limit: 1 GB", "unit"),
            ("stack-limit: 1e99 MB", "at most"),
            ("compare: float", "float 1e-6"),
            ("compare: fuzzy", "unknown rule"),
        ] {
            let error = parse(&format!("- url: <https://a.b>\n- {item}")).unwrap_err();
            assert!(error.starts_with("a.rs:2: ") && error.contains(cause), "{error}");
        }
    }

    #[test]
    fn any_text_gives_a_header_or_a_placed_error() {
        let parts = ["\n//! ", "- ", "time-limit", "url", ":", "1", "e9", "s", "<", "한", " ", "."];
        let mut random = Random::new(1);
        for _ in 0..20_000 {
            let text = format!("//! {}", random.join(&parts, 12));
            assert!(Header::parse("a.rs", &text).err().is_none_or(|e| e.starts_with("a.rs:")));
        }
    }
}
