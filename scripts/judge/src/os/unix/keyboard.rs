//! Reading what is pasted into a terminal.

use super::{pipes, signals};
use std::fs::File;
use std::io::{self, Read};
use std::os::fd::AsFd;
use std::process::{Command, Stdio};
use std::time::Duration;

/// A line this long, before its line break, may have been cut.
pub const MAX_TYPED_LINE: usize = 4095;
const CTRL_D: u8 = 4;

pub fn end_of_input() -> &'static str {
    "Ctrl-D"
}

/// Standard input, with lines of any length. While a terminal edits lines, it drops what does not
/// fit in one: all past 4095 bytes on Linux, and past 1023 on macOS.
pub struct Keyboard {
    /// The terminal's settings, to be restored.
    settings: Option<String>,
    has_ended: bool,
}

fn stty(args: &[&str]) -> Option<String> {
    let output = Command::new("stty").args(args).stdin(Stdio::inherit()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

impl Keyboard {
    pub fn take_whole_lines() -> Self {
        signals::catch_signals();
        let settings = stty(&["-g"]).filter(|_| stty(&["-icanon", "min", "1"]).is_some());
        Self { settings, has_ended: false }
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.settings.is_none() {
            return Err(io::Error::other("the terminal could not be set up; use --page FILE"));
        }
        while !self.has_ended && !signals::signal_caught() {
            if pipes::readable([0].into_iter(), Duration::from_millis(50)) == [true] {
                // std's own buffer would hide bytes from the wait above.
                let count = File::from(io::stdin().as_fd().try_clone_to_owned()?).read(buffer)?;
                let end = buffer[..count].iter().position(|&byte| byte == CTRL_D);
                self.has_ended = end.is_some();
                return Ok(end.unwrap_or(count));
            }
        }
        Ok(0)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if let Some(settings) = &self.settings {
            stty(&[settings]);
        }
    }
}
