//! # Dart Game ([1차] 다트 게임)
//!
//! - url: <https://school.programmers.co.kr/learn/courses/30/lessons/17682>
//! - compare: json
//!
//! Score three throws written like `1S2D*3T`: a score from 0 to 10, a bonus that raises it to the
//! power 1, 2 or 3, and perhaps an option. `*` doubles this throw and the one before; `#` negates.
//!
//! Read the three throws first, then score them. An option reaches back one throw at most, so keep
//! the points of each throw apart, and add them up at the end.
#![warn(clippy::all)]

struct Throw {
    score: i32,
    power: u32,
    option: Option<Prize>,
}

enum Prize {
    /// `*`
    Star,
    /// `#`
    Oops,
}

fn solution(dart_result: &str) -> Result<i32, String> {
    Ok(total(&parse(dart_result)?))
}

fn total(throws: &[Throw; 3]) -> i32 {
    let mut points = [0; 3];
    for (index, throw) in throws.iter().enumerate() {
        points[index] = throw.score.pow(throw.power);
        match throw.option {
            Some(Prize::Star) => {
                for doubled in &mut points[index.saturating_sub(1)..=index] {
                    *doubled *= 2;
                }
            }
            Some(Prize::Oops) => points[index] *= -1,
            None => {}
        }
    }
    points.iter().sum()
}

fn parse(text: &str) -> Result<[Throw; 3], String> {
    let mut game = Game { text, rest: text };
    let throws = [game.throw()?, game.throw()?, game.throw()?];
    game.skip_blanks();
    if !game.rest.is_empty() {
        return Err(game.expected("the end of the game after three throws"));
    }
    Ok(throws)
}

/// The text of a game, and the part of it that is still to be read.
struct Game<'a> {
    text: &'a str,
    rest: &'a str,
}

impl Game<'_> {
    fn throw(&mut self) -> Result<Throw, String> {
        self.skip_blanks();
        Ok(Throw { score: self.score()?, power: self.bonus()?, option: self.option() })
    }

    fn score(&mut self) -> Result<i32, String> {
        let digits = self.rest.bytes().take_while(u8::is_ascii_digit).count();
        let score = match self.rest.as_bytes()[..digits] {
            [digit] => i32::from(digit - b'0'),
            [b'1', b'0'] => 10,
            _ => return Err(self.expected("a throw, starting with a score from 0 to 10")),
        };
        self.rest = &self.rest[digits..];
        Ok(score)
    }

    fn bonus(&mut self) -> Result<u32, String> {
        for (letters, power) in [("Ss", 1), ("Dd", 2), ("Tt", 3)] {
            if self.eat(letters) {
                return Ok(power);
            }
        }
        Err(self.expected("a bonus: S, D or T"))
    }

    fn option(&mut self) -> Option<Prize> {
        if self.eat("*") {
            Some(Prize::Star)
        } else if self.eat("#") {
            Some(Prize::Oops)
        } else {
            None
        }
    }

    /// Takes the next character if it is one of these.
    fn eat(&mut self, choices: &str) -> bool {
        let after = self.rest.strip_prefix(|c| choices.contains(c));
        self.rest = after.unwrap_or(self.rest);
        after.is_some()
    }

    fn skip_blanks(&mut self) {
        self.rest = self.rest.trim_start();
    }

    fn expected(&self, what: &str) -> String {
        let column = self.text.chars().count() - self.rest.chars().count() + 1;
        let found = match self.rest {
            "" => "the end of the line".into(),
            rest => format!("{:?}", rest.chars().take(24).collect::<String>()),
        };
        format!("column {column}: expected {what}, but found {found}")
    }
}

// ---- driver: runs the code above on standard input ----

use local_driver::*;

#[rustfmt::skip]
pub mod local_driver {
    /// The game is a JSON string, or a bare line.
    pub fn answer(text: &str) -> Result<String, String> {
        let input = &mut Input { text, rest: text.trim_start() };
        let before = &text[..text.len() - input.rest.len()];
        let (line, indent) = (before.matches('\n').count() + 1, before.rsplit('\n').next());
        // Blanks stand in for the indent and the quote, so that columns count along the line.
        let mut game = indent.unwrap_or_default().to_string();
        if input.rest.starts_with('"') {
            game = game + " " + &input.argument("dartResult", string)?;
        } else {
            let (bare, rest) = input.rest.split_once('\n').unwrap_or((input.rest, ""));
            (game, input.rest) = (game + bare.trim_end(), rest);
        }
        let total = super::solution(&game).map_err(|cause| format!("line {line}, {cause}"))?;
        input.end()?;
        Ok(show_scalar(&total))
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
        Ok(text.trim_start_matches('\u{feff}').trim_start_matches("Input:").to_string())
    }
}
