//! One file for each script.

mod bench;
mod check;
mod new;
mod stress;
mod submit;

use crate::args::Args;
use crate::error::Result;
use crate::verdict::Status;
use crate::workspace::Workspace;

pub struct Command {
    pub name: &'static str,
    /// The flags that take a value, and those that do not.
    pub valued: &'static [&'static str],
    pub switches: &'static [&'static str],
    pub help: &'static str,
    pub run: fn(&Workspace, &Args) -> Result<Status>,
}

pub const ALL: [Command; 5] =
    [check::COMMAND, stress::COMMAND, submit::COMMAND, new::COMMAND, bench::COMMAND];
