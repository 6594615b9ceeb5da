//! From a source file to a program: compilers, recipes, and the cache.

mod cache;
mod compile;
mod diagnostics;
mod pair;
mod recipe;
pub mod toolchain;

pub use pair::Builds;
pub use recipe::Recipe;

use crate::base::error::{At, Error, Result};
use crate::base::event::{Event, Tell};
use crate::base::scratch::Scratch;
use crate::base::verdict::{Judgement, Section, Verdict};
use crate::os;
use crate::problem::{Problem, Workspace};
use crate::process::{Environment, Program};
use crate::source::Source;
use crate::text::excerpt;
use cache::{Cache, Entry};
use std::env::consts::EXE_EXTENSION;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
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
    /// For a quick build, what the judge's own is made of.
    exact: Option<Mutex<(Source, Recipe)>>,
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

    /// With overflow checks, unless the problem wraps on purpose. A helper's overflow would mislead as
    /// much as the solution's.
    pub fn helper_recipe(&self, problem: &Problem) -> Result<Recipe> {
        let recipe = self.recipe(problem)?;
        Ok(if problem.header.wraps {
            recipe.with(&["-Coverflow-checks=off"])
        } else {
            recipe.overflow_checked()
        })
    }

    pub fn build(&self, source: &Source, recipe: &Recipe) -> Result<Built> {
        self.build_in(None, source, recipe)
    }

    /// Builds incrementally, which saves a third of the time after an edit. The code differs a little,
    /// so whatever may depend on that must be confirmed with `Built::exact`.
    pub fn build_quickly(&self, source: &Source, recipe: &Recipe) -> Result<Built> {
        let quick = recipe.with(&["-Cincremental=incremental", "-Ccodegen-units=16"]);
        if !self.cache.entry(source, recipe).is_built()
            && let Some(desk) = self.cache.entry(source, &quick).claim_desk(&source.name)
        {
            match self.build_in(Some(&desk.folder), source, &quick) {
                Ok(built) => {
                    return Ok(Built {
                        exact: Some(Mutex::new((source.clone(), recipe.clone()))),
                        ..built
                    });
                }
                // What earlier builds left may be damaged.
                Err(Error::Fault(fault)) if fault.verdict == Verdict::Error => desk.clear(),
                Err(error) => return Err(error),
            }
        }
        self.build(source, recipe)
    }

    /// The program is this session's own link to the cached file, so other runs may replace that. As
    /// on a judge, it sees none of the user's variables.
    fn build_in(&self, folder: Option<&Path>, source: &Source, recipe: &Recipe) -> Result<Built> {
        let entry = self.cache.entry(source, recipe);
        let path = self.scratch.name("program").with_extension(EXE_EXTENSION);
        if !entry.fetch(&path) {
            let fresh = Scratch::folder_in(&self.scratch)?;
            let compiled = compile::compile(source, recipe, folder.unwrap_or(&fresh))?;
            cache::link(&compiled.program, &path).at(&path)?;
            self.cache.store(&entry, &source.name, &compiled);
        }
        let program = Program { environment: Environment::Bare, ..Program::new(path) };
        Ok(Built { program: program.inside(&*self.scratch), entry: Some(entry), exact: None })
    }

    /// Builds where the program and its symbols stay after this session, until the next such build.
    pub fn build_to_keep(&self, source: &Source, recipe: &Recipe) -> Result<PathBuf> {
        let folder = self.workspace.generated().join("debug");
        let _ = std::fs::remove_dir_all(&folder);
        Ok(compile::compile(source, recipe, &folder)?.program)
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
        Self { program, entry: None, exact: None }
    }
}

impl Built {
    /// The judge's own build, if this is a quick one.
    pub fn exact(&self, session: &Session) -> Result<Option<Program>> {
        let Some(parts) = &self.exact else { return Ok(None) };
        // One thread builds it, and the others find it in the cache.
        let (source, recipe) = &*parts.lock().expect("compiling does not panic");
        session.compile(source, recipe).map(Some)
    }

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
