//! Running programs under limits that hold while they run.

mod capture;
mod family;
pub mod sys;

pub use capture::{MAX_OUTPUT_MIB, keep_ends};

use crate::error::{At, Result};
use crate::verdict::Usage;
use capture::Capture;
use std::ffi::OsString;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// How often time and memory are looked at.
const TICK: Duration = Duration::from_millis(10);

static CANCELLED: AtomicBool = AtomicBool::new(false);

/// While set, every run ends at once with an error.
pub fn set_cancelled(cancelled: bool) {
    CANCELLED.store(cancelled, Relaxed);
}

/// Fails once the work in hand has been cancelled, or a signal has asked the judge to end.
pub fn proceed() -> Result<()> {
    if CANCELLED.load(Relaxed) || sys::signal_caught() { Err("interrupted".into()) } else { Ok(()) }
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub cpu: Duration,
    /// How much longer a program may run, to show by how much it missed.
    pub overtime: Duration,
    /// When a program that is not using the CPU is stopped.
    pub wall: Duration,
    pub memory_bytes: u64,
    pub stack_bytes: Option<u64>,
}

impl Limits {
    pub fn new(cpu: Duration, memory_bytes: u64, stack_bytes: Option<u64>) -> Self {
        let wall = 2 * cpu + Duration::from_secs(1);
        Self { cpu, overtime: cpu / 4, wall, memory_bytes, stack_bytes }
    }

    /// For checkers, interactors, generators and brute forces.
    pub fn helper() -> Self {
        let limits = Self::new(Duration::from_secs(10), 2 << 30, Some(256 << 20));
        Self { overtime: Duration::ZERO, wall: limits.cpu, ..limits }
    }

    pub fn compiler() -> Self {
        Self::new(Duration::from_secs(120), 4 << 30, None)
    }
}

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// Where it runs, if not in the current directory.
    pub folder: Option<PathBuf>,
}

impl Program {
    pub fn shell(line: &str) -> Self {
        Self { path: "/bin/sh".into(), args: vec!["-c".into(), line.into()], folder: None }
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args).stdin(Stdio::null());
        self.folder.as_ref().map(|folder| command.current_dir(folder));
        // A backtrace would bury the panic's message, and its memory would count.
        if std::env::var_os("RUST_BACKTRACE").is_some() {
            command.env_remove("RUST_BACKTRACE");
        }
        command
    }
}

/// Why the judge ended a program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Cpu,
    Wall,
    Memory,
    Output,
    /// The program that it was talking to was stopped.
    Partner,
}

pub struct Outcome {
    pub status: ExitStatus,
    pub stop: Option<Stop>,
    pub usage: Usage,
    pub stderr: Vec<u8>,
    pub output_bytes: u64,
}

/// Runs a command to its end, with its standard output copied to `output`, or dropped.
pub fn run(mut command: Command, limits: Limits, output: Option<&Path>) -> Result<Outcome> {
    let file = output.map(|path| File::create(path).at(path)).transpose()?;
    command.stdout(if file.is_some() { Stdio::piped() } else { Stdio::null() });
    let [outcome] = supervise([Running::start(command, limits, file)?])?;
    Ok(outcome)
}

/// A started program. Dropping it ends it, and all that it started.
pub struct Running {
    pid: u32,
    limits: Limits,
    /// Standard output and standard error.
    streams: [Capture; 2],
    seen: Usage,
    stop: Option<Stop>,
    status: Option<ExitStatus>,
    _guard: family::Guard,
}

impl Running {
    /// If the command's standard output is `Stdio::piped()`, it is copied to `output`.
    pub fn start(mut command: Command, limits: Limits, output: Option<File>) -> Result<Self> {
        proceed()?;
        let backstop = (limits.cpu + limits.overtime).as_secs() + 3;
        sys::confine(&mut command, limits.stack_bytes, backstop);
        let guard = family::Guard::new();
        let child = command.stderr(Stdio::piped()).spawn().at(Path::new(command.get_program()))?;
        Ok(Self {
            pid: child.id(),
            limits,
            streams: [Capture::new(child.stdout, output), Capture::new(child.stderr, None)],
            seen: Usage::default(),
            stop: None,
            status: None,
            _guard: guard,
        })
    }

    fn is_silent(&self) -> bool {
        self.streams.iter().all(|stream| stream.fd().is_none())
    }

    fn reap(&mut self) -> io::Result<()> {
        if self.status.is_none()
            && let Some((status, usage)) = sys::reap(self.pid, false)?
        {
            sys::kill_group(self.pid);
            self.status = Some(status);
            // Samples also cover descendants that nobody waited for.
            self.seen.cpu = self.seen.cpu.max(usage.cpu);
            self.seen.peak_bytes = self.seen.peak_bytes.max(usage.peak_bytes);
        }
        Ok(())
    }

    /// Takes a sample, and says whether the program is getting on.
    fn look(&mut self) -> bool {
        let sample = family::sample(self.pid);
        let advanced = sample.usage.cpu > self.seen.cpu + TICK / 10;
        self.seen.cpu = self.seen.cpu.max(sample.usage.cpu);
        self.seen.peak_bytes = self.seen.peak_bytes.max(sample.usage.peak_bytes);
        advanced || sample.busy
    }

    /// A program that is merely waiting its turn on a loaded machine gets far longer than `wall`.
    fn excess(&self, elapsed: Duration, idle: Duration) -> Option<Stop> {
        let Limits { cpu, overtime, wall, memory_bytes, .. } = self.limits;
        if self.streams[0].total > MAX_OUTPUT_MIB << 20 {
            Some(Stop::Output)
        } else if self.status.is_some() {
            None
        } else if self.seen.peak_bytes > memory_bytes {
            Some(Stop::Memory)
        } else if self.seen.cpu > cpu + overtime {
            Some(Stop::Cpu)
        } else {
            (elapsed > wall && idle > wall / 2 || elapsed > 20 * wall).then_some(Stop::Wall)
        }
    }

    fn into_outcome(mut self) -> Outcome {
        Outcome {
            status: self.status.unwrap_or_default(),
            stop: self.stop.or(self.excess(Duration::ZERO, Duration::ZERO)),
            usage: self.seen,
            stderr: std::mem::take(&mut self.streams[1].kept),
            output_bytes: self.streams[0].total,
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if self.status.is_none() {
            sys::kill_group(self.pid);
            sys::kill_process(self.pid);
            let _ = sys::reap(self.pid, true);
        }
    }
}

/// Waits for programs that run together. When one passes a limit, all are stopped.
pub fn supervise<const N: usize>(mut all: [Running; N]) -> Result<[Outcome; N]> {
    let failed = |error| format!("lost track of a running program: {error}");
    let start = Instant::now();
    let (mut looked, mut idle, mut nap) = (start, Duration::ZERO, Duration::from_micros(20));
    while all.iter().any(|one| one.status.is_none()) {
        proceed()?;
        // Pipes close an instant before their process can be collected.
        let ending = all.iter().any(|one| one.status.is_none() && one.is_silent());
        let wait = if ending { Duration::ZERO } else { TICK };
        if !pump(&mut all, wait).map_err(failed)? && ending {
            std::thread::sleep(nap);
            nap = TICK.min(2 * nap);
        }
        let (due, mut active) = (looked.elapsed() >= TICK, false);
        for one in all.iter_mut().filter(|one| due || one.is_silent()) {
            one.reap().map_err(failed)?;
            active |= due && one.status.is_none() && one.look();
        }
        if due {
            // A longer gap means that the judge was held up, and saw nothing.
            idle += if active { Duration::ZERO } else { looked.elapsed().min(3 * TICK) };
            looked = Instant::now();
        }
        let excess = all.each_ref().map(|one| one.excess(start.elapsed(), idle));
        if excess.iter().any(Option::is_some) {
            for (one, excess) in all.iter_mut().zip(excess).filter(|(one, _)| one.status.is_none())
            {
                one.stop.get_or_insert(excess.unwrap_or(Stop::Partner));
                sys::kill_group(one.pid);
                sys::kill_process(one.pid);
            }
        }
    }
    // What the pipes still hold. The bound is for a stray process that keeps writing.
    for _ in 0..100 {
        if !pump(&mut all, Duration::ZERO).map_err(failed)? {
            break;
        }
    }
    Ok(all.map(Running::into_outcome))
}

/// Reads from every pipe that has something within `wait`, and says whether any had.
fn pump(all: &mut [Running], wait: Duration) -> io::Result<bool> {
    let streams = all.iter_mut().flat_map(|one| &mut one.streams);
    let (fds, streams): (Vec<_>, Vec<_>) = streams.filter_map(|s| Some((s.fd()?, s))).unzip();
    if fds.is_empty() {
        return Ok(false);
    }
    let ready = sys::readable(&fds, wait);
    streams.into_iter().zip(&ready).filter(|(_, ready)| **ready).try_for_each(|(s, _)| s.read())?;
    Ok(ready.contains(&true))
}
