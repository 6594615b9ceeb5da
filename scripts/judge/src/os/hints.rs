//! Commands as the user would type them: into a Unix shell or Git Bash, or into cmd or PowerShell.

use super::system::shell::is_cmd;
use std::path::{MAIN_SEPARATOR, Path};

/// Writes `word` so that the user's shell reads it back as one word.
pub fn quote(word: &str) -> String {
    quote_for(is_cmd(), word)
}

fn quote_for(is_cmd: bool, word: &str) -> String {
    let plain = |c: char| c.is_alphanumeric() || "-_./:".contains(c) || is_cmd && c == '\\';
    if !word.is_empty() && word.chars().all(plain) {
        return word.into();
    } else if !is_cmd {
        return format!("'{}'", word.replace('\'', r"'\''"));
    }
    // cmd expands `%` between quotes, and PowerShell `$`. A backslash before a quote would escape it.
    let mut text = String::from('"');
    let close = |text: &mut String| {
        *text += &"\\".repeat(text.len() - text.trim_end_matches('\\').len());
        text.push('"');
    };
    for c in word.chars() {
        if "%$`\"".contains(c) {
            close(&mut text);
            text.extend((c != '"').then_some(c));
            text.push('"');
        } else {
            text.push(c);
        }
    }
    close(&mut text);
    text
}

pub fn quote_path(path: &Path) -> String {
    let (from, to) = if is_cmd() { ('/', "\\") } else { (MAIN_SEPARATOR, "/") };
    quote(&path.to_string_lossy().replace(from, to))
}

/// One of the judge's commands, such as `check`, given the path of the scripts.
pub fn script(folder: &Path, name: &str) -> String {
    match (is_cmd(), name) {
        (false, _) => quote_path(&folder.join(format!("{name}.sh"))),
        (true, "toolchains") => "(in Git Bash) scripts/toolchains.sh".into(),
        (true, _) => format!("{} {name}", quote_path(&folder.join("judge"))),
    }
}

/// A command with a file as its input. PowerShell has no `<`.
pub fn with_input(command: &str, quoted_file: &str) -> String {
    if is_cmd() {
        format!("type {quoted_file} | {command}")
    } else {
        format!("{command} < {quoted_file}")
    }
}

/// A command that shows a long file.
pub fn pager() -> &'static str {
    if is_cmd() { "more" } else { "less -N" }
}

#[test]
fn words_stay_text_in_each_shell() {
    for (word, unix, cmd) in [
        ("예제/a-1.in", "예제/a-1.in", "예제/a-1.in"),
        (r"a\b", r"'a\b'", r"a\b"),
        ("it's & more", r"'it'\''s & more'", "\"it's & more\""),
        (r"a b\", r"'a b\'", r#""a b\\""#),
        ("%PATH%", "'%PATH%'", r#"""%"PATH"%"""#),
        ("a$(b)", "'a$(b)'", r#""a"$"(b)""#),
        ("a\"b", "'a\"b'", r#""a""b""#),
    ] {
        assert_eq!([quote_for(false, word), quote_for(true, word)], [unix, cmd]);
    }
}
