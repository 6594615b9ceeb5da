//! All that differs between systems, and all `unsafe`.
//!
//! A system is a module that provides the names listed below. The types that they share are here.
#![allow(unsafe_code)]

#[cfg_attr(unix, path = "unix/mod.rs")]
mod system;

#[cfg(not(all(any(target_os = "linux", target_os = "macos"), target_pointer_width = "64")))]
compile_error!("the judge runs on 64-bit Linux and macOS; on Windows, use WSL");

pub use system::Notifier;
pub use system::clipboard;
pub use system::files::{change_stamp, executable, own_path, stack_flags};
pub use system::keyboard::{END_OF_INPUT, Keyboard};
pub use system::pipes::Pipes;
pub use system::shell::{quote, shell};
pub use system::signals::{catch_signals, pass_signal_on, signal_caught};
pub use system::tree::Tree;

use crate::base::verdict::Usage;
use std::env;
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::{Command, Stdio};

/// Something to run.
#[derive(Clone, Debug, Default)]
pub struct Program {
    pub path: PathBuf,
    pub args: Vec<OsString>,
    /// Where it runs, if not in the current directory.
    pub folder: Option<PathBuf>,
}

impl Program {
    pub fn new(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), ..Self::default() }
    }

    /// The same program with more arguments.
    pub fn with(&self, args: impl IntoIterator<Item = impl AsRef<OsStr>>) -> Self {
        let mut program = self.clone();
        program.args.extend(args.into_iter().map(|arg| arg.as_ref().into()));
        program
    }

    pub fn inside(self, folder: impl Into<PathBuf>) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    fn command(&self) -> Command {
        let mut command = Command::new(&self.path);
        command.args(&self.args);
        if let Some(folder) = &self.folder {
            command.current_dir(folder);
        }
        // A backtrace would bury the panic's message, and its memory would count.
        if env::var_os("RUST_BACKTRACE").is_some() {
            command.env_remove("RUST_BACKTRACE");
        }
        command
    }
}

/// What a program is started with.
pub struct Start {
    pub stdin: Stdio,
    pub stdout: Stdio,
    pub stderr: Stdio,
    /// The main thread's stack, on a system that sets it when a program starts.
    pub stack_bytes: Option<u64>,
    /// The system ends the program after this much CPU time, even if the judge is gone.
    pub cpu_seconds: u64,
}

/// How a program ended.
#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    Status(i32),
    /// The system ended it. The words say how, such as "killed by signal 11 (SIGSEGV)".
    Crash(String),
}

impl Ending {
    pub fn is_success(&self) -> bool {
        *self == Self::Status(0)
    }
}

/// The CPU time of a program with its descendants, and the memory of the largest of them.
#[derive(Default)]
pub struct Sample {
    pub usage: Usage,
    /// One of them is waiting for a core or for the disk, not sleeping.
    pub busy: bool,
}

impl Sample {
    fn add(&mut self, member: Sample) {
        self.usage.cpu += member.usage.cpu;
        self.usage.peak_bytes = self.usage.peak_bytes.max(member.usage.peak_bytes);
        self.busy |= member.busy;
    }
}

/// Windows puts a list of offsets before the clipboard's HTML, which WSL meets too.
fn without_clipboard_header(mut bytes: Vec<u8>) -> Vec<u8> {
    let start = bytes.iter().position(|&byte| byte == b'<').unwrap_or(0);
    if String::from_utf8_lossy(&bytes[..start]).contains("StartFragment:") {
        bytes.drain(..start);
    }
    bytes
}

pub fn on_path(name: &str) -> Option<PathBuf> {
    let folders = env::var_os("PATH")?;
    let path = env::split_paths(&folders).find_map(|folder| executable(&folder.join(name)))?;
    std::path::absolute(path).ok()
}
