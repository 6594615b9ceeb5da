//! What a statement says about how outputs are compared, in Korean, English or Japanese.

const ERROR_WORDS: [&str; 5] =
    ["오차", "誤差", "absolute or relative", "absolute error", "relative error"];
/// These speak of an error only where outputs have a decimal point.
const WEAK_ERROR_WORDS: [&str; 7] =
    ["error", "precision", "accura", "toleran", "within", "differ", "정확도"];
/// How many characters from such a word the tolerance may stand.
const REACH: usize = 120;

const ANY_CASE: [&str; 12] = [
    "in any case (",
    "answer in any case",
    "letter in any case",
    "\" in any case",
    "in any register",
    "in arbitrary case",
    "capitalization doesn",
    "checker is case-insensitive",
    "judge is case-insensitive",
    "대소문자는 상관없이 정답",
    "대소문자 구분 없이 정답",
    "大文字と小文字を区別せず",
];
const MANY_ANSWERS: [&str; 24] = [
    "print any",
    "output any",
    "return any",
    "any of them will",
    "any of them is ",
    "any one of them",
    "any such",
    "any valid",
    "any will be accepted",
    "may print them in any order",
    "아무거나",
    "아무 거나",
    "아무것이나",
    "아무 것이나",
    "그 중 하나만 출력",
    "그중 하나만 출력",
    "임의의 하나",
    "どれを出力",
    "いずれを出力",
    "どちらを出力",
    "どれでも正",
    "いずれでも正",
    "どの順で出力",
    "любой из них",
];
const INTERACTIVE: [&str; 5] = [
    "is an interactive",
    "problem is interactive",
    "인터랙티브 문제",
    "インタラクティブな問題",
    "対話式",
];

#[derive(Debug, Default, PartialEq)]
pub struct Wording {
    pub tolerance: Option<f64>,
    /// It allows an error, whether or not its size could be read.
    pub allows_error: bool,
    pub any_case: bool,
    pub many_answers: bool,
    pub interactive: bool,
}

pub fn read(statement: &str, has_decimals: bool) -> Wording {
    let text = statement.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    let weak = WEAK_ERROR_WORDS.iter().filter(|_| has_decimals);
    let mut places = ERROR_WORDS.iter().chain(weak).flat_map(|word| text.match_indices(word));
    Wording {
        tolerance: places.find_map(|(at, _)| tolerance_near(&text, at)),
        allows_error: has_decimals && says(&ERROR_WORDS),
        any_case: says(&ANY_CASE) || frees_case_of_output(&text),
        many_answers: says(&MANY_ANSWERS),
        interactive: says(&INTERACTIVE),
    }
}

/// "출력은 대소문자를 구분하지 않는다" frees the output. The same words about the input do not.
fn frees_case_of_output(text: &str) -> bool {
    text.split(['.', '。']).any(|sentence| {
        let has = |words: &[&str]| words.iter().any(|word| sentence.contains(word));
        has(&["대소문자", "大文字", "case-insensitive", "case insensitive"])
            && has(&[
                "구분하지 않",
                "구별하지 않",
                "상관없",
                "상관 없",
                "区別しません",
                "区別されません",
                "区別しない",
                "問いません",
                "insensitive",
            ])
            && has(&[
                "출력은",
                "출력의",
                "채점",
                "정답",
                "出力は",
                "出力の",
                "判定",
                "output is",
                "answer is",
            ])
    })
}

/// The first tolerance after the word at `at`, or else the last before it, within its sentence.
fn tolerance_near(text: &str, at: usize) -> Option<f64> {
    let after: String = text[at..].chars().take(REACH).collect();
    let start = text[..at].char_indices().rev().take(REACH).last().map_or(at, |(start, _)| start);
    let after = after.split(". ").next()?.split('。').next()?;
    let before = text[start..at].rsplit(". ").next()?.rsplit('。').next()?;
    tolerances(after).first().copied().or(tolerances(before).pop())
}

/// Reads 10^{-6} however a formula was copied, 1e-6, and 0.001.
fn tolerances(text: &str) -> Vec<f64> {
    let plain = |c| match "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().position(|digit| digit == c) {
        Some(digit) => char::from(b'0' + digit as u8),
        None if "−–⁻".contains(c) => '-',
        None => c,
    };
    let text: String = text.chars().filter(|c| !" ^{}()\\$".contains(*c)).map(plain).collect();
    let mut found = Vec::new();
    for (at, _) in text.match_indices(|c: char| c.is_ascii_digit()) {
        if text[..at].ends_with(|c: char| c.is_ascii_digit() || c == '.') {
            continue;
        }
        let length = text[at..].find(|c: char| !c.is_ascii_digit() && c != '.');
        let (number, rest) = text[at..].split_at(length.unwrap_or(text.len() - at));
        let value = match (number, rest.strip_prefix('-'), rest.strip_prefix("e-")) {
            ("10", Some(digits), _) => format!("{}e-{}", factor(&text[..at]), exponent(digits)),
            (_, _, Some(digits)) => format!("{number}e-{}", exponent(digits)),
            _ if rest.starts_with('%') => format!("{number}e-2"),
            _ => number.trim_end_matches('.').into(),
        };
        found.extend(value.parse::<f64>().ok().filter(|&value| value > 0.0 && value < 1.0));
    }
    found
}

/// The 5 of 5 × 10^-3.
fn factor(before: &str) -> &str {
    let stem =
        ["×", "times", "cdot", "⋅", "·", "*"].iter().find_map(|sign| before.strip_suffix(sign));
    let digit = stem.and_then(|stem| stem.get(stem.len().checked_sub(1)?..));
    digit.filter(|digit| digit.parse::<u8>().is_ok()).unwrap_or("1")
}

/// A formula is often copied twice in a row, so "610" is a 6 and the start of the next 10.
fn exponent(digits: &str) -> &str {
    let two = digits.get(..2).filter(|two| two.parse::<u8>().is_ok_and(|n| n <= 18));
    two.or(digits.get(..1)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tolerance_is_read_in_any_spelling() {
        for (statement, tolerance) in [
            ("N은 10-1개다. 절대/상대 오차는 10-9까지 괜찮다.", 1e-9),
            ("10⁻⁴ 이하의 오차는 괜찮다.", 1e-4),
            ("相対誤差は 10 \n−6\n 以下にせよ。", 1e-6),
            ("Keep the absolute error below $10^{-12}$.", 1e-12),
            ("Keep the relative error under 10−610^{-6}10−6.", 1e-6),
            ("Be within 0.001 of the truth.", 1e-3),
            ("An error of 5 \\times 10^{-3} is fine.", 5e-3),
            ("The precision is 1E-7", 1e-7),
        ] {
            assert_eq!(read(statement, true).tolerance, Some(tolerance), "{statement}");
        }
    }

    #[test]
    fn ordinary_words_ask_for_nothing() {
        let statement =
            "In any case, an error costs 0.5 points. 단어는 대소문자를 구분하지 않는다.";
        assert_eq!(read(statement, false), Wording::default());
        assert!(read("출력은 대소문자를 구분하지 않는다.", false).any_case);
        assert!(read("出力の大文字と小文字は区別しません。", false).any_case);
    }
}
