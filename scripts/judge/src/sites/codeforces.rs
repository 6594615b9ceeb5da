//! Codeforces.

use super::identity::Title;
use super::{Address, Site, UNKNOWN};

pub const SITE: Site = Site {
    name: "Codeforces",
    prefix: "codeforces",
    hosts: &["codeforces.com"],
    rust: Some("1.89"),
    flags: &["-O", "--cfg=ONLINE_JUDGE"],
    max_source_bytes: Some(64 << 10),
    max_stack_bytes: Some(256 << 20),
    language: "Rust 2021",
    address,
    ..UNKNOWN
};

fn address(path: &[&str], title: &str) -> Option<Address> {
    match path {
        ["problemset", "problem", contest, index]
        | [.., "contest" | "gym", contest, "problem", index] => {
            Address::number(&format!("{contest}{index}"))
        }
        // A page with all of a contest's problems.
        ["contest" | "gym", contest, "problems"] => {
            let index = Title::split(title).index?.to_lowercase();
            Address::number(&format!("{contest}{index}"))
        }
        _ => None,
    }
}
