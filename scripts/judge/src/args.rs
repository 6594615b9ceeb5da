//! The command line: flags with values, switches, and the remaining words.

use crate::error::Result;
use std::ops::RangeInclusive;

pub struct Args {
    pub words: Vec<String>,
    flags: Vec<(String, String)>,
}

impl Args {
    pub fn parse(args: &[String], valued: &[&str], switches: &[&str]) -> Result<Self> {
        let mut parsed = Self { words: Vec::new(), flags: Vec::new() };
        let mut args = args.iter();
        while let Some(arg) = args.next() {
            let (name, inline) = arg.split_once('=').map_or((&**arg, None), |(n, v)| (n, Some(v)));
            let value = if arg == "--" {
                parsed.words.extend(args.by_ref().cloned());
                break;
            } else if !arg.starts_with('-') {
                parsed.words.push(arg.clone());
                continue;
            } else if valued.contains(&name) {
                let value = inline.or_else(|| args.next().map(String::as_str));
                value.filter(|value| !value.is_empty()).ok_or(format!("{name} needs a value"))?
            } else if switches.contains(&&**arg) || arg == "--help" || arg == "-h" {
                ""
            } else {
                return Err(format!("unknown option {arg}"));
            };
            if parsed.has(name) {
                return Err(format!("{name} is given twice"));
            }
            parsed.flags.push((name.into(), value.into()));
        }
        Ok(parsed)
    }

    pub fn value(&self, flag: &str) -> Option<&str> {
        self.flags.iter().find(|(name, _)| name == flag).map(|(_, value)| value.as_str())
    }

    pub fn has(&self, flag: &str) -> bool {
        self.value(flag).is_some()
    }

    pub fn number(&self, flag: &str, range: RangeInclusive<u64>) -> Result<Option<u64>> {
        let Some(value) = self.value(flag) else { return Ok(None) };
        let number = value.parse().ok().filter(|number| range.contains(number));
        let (min, max) = range.into_inner();
        number.map(Some).ok_or(format!("{flag} takes a number from {min} to {max}, not {value:?}"))
    }

    /// `--jobs`, or the number of cores.
    pub fn jobs(&self) -> Result<usize> {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        Ok(self.number("--jobs", 1..=256)?.map_or_else(cores, |jobs| jobs as usize))
    }

    /// Fails if `flag` is given together with any of `others`.
    pub fn exclude(&self, flag: &str, others: &[&str]) -> Result<()> {
        match others.iter().find(|other| self.has(flag) && self.has(other)) {
            Some(other) => Err(format!("{flag} and {other} cannot be used together")),
            None => Ok(()),
        }
    }
}

/// Writes `word` so that a shell reads it back as one word.
pub fn quote(word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c);
    if !word.is_empty() && word.chars().all(plain) {
        return word.into();
    }
    format!("'{}'", word.replace('\'', r"'\''"))
}
