//! - url: <https://leetcode.com/problems/line>
//! - compare: json
//!
//! The task in a sentence, the key idea, and its cost.

struct Line(i32);

impl Line {
    fn new() -> Self {
        Line(0)
    }

    fn push_back(&mut self, value: i32) -> i32 {
        self.0 += value;
        self.0
    }
}

// ---- driver: runs the code above on standard input ----

use local_driver::*;

#[rustfmt::skip]
pub mod local_driver {
    pub fn answer(text: &str) -> Result<String, String> {
        let input = &mut Input { text, rest: text };
        let create = |_: &mut Input| {
            Ok(super::Line::new())
        };
        replay(input, create, |object, method, input| match method {
            "pushback" => {
                let arg1 = input.argument("value", scalar)?;
                Ok(show_scalar(&super::Line::push_back(object, arg1)))
            }
            _ => Err(input.expected(&format!("a known method, not {method:?}"))),
        })
    }

    /// Reads a list of method names, then a list of their arguments, and makes the calls.
    fn replay<T>(
        input: &mut Input,
        create: impl Reader<T>,
        call: impl Fn(&mut T, &str, &mut Input) -> Result<String, String>,
    ) -> Result<String, String> {
        let names = input.argument("the method names", list(string))?;
        let expect = |input: &mut Input, tokens: &[&str]| match tokens.iter().find(|t| !input.eat(t)) {
            Some(token) => Err(input.expected(&format!("`{token}`"))),
            None => Ok(()),
        };
        expect(input, &["[", "["])?;
        let mut object = create(input)?;
        let mut results = vec!["null".to_string()];
        for name in names.iter().skip(1) {
            expect(input, &["]", ",", "["])?;
            results.push(call(&mut object, &name.to_lowercase(), input)?);
        }
        expect(input, &["]", "]"])?;
        input.end()?;
        Ok(format!("[{}]", results.join(",")))
    }

    fn list<T>(item: impl Reader<T>) -> impl Reader<Vec<T>> {
        move |input: &mut Input| {
            if !input.eat("[") {
                return Err(input.expected("`[`"));
            }
            let mut items = Vec::new();
            while !input.eat("]") {
                if !items.is_empty() && !input.eat(",") {
                    return Err(input.expected("`,` or `]`"));
                }
                items.push(item(input)?);
            }
            Ok(items)
        }
    }

    fn string(input: &mut Input) -> Result<String, String> {
        let Some(rest) = input.rest.strip_prefix('"') else {
            return Err(input.expected("a string in double quotes"));
        };
        // UTF-16, because `\u` escapes spell some characters in two halves.
        let (mut chars, mut units) = (rest.chars(), Vec::new());
        loop {
            input.rest = chars.as_str();
            match chars.next() {
                None | Some('\n') => return Err(input.expected("a closing quote")),
                Some('"') => break,
                Some('\\') => {
                    units.push(escape(&mut chars).ok_or_else(|| input.expected("an escape"))?)
                }
                Some(c) => units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
            }
        }
        let text = String::from_utf16(&units).map_err(|_| input.expected("the rest of a `\\u` pair"));
        input.rest = chars.as_str();
        text
    }

    fn escape(chars: &mut std::str::Chars) -> Option<u16> {
        match chars.next()? {
            'u' => (0..4).try_fold(0, |unit, _| Some(unit * 16 + chars.next()?.to_digit(16)? as u16)),
            c => Some(b"\"\\/\x08\x0c\n\r\t"["\"\\/bfnrt".find(c)?].into()),
        }
    }

    fn scalar<T: std::str::FromStr>(input: &mut Input) -> Result<T, String> {
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'-' | b'.');
        let (word, rest) = input.rest.split_at(input.rest.bytes().take_while(is_part).count());
        let Ok(value) = word.parse() else {
            return Err(input.expected(&format!("a value of type {}", std::any::type_name::<T>())));
        };
        input.rest = rest;
        Ok(value)
    }

    /// `Debug` gives every float a point or an exponent, so that none reads as an integer.
    fn show_scalar(value: &impl std::fmt::Debug) -> String {
        format!("{value:?}")
    }

    /// The input, and the part of it that is still to be read.
    struct Input<'a> {
        text: &'a str,
        rest: &'a str,
    }

    impl Input<'_> {
        /// Reads one argument, after any `, name =` that a problem's page puts before it.
        fn argument<T>(&mut self, name: &str, read: impl Reader<T>) -> Result<T, String> {
            self.eat(",");
            let after_name =
                self.rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
            let value = after_name.trim_start().strip_prefix('=');
            self.rest = value.unwrap_or(self.rest).trim_start();
            read(self).map_err(|cause| format!("{cause} (reading {name})"))
        }

        /// Skips blanks, then `token` if it is next, then blanks again.
        fn eat(&mut self, token: &str) -> bool {
            self.rest = self.rest.trim_start();
            let after = self.rest.strip_prefix(token);
            self.rest = after.map_or(self.rest, str::trim_start);
            after.is_some()
        }

        fn end(&mut self) -> Result<(), String> {
            self.rest = self.rest.trim_start();
            match self.rest {
                "" => Ok(()),
                _ => Err(self.expected("the end of the input")),
            }
        }

        fn expected(&self, what: &str) -> String {
            let (done, found) = match self.rest.lines().next() {
                Some(next) => {
                    let next: String = next.chars().take(24).collect();
                    (&self.text[..self.text.len() - self.rest.len()], format!("{next:?}"))
                }
                None => (self.text.trim_end(), "the end of the input".into()),
            };
            let line = done.matches('\n').count() + 1;
            let column = done.chars().rev().take_while(|&c| c != '\n').count() + 1;
            format!("line {line}, column {column}: expected {what}, but found {found}")
        }
    }

    /// A function that reads one value.
    trait Reader<T>: Fn(&mut Input) -> Result<T, String> {}
    impl<T, F: Fn(&mut Input) -> Result<T, String>> Reader<T> for F {}

    pub fn main() -> std::process::ExitCode {
        match read_stdin().and_then(|text| answer(&text)) {
            Ok(output) => println!("{output}"),
            Err(cause) => {
                eprintln!("{cause}");
                return std::process::ExitCode::FAILURE;
            }
        }
        std::process::ExitCode::SUCCESS
    }

    fn read_stdin() -> Result<String, String> {
        use std::io::Read;
        const MAX_MIB: u64 = 64;
        let (mut bytes, mut stdin) = (Vec::new(), std::io::stdin().take((MAX_MIB << 20) + 1));
        stdin.read_to_end(&mut bytes).map_err(|e| e.to_string())?;
        if stdin.limit() == 0 {
            return Err(format!("the input is larger than {MAX_MIB} MiB"));
        }
        let text = String::from_utf8(bytes).map_err(|error| {
            let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
            let line = valid.split(|&byte| byte == b'\n').count();
            format!("line {line}: the input is not UTF-8")
        })?;
        Ok(text.trim_start_matches('\u{feff}').to_string())
    }
}
