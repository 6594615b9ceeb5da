//! Executable files, and telling that a file has changed.

pub use super::kernel::{max_stack_bytes, own_path, stack_flags};
pub use std::fs::{canonicalize as real_path, rename};

use std::fs::File;
use std::hash::Hash;
use std::io::Read;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};

/// For a compiler that is not the user's own. conda-forge's default to a linker that only an
/// activated environment has.
pub const LINKER_FLAGS: &[&str] = &["-Clinker=cc"];

/// The file that runs under this name, if there is one.
pub fn executable(path: &Path) -> Option<PathBuf> {
    let file = path.metadata().ok()?;
    (file.is_file() && file.permissions().mode() & 0o111 != 0).then(|| path.into())
}

/// Why a file that is meant as a program will not start. The system might only say "No such file".
pub fn script_fault(path: &Path) -> Option<String> {
    if path.is_file() && executable(path).is_none() {
        return Some("it is not executable; run chmod +x on it".into());
    }
    let mut start = Vec::new();
    File::open(path).ok()?.take(512).read_to_end(&mut start).ok()?;
    let start = String::from_utf8_lossy(&start);
    let line = start.split('\n').next()?;
    if line.starts_with("\u{feff}#!") || line.starts_with("#!") && line.ends_with('\r') {
        return Some(
            "it was saved with CRLF or a byte-order mark; save it as plain UTF-8 with LF".into(),
        );
    }
    let interpreter = line.strip_prefix("#!")?.split_whitespace().next()?;
    (!Path::new(interpreter).exists()).then(|| format!("its interpreter {interpreter} is missing"))
}

/// A value that changes whenever the file is written or replaced.
pub fn change_stamp(path: &Path) -> Option<impl Hash> {
    let file = path.metadata().ok()?;
    Some((file.ino(), file.len(), file.ctime(), file.ctime_nsec()))
}
