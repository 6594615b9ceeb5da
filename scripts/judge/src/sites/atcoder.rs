//! AtCoder.

use super::{Address, Site, UNKNOWN};

pub const SITE: Site = Site {
    name: "AtCoder",
    prefix: "atcoder",
    hosts: &["atcoder.jp"],
    rust: Some("1.89"),
    edition: "2024",
    max_source_bytes: Some(512 << 10),
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        [.., "tasks", task] => Address::number(task),
        _ => None,
    }
}
