//! The samples on the page of a judge that reads standard input.

use super::{bare, is_fence};

const INPUTS: [&str; 5] = ["예제 입력", "sample input", "入力例", "example input", "input example"];
const OUTPUTS: [&str; 5] =
    ["예제 출력", "sample output", "出力例", "example output", "output example"];
const COPY: [&str; 3] = ["복사", "copy", "скопировать"];
/// Headings that end a sample.
const ENDS: [&str; 22] = [
    "힌트",
    "출처",
    "알고리즘 분류",
    "노트",
    "채점 및 기타 정보",
    "시간 제한",
    "메모리 제한",
    "메모",
    "비슷한 문제",
    "note",
    "notes",
    "hint",
    "source",
    "explanation",
    "sample explanation",
    "constraints",
    "scoring",
    "problem statement",
    "submit",
    "footer",
    "примечание",
    "解説",
];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Heading {
    Input,
    Output,
    /// Kattis copies "Sample Input 1" and "Sample Output 1" as one line.
    Both,
    /// Under it, a plain "Input" or "Output" starts a sample.
    Examples,
    End,
}

#[derive(Debug, Default, PartialEq)]
pub struct Samples {
    /// Inputs and outputs.
    pub pairs: Vec<(String, String)>,
    pub notes: Vec<String>,
}

pub fn is_heading(line: &str) -> bool {
    heading(line, false).is_some_and(|heading| heading != Heading::End)
}

fn heading(line: &str, in_examples: bool) -> Option<Heading> {
    let lower = bare(line).to_lowercase();
    let mut name = lower.as_str();
    name = COPY.iter().find_map(|word| name.strip_suffix(word)).unwrap_or(name);
    name = name.trim_end_matches(|c: char| c.is_ascii_digit() || " \t#:*".contains(c));
    Some(match name {
        _ if INPUTS.contains(&name) => Heading::Input,
        _ if OUTPUTS.contains(&name) => Heading::Output,
        _ if name.starts_with("sample input") && name.ends_with("sample output") => Heading::Both,
        "input" | "входные данные" if in_examples => Heading::Input,
        "output" | "выходные данные" if in_examples => Heading::Output,
        "example" | "examples" | "sample" | "samples" | "пример" | "примеры" => {
            Heading::Examples
        }
        // In lower case, an English word is more likely part of a sample.
        _ if ENDS.contains(&name) && !bare(line).starts_with(char::is_lowercase) => Heading::End,
        _ => return None,
    })
}

struct Section<'a> {
    heading: Heading,
    line: usize,
    body: Vec<&'a str>,
}

fn sections(page: &str) -> Vec<Section<'_>> {
    let (mut sections, mut in_examples, mut in_fence) = (Vec::<Section>::new(), false, false);
    for (number, line) in (1..).zip(page.lines()) {
        in_fence ^= is_fence(line);
        // An input runs to its output, whatever words it holds.
        let in_input = sections.last().is_some_and(|section| section.heading == Heading::Input);
        let heading = heading(line, in_examples).filter(|&heading| {
            !(in_fence || in_input && matches!(heading, Heading::End | Heading::Examples))
        });
        match (heading, sections.last_mut()) {
            (Some(heading), _) => {
                in_examples =
                    heading == Heading::Examples || in_examples && heading != Heading::End;
                sections.push(Section { heading, line: number, body: Vec::new() });
            }
            (None, Some(section)) => section.body.push(line),
            (None, None) => {}
        }
    }
    sections.retain(|section| !matches!(section.heading, Heading::End | Heading::Examples));
    sections
}

pub fn read(page: &str) -> Result<Samples, String> {
    let mut sections = sections(page);
    // What stands under every heading alike belongs to the layout, not to the samples.
    let is_furniture =
        |line: &&str| line.trim().is_empty() || COPY.contains(&&*line.trim().to_lowercase());
    let furniture = sections.iter().filter(|section| !section.body.iter().all(is_furniture));
    let furniture =
        furniture.map(|section| section.body.iter().take_while(|l| is_furniture(l)).count()).min();
    for section in &mut sections {
        section.body.drain(..furniture.unwrap_or(usize::MAX).min(section.body.len()));
    }

    let (mut samples, mut sections) = (Samples::default(), sections.iter().peekable());
    while let Some(section) = sections.next() {
        let place = format!("the page, line {}", section.line);
        let (input, output) = match section.heading {
            Heading::Input => {
                let output = sections.next_if(|next| next.heading == Heading::Output);
                let output = output.ok_or(format!(
                    "{place}: this sample input has no output; copy the whole page"
                ))?;
                (&section.body[..], &output.body[..])
            }
            Heading::Both => match paragraphs(&section.body)[..] {
                [input, output] => (input, output),
                _ => {
                    return Err(format!(
                        "{place}: the input cannot be told from the output; put \"Sample Output\" on a line between them"
                    ));
                }
            },
            _ => {
                return Err(format!(
                    "{place}: this sample output has no input; copy the whole page"
                ));
            }
        };
        let name = format!("sample-{}.out", samples.pairs.len() + 1);
        let output = fenced(output)
            .unwrap_or_else(|| without_explanation(output, &name, &mut samples.notes));
        let pair = (text(fenced(input).unwrap_or(input)), text(output));
        // AtCoder's page can hold its samples twice, once in each language.
        if !samples.pairs.contains(&pair) {
            samples.pairs.push(pair);
        }
    }
    if samples.pairs.is_empty() {
        return Err("the page has no sample under a heading such as \"예제 입력 1\" or \"Sample Input 1\". \
                    Copy the whole page, or give none and add the cases yourself".into());
    }
    Ok(samples)
}

fn fenced<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let open =
        lines.iter().position(|line| !line.trim().is_empty()).filter(|&i| is_fence(lines[i]))?;
    lines[open + 1..].split(|line| is_fence(line)).next()
}

fn paragraphs<'a>(lines: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    lines.split(|line| line.trim().is_empty()).filter(|paragraph| !paragraph.is_empty()).collect()
}

fn text(lines: &[&str]) -> String {
    let end = lines.iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
    lines[..end].iter().map(|line| format!("{line}\n")).collect()
}

/// A blank line may be part of an output, or come before an explanation. Either way, says so.
fn without_explanation<'a>(
    lines: &'a [&'a str],
    name: &str,
    notes: &mut Vec<String>,
) -> &'a [&'a str] {
    let is_blank = |index: usize| lines[index].trim().is_empty();
    let starts: Vec<_> = (1..lines.len()).filter(|&i| is_blank(i - 1) && !is_blank(i)).collect();
    let Some(&cut) = starts
        .iter()
        .find(|&&start| is_explanation(paragraphs(&lines[start..])[0], &lines[..start]))
    else {
        notes.extend(
            starts.first().map(|_| {
                format!("{name} keeps the text after a blank line; check that it is output")
            }),
        );
        return lines;
    };
    let start = crate::text::excerpt::cut(lines[cut].trim(), 30);
    notes.push(format!("{name} ends before {start:?}, taken for an explanation"));
    &lines[..cut]
}

/// Whether a paragraph shows a sign of prose that the output before it does not.
fn is_explanation(paragraph: &[&str], output: &[&str]) -> bool {
    fn is_asian(line: &str) -> bool {
        line.contains(|c: char| c.is_alphabetic() && c > '\u{2fff}')
    }
    fn is_word(word: &&str) -> bool {
        word.len() > 1 && word.starts_with(char::is_alphabetic) && word.contains(char::is_lowercase)
    }
    let signs: [fn(&str) -> bool; 5] = [
        is_asian,
        |line| is_asian(line) && line.ends_with(['.', '。']),
        |line| line.split(' ').filter(is_word).count() >= 4,
        |line| line.trim().contains(' ') && line.ends_with(['.', ':']) && !line.ends_with(" ."),
        |line| line.starts_with("## ") && line.contains(char::is_alphabetic),
    ];
    let shows =
        |lines: &[&str], sign: fn(&str) -> bool| lines.iter().any(|line| sign(line.trim_end()));
    // "Case 2: none." goes on from "Case 1: 5".
    let opening =
        |line: &str| line.split_once(' ').map(|(word, _)| word).filter(is_word).map(String::from);
    let goes_on = opening(paragraph[0])
        .is_some_and(|word| output.iter().any(|line| opening(line).as_ref() == Some(&word)));
    !goes_on && signs.into_iter().any(|sign| shows(paragraph, sign) && !shows(output, sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(page: &str) -> Vec<(String, String)> {
        read(page).unwrap().pairs
    }

    #[test]
    fn layouts() {
        for page in [
            "입력\n수\n예제 입력 1 복사 \n  1\n\n2\n예제 출력 1  복사\n *\n\n별이 하나다.\n\n힌트\n3",
            "## 예제 입력 1\n\n```text\n  1\n\n2\n```\n\n## 예제 출력 1\n\n```\n *\n```\nOne.\n## 출처",
            "Input\nN\nSample Input 1Copy\nCopy\n  1\n\n2\nSample Output 1Copy\nCopy\n *\n\nIt is one star.",
            "Input\nN\nExamples\nInputCopy\n  1\n\n2\nOutputCopy\n *\nNote\nOne star",
            "Example\nInput:\n\n  1\n\n2\nOutput:\n\n *\n",
            "入力例 1\n  1\n\n2\n出力例 1\n *\n\n星です。\nSample Input 1\n  1\n\n2\nSample Output 1\n *",
        ] {
            assert_eq!(pairs(page), [("  1\n\n2\n".into(), " *\n".into())], "{page}");
        }
        assert_eq!(
            pairs("Sample Input 1\tSample Output 1\n1\n\n2\n"),
            [("1\n".into(), "2\n".into())]
        );
    }

    #[test]
    fn a_sample_may_be_empty_or_hold_headings() {
        let page = "예제 입력 1\n예제 출력 1\nnote\n예제 입력 2\nHint\n예제 출력 2\n\n출처\n대회";
        assert_eq!(pairs(page), [("".into(), "note\n".into()), ("Hint\n".into(), "".into())]);
    }

    #[test]
    fn a_blank_line_within_an_output_is_kept_and_pointed_out() {
        let output = "Case 1: 5\n\nCase 2: there is no way.\n";
        let samples = read(&format!("Sample Input\n2\nSample Output\n{output}")).unwrap();
        assert_eq!((&*samples.pairs[0].1, samples.notes.len()), (output, 1));
    }

    #[test]
    fn an_explanation_may_start_like_the_output() {
        for (output, explanation) in [
            ("12", "12 is even."),
            ("7", "7 = 3 + 4\n위와 같다"),
            ("12", "4 × 3 = 12."),
            ("예", "예를 들면 이렇다."),
            ("# .\n\n. .", "Two grids are drawn"),
        ] {
            let page = format!("예제 입력 1\n1\n예제 출력 1\n{output}\n\n{explanation}");
            assert_eq!(pairs(&page)[0].1, format!("{output}\n"));
        }
    }

    #[test]
    fn half_a_sample_is_refused() {
        assert!(read("x\n예제 입력 1\n1").unwrap_err().contains("line 2"));
        assert!(read("예제 출력 1\n1").unwrap_err().contains("no input"));
        assert!(
            read("Sample Input 1 Sample Output 1\n1\n2").unwrap_err().contains("cannot be told")
        );
        assert!(read("Just prose").unwrap_err().contains("no sample"));
    }
}
