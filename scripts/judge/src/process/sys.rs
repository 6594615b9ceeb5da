//! The system calls that std lacks, for 64-bit Linux and macOS. This is the judge's only `unsafe`.
#![allow(unsafe_code)]

use crate::verdict::Usage;
use std::ffi::c_int;
use std::io;
use std::os::fd::RawFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::time::Duration;

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
compile_error!("the judge runs on 64-bit Linux and macOS; on Windows, use WSL");

const SIGHUP: c_int = 1;
const SIGINT: c_int = 2;
const SIGQUIT: c_int = 3;
const SIGKILL: c_int = 9;
const SIGTERM: c_int = 15;
const SIG_DFL: usize = 0;
const SIG_IGN: usize = 1;
const RLIMIT_CPU: c_int = 0;
const RLIMIT_STACK: c_int = 3;
const RLIMIT_CORE: c_int = 4;
const WNOHANG: c_int = 1;
const POLLIN: i16 = 1;

#[repr(C)]
struct PollFd {
    fd: RawFd,
    events: i16,
    revents: i16,
}

#[cfg(target_os = "linux")]
type PollCount = std::ffi::c_ulong;
#[cfg(target_os = "macos")]
type PollCount = std::ffi::c_uint;

/// `struct rusage`: user and system time as seconds and microseconds, then 14 counters.
#[repr(C)]
#[derive(Default)]
struct Rusage {
    times: [[i64; 2]; 2],
    max_rss: i64,
    rest: [i64; 13],
}

unsafe extern "C" {
    safe fn kill(pid: c_int, signal: c_int) -> c_int;
    safe fn raise(signal: c_int) -> c_int;
    safe fn getrlimit(resource: c_int, soft_and_hard: &mut [u64; 2]) -> c_int;
    safe fn setrlimit(resource: c_int, soft_and_hard: &[u64; 2]) -> c_int;
    safe fn wait4(pid: c_int, status: &mut c_int, options: c_int, usage: &mut Rusage) -> c_int;
    fn poll(fds: *mut PollFd, count: PollCount, milliseconds: c_int) -> c_int;
    fn signal(signal: c_int, handler: usize) -> usize;
}

/// Gives the command a process group, a stack, and a CPU limit in case the judge itself is killed.
///
/// `pre_exec` also makes std use `fork`. After the `vfork` that it would use otherwise, Linux
/// reports the judge's peak memory as the child's.
pub fn confine(command: &mut Command, stack_bytes: Option<u64>, cpu_seconds: u64) {
    let limit = |resource, wanted: u64| {
        let mut limits = [0; 2];
        if getrlimit(resource, &mut limits) == 0 {
            setrlimit(resource, &[wanted.min(limits[1]), limits[1]]);
        }
    };
    let in_child = move || {
        limit(RLIMIT_CORE, 0);
        limit(RLIMIT_CPU, cpu_seconds);
        stack_bytes.inspect(|&bytes| limit(RLIMIT_STACK, bytes));
        #[cfg(target_os = "linux")]
        linux::die_with_parent();
        Ok(())
    };
    // SAFETY: the closure makes only system calls; it neither allocates nor locks.
    unsafe { command.process_group(0).pre_exec(in_child) };
}

pub fn kill_group(leader: u32) {
    kill(-(leader as c_int), SIGKILL);
}

pub fn kill_process(pid: u32) {
    kill(pid as c_int, SIGKILL);
}

/// Collects a child if it has ended, or with `block`, when it does.
pub fn reap(pid: u32, block: bool) -> io::Result<Option<(ExitStatus, Usage)>> {
    let (mut status, mut usage) = (0, Rusage::default());
    match wait4(pid as c_int, &mut status, if block { 0 } else { WNOHANG }, &mut usage) {
        -1 => return Err(io::Error::last_os_error()),
        0 => return Ok(None),
        _ => {}
    }
    // On macOS the microseconds have 32 bits, and padding follows.
    let time = |[seconds, micros]: [i64; 2]| Duration::new(seconds as u64, micros as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    let cpu = usage.times.map(time).iter().sum();
    Ok(Some((ExitStatus::from_raw(status), Usage { cpu, peak_bytes: usage.max_rss as u64 * unit })))
}

/// Waits until one of the descriptors can be read without blocking, and says which can.
pub fn readable(fds: &[RawFd], timeout: Duration) -> Vec<bool> {
    let mut fds: Vec<_> = fds.iter().map(|&fd| PollFd { fd, events: POLLIN, revents: 0 }).collect();
    // SAFETY: the pointer and the count describe `fds`.
    unsafe { poll(fds.as_mut_ptr(), fds.len() as PollCount, timeout.as_millis() as c_int) };
    fds.iter().map(|fd| fd.revents != 0).collect()
}

static CAUGHT: AtomicI32 = AtomicI32::new(0);

/// From now on, Ctrl-C and its like are only noted, so that the judge can clean up first.
pub fn catch_signals() {
    extern "C" fn note(signal: c_int) {
        CAUGHT.store(signal, Relaxed);
    }
    for number in [SIGHUP, SIGINT, SIGQUIT, SIGTERM] {
        // SAFETY: the handler only stores to an atomic.
        let previous = unsafe { signal(number, note as extern "C" fn(c_int) as usize) };
        if number == SIGHUP && previous == SIG_IGN {
            // SAFETY: this restores what `nohup` set.
            unsafe { signal(number, SIG_IGN) };
        }
    }
}

pub fn signal_caught() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// Ends the process by the signal that it caught, if any, as a calling shell expects.
pub fn pass_signal_on() {
    if signal_caught() {
        // SAFETY: the default action needs no handler.
        unsafe { signal(CAUGHT.load(Relaxed), SIG_DFL) };
        raise(CAUGHT.load(Relaxed));
    }
}

#[cfg(target_os = "linux")]
pub mod linux {
    use super::*;
    use std::ffi::{CString, c_char, c_ulong};
    use std::fs::File;
    use std::os::fd::{AsRawFd, FromRawFd};
    use std::path::Path;

    const PR_SET_PDEATHSIG: c_int = 1;
    const PR_SET_CHILD_SUBREAPER: c_int = 36;
    const IN_CLOEXEC: c_int = 0o2_000_000;
    /// A write, new attributes, a close after writing, a move out or in, a creation, a removal.
    const IN_CHANGES: u32 = 0x2 | 0x4 | 0x8 | 0x40 | 0x80 | 0x100 | 0x200;

    unsafe extern "C" {
        pub safe fn getpgid(pid: c_int) -> c_int;
        safe fn inotify_init1(flags: c_int) -> c_int;
        fn inotify_add_watch(fd: c_int, path: *const c_char, mask: u32) -> c_int;
        fn prctl(option: c_int, ...) -> c_int;
    }

    pub fn die_with_parent() {
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_PDEATHSIG, SIGKILL as c_ulong) };
    }

    /// Makes the judge the parent of any descendant that loses its own.
    pub fn adopt_orphans() {
        // SAFETY: this option takes one integer.
        unsafe { prctl(PR_SET_CHILD_SUBREAPER, 1 as c_ulong) };
    }

    /// Whether any child is left. One that has ended is collected.
    pub fn has_children() -> bool {
        wait4(-1, &mut 0, WNOHANG, &mut Rusage::default()) != -1
    }

    /// A file that becomes readable when a watched folder changes.
    pub fn notifier() -> Option<File> {
        let fd = inotify_init1(IN_CLOEXEC);
        // SAFETY: the descriptor is new, so nothing else owns it.
        (fd >= 0).then(|| unsafe { File::from_raw_fd(fd) })
    }

    pub fn watch(notifier: &File, folder: &Path) -> bool {
        let Ok(path) = CString::new(folder.as_os_str().as_encoded_bytes()) else { return false };
        // SAFETY: the string outlives the call.
        unsafe { inotify_add_watch(notifier.as_raw_fd(), path.as_ptr(), IN_CHANGES) >= 0 }
    }
}

#[cfg(target_os = "macos")]
pub mod macos {
    use super::*;

    /// `struct rusage_info_v0`. The times are in ticks of the Mach clock.
    #[repr(C)]
    #[derive(Default)]
    struct Info {
        uuid: [u8; 16],
        times: [u64; 2],
        wakeups_pageins_and_wired_size: [u64; 4],
        resident_size: u64,
        rest: [u64; 3],
    }

    unsafe extern "C" {
        safe fn mach_timebase_info(numerator_and_denominator: &mut [u32; 2]) -> c_int;
        fn proc_listpgrppids(group: c_int, pids: *mut c_int, bytes: c_int) -> c_int;
        fn proc_pid_rusage(pid: c_int, flavor: c_int, info: *mut Info) -> c_int;
    }

    /// What each process of a group is using now.
    pub fn members(leader: u32) -> Vec<Usage> {
        let (mut pids, mut scale) = ([0; 256], [1, 1]);
        mach_timebase_info(&mut scale);
        // SAFETY: the pointer and the size describe `pids`.
        unsafe {
            proc_listpgrppids(leader as c_int, pids.as_mut_ptr(), size_of_val(&pids) as c_int)
        };
        let usage = |pid| {
            let mut info = Info::default();
            // SAFETY: flavor 0 fills a `rusage_info_v0`.
            let found = unsafe { proc_pid_rusage(pid, 0, &mut info) } == 0;
            let nanos = (info.times[0] + info.times[1]) * u64::from(scale[0]) / u64::from(scale[1]);
            found.then_some(Usage {
                cpu: Duration::from_nanos(nanos),
                peak_bytes: info.resident_size,
            })
        };
        pids.into_iter().filter(|&pid| pid > 0).filter_map(usage).collect()
    }
}
