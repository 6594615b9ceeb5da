//! Reading what is pasted into a console.

use super::{api, signals};
use std::io::{self, Read, Write};
use std::os::windows::io::AsRawHandle;

/// A line this long, before its line break, may have been cut: std reads 4096 characters at a time.
pub const MAX_TYPED_LINE: usize = 4095;
const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const CTRL_Z: u8 = 26;

fn mode() -> Option<u32> {
    api::console_mode(io::stdin().as_raw_handle())
}

/// Git Bash's terminal may be no console, and then has the keys of Unix.
pub fn end_of_input() -> &'static str {
    if mode().is_some() { "Ctrl-Z" } else { "Ctrl-D" }
}

/// Standard input, with lines of any length. While a console edits lines, it drops what does not fit
/// in one.
pub struct Keyboard {
    /// The console's mode, to be restored.
    mode: Option<u32>,
    has_ended: bool,
    last: u8,
}

impl Keyboard {
    pub fn take_whole_lines() -> Self {
        let editing = api::ENABLE_LINE_INPUT | api::ENABLE_ECHO_INPUT | api::ENABLE_PROCESSED_INPUT;
        let mode = mode();
        if let Some(mode) = mode {
            api::SetConsoleMode(io::stdin().as_raw_handle(), mode & !editing);
        }
        Self { mode, has_ended: false, last: 0 }
    }

    /// What a key adds to the text. Enter comes as CR, and a pasted line may end in CRLF.
    fn press(&mut self, key: u8) -> Option<u8> {
        match (std::mem::replace(&mut self.last, key), key) {
            _ if self.has_ended => {}
            (_, CTRL_C) => {
                signals::note_signal();
                self.has_ended = true;
            }
            (_, CTRL_D | CTRL_Z) => self.has_ended = true,
            (b'\r', b'\n') => {}
            (_, b'\r') => return Some(b'\n'),
            _ => return Some(key),
        }
        None
    }
}

impl Read for Keyboard {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut text = Vec::new();
        while text.is_empty() && !self.has_ended {
            let count = io::stdin().read(buffer)?;
            text.extend(buffer[..count].iter().filter_map(|&key| self.press(key)));
            self.has_ended |= count == 0;
        }
        buffer[..text.len()].copy_from_slice(&text);
        let count = text.len();
        if self.mode.is_some() {
            // The console no longer shows what is typed.
            text.retain(|&byte| byte >= b' ' || byte.is_ascii_whitespace());
            let _ = io::stderr().write_all(&text);
        }
        Ok(count)
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if let Some(mode) = self.mode {
            api::SetConsoleMode(io::stdin().as_raw_handle(), mode);
        }
    }
}

#[test]
fn keys_become_lines_up_to_the_end() {
    let mut keyboard = Keyboard { mode: None, has_ended: false, last: 0 };
    let text = Vec::from_iter("한\r\rb\r\nc\x1ad".bytes().filter_map(|key| keyboard.press(key)));
    assert_eq!(text, "한\n\nb\nc".as_bytes());
}
