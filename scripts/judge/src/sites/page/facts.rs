//! The title and the limits on the page of a judge that reads standard input.

use super::{bare, markdown_cells};

const TIME_LABELS: [&str; 4] =
    ["시간 제한", "time limit", "実行時間制限", "ограничение по времени"];
const MEMORY_LABELS: [&str; 4] =
    ["메모리 제한", "memory limit", "メモリ制限", "ограничение по памяти"];
const TIME_UNITS: [(&str, f64); 6] =
    [("ms", 1.0), ("milli", 1.0), ("s", 1000.0), ("초", 1000.0), ("秒", 1000.0), ("сек", 1000.0)];
const MEMORY_UNITS: [(&str, f64); 7] = [
    ("mb", 1.0),
    ("mib", 1.0),
    ("mega", 1.0),
    ("мега", 1.0),
    ("g", 1024.0),
    ("kb", 1.0 / 1024.0),
    ("ki", 1.0 / 1024.0),
];
/// What sites show beside a title, or between it and the limits.
const BADGES: [&str; 15] = [
    "성공",
    "실패",
    "부분",
    "다국어",
    "스페셜 저지",
    "서브태스크",
    "출처",
    "분류",
    "한국어",
    "영어",
    "언어 제한",
    "인터랙티브",
    "Editorial",
    "解説",
    "/",
];

#[derive(Debug, Default, PartialEq)]
pub struct Facts {
    pub title: String,
    pub milliseconds: Option<f64>,
    pub mib: Option<f64>,
}

pub fn read(page: &str) -> Facts {
    let is_rule = |line: &str| markdown_cells(line).is_some_and(|cells| cells.is_empty());
    let lines: Vec<_> =
        page.lines().filter(|line| !line.trim().is_empty() && !is_rule(line)).collect();
    // A label's value is after it on its line, or on the next.
    let find = |labels: &[&str], units: &[(&str, f64)]| {
        lines.iter().enumerate().find_map(|(index, line)| {
            let line = line.to_lowercase();
            let label = labels.iter().find_map(|label| line.find(label))?;
            let below = || amount(&lines.get(index + 1)?.to_lowercase(), units);
            Some((index, amount(&line[label..], units).or_else(below)?))
        })
    };
    let (time, memory) = (find(&TIME_LABELS, &TIME_UNITS), find(&MEMORY_LABELS, &MEMORY_UNITS));
    let limits = time.into_iter().chain(memory).map(|(index, _)| index).min();
    let first_sample = lines.iter().position(|line| super::samples::is_heading(line));
    let heading =
        lines[..first_sample.unwrap_or(lines.len())].iter().find(|line| line.starts_with("# "));
    let title = match limits.filter(|&limits| first_sample.is_none_or(|sample| limits < sample)) {
        _ if heading.is_some() => heading.and_then(|line| as_title(line)),
        Some(limits) => lines[..limits].iter().rev().find_map(|line| as_title(line)),
        None => lines.first().filter(|_| first_sample != Some(0)).and_then(|line| as_title(line)),
    };
    Facts {
        title: title.unwrap_or_default().into(),
        milliseconds: time.map(|(_, value)| value),
        mib: memory.map(|(_, value)| value),
    }
}

/// The first number that one of the units follows.
fn amount(text: &str, units: &[(&str, f64)]) -> Option<f64> {
    let (text, is_digit) = (crate::text::excerpt::cut(text, 200), |c: char| c.is_ascii_digit());
    let mut rest = text.as_str();
    loop {
        rest = &rest[rest.find(is_digit)?..];
        let (number, after) = rest.split_at(rest.find(|c| !is_digit(c) && c != '.')?);
        if let Some((_, scale)) =
            units.iter().find(|(unit, _)| after.trim_start().starts_with(unit))
        {
            return Some(number.parse::<f64>().ok()? * scale);
        }
        rest = after;
    }
}

fn as_title(line: &str) -> Option<&str> {
    let mut title = bare(line);
    while let Some(shorter) = BADGES.iter().find_map(|badge| title.strip_suffix(badge)) {
        title = shorter.trim_end();
    }
    let is_tab = ["Task", "Submit", "Results", "Statistics", "Tests", "Queue"].contains(&title);
    let is_title = !title.is_empty() && title.chars().count() <= 100 && !title.ends_with('.');
    (is_title && !is_tab && !title.contains("://")).then_some(title)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layouts() {
        for page in [
            "9번\n제출\nUp 성공다국어\n한국어\n\n시간 제한\t메모리 제한\t제출\n0.5 초 (추가 시간 없음)\t64 MB\t9",
            "# Up\n\n| 시간 제한 | 메모리 제한 |\n|:--|---|\n| 0.5 초 | 64 MB |",
            "Top\nUp  Editorial\n/\nTime Limit: 0.5 sec / Memory Limit: 64 MiB",
            "Up\ntime limit per test\n0.5 seconds\nmemory limit per test64 megabytes",
            "Up\nSample Input 1\n1\nCPU Time limit 500 ms\nMemory limit 65536 KB",
        ] {
            let facts = Facts { title: "Up".into(), milliseconds: Some(500.0), mib: Some(64.0) };
            assert_eq!(read(page), facts, "{page}");
        }
        assert_eq!(read("예제 입력 1\n1\n예제 출력 1\n2"), Facts::default());
    }
}
