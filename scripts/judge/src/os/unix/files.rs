//! Executable files, and telling that a file has changed.

pub use super::kernel::{own_path, stack_flags};

use std::hash::Hash;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// The file that runs under this name, if there is one.
pub fn executable(path: &Path) -> Option<PathBuf> {
    let file = path.metadata().ok()?;
    (file.is_file() && file.permissions().mode() & 0o111 != 0).then(|| path.into())
}

/// A value that changes whenever the file is written or replaced.
pub fn change_stamp(path: &Path) -> Option<impl Hash> {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}
