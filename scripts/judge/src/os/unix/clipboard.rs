//! The clipboard, by way of whichever program the desktop has for it.

use crate::os::on_path;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

/// Each is a program and its arguments.
const COPIERS: [&[&str]; 5] = [
    &["pbcopy"],
    &["wl-copy"],
    &["xclip", "-selection", "clipboard"],
    &["xsel", "--clipboard", "--input"],
    &["clip.exe"],
];

/// Gives the name of the program that took the text.
pub fn copy(text: &str) -> Result<&'static str, String> {
    let mut cause = "there is no clipboard program; install wl-clipboard, xclip or xsel".into();
    for copier in COPIERS {
        let name = copier[0];
        let Some(path) = on_path(name) else { continue };
        // Windows reads anything but UTF-16 in the console's code page, which garbles Hangul.
        let bytes = if name == "clip.exe" {
            format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
        } else {
            text.as_bytes().to_vec()
        };
        if hand_over(&path, &copier[1..], &bytes) {
            return Ok(name);
        }
        cause = format!("the clipboard program {name} failed");
    }
    Err(cause)
}

fn hand_over(program: &Path, args: &[&str], bytes: &[u8]) -> bool {
    let mut command = Command::new(program);
    command.args(args).env("LC_CTYPE", "UTF-8").stdin(Stdio::piped());
    // Some stay on to serve the clipboard, and would hold an inherited pipe open.
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else { return false };
    let written = child.stdin.take().is_some_and(|mut stdin| stdin.write_all(bytes).is_ok());
    child.wait().is_ok_and(|status| status.success()) && written
}
