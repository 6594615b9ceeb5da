//! A compiler, and the flags to give it.

use super::toolchain::Rustc;
use crate::os;
use crate::problem::header::Header;

#[derive(Clone)]
pub struct Recipe {
    pub rustc: Rustc,
    pub flags: Vec<String>,
}

impl Recipe {
    /// The edition and flags of the problem's judge.
    pub fn new(rustc: Rustc, header: &Header) -> Self {
        let mut flags = vec![format!("--edition={}", header.edition())];
        // The standard library's debugging information is nine tenths of a program.
        flags.push("-Cstrip=debuginfo".into());
        flags.extend(header.site().flags.iter().map(|&flag| flag.into()));
        if !rustc.is_users {
            flags.extend(os::LINKER_FLAGS.iter().map(|&flag| flag.into()));
        }
        flags.extend(os::stack_flags(header.stack(), &rustc.description));
        Self { rustc, flags }
    }

    pub fn with(&self, flags: &[&str]) -> Self {
        let mut recipe = self.clone();
        recipe.flags.extend(flags.iter().map(|&flag| flag.into()));
        recipe
    }

    pub fn for_debugger(&self) -> Self {
        let mut recipe = self.with(&["-g"]);
        recipe.flags.retain(|flag| {
            !["-O", "-Copt-level", "-Cstrip", "-Clink-arg=/DEBUG"]
                .iter()
                .any(|start| flag.starts_with(start))
        });
        recipe
    }

    /// With overflow checks alone, which change nothing else about a program.
    pub fn overflow_checked(&self) -> Self {
        self.with(&["-Coverflow-checks=on"])
    }

    pub fn checked(&self) -> Self {
        self.with(&["-Coverflow-checks=on", "-Cdebug-assertions=on"])
    }
}
