//! Emptying a program's output pipes as it writes.

use std::fs::File;
use std::io::{self, Read, Write};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::time::Duration;

pub const MAX_OUTPUT_MIB: u64 = 64;
/// Bytes kept of each end of a stream that is only shown.
const KEPT: usize = 1 << 14;

/// One pipe, copied to a file or else kept in memory by its two ends.
#[derive(Default)]
pub struct Capture {
    pipe: Option<File>,
    file: Option<File>,
    pub kept: Vec<u8>,
    pub total: u64,
    small_reads: u32,
}

impl Capture {
    pub fn new(pipe: Option<impl Into<OwnedFd>>, file: Option<File>) -> Self {
        Self { pipe: pipe.map(|pipe| pipe.into().into()), file, ..Self::default() }
    }

    /// The descriptor, until the pipe closes.
    pub fn fd(&self) -> Option<RawFd> {
        self.pipe.as_ref().map(File::as_raw_fd)
    }

    /// Reads once. Call it only when the pipe is readable.
    pub fn read(&mut self) -> io::Result<()> {
        let Some(pipe) = &mut self.pipe else { return Ok(()) };
        let mut buffer = [0; 1 << 14];
        let count = pipe.read(&mut buffer)?;
        self.total += count as u64;
        match &mut self.file {
            _ if count == 0 => self.pipe = None,
            Some(file) => file.write_all(&buffer[..count])?,
            None => keep_ends(&mut self.kept, &buffer[..count]),
        }
        // Waking the judge for every line would be charged to the program's CPU time.
        self.small_reads = if count < 1024 { self.small_reads + 1 } else { 0 };
        if self.small_reads > 8 {
            std::thread::sleep(Duration::from_micros(300));
        }
        Ok(())
    }
}

pub fn keep_ends(kept: &mut Vec<u8>, more: &[u8]) {
    kept.extend_from_slice(more);
    if kept.len() > 4 * KEPT {
        kept.splice(KEPT..kept.len() - KEPT, "\n…\n".bytes());
    }
}
