//! Linux and macOS. What the two do not share is in `kernel`.

pub mod clipboard;
pub mod files;
pub mod keyboard;
pub mod pipes;
pub mod shell;
pub mod signals;
pub mod tree;

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_os = "macos", path = "macos.rs")]
mod kernel;

pub use kernel::Notifier;
