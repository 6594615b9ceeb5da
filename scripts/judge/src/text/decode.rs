//! Reading files as people save them: CRLF, a byte-order mark and UTF-16 become UTF-8 with LF.

use crate::base::error::{At, Result};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, Write};
use std::path::Path;

/// The limit on whatever is read whole: sources, pages and starters.
const MAX_MIB: u64 = 8;
const MARKS: [&[u8]; 3] = [b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"];

pub fn read_file(path: &Path, name: &str) -> Result<String, String> {
    read(File::open(path).at(Path::new(name))?, name)
}

pub fn read(source: impl Read, name: &str) -> Result<String, String> {
    let (mut raw, mut source) = (Vec::new(), source.take((MAX_MIB << 20) + 1));
    source.read_to_end(&mut raw).at(Path::new(name))?;
    if source.limit() == 0 {
        return Err(format!("{name}: larger than the limit of {MAX_MIB} MiB"));
    }
    let mut bytes = Vec::new();
    clean(io::Cursor::new(raw), &mut bytes).at(Path::new(name))?;
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        format!("{name}:{line}: this is not UTF-8; save the file as UTF-8")
    })
}

/// The text with the byte-order mark, encoding and line breaks of `original`.
pub fn encode_like(original: &[u8], text: &str) -> Vec<u8> {
    let has_returns =
        original.split(|&byte| byte == b'\n').next().is_some_and(|line| line.contains(&b'\r'));
    let text = if has_returns { text.replace('\n', "\r\n") } else { text.into() };
    let mark = MARKS.into_iter().find(|mark| original.starts_with(mark)).unwrap_or_default();
    let body = match mark {
        b"\xff\xfe" => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        b"\xfe\xff" => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        _ => text.into_bytes(),
    };
    [mark, &body].concat()
}

/// Whether `clean` might change the file.
pub fn needs_cleaning(file: &File) -> io::Result<bool> {
    let mut reader = BufReader::new(file);
    let start = reader.fill_buf()?;
    Ok(MARKS.iter().any(|mark| start.starts_with(mark)) || contains(&mut reader, b'\r')?)
}

fn contains(reader: &mut impl BufRead, byte: u8) -> io::Result<bool> {
    loop {
        let chunk = reader.fill_buf()?;
        let (length, found) = (chunk.len(), chunk.contains(&byte));
        if found || length == 0 {
            return Ok(found);
        }
        reader.consume(length);
    }
}

/// A lone CR is a line break only in a file that has no LF.
pub fn clean(mut source: impl BufRead + Seek, out: &mut impl Write) -> io::Result<()> {
    source.rewind()?;
    let lone_return = if contains(&mut source, b'\n')? { b'\r' } else { b'\n' };
    source.rewind()?;
    let start = source.fill_buf()?;
    let mark = MARKS.into_iter().find(|mark| start.starts_with(mark)).unwrap_or_default();
    source.consume(mark.len());

    // A run of CRs is held back until the next byte shows whether it ends a line.
    let mut returns = 0;
    let mut put = |byte: u8| {
        if byte == b'\r' {
            returns += 1;
            return Ok(());
        }
        if byte != b'\n' {
            for _ in 0..returns {
                out.write_all(&[lone_return])?;
            }
        }
        returns = 0;
        out.write_all(&[byte])
    };
    match mark {
        b"\xff\xfe" => utf16(source, u16::from_le_bytes, &mut put)?,
        b"\xfe\xff" => utf16(source, u16::from_be_bytes, &mut put)?,
        _ => {
            for byte in source.bytes() {
                put(byte?)?;
            }
        }
    }
    out.write_all(&vec![lone_return; returns])
}

fn utf16(
    source: impl BufRead,
    unit: fn([u8; 2]) -> u16,
    put: &mut impl FnMut(u8) -> io::Result<()>,
) -> io::Result<()> {
    let broken = || io::Error::other("the file starts as UTF-16, but is not valid UTF-16");
    let (mut bytes, mut failure) = (source.bytes(), None);
    let units = std::iter::from_fn(|| {
        match (bytes.next()?, bytes.next()) {
            (Ok(first), Some(Ok(second))) => return Some(unit([first, second])),
            (Err(error), _) | (_, Some(Err(error))) => failure = Some(error),
            (_, None) => failure = Some(broken()),
        }
        None
    });
    for c in char::decode_utf16(units) {
        let c = c.map_err(|_| broken())?;
        for byte in c.encode_utf8(&mut [0; 4]).bytes() {
            put(byte)?;
        }
    }
    failure.map_or(Ok(()), Err)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::random::Random;

    #[test]
    fn every_way_of_saving_reads_the_same() {
        let mut random = Random::new(6);
        for _ in 0..2000 {
            let text = random.join(&["a", " ", "\n", "한", "🦈"], 8);
            let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
            for bytes in [
                text.replace('\n', "\r").into_bytes(),
                windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                windows.into_bytes(),
            ] {
                assert_eq!(read(&bytes[..], "f").as_ref(), Ok(&text));
            }
        }
        assert_eq!(read(&b"a\rb\n"[..], "f").unwrap(), "a\rb\n");
    }

    #[test]
    fn refusals_name_the_place() {
        assert!(read(&b"a\n\xb0\xa1"[..], "f").unwrap_err().starts_with("f:2: "));
        assert!(read(&b"\xff\xfea"[..], "f").unwrap_err().contains("UTF-16"));
        assert!(read(io::repeat(b'a'), "f").unwrap_err().contains("8 MiB"));
    }
}
