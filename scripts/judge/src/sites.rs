//! The table of online judges. `scripts/README.md` shows it, with its date and its doubts.

use crate::url::Url;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Stdin,
    LeetCode,
    Programmers,
}

#[derive(Debug)]
pub struct Site {
    pub name: &'static str,
    /// The first part of an id.
    pub prefix: &'static str,
    pub hosts: &'static [&'static str],
    pub style: Style,
    /// The version of the site's compiler.
    pub rust: Option<&'static str>,
    pub edition: &'static str,
    pub flags: &'static [&'static str],
    pub max_source_bytes: Option<usize>,
    pub max_stack_bytes: Option<u64>,
    /// What to pick in the site's list of languages.
    pub language: &'static str,
}

pub const UNKNOWN: Site = Site {
    name: "an unknown judge",
    prefix: "",
    hosts: &[],
    style: Style::Stdin,
    rust: None,
    edition: "2021",
    flags: &["-Copt-level=3"],
    max_source_bytes: None,
    max_stack_bytes: None,
    language: "Rust",
};

pub const SITES: [Site; 8] = [
    Site {
        name: "Baekjoon",
        prefix: "boj",
        hosts: &["acmicpc.net", "boj.kr"],
        rust: Some("1.73"),
        flags: &["-O"],
        max_source_bytes: Some(512 << 10),
        language: "Rust 2021",
        ..UNKNOWN
    },
    Site {
        name: "LeetCode",
        prefix: "leetcode",
        hosts: &["leetcode.com", "leetcode.cn", "leetcode-cn.com"],
        style: Style::LeetCode,
        rust: Some("1.88"),
        edition: "2024",
        flags: &["-Copt-level=2"],
        ..UNKNOWN
    },
    Site {
        name: "Programmers",
        prefix: "programmers",
        hosts: &["programmers.co.kr"],
        style: Style::Programmers,
        edition: "2024",
        language: "JavaScript",
        ..UNKNOWN
    },
    Site {
        name: "Codeforces",
        prefix: "codeforces",
        hosts: &["codeforces.com"],
        rust: Some("1.89"),
        flags: &["-O", "--cfg=ONLINE_JUDGE"],
        max_source_bytes: Some(64 << 10),
        max_stack_bytes: Some(256 << 20),
        language: "Rust 2021",
        ..UNKNOWN
    },
    Site {
        name: "AtCoder",
        prefix: "atcoder",
        hosts: &["atcoder.jp"],
        rust: Some("1.89"),
        edition: "2024",
        max_source_bytes: Some(512 << 10),
        ..UNKNOWN
    },
    Site {
        name: "CSES",
        prefix: "cses",
        hosts: &["cses.fi"],
        rust: Some("1.75"),
        max_source_bytes: Some(128_000),
        ..UNKNOWN
    },
    Site {
        name: "Kattis",
        prefix: "kattis",
        hosts: &["kattis.com"],
        rust: Some("1.85"),
        max_source_bytes: Some(128 << 10),
        ..UNKNOWN
    },
    Site {
        name: "Library Checker",
        prefix: "yosupo",
        hosts: &["judge.yosupo.jp"],
        rust: Some("1.94"),
        edition: "2024",
        max_source_bytes: Some(1 << 20),
        ..UNKNOWN
    },
];

pub fn of(url: &Url) -> &'static Site {
    let serves = |host: &&str| url.host == *host || url.host.ends_with(&format!(".{host}"));
    SITES.iter().find(|site| site.hosts.iter().any(serves)).unwrap_or(&UNKNOWN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_host_matches_by_whole_labels() {
        let name = |url| of(&Url::parse(url).unwrap()).name;
        assert_eq!(name("https://open.kattis.com/problems/a"), "Kattis");
        assert_eq!(name("https://notkattis.com/kattis.com"), UNKNOWN.name);
    }

    #[test]
    fn the_manual_shows_this_table() {
        let manual = std::fs::read_to_string("../README.md").unwrap();
        let (_, table) = manual.split_once("### Judges").unwrap();
        for site in &SITES {
            let row = table.lines().find(|line| line.starts_with(&format!("| {} ", site.name)));
            let facts = [site.hosts[0], site.rust.unwrap_or_default(), site.edition];
            for fact in facts.iter().chain(site.flags) {
                assert!(row.is_some_and(|row| row.contains(fact)), "{}: {fact}", site.name);
            }
        }
    }
}
