//! 64-bit Windows 10 and later.

mod api;
pub mod clipboard;
pub mod files;
pub mod keyboard;
mod notifier;
pub mod pipes;
pub mod shell;
pub mod signals;
pub mod tree;

pub use notifier::Notifier;

use std::io;
use std::os::windows::io::AsRawHandle;

/// Without the second, Node and the system's random numbers fail.
pub const NEEDED_VARIABLES: [&str; 2] = ["PATH", "SystemRoot"];

/// Turns off error dialogs, for the judge and for all that it starts.
pub fn initialise() {
    api::SetErrorMode(
        api::SEM_FAILCRITICALERRORS | api::SEM_NOGPFAULTERRORBOX | api::SEM_NOOPENFILEERRORBOX,
    );
}

/// Switches escape sequences on. Git Bash's terminal may be no console, and then has them already.
pub fn takes_escapes() -> bool {
    [io::stdout().as_raw_handle(), io::stderr().as_raw_handle()].into_iter().all(|stream| {
        api::console_mode(stream).is_none_or(|mode| {
            api::SetConsoleMode(stream, mode | api::ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0
        })
    })
}
