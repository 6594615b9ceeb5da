//! What the judge concludes: about a case, and about a whole command.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    Accepted,
    Wrong,
    Time,
    Memory,
    Output,
    Runtime,
    Compile,
    Error,
}

impl Verdict {
    pub const REJECTIONS: [Verdict; 6] =
        [Self::Wrong, Self::Time, Self::Memory, Self::Output, Self::Runtime, Self::Compile];

    pub fn code(self) -> &'static str {
        match self {
            Self::Accepted => "AC",
            Self::Wrong => "WA",
            Self::Time => "TLE",
            Self::Memory => "MLE",
            Self::Output => "OLE",
            Self::Runtime => "RE",
            Self::Compile => "CE",
            Self::Error => "ERROR",
        }
    }

    pub fn status(self) -> Status {
        match self {
            Self::Accepted => Status::Passed,
            Self::Error => Status::NotJudged,
            _ => Status::Rejected,
        }
    }
}

/// The exit status of every command. The greater outranks the lesser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    Rejected = 1,
    NotJudged = 2,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub cpu: Duration,
    pub peak_bytes: u64,
}

pub fn in_mib(bytes: u64) -> f64 {
    bytes as f64 / f64::from(1 << 20)
}

/// A verdict with its evidence.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub message: String,
    pub usage: Option<Usage>,
    /// Titled excerpts, already cut short and safe to print.
    pub sections: Vec<(String, Vec<String>)>,
}

impl Judgement {
    pub fn new(verdict: Verdict, message: impl Into<String>) -> Self {
        Self { verdict, message: message.into(), usage: None, sections: Vec::new() }
    }

    /// Adds an excerpt, unless it has no lines.
    pub fn with(mut self, title: &str, lines: Vec<String>) -> Self {
        if !lines.is_empty() {
            self.sections.push((title.into(), lines));
        }
        self
    }
}

impl From<String> for Judgement {
    fn from(error: String) -> Self {
        Self::new(Verdict::Error, error)
    }
}
