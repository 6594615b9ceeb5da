//! From a source file to a program: compilers, recipes, and the cache.

mod cache;
mod compile;
mod recipe;
pub mod toolchain;

pub use recipe::Recipe;

use crate::base::error::{At, Result};
use crate::base::scratch::Scratch;
use crate::base::verdict::Judgement;
use crate::os;
use crate::problem::{Problem, Workspace};
use crate::process::Program;
use crate::source::Source;
use cache::Entry;
use toolchain::Rustc;

/// What one run of a command works with.
pub struct Session {
    pub workspace: Workspace,
    pub scratch: Scratch,
    pub jobs: usize,
}

impl Session {
    pub fn new(workspace: &Workspace, jobs: usize) -> Result<Self> {
        os::catch_signals();
        let scratch = Scratch::folder_in(&workspace.generated())?;
        Ok(Self { workspace: workspace.clone(), scratch, jobs })
    }

    /// The local compiler, with the edition and flags of the problem's judge.
    pub fn recipe(&self, problem: &Problem) -> Result<Recipe> {
        Ok(Recipe::new(Rustc::local(&self.workspace)?, &problem.header))
    }

    /// The program is this session's own link to the cached file, so other runs may replace that.
    pub fn compile(&self, source: &Source, recipe: &Recipe) -> Result<Program> {
        let entry = Entry::new(&self.workspace, source, recipe);
        let path = self.scratch.name("program").to_path_buf();
        if !entry.fetch(&path) {
            let folder = Scratch::folder_in(&self.scratch)?;
            let built = compile::compile(source, recipe, &folder)?;
            cache::link(&built, &path).at(&path)?;
            entry.store(&built);
        }
        Ok(Program::new(path).inside(&*self.scratch))
    }

    /// Compiles a checker, a generator or the like. Its failure is never the solution's.
    pub fn compile_helper(&self, source: &Source, recipe: &Recipe) -> Result<Program> {
        self.compile(source, recipe).map_err(|error| error.amend(Judgement::into_error))
    }
}
