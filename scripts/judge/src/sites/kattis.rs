//! Kattis.

use super::{Address, Site, UNKNOWN};

pub const SITE: Site = Site {
    name: "Kattis",
    prefix: "kattis",
    hosts: &["kattis.com"],
    rust: Some("1.85"),
    max_source_bytes: Some(128 << 10),
    address,
    ..UNKNOWN
};

fn address(path: &[&str], _title: &str) -> Option<Address> {
    match path {
        [.., "problems", slug] | ["problems", slug, _] => Some(Address::Slug(slug.to_string())),
        _ => None,
    }
}
