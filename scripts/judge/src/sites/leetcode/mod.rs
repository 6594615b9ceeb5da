//! LeetCode, which calls a function.

pub mod examples;

use crate::sites::{Address, Site, Style, UNKNOWN};

pub const SITE: Site = Site {
    name: "LeetCode",
    prefix: "leetcode",
    hosts: &["leetcode.com", "leetcode.cn", "leetcode-cn.com"],
    style: Style::LeetCode,
    rust: Some("1.88"),
    edition: "2024",
    flags: &["-Copt-level=2"],
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        ["problems", slug, ..] | ["contest", _, "problems", slug, ..] => {
            Some(Address::NumberedSlug(slug.to_string()))
        }
        _ => None,
    }
}
