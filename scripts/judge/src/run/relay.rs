//! Passing standard input on to a program as it comes, and keeping a copy.
//!
//! The program has a process group of its own, so it cannot read the terminal itself. It gets UTF-8
//! with LF, as it does from a stored case.

use crate::base::error::{At, Result};
use crate::os;
use crate::process;
use crate::text::decode;
use std::fs::File;
use std::io::{self, BufRead, IsTerminal, PipeWriter, Read, Write};
use std::path::Path;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

const MAX_BYTES: u64 = 1 << 30;

/// Tells once how the input ended.
pub struct Relay(Receiver<io::Result<()>>);

struct Sink {
    copy: File,
    program: Option<PipeWriter>,
    /// The copy is wanted whole, even if the program stops reading.
    wants_all: bool,
}

impl Relay {
    pub fn start(copy: &Path, program: Option<PipeWriter>, wants_all: bool) -> Result<Self> {
        let sink = Sink { copy: File::create(copy).at(copy)?, program, wants_all };
        let (sender, receiver) = mpsc::channel();
        // It is never joined, as a read of standard input cannot be cancelled.
        std::thread::spawn(move || sink.fill(&sender));
        Ok(Self(receiver))
    }

    /// Fails if the input was not passed on as it was given.
    pub fn finish(self, wait_for_end: bool) -> Result<()> {
        loop {
            process::proceed()?;
            match self.0.recv_timeout(Duration::from_millis(if wait_for_end { 20 } else { 0 })) {
                Ok(ended) => return Ok(ended.at(Path::new("standard input"))?),
                Err(RecvTimeoutError::Timeout) if wait_for_end => {}
                Err(_) => return Ok(()),
            }
        }
    }
}

impl Sink {
    /// The program learns of the end only after the judge has.
    fn fill(mut self, sender: &Sender<io::Result<()>>) {
        let _ = sender.send(self.copy_all());
    }

    fn copy_all(&mut self) -> io::Result<()> {
        let is_typed = io::stdin().is_terminal();
        let mut stdin = io::stdin().lock().take(MAX_BYTES);
        let mut is_start = true;
        let mut held_return = false;
        while self.program.is_some() || self.wants_all {
            let mut chunk = stdin.fill_buf()?.to_vec();
            stdin.consume(chunk.len());
            if chunk.is_empty() {
                break;
            } else if is_typed && chunk.len() > os::MAX_TYPED_LINE {
                let cause = format!("the terminal cuts a line at {} bytes", os::MAX_TYPED_LINE);
                return Err(io::Error::other(format!(
                    "{cause}; put the input in a file, and use `< FILE`"
                )));
            }
            if std::mem::take(&mut is_start) {
                if chunk.starts_with(b"\xff\xfe") || chunk.starts_with(b"\xfe\xff") {
                    chunk = decode::read(chunk.chain(&mut stdin), "UTF-16")
                        .map_err(io::Error::other)?
                        .into();
                } else if chunk.starts_with("\u{feff}".as_bytes()) {
                    chunk.drain(..3);
                }
            }
            self.put(&without_returns(&chunk, &mut held_return))?;
        }
        if stdin.limit() == 0 {
            return Err(io::Error::other("it is larger than 1 GiB"));
        }
        Ok(())
    }

    fn put(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.copy.write_all(bytes)?;
        self.program.take_if(|program| program.write_all(bytes).is_err());
        Ok(())
    }
}

/// Drops each CR that a LF follows. One at the end is `held` until the next chunk shows that.
fn without_returns(chunk: &[u8], held: &mut bool) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(chunk.len() + 1);
    for &byte in chunk {
        if std::mem::replace(held, byte == b'\r') && byte != b'\n' {
            bytes.push(b'\r');
        }
        if byte != b'\r' {
            bytes.push(byte);
        }
    }
    bytes
}
