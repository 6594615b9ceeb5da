//! Finding the stored cases of a problem.

use crate::base::error::{At, Result};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_DEPTH: usize = 32;

/// The files that share a name. A well-formed case has one input and one expected output.
#[derive(Default)]
pub struct Case {
    pub name: String,
    pub inputs: Vec<PathBuf>,
    pub answers: Vec<PathBuf>,
}

/// The cases under `folder`, in natural order.
pub fn find(folder: &Path) -> Result<Vec<Case>> {
    let mut cases = BTreeMap::<String, Case>::new();
    for path in files(folder, &mut |_| {})? {
        let relative = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().into_owned();
        let Some((name, side)) = classify(&relative) else { continue };
        let case = cases.entry(name.into()).or_default();
        case.name = name.into();
        match side {
            Side::Input => case.inputs.push(path),
            Side::Answer => case.answers.push(path),
        }
    }
    let mut cases: Vec<_> = cases.into_values().collect();
    cases.sort_by_cached_key(|case| natural(&case.name));
    Ok(cases)
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Input,
    Answer,
}

/// The case that a file belongs to, and as what. Notepad adds `.txt`.
pub fn classify(file: &str) -> Option<(&str, Side)> {
    let (name, extension) = file.rsplit_once('.')?;
    match extension.to_lowercase().as_str() {
        "in" => Some((name, Side::Input)),
        "out" | "ans" => Some((name, Side::Answer)),
        "txt" => classify(name),
        _ => None,
    }
}

/// Every file under `folder` that is not hidden, in order. `enter` is told of each folder.
pub fn files(folder: &Path, enter: &mut dyn FnMut(&Path)) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut folders = Vec::from_iter(folder.is_dir().then(|| (folder.to_path_buf(), 0)));
    while let Some((folder, depth)) = folders.pop() {
        if depth > MAX_DEPTH {
            let cause = format!("more than {MAX_DEPTH} folders deep; is a link looping?");
            return Err(format!("{}: {cause}", folder.display()).into());
        }
        enter(&folder);
        for entry in fs::read_dir(&folder).at(&folder)? {
            let entry = entry.at(&folder)?;
            let (path, kind) = (entry.path(), entry.file_type().at(&folder)?);
            if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if kind.is_dir() || kind.is_symlink() && path.is_dir() {
                folders.push((path, depth + 1));
            } else {
                files.push(path);
            }
        }
    }
    files.sort_unstable_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    Ok(files)
}

/// A key under which 2 sorts before 10: each run of digits is led by its length.
fn natural(name: &str) -> Vec<u8> {
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        let zeros = run.iter().take_while(|&&byte| byte == b'0').count();
        if run[0].is_ascii_digit() {
            key.extend([b'0', (run.len() - zeros) as u8]);
        }
        key.extend(run[zeros..].to_ascii_lowercase());
    }
    key
}
