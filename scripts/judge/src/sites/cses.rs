//! The CSES problem set and its contests.

use super::{Address, Site, UNKNOWN};

pub const SITE: Site = Site {
    name: "CSES",
    prefix: "cses",
    hosts: &["cses.fi"],
    rust: Some("1.75"),
    max_source_bytes: Some(128_000),
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        [_, "task" | "submit" | "view", number] => Address::number(number),
        _ => None,
    }
}
