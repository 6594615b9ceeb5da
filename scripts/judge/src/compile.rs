//! Compiling a lone copy of a file, with a cache that goes by content and never by timestamp.

use crate::error::{At, Result};
use crate::excerpt;
use crate::header::Header;
use crate::process::{self, Limits, Program};
use crate::scratch::{self, Scratch};
use crate::toolchain::Rustc;
use crate::verdict::{Judgement, Verdict};
use crate::workspace::{Source, Workspace};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The line between the user's code and the driver of a function-style problem starts so.
pub const DRIVER_MARK: &str = "// ---- driver";
const MAX_DIAGNOSTIC_LINES: usize = 40;

/// A value, or the judgement (`CE` or `ERROR`) that stands in its place.
pub type Built<T> = std::result::Result<T, Judgement>;

#[derive(Clone)]
pub struct Recipe {
    pub rustc: Rustc,
    pub flags: Vec<String>,
}

impl Recipe {
    /// The edition and flags of the problem's judge.
    pub fn new(rustc: Rustc, header: &Header) -> Self {
        let mut flags = vec![format!("--edition={}", header.site().edition)];
        flags.extend(header.site().flags.iter().map(|&flag| flag.into()));
        if rustc.needs_linker {
            flags.push("-Clinker=cc".into());
        }
        // macOS fixes the main thread's stack at link time, in whole pages, up to 512 MiB.
        if cfg!(target_os = "macos") {
            let bytes = header.stack().min(512 << 20);
            flags
                .push(format!("-Clink-arg=-Wl,-stack_size,{:#x}", bytes.next_multiple_of(1 << 14)));
        }
        Self { rustc, flags }
    }

    pub fn with(mut self, flags: &[&str]) -> Self {
        self.flags.extend(flags.iter().map(|&flag| flag.into()));
        self
    }

    pub fn checked(self) -> Self {
        self.with(&["-Coverflow-checks=on", "-Cdebug-assertions=on"])
    }
}

/// What one run of a command works with.
pub struct Session<'a> {
    pub workspace: &'a Workspace,
    pub scratch: Scratch,
    pub jobs: usize,
}

impl<'a> Session<'a> {
    pub fn new(workspace: &'a Workspace, jobs: usize) -> Result<Self> {
        process::sys::catch_signals();
        let scratch = Scratch::folder_in(&workspace.root.join("target/judge"))?;
        Ok(Self { workspace, scratch, jobs })
    }

    pub fn recipe(&self, header: &Header) -> Result<Recipe> {
        Ok(Recipe::new(Rustc::local(self.workspace)?, header))
    }

    /// The program is this session's own link to the cached file, so other runs may replace that.
    pub fn compile(&self, source: &Source, recipe: &Recipe) -> Built<Program> {
        let slot = digest((&source.name, &recipe.flags, &recipe.rustc.path));
        let slot = self.workspace.root.join("target/judge/cache").join(slot);
        let cached = slot.join(digest((&source.text, &recipe.rustc.fingerprint)));
        let path = self.scratch.name("program").to_path_buf();
        if link(&cached, &path).is_err() {
            let folder = Scratch::folder_in(&self.scratch)?;
            let built = build(source, recipe, &folder)?;
            link(&built, &path).at(&path)?;
            // The cache only saves time, so losing a race for it is no failure.
            let _ = fs::remove_dir_all(&slot);
            let _ = fs::create_dir_all(&slot).and_then(|()| fs::rename(built, cached));
        }
        Ok(Program { path, args: Vec::new(), folder: Some(self.scratch.to_path_buf()) })
    }

    /// Compiles a checker, a generator or the like. Its failure is never the solution's.
    pub fn compile_helper(&self, source: &Source, recipe: &Recipe) -> Built<Program> {
        self.compile(source, recipe).map_err(|fault| Judgement { verdict: Verdict::Error, ..fault })
    }
}

fn digest(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn link(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
}

fn build(source: &Source, recipe: &Recipe, folder: &Path) -> Built<PathBuf> {
    let real = Path::new(&source.name);
    let copy = Path::new("copy").join(real.file_name().unwrap_or("main.rs".as_ref()));
    scratch::write(&folder.join(&copy), &source.text)?;
    let mut command = Command::new(&recipe.rustc.path);
    command.current_dir(folder).stdin(std::process::Stdio::null()).arg(&copy).args(&recipe.flags);
    command.args(["--crate-name=main", "--emit=link=program,dep-info=files", "-Awarnings"]);
    command.arg(format!("--remap-path-prefix=copy={}", real.parent().unwrap_or(real).display()));
    let outcome = process::run(command, Limits::compiler(), None)?;

    let refuse = |verdict, cause: &str| {
        let diagnostics = excerpt::ends(&outcome.stderr, MAX_DIAGNOSTIC_LINES, 0);
        Err(Judgement::new(verdict, format!("{} {cause}", source.name)).with("rustc", diagnostics))
    };
    let said = String::from_utf8_lossy(&outcome.stderr);
    if outcome.stop.is_some() {
        return refuse(Verdict::Compile, "takes too much time or memory to compile");
    } else if !outcome.status.success() {
        // With no linker or no toolchain, the file is not to blame.
        let blamed = said.contains("aborting due to") && !said.contains("error: linker `");
        return match blamed {
            true => refuse(Verdict::Compile, "does not compile"),
            false => refuse(Verdict::Error, "could not be compiled: rustc is not working"),
        };
    }
    let files = fs::read_to_string(folder.join("files")).at(folder)?;
    if files.lines().filter(|line| line.ends_with(':') && !line.starts_with('#')).count() > 1 {
        return refuse(Verdict::Compile, "includes another file, which no online judge will have");
    }
    Ok(folder.join("program"))
}

/// The user's part and the driver, if the file has one.
pub fn split_driver(text: &str) -> Option<(&str, &str)> {
    Some(text.split_at(text.rfind(&format!("\n{DRIVER_MARK}"))? + 1))
}

/// Lends the solution's driver to a file with no `main`, such as a function-style `brute.rs`.
pub fn with_driver(mut source: Source, solution: &Source) -> Source {
    if let Some((_, driver)) = split_driver(&solution.text)
        && !source.text.contains("fn main(")
    {
        source.text = format!("{}\n{driver}", source.text);
    }
    source
}
