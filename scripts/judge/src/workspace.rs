//! Where the problems are, and which one a name means.

use crate::args::quote;
use crate::error::{At, Result};
use crate::header::Header;
use crate::text;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

const FOLDERS: [&str; 2] = ["bins", "testcases"];
const MAX_LISTED: usize = 20;

pub struct Workspace {
    pub root: PathBuf,
}

/// A Rust file, and the name that messages give it.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Workspace {
    pub fn at(root: &Path) -> Result<Self> {
        Ok(Self { root: root.canonicalize().at(root)? })
    }

    /// The workspace that holds the current directory.
    pub fn find() -> Result<Self> {
        let here = std::env::current_dir().at(Path::new("."))?;
        let root = here.ancestors().find(|dir| FOLDERS.iter().all(|name| dir.join(name).is_dir()));
        Self::at(root.ok_or(format!(
            "{} is not in a workspace; go to a folder that has bins/ and testcases/",
            here.display()
        ))?)
    }

    pub fn solution(&self, id: &str) -> PathBuf {
        self.root.join("bins").join(id).join("src/main.rs")
    }

    pub fn testcases(&self, id: &str) -> PathBuf {
        self.root.join("testcases").join(id)
    }

    /// A path as messages show it: from the root, if it is inside.
    pub fn show(&self, path: &Path) -> String {
        path.strip_prefix(&self.root).unwrap_or(path).display().to_string()
    }

    /// A script, as the user would type it in the current directory.
    pub fn script(&self, name: &str) -> String {
        let path = self.root.join("scripts").join(name);
        let here = std::env::current_dir().ok().filter(|here| *here == self.root);
        quote(&here.map_or(path.display().to_string(), |_| self.show(&path)))
    }

    pub fn source(&self, path: &Path) -> Result<Source> {
        let name = self.show(&std::path::absolute(path).at(path)?);
        Ok(Source { text: text::read_file(path, &name)?, name })
    }

    /// A problem's solution, and the header that opens it.
    pub fn problem(&self, id: &str) -> Result<(Source, Header)> {
        let path = self.solution(id);
        if !path.exists() {
            let path = self.show(&path);
            return Err(format!("no solution: write {path}, or remove the problem's folders"));
        }
        let source = self.source(&path)?;
        let header = Header::parse(&source.name, &source.text)?;
        Ok((source, header))
    }

    /// Every folder in `bins/` or `testcases/`, even one that is half made.
    pub fn ids(&self) -> Result<Vec<String>> {
        let mut ids = Vec::new();
        for folder in FOLDERS.map(|name| self.root.join(name)) {
            let entries = match fs::read_dir(&folder) {
                Err(error) if error.kind() == ErrorKind::NotFound => continue,
                entries => entries.at(&folder)?,
            };
            for entry in entries {
                let entry = entry.at(&folder)?;
                let kind = entry.file_type().at(&folder)?;
                let name = entry.file_name().to_string_lossy().into_owned();
                let is_folder = kind.is_dir() || kind.is_symlink() && entry.path().is_dir();
                if is_folder && !name.starts_with('.') {
                    ids.push(name);
                }
            }
        }
        ids.sort_unstable();
        ids.dedup();
        Ok(ids)
    }

    /// The problems that these names mean, or all of them if there is no name.
    pub fn select(&self, names: &[String]) -> Result<Vec<String>> {
        let ids = self.ids()?;
        if ids.is_empty() {
            return Err("there are no problems in bins/; add one with scripts/new.sh".into());
        }
        let mut chosen = Vec::new();
        for name in names {
            let id = self.resolve(name, &ids)?;
            if !chosen.contains(id) {
                chosen.push(id.clone());
            }
        }
        Ok(if names.is_empty() { ids } else { chosen })
    }

    fn resolve<'a>(&self, name: &str, ids: &'a [String]) -> Result<&'a String> {
        let find = |wanted: &str| ids.iter().find(|id| *id == wanted);
        let owner = |path: PathBuf| find(&self.owner(&path)?);
        let by_path = || owner(name.into()).or_else(|| owner(self.root.join(name)));
        if let Some(id) = find(name).or_else(by_path) {
            return Ok(id);
        }
        let fragment = name.to_lowercase();
        let matches: Vec<_> =
            ids.iter().filter(|id| id.contains(&fragment) || id.contains(name)).collect();
        let (problem, candidates) = match matches[..] {
            [id] if !name.is_empty() => return Ok(id),
            [] => (format!("no problem matches {name:?}; there are:"), ids.iter().collect()),
            _ => (format!("{name:?} could mean any of:"), matches),
        };
        let mut lines = vec![problem];
        lines.extend(candidates.iter().take(MAX_LISTED).map(|id| format!("  {id}")));
        if candidates.len() > MAX_LISTED {
            lines.push(format!("  and {} more", candidates.len() - MAX_LISTED));
        }
        Err(lines.join("\n"))
    }

    /// The id of the problem in whose folders `path` lies, before or after following links.
    fn owner(&self, path: &Path) -> Option<String> {
        let direct = |path: &PathBuf| !path.components().any(|part| part == Component::ParentDir);
        let spellings =
            [Some(path.canonicalize().ok()?), std::path::absolute(path).ok().filter(direct)];
        spellings.into_iter().flatten().find_map(|path| {
            let inside =
                FOLDERS.iter().find_map(|name| path.strip_prefix(self.root.join(name)).ok());
            Some(inside?.iter().next()?.to_string_lossy().into_owned())
        })
    }
}
