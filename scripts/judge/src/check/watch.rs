//! Checking again whenever a problem changes on disk.
//!
//! A change is whatever two scans disagree on, so it does not matter how an editor saves. Where it
//! can, the system says when to scan. Scans also come by the clock, more rarely the more they cost.

use crate::os::{self, Notifier};
use crate::problem::{Place, Workspace};
use crate::process;
use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(60);
/// A save is several steps. It is over when nothing has happened for this long.
const SETTLE: Duration = Duration::from_millis(15);
const MAX_STEPS: usize = 6;

pub struct Watch<'a> {
    workspace: &'a Workspace,
    /// The problems to watch, or all.
    only: Option<&'a [Place]>,
    /// A file that counts as part of each.
    extra: Option<PathBuf>,
    notifier: Notifier,
    /// A digest of each problem's files, by id.
    last: BTreeMap<String, u64>,
    next_scan: Instant,
}

impl<'a> Watch<'a> {
    pub fn new(workspace: &'a Workspace, only: Option<&'a [Place]>, extra: Option<&Path>) -> Self {
        os::catch_signals();
        let mut watch = Self {
            workspace,
            only,
            extra: extra.and_then(|file| std::path::absolute(file).ok()),
            notifier: Notifier::new(),
            last: BTreeMap::new(),
            next_scan: Instant::now(),
        };
        watch.last = watch.scan();
        watch
    }

    /// Calls `check` on `first`, and then after each change, until a signal comes. A change cancels
    /// the check in hand, so a fix never waits for the time limits of its bug.
    pub fn run(mut self, first: Vec<Place>, check: &(dyn Fn(&[Place]) + Sync)) {
        let mut due = Some(first);
        while let Some(places) = due {
            process::set_cancelled(false);
            due = std::thread::scope(|scope| {
                scope.spawn(|| check(&places));
                let next = self.wait();
                process::set_cancelled(true);
                next
            });
        }
    }

    /// Waits for a change, and gives the problems to check. Nothing, after a signal.
    fn wait(&mut self) -> Option<Vec<Place>> {
        while !os::signal_caught() {
            if self.notifier.wait(POLL) {
                self.let_settle();
            } else if Instant::now() < self.next_scan {
                continue;
            }
            let now = self.scan();
            let mut changed = Vec::new();
            for (id, state) in &now {
                if self.last.get(id) != Some(state) {
                    changed.push(self.workspace.place(id));
                }
            }
            // A contest arrives as several problems that hold only the template.
            changed.retain(|place| self.only.is_some() || !place.is_untouched());
            self.last = now;
            if !changed.is_empty() {
                return Some(self.only.map_or(changed, <[_]>::to_vec));
            }
        }
        None
    }

    fn let_settle(&mut self) {
        for _ in 0..MAX_STEPS {
            if !self.notifier.wait(SETTLE) {
                break;
            }
        }
    }

    fn scan(&mut self) -> BTreeMap<String, u64> {
        let start = Instant::now();
        let mut hears_all = true;
        let mut enter =
            |folder: &Path| hears_all &= !folder.exists() || self.notifier.watch(folder);
        for home in self.workspace.homes() {
            enter(&home);
        }
        if let Some(folder) = self.extra.as_ref().and_then(|file| file.parent()) {
            enter(folder);
        }
        let places = match self.only {
            Some(places) => places.to_vec(),
            None => self.workspace.places().unwrap_or_default(),
        };
        let mut states = BTreeMap::new();
        for place in places {
            let mut state = DefaultHasher::new();
            for path in place.judged_files(&mut enter).iter().chain(&self.extra) {
                (path, os::change_stamp(path)).hash(&mut state);
            }
            states.insert(place.id, state.finish());
        }
        let cost = start.elapsed();
        self.next_scan = start + if hears_all { (300 * cost).max(8 * POLL) } else { 30 * cost };
        states
    }
}
