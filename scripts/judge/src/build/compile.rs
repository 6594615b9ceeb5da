//! Compiling a lone copy of a file, as an online judge does.

use super::Recipe;
use crate::base::error::{At, Result};
use crate::base::scratch;
use crate::base::verdict::{Judgement, Verdict};
use crate::process::{self, Limits, Program};
use crate::source::Source;
use crate::text::excerpt;
use std::fs;
use std::path::{Path, PathBuf};

const MAX_DIAGNOSTIC_LINES: usize = 40;

/// Works in `folder`, and gives the path of the program there.
pub fn compile(source: &Source, recipe: &Recipe, folder: &Path) -> Result<PathBuf> {
    let real = Path::new(&source.name);
    let copy = Path::new("copy").join(real.file_name().unwrap_or("main.rs".as_ref()));
    scratch::write(&folder.join(&copy), &source.text)?;
    let remap = format!("--remap-path-prefix=copy={}", real.parent().unwrap_or(real).display());
    let own = ["--crate-name=main", "--emit=link=program,dep-info=files", "-Awarnings", &remap];
    let rustc = Program::new(&recipe.rustc.path).with([copy]).with(&recipe.flags).with(own);
    let outcome = process::run(&rustc.inside(folder), Limits::compiler(), None, None)?;

    let refuse = |verdict, cause: &str| {
        let diagnostics = excerpt::ends(&outcome.stderr, MAX_DIAGNOSTIC_LINES, 0);
        let fault = Judgement::new(verdict, format!("{} {cause}", source.name));
        Err(fault.with("rustc", diagnostics).into())
    };
    let said = String::from_utf8_lossy(&outcome.stderr);
    if outcome.stop.is_some() {
        return refuse(Verdict::Compile, "takes too much time or memory to compile");
    } else if !outcome.ending.is_success() {
        // With no linker or no toolchain, the file is not to blame.
        if said.contains("aborting due to") && !said.contains("error: linker `") {
            return refuse(Verdict::Compile, "does not compile");
        }
        return refuse(Verdict::Error, "could not be compiled: rustc is not working");
    }
    let files = fs::read_to_string(folder.join("files")).at(folder)?;
    if files.lines().filter(|line| line.ends_with(':') && !line.starts_with('#')).count() > 1 {
        return refuse(Verdict::Compile, "includes another file, which no online judge will have");
    }
    Ok(folder.join("program"))
}
