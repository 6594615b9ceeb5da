//! Built programs, kept by content and never by timestamp.
//!
//! Each file has a slot for each set of flags, which holds only its latest build. The cache only saves
//! time, so no failure to write to it, or lost race for it, is an error.

use super::Recipe;
use super::compile::Compiled;
use crate::base::scratch::Scratch;
use crate::os;
use crate::problem::Workspace;
use crate::source::Source;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::SystemTime;

/// Past this, the slots that were built longest ago go.
const MAX_BYTES: u64 = 768 << 20;
/// A long session trims the cache after so many builds, and not only at its end.
const BUILDS_PER_TRIM: u32 = 100;
/// The file in a slot that names its source.
const OWNER: &str = "source";

pub struct Cache {
    root: Arc<Path>,
    folder: PathBuf,
    builds: AtomicU32,
}

/// The place of one build.
pub struct Entry {
    slot: PathBuf,
    program: PathBuf,
}

/// A folder that stays from one build of a file to the next, as an incremental build needs.
pub struct Desk {
    pub folder: PathBuf,
    _claim: Scratch,
}

impl Desk {
    pub fn clear(&self) {
        let _ = fs::remove_dir_all(&self.folder);
    }
}

impl Cache {
    pub fn new(workspace: &Workspace) -> Self {
        let folder = workspace.generated().join("cache");
        Self { root: workspace.root.clone(), folder, builds: AtomicU32::new(0) }
    }

    pub fn entry(&self, source: &Source, recipe: &Recipe) -> Entry {
        let slot = self.folder.join(digest((&source.name, &recipe.flags, recipe.rustc.version())));
        Entry { program: slot.join(digest((&source.text, &recipe.rustc.description))), slot }
    }

    pub fn store(&self, entry: &Entry, source_name: &str, compiled: &Compiled) {
        for earlier in entries(&entry.slot).filter(|path| !path.ends_with(OWNER)) {
            let _ = fs::remove_file(earlier);
        }
        let _ = entry.fill(source_name, compiled);
        if (self.builds.fetch_add(1, Relaxed) + 1).is_multiple_of(BUILDS_PER_TRIM) {
            self.trim(MAX_BYTES);
        }
    }

    /// A short text that is slow to find out, and is the same while `key` is.
    pub fn remember(
        &self,
        name: &str,
        key: impl Hash,
        find: impl FnOnce() -> Option<String>,
    ) -> Option<String> {
        let (path, key) = (self.folder.join(name), digest(key));
        let stored = fs::read_to_string(&path).unwrap_or_default();
        // The key stands at both ends, so that half a file is never taken for a whole one.
        if let Some(text) = stored.strip_prefix(&key).and_then(|rest| rest.strip_suffix(&key)) {
            return Some(text.into());
        }
        let text = find()?;
        let _ = fs::create_dir_all(&self.folder)
            .and_then(|()| fs::write(path, [&*key, &text, &key].concat()));
        Some(text)
    }

    /// Removes the builds of files that are gone, and then the oldest, until the rest fit.
    fn trim(&self, max_bytes: u64) {
        let mut slots = Vec::new();
        for path in entries(&self.folder).filter(|path| path.is_dir()) {
            match Slot::read(&path, &self.root) {
                Some(slot) => slots.push(slot),
                None => _ = fs::remove_dir_all(path),
            }
        }
        slots.sort_by_key(|slot| std::cmp::Reverse(slot.built));
        let mut total = 0;
        for slot in slots {
            total += slot.bytes;
            if total > max_bytes {
                let _ = fs::remove_dir_all(slot.path);
            }
        }
    }
}

impl Drop for Cache {
    fn drop(&mut self) {
        if *self.builds.get_mut() > 0 {
            self.trim(MAX_BYTES);
        }
    }
}

struct Slot {
    path: PathBuf,
    built: SystemTime,
    bytes: u64,
}

impl Slot {
    /// Gives nothing for a slot whose source is gone.
    fn read(path: &Path, root: &Path) -> Option<Self> {
        let mut owner = File::open(path.join(OWNER)).ok()?;
        let built = owner.metadata().ok()?.modified().ok()?;
        root.join(io::read_to_string(&mut owner).ok()?).metadata().ok()?;
        Some(Self { path: path.into(), built, bytes: bytes_in(path) })
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn bytes_in(folder: &Path) -> u64 {
    let bytes = |path: PathBuf| match path.symlink_metadata() {
        Ok(facts) if facts.is_dir() => bytes_in(&path),
        facts => facts.map_or(0, |facts| facts.len()),
    };
    entries(folder).map(bytes).sum()
}

impl Entry {
    /// Says whether the program was there.
    pub fn fetch(&self, to: &Path) -> bool {
        link(&self.program, to).is_ok()
    }

    pub fn is_built(&self) -> bool {
        self.program.exists()
    }

    /// Gives nothing while another run has it. If two ask at once, both may go without.
    pub fn claim_desk(&self, source_name: &str) -> Option<Desk> {
        let claims = self.slot.join("claims");
        Scratch::sweep(&claims, os::is_running);
        let claim = Scratch::folder_in(&claims).ok()?;
        fs::write(self.slot.join(OWNER), source_name).ok()?;
        (entries(&claims).count() == 1)
            .then(|| Desk { folder: self.slot.join("desk"), _claim: claim })
    }

    pub fn warnings(&self) -> Vec<u8> {
        fs::read(self.program.with_extension("txt")).unwrap_or_default()
    }

    fn fill(&self, source_name: &str, compiled: &Compiled) -> io::Result<()> {
        fs::create_dir_all(&self.slot)?;
        fs::write(self.slot.join(OWNER), source_name)?;
        if !compiled.warnings.is_empty() {
            fs::write(self.program.with_extension("txt"), &compiled.warnings)?;
        }
        os::rename(&compiled.program, &self.program)
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn link(from: &Path, to: &Path) -> io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

#[test]
fn trimming_keeps_the_newest_builds_of_files_that_exist() {
    use crate::base::scratch;
    let root = Scratch::folder_in(&std::env::temp_dir()).unwrap();
    let cache = Cache::new(&Workspace::at(&root).unwrap());
    scratch::write(&root.join("a.rs"), "").unwrap();
    for (age, (slot, source)) in (0..).zip([("gone", "b.rs"), ("new", "a.rs"), ("old", "a.rs")]) {
        let owner = cache.folder.join(slot).join(OWNER);
        scratch::write(&owner, source).unwrap();
        scratch::write(&owner.with_file_name("program"), [0; 100]).unwrap();
        let built = SystemTime::now() - std::time::Duration::from_secs(100 * age);
        File::options().write(true).open(owner).unwrap().set_modified(built).unwrap();
    }
    cache.trim(150);
    assert_eq!(Vec::from_iter(entries(&cache.folder)), [cache.folder.join("new")]);
}
