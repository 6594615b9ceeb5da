//! A stored file as programs see it: UTF-8 with LF.

use super::outputs;
use crate::base::error::Result;
use crate::base::scratch::Scratch;
use crate::build::Session;
use crate::text::decode;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::Deref;
use std::path::{Path, PathBuf};

pub enum Cleaned {
    AsStored(PathBuf),
    Copy(Scratch),
}

impl Cleaned {
    pub fn new(session: &Session, path: &Path) -> Result<Self> {
        let named = |error| format!("{}: {error}", session.workspace.show(path)).into();
        Self::make(&session.scratch, path).map_err(named)
    }

    /// The one text that these files hold, such as `1.out` and `1.ans`.
    pub fn one_of(session: &Session, files: &[PathBuf]) -> Result<Option<Self>> {
        let Some((first, others)) = files.split_first() else { return Ok(None) };
        let cleaned = Self::new(session, first)?;
        for other in others {
            if !outputs::identical(&cleaned, &Self::new(session, other)?)? {
                let [a, b] = [first, other].map(|path| session.workspace.show(path));
                return Err(format!("{a} and {b} differ; remove one of them").into());
            }
        }
        Ok(Some(cleaned))
    }

    fn make(scratch: &Scratch, path: &Path) -> io::Result<Self> {
        if !path.metadata()?.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let file = File::open(path)?;
        if !decode::needs_cleaning(&file)? {
            return Ok(Self::AsStored(path.into()));
        }
        let copy = scratch.name("clean");
        let mut out = BufWriter::new(File::create(&*copy)?);
        decode::clean(BufReader::new(file), &mut out)?;
        out.flush()?;
        Ok(Self::Copy(copy))
    }
}

/// Why a file that is text, but not UTF-8, makes a verdict meaningless. Bytes that are no text at all
/// are taken to be meant.
pub fn encoding_fault(path: &Path) -> Option<&'static str> {
    let mut reader = BufReader::new(File::open(path).ok()?);
    let start = reader.fill_buf().ok()?;
    let is_zero_at = |parity| start.iter().skip(parity).step_by(2).all(|&byte| byte == 0);
    if start.len() >= 4 && is_zero_at(0) != is_zero_at(1) {
        return Some("UTF-16 with no byte-order mark");
    }
    let is_binary = |&byte: &u8| byte == 0xff || byte < b' ' && !byte.is_ascii_whitespace();
    let mut piece = Vec::new();
    while reader.by_ref().take(1 << 16).read_to_end(&mut piece).ok()? > 0 {
        match str::from_utf8(&piece) {
            Ok(_) => piece.clear(),
            // A character may go on in the next piece.
            Err(error) if error.error_len().is_none() => drop(piece.drain(..error.valid_up_to())),
            Err(_) if piece.iter().any(is_binary) => return None,
            Err(_) => return Some("an older encoding, such as CP949"),
        }
    }
    None
}

impl Deref for Cleaned {
    type Target = Path;

    fn deref(&self) -> &Path {
        match self {
            Self::AsStored(path) => path,
            Self::Copy(copy) => copy,
        }
    }
}
