//! Programmers, which calls a function and has no Rust.

pub mod table;

use crate::sites::{Address, Site, Style, UNKNOWN};

pub const SITE: Site = Site {
    name: "Programmers",
    prefix: "programmers",
    hosts: &["programmers.co.kr"],
    style: Style::Programmers,
    edition: "2024",
    language: "JavaScript",
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        [.., "lessons", number] | [.., "lessons", number, _] => Address::number(number),
        _ => None,
    }
}
