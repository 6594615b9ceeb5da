//! An error means that the judge could not judge. It is a sentence for the user.

use std::path::Path;

pub type Result<T> = std::result::Result<T, String>;

/// Puts the path in front of an I/O error.
pub trait At<T> {
    fn at(self, path: &Path) -> Result<T>;
}

impl<T> At<T> for std::io::Result<T> {
    fn at(self, path: &Path) -> Result<T> {
        self.map_err(|error| format!("{}: {error}", path.display()))
    }
}
