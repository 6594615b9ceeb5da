//! Built programs, kept by content and never by timestamp.

use super::Recipe;
use crate::problem::Workspace;
use crate::source::Source;
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};

/// The place of one build.
pub struct Entry {
    /// The folder for this file under these flags. It holds only the latest build.
    slot: PathBuf,
    program: PathBuf,
}

impl Entry {
    pub fn new(workspace: &Workspace, source: &Source, recipe: &Recipe) -> Self {
        let slot = digest((&source.name, &recipe.flags, &recipe.rustc.path));
        let slot = workspace.generated().join("cache").join(slot);
        Self { program: slot.join(digest((&source.text, &recipe.rustc.fingerprint))), slot }
    }

    /// Says whether the program was there.
    pub fn fetch(&self, to: &Path) -> bool {
        link(&self.program, to).is_ok()
    }

    /// The cache only saves time, so losing a race for it is no failure.
    pub fn store(&self, built: &Path) {
        let _ = fs::remove_dir_all(&self.slot);
        let _ = fs::create_dir_all(&self.slot).and_then(|()| fs::rename(built, &self.program));
    }
}

pub fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn link(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}
