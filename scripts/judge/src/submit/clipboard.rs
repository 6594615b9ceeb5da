//! Handing text to the platform's clipboard program.

use crate::error::Result;
use crate::toolchain;
use std::io::Write;
use std::process::{Command, Stdio};

const PROGRAMS: [(&str, &[&str]); 5] = [
    ("pbcopy", &[]),
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("clip.exe", &[]),
];

/// Gives the name of the program that took the text.
pub fn copy(text: &str) -> Result<&'static str> {
    let mut cause =
        "there is no clipboard program; install wl-clipboard, xclip or xsel".to_string();
    for (name, args) in PROGRAMS {
        let Some(path) = toolchain::on_path(name) else { continue };
        // Windows reads anything but UTF-16 in the console's code page, which garbles Hangul.
        let bytes = match name {
            "clip.exe" => {
                format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            _ => text.as_bytes().to_vec(),
        };
        let mut command = Command::new(path);
        // Some stay on to serve the clipboard, and would hold an inherited pipe open.
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let taken = command.env("LC_CTYPE", "UTF-8").spawn().is_ok_and(|mut child| {
            let written =
                child.stdin.take().is_some_and(|mut stdin| stdin.write_all(&bytes).is_ok());
            child.wait().is_ok_and(|status| status.success()) && written
        });
        if taken {
            return Ok(name);
        }
        cause = format!("the clipboard program {name} failed");
    }
    Err(format!("not copied: {cause}. The text is proved, and is on standard output"))
}
