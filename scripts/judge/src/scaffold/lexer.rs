//! Just enough of Rust's syntax to find items: tokens, with brackets grouped into trees.

use crate::error::Result;
use std::ops::Range;

const MAX_DEPTH: usize = 200;

/// A word, a literal, one mark, or a whole bracketed group.
pub struct Token<'a> {
    /// For a group, its opening bracket.
    pub text: &'a str,
    pub span: Range<usize>,
    pub inside: Vec<Token<'a>>,
}

pub struct Lexed<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Where `/**` comments start outside any bracket.
    pub block_docs: Vec<usize>,
}

pub fn lex(source: &str) -> Result<Lexed<'_>> {
    let place = |at: usize| format!("line {}", source[..at].matches('\n').count() + 1);
    let (mut open, mut tokens) = (Vec::<(Vec<Token>, usize)>::new(), Vec::new());
    let (mut at, mut block_docs) = (0, Vec::new());
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let end =
            at + length(rest, first).ok_or_else(|| format!("{}: this never closes", place(at)))?;
        match first {
            '(' | '[' | '{' if open.len() == MAX_DEPTH => {
                return Err(format!("{}: more than {MAX_DEPTH} levels of brackets", place(at)));
            }
            '(' | '[' | '{' => open.push((std::mem::take(&mut tokens), at)),
            ')' | ']' | '}' => {
                let pairs = |(_, start): &(_, usize)| {
                    "() [] {}".contains(&format!("{}{first}", &source[*start..=*start]))
                };
                let stray = || format!("{}: `{first}` closes nothing", place(at));
                let (outer, start) = open.pop().filter(pairs).ok_or_else(stray)?;
                let inside = std::mem::replace(&mut tokens, outer);
                tokens.push(Token { text: &source[start..=start], span: start..end, inside });
            }
            _ if rest.starts_with("/**") && end > at + 4 && open.is_empty() => block_docs.push(at),
            _ if first.is_whitespace() || rest.starts_with("//") || rest.starts_with("/*") => {}
            _ => tokens.push(Token { text: &source[at..end], span: at..end, inside: Vec::new() }),
        }
        at = end;
    }
    match open.last() {
        Some((_, start)) => Err(format!("{}: this bracket never closes", place(*start))),
        None => Ok(Lexed { tokens, block_docs }),
    }
}

/// The length of the token or comment that `rest` starts with.
fn length(rest: &str, first: char) -> Option<usize> {
    let word =
        |text: &str| text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len());
    if let Some(raw) = rest.strip_prefix('r').or(rest.strip_prefix("br")) {
        let hashes = raw.bytes().take_while(|&byte| byte == b'#').count();
        if let Some(body) = raw[hashes..].strip_prefix('"') {
            let close = format!("\"{}", &raw[..hashes]);
            return Some(rest.len() - body.len() + body.find(&close)? + close.len());
        } else if hashes == 1 {
            return Some(2 + word(&rest[2..]));
        }
    }
    Some(match first {
        '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
        '/' if rest.starts_with("/*") => block_comment(rest.as_bytes())?,
        '"' => quoted(rest, '"')?,
        '\'' if rest.starts_with("'\\") || rest.chars().nth(2) == Some('\'') => quoted(rest, '\'')?,
        '\'' => 1 + word(&rest[1..]),
        '-' if rest.starts_with("->") => 2,
        ':' if rest.starts_with("::") => 2,
        _ => word(rest).max(first.len_utf8()),
    })
}

fn quoted(rest: &str, quote: char) -> Option<usize> {
    let mut escaped = false;
    let closes = |&(_, c): &(usize, char)| {
        let was_escaped = escaped;
        escaped = c == '\\' && !was_escaped;
        c == quote && !was_escaped
    };
    Some(rest.char_indices().skip(1).find(closes)?.0 + 1)
}

fn block_comment(bytes: &[u8]) -> Option<usize> {
    let (mut depth, mut at) = (1, 2);
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"/*" => (depth, at) = (depth + 1, at + 2),
            b"*/" => (depth, at) = (depth - 1, at + 2),
            _ => at += 1,
        }
    }
    Some(at)
}

/// Whether `name` is used as a function anywhere within the tokens.
pub fn calls(tokens: &[Token], name: &str) -> bool {
    let used = |pair: &[Token]| match [pair[0].text, pair[1].text] {
        ["::", word] | [word, "("] => word == name,
        _ => false,
    };
    tokens.windows(2).any(used) || tokens.iter().any(|token| calls(&token.inside, name))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn brackets_in_literals_and_comments_do_not_count() {
        let source = r###"a('}', '\'', "\"}", r#""}"#, b'{', &'x y) /* /* } */ } */ r#fn // }"###;
        let tokens = lex(source).unwrap().tokens;
        assert_eq!(Vec::from_iter(tokens.iter().map(|token| token.text)), ["a", "(", "r#fn"]);
    }

    #[test]
    fn any_text_gives_tokens_or_a_line() {
        let parts =
            ["r", "br", "#", "\"", "'", "\\", "/", "*", "(", ")", "{", "}", "한", "\n", "-"];
        let mut random = Random::new(7);
        for _ in 0..50_000 {
            assert!(lex(&random.join(&parts, 9)).err().is_none_or(|e| e.starts_with("line ")));
        }
        assert!(lex(&"(".repeat(100_000)).err().unwrap().contains("levels"));
    }
}
