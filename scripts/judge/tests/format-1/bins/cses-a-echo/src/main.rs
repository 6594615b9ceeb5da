//! # A. Echo
//!
//! - url: <https://cses.fi/241/task/A>
//! - time-limit: 1 s
//! - memory-limit: 64 MiB
//! - compare: lines
//!
//! The task in a sentence, the key idea, and its cost.

use std::io::{self, BufRead, BufWriter, Write};

fn solve(input: &mut Input, out: &mut impl Write) -> io::Result<()> {
    let first: String = input.read();
    writeln!(out, "{first}")
}

fn main() -> io::Result<()> {
    let mut input = Input { source: io::stdin().lock(), line: String::new(), at: 0, number: 0 };
    let mut out = BufWriter::new(io::stdout().lock());
    solve(&mut input, &mut out)?;
    out.flush()
}

/// Words from standard input. It reads a line at a time, so interactive problems work too.
struct Input {
    source: io::StdinLock<'static>,
    line: String,
    at: usize,
    number: usize,
}

impl Input {
    #[track_caller]
    fn read<T: std::str::FromStr>(&mut self) -> T {
        let kind = std::any::type_name::<T>();
        let Some(word) = self.word() else { panic!("the input ended where {kind} was expected") };
        let Ok(value) = word.parse() else {
            let word = word.to_string();
            panic!("input line {}: {word:?} is not {kind}", self.number)
        };
        value
    }

    /// The next word, or `None` at the end of the input.
    fn word(&mut self) -> Option<&str> {
        loop {
            let rest = &self.line.as_bytes()[self.at..];
            if let Some(skip) = rest.iter().position(|&byte| byte > b' ') {
                let start = self.at + skip;
                self.at = start + rest[skip..].iter().take_while(|&&byte| byte > b' ').count();
                return Some(&self.line[start..self.at]);
            }
            self.line.clear();
            (self.at, self.number) = (0, self.number + 1);
            if self.source.read_line(&mut self.line).expect("the input is UTF-8") == 0 {
                return None;
            }
        }
    }
}
