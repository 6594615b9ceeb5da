//! The two folders of one problem, which may be half made.

use super::Workspace;
use super::cases::{self, Case};
use super::header::Label;
use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::os;
use crate::text::decode;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// An empty file beside the cases, until the solution first passes them.
pub(super) const UNSOLVED: &str = "unsolved";
pub(super) const SOLUTION: &str = "src/main.rs";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Helper {
    Generator,
    Brute,
    Checker,
    Interactor,
}

impl Helper {
    pub const ALL: [Self; 4] = [Self::Generator, Self::Brute, Self::Checker, Self::Interactor];

    pub fn name(self) -> &'static str {
        match self {
            Self::Generator => "gen",
            Self::Brute => "brute",
            Self::Checker => "checker",
            Self::Interactor => "interactor",
        }
    }
}

fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

fn rust_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = cases::files(folder, &mut |_| {})?;
    files.retain(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("rs")));
    Ok(files)
}

#[derive(Clone)]
pub struct Place {
    pub workspace: Workspace,
    pub id: String,
}

impl Place {
    pub fn package(&self) -> PathBuf {
        self.workspace.packages().join(&self.id)
    }

    pub fn solution(&self) -> PathBuf {
        self.package().join(SOLUTION)
    }

    pub fn solution_name(&self) -> String {
        self.workspace.show(&self.solution())
    }

    /// What the header says of the problem, even in a file that is not UTF-8.
    pub fn label(&self) -> Label {
        let text = decode::read_file(&self.solution(), &self.id).unwrap_or_else(|_| {
            let mut start = Vec::new();
            let _ =
                File::open(self.solution()).and_then(|f| f.take(1 << 14).read_to_end(&mut start));
            String::from_utf8_lossy(&start).into_owned()
        });
        Label::read(&text)
    }

    /// Opens this problem's results.
    pub fn announce(&self, remark: &str, tell: Tell) -> Result<()> {
        tell(Event::Problem { id: &self.id, solution: &self.solution_name(), remark })
    }

    /// The folder of the cases and helpers.
    pub fn folder(&self) -> PathBuf {
        self.workspace.case_folders().join(&self.id)
    }

    pub fn folder_name(&self) -> String {
        self.workspace.show(&self.folder())
    }

    pub fn cases(&self) -> Result<Vec<Case>> {
        cases::find(&self.folder())
    }

    pub fn is_unsolved(&self) -> bool {
        self.folder().join(UNSOLVED).exists()
    }

    /// When the solution was last saved.
    pub(super) fn saved(&self) -> Option<SystemTime> {
        modified(&self.solution())
    }

    /// Whether nobody has saved the solution since the problem was added.
    pub fn is_untouched(&self) -> bool {
        modified(&self.folder().join(UNSOLVED)).is_some_and(|added| self.saved() <= Some(added))
    }

    /// For when the solution has passed all its cases.
    pub fn mark_solved(&self, tell: Tell) -> Result<()> {
        let mark = self.folder().join(UNSOLVED);
        let name = self.workspace.show(&mark);
        match std::fs::remove_file(&mark) {
            Ok(()) => tell(Event::Note(&format!(
                "Solved: {name} is removed, so CI now checks this problem."
            ))),
            Err(_) if !mark.exists() => Ok(()),
            Err(error) => {
                tell(Event::Note(&format!("Solved, but {name} could not be removed: {error}")))
            }
        }
    }

    /// Where the helper's Rust file is, or would be.
    pub fn helper(&self, helper: Helper) -> PathBuf {
        self.folder().join(format!("{}.rs", helper.name()))
    }

    /// A checker or an interactor in any language.
    pub fn executable(&self, helper: Helper) -> Result<Option<PathBuf>> {
        let path = self.folder().join(helper.name());
        if let Some(cause) = os::script_fault(&path) {
            return Err(format!("{} cannot be run: {cause}", self.workspace.show(&path)).into());
        }
        Ok(os::executable(&path))
    }

    /// Other right solutions, which cargo knows as the package's examples.
    pub fn examples(&self) -> Vec<PathBuf> {
        rust_files(&self.package().join("examples")).unwrap_or_default()
    }

    pub fn mistakes_folder(&self) -> PathBuf {
        self.folder().join("wrong")
    }

    /// The programs that the cases must reject.
    pub fn mistakes(&self) -> Result<Vec<PathBuf>> {
        rust_files(&self.mistakes_folder())
    }

    /// The files that a verdict depends on. `enter` is told of each folder that may hold one.
    pub fn judged_files(&self, enter: &mut dyn FnMut(&Path)) -> Vec<PathBuf> {
        let solution = self.solution();
        for folder in solution.ancestors().skip(1).take(2) {
            enter(folder);
        }
        let mut files = cases::files(&self.folder(), enter).unwrap_or_default();
        // An editor's backups do not count.
        files.retain(|path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let referees = [Helper::Checker.name(), Helper::Interactor.name()];
            cases::is_case_file(&name) || referees.contains(&name.trim_end_matches(".rs"))
        });
        files.push(solution);
        files
    }
}
