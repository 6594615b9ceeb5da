//! A program's descendants: what they use while they run, and that none is left afterwards.

use super::sys;
use crate::verdict::Usage;
use std::sync::Mutex;

/// The CPU time of a whole process group, and the memory of its largest member.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// A member is waiting for a core or for the disk, not sleeping.
    pub busy: bool,
}

pub fn sample(leader: u32) -> Sample {
    let mut total = Sample::default();
    for member in platform::members(leader) {
        total.usage.cpu += member.usage.cpu;
        total.usage.peak_bytes = total.usage.peak_bytes.max(member.usage.peak_bytes);
        total.busy |= member.busy;
    }
    total
}

static RUNNING: Mutex<usize> = Mutex::new(0);

/// Held while a program runs. A descendant that left its process group cannot be traced to its
/// program, so all such strays are ended whenever the last guard goes.
pub struct Guard(());

impl Guard {
    pub fn new() -> Self {
        static ADOPT: std::sync::Once = std::sync::Once::new();
        ADOPT.call_once(platform::adopt_orphans);
        *RUNNING.lock().expect("no holder panics") += 1;
        Self(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        let mut running = RUNNING.lock().expect("no holder panics");
        *running -= 1;
        if *running == 0 {
            platform::end_strays();
        }
    }
}

#[cfg(target_os = "linux")]
mod platform {
    use super::{Sample, Usage, sys};
    use std::fs;
    use std::sync::OnceLock;
    use std::time::Duration;

    /// Children that the judge had from its start, such as a shell's `> >(tee log)`.
    static INHERITED: OnceLock<Vec<u32>> = OnceLock::new();

    pub fn adopt_orphans() {
        INHERITED.get_or_init(children);
        sys::linux::adopt_orphans();
    }

    pub fn end_strays() {
        loop {
            let mut strays = children();
            strays.retain(|pid| INHERITED.get().is_some_and(|own| !own.contains(pid)));
            if strays.is_empty() {
                return;
            }
            for pid in strays {
                sys::kill_process(pid);
                let _ = sys::reap(pid, true);
            }
        }
    }

    fn children() -> Vec<u32> {
        if !sys::linux::has_children() {
            return Vec::new();
        }
        let me = std::process::id().to_string();
        numbered("/proc").filter(|&pid| stat(pid).is_some_and(|fields| fields[1] == me)).collect()
    }

    pub fn members(leader: u32) -> impl Iterator<Item = Sample> {
        let in_group = move |pid: &u32| sys::linux::getpgid(*pid as i32) == leader as i32;
        numbered("/proc").filter(in_group).filter_map(|pid| {
            let fields = stat(pid)?;
            // User and system time, its own and its ended children's, in hundredths of a second.
            let ticks: u64 = fields[11..15].iter().filter_map(|f| f.parse::<u64>().ok()).sum();
            let status = fs::read(format!("/proc/{pid}/status")).ok()?;
            let status = String::from_utf8_lossy(&status);
            let kib = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
            let kib = kib.and_then(|kib| kib.trim_end_matches("kB").trim().parse::<u64>().ok());
            let cpu = Duration::from_millis(10 * ticks);
            let usage = Usage { cpu, peak_bytes: kib.unwrap_or(0) << 10 };
            // `main` often just waits for a thread with a larger stack.
            let mut threads = numbered(&format!("/proc/{pid}/task")).take(64).filter_map(stat);
            Some(Sample { usage, busy: threads.any(|fields| fields[0] == "R" || fields[0] == "D") })
        })
    }

    /// The ids of the processes or threads that a folder lists.
    fn numbered(folder: &str) -> impl Iterator<Item = u32> + use<> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().to_str()?.parse().ok())
    }

    /// The fields of `/proc/PID/stat` after the name, which may hold anything.
    fn stat(pid: u32) -> Option<Vec<String>> {
        let bytes = fs::read(format!("/proc/{pid}/stat")).ok()?;
        let text = String::from_utf8_lossy(&bytes);
        let fields = text.rsplit_once(')')?.1.split_whitespace().take(15);
        Some(fields.map(String::from).collect::<Vec<_>>()).filter(|fields| fields.len() == 15)
    }
}

/// macOS cannot adopt orphans, so a process that leaves its group is out of reach.
#[cfg(target_os = "macos")]
mod platform {
    use super::{Sample, sys};

    pub fn adopt_orphans() {}

    pub fn end_strays() {}

    pub fn members(leader: u32) -> impl Iterator<Item = Sample> {
        sys::macos::members(leader).into_iter().map(|usage| Sample { usage, busy: false })
    }
}
