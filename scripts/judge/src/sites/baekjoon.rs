//! Baekjoon Online Judge.

use super::identity::is_number;
use super::{Address, Site, UNKNOWN};

pub const SITE: Site = Site {
    name: "Baekjoon",
    prefix: "boj",
    hosts: &["acmicpc.net", "boj.kr"],
    rust: Some("1.73"),
    flags: &["-O"],
    max_source_bytes: Some(512 << 10),
    language: "Rust 2021",
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        ["problem" | "submit", number, ..] | [number] if is_number(number) => {
            Address::number(number)
        }
        _ => None,
    }
}
