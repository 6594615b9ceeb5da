//! From a source file to a program: compilers, recipes, and the cache.

mod cache;
mod compile;
mod diagnostics;
mod recipe;
pub mod toolchain;

pub use recipe::Recipe;

use crate::base::error::{At, Result};
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Section};
use crate::os;
use crate::problem::{Problem, Workspace};
use crate::process::{Environment, Program};
use crate::source::Source;
use crate::text::excerpt;
use cache::{Cache, Entry};
use std::sync::OnceLock;
use toolchain::Rustc;

/// What one run of a command works with.
pub struct Session {
    pub workspace: Workspace,
    pub scratch: Scratch,
    pub jobs: usize,
    cache: Cache,
    local: OnceLock<Result<Rustc, String>>,
}

/// A program, and what rustc had to say of it.
pub struct Built {
    pub program: Program,
    entry: Option<Entry>,
}

impl Session {
    pub fn new(workspace: &Workspace, jobs: usize) -> Result<Self> {
        os::catch_signals();
        Scratch::sweep(&workspace.generated(), os::is_running);
        Ok(Self {
            workspace: workspace.clone(),
            scratch: Scratch::folder_in(&workspace.generated())?,
            jobs,
            cache: Cache::new(workspace),
            local: OnceLock::new(),
        })
    }

    /// The compiler that `rustc` means at the root of the workspace.
    pub fn local_rustc(&self) -> Result<Rustc> {
        Ok(self.local.get_or_init(|| Rustc::local(&self.workspace, &self.cache)).clone()?)
    }

    /// The local compiler, with the edition and flags of the problem's judge.
    pub fn recipe(&self, problem: &Problem) -> Result<Recipe> {
        Ok(Recipe::new(self.local_rustc()?, &problem.header))
    }

    /// The program is this session's own link to the cached file, so other runs may replace that. As
    /// on a judge, it sees none of the user's variables.
    pub fn build(&self, source: &Source, recipe: &Recipe) -> Result<Built> {
        let entry = self.cache.entry(source, recipe);
        let path = self.scratch.name("program").with_extension(std::env::consts::EXE_EXTENSION);
        if !entry.fetch(&path) {
            let folder = Scratch::folder_in(&self.scratch)?;
            let compiled = compile::compile(source, recipe, &folder)?;
            cache::link(&compiled.program, &path).at(&path)?;
            self.cache.store(&entry, &source.name, &compiled);
        }
        let program = Program { environment: Environment::Bare, ..Program::new(path) };
        Ok(Built { program: program.inside(&*self.scratch), entry: Some(entry) })
    }

    pub fn compile(&self, source: &Source, recipe: &Recipe) -> Result<Program> {
        Ok(self.build(source, recipe)?.program)
    }

    /// Compiles a checker, a generator or the like. Its failure is never the solution's.
    pub fn compile_helper(&self, source: &Source, recipe: &Recipe) -> Result<Program> {
        let program =
            self.compile(source, recipe).map_err(|error| error.amend(Judgement::into_error))?;
        Ok(Program { environment: Environment::Users, ..program })
    }
}

impl From<Program> for Built {
    fn from(program: Program) -> Self {
        Self { program, entry: None }
    }
}

impl Built {
    /// For after a failure, which they may explain.
    pub fn tell_warnings(&self, tell: Tell) -> Result<()> {
        let warnings = self.entry.as_ref().map(Entry::warnings).unwrap_or_default();
        let lines = excerpt::ends(&warnings, diagnostics::MAX_LINES, 0);
        if lines.is_empty() {
            return Ok(());
        }
        tell(Event::Excerpt(&Section { title: "rustc's warnings".into(), lines }))
    }
}
