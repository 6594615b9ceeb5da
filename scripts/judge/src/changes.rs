//! Noticing which problems have changed on disk.
//!
//! A change is whatever two scans disagree on, so it does not matter how an editor saves. On Linux,
//! inotify says when to scan. Scans also come by the clock, more rarely the more they cost.

use crate::cases;
use crate::process::sys;
use crate::workspace::Workspace;
use std::collections::BTreeMap;
use std::fs::File;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::os::fd::AsRawFd;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(60);
/// A save is several steps. It is over when nothing has happened for this long.
const SETTLE: Duration = Duration::from_millis(15);

pub struct Changes<'a> {
    workspace: &'a Workspace,
    /// The problems to watch, or all.
    only: Option<&'a [String]>,
    /// A file that counts as part of each.
    extra: Option<PathBuf>,
    notifier: Option<File>,
    last: BTreeMap<String, u64>,
    next_scan: Instant,
}

impl<'a> Changes<'a> {
    pub fn new(
        workspace: &'a Workspace,
        only: Option<&'a [String]>,
        extra: Option<PathBuf>,
    ) -> Self {
        let (last, next_scan) = (BTreeMap::new(), Instant::now());
        let mut changes = Self { workspace, only, extra, notifier: notifier(), last, next_scan };
        changes.last = changes.scan();
        changes
    }

    /// Waits for a change, and gives the problems that it touched. Nothing, after a signal.
    pub fn wait(&mut self) -> Option<Vec<String>> {
        while !sys::signal_caught() {
            if self.notified(POLL) {
                (0..6).take_while(|_| self.notified(SETTLE)).count();
            } else if Instant::now() < self.next_scan {
                continue;
            }
            let now = self.scan();
            let changed = now.iter().filter(|(id, state)| self.last.get(*id) != Some(state));
            let changed: Vec<_> = changed.map(|(id, _)| id.clone()).collect();
            self.last = now;
            if !changed.is_empty() {
                return Some(changed);
            }
        }
        None
    }

    fn notified(&mut self, wait: Duration) -> bool {
        let fds = Vec::from_iter(self.notifier.as_ref().map(File::as_raw_fd));
        sys::readable(&fds, wait) == [true]
            && self.notifier.as_mut().is_some_and(|file| file.read(&mut [0; 1 << 14]).is_ok())
    }

    fn scan(&mut self) -> BTreeMap<String, u64> {
        let (start, mut all_watched) = (Instant::now(), true);
        let mut enter = |folder: &Path| {
            all_watched &=
                !folder.exists() || self.notifier.as_ref().is_some_and(|n| watch(n, folder));
        };
        ["bins", "testcases"].iter().for_each(|name| enter(&self.workspace.root.join(name)));
        self.extra.iter().filter_map(|file| file.parent()).for_each(&mut enter);
        let ids = self.only.map_or_else(|| self.workspace.ids().unwrap_or_default(), <[_]>::to_vec);
        let mut states = BTreeMap::new();
        for id in ids {
            let solution = self.workspace.solution(&id);
            solution.ancestors().skip(1).take(2).for_each(&mut enter);
            let mut files =
                cases::files(&self.workspace.testcases(&id), &mut enter).unwrap_or_default();
            files.retain(|path| matters(path));
            let mut state = DefaultHasher::new();
            for path in files.iter().chain([&solution]).chain(&self.extra) {
                let facts = path.metadata().map(|m| (m.ino(), m.len(), m.ctime(), m.ctime_nsec()));
                (path, facts.ok()).hash(&mut state);
            }
            states.insert(id, state.finish());
        }
        let cost = start.elapsed();
        self.next_scan = start + if all_watched { (300 * cost).max(8 * POLL) } else { 30 * cost };
        states
    }
}

/// Cases and referees count; an editor's backups do not.
fn matters(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let stem = name.trim_end_matches(".rs");
    cases::classify(&name).is_some() || stem == "checker" || stem == "interactor"
}

#[cfg(target_os = "linux")]
use sys::linux::{notifier, watch};

#[cfg(not(target_os = "linux"))]
fn notifier() -> Option<File> {
    None
}

#[cfg(not(target_os = "linux"))]
fn watch(_: &File, _: &Path) -> bool {
    false
}
