//! Finding compilers and other outside programs.

use crate::base::error::Result;
use crate::os::{self, on_path};
use crate::problem::Workspace;
use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A program of the toolchain that `scripts/toolchains.sh NAME` installs.
pub fn installed(workspace: &Workspace, name: &str, program: &str) -> Option<PathBuf> {
    os::executable(&workspace.toolchains().join(name).join("bin").join(program))
}

/// What a quick, trusted program prints, or nothing if it fails.
pub fn ask(program: &Path, args: &[&str]) -> Option<String> {
    let output = Command::new(program).args(args).stdin(Stdio::null()).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

#[derive(Clone)]
pub struct Rustc {
    pub path: PathBuf,
    /// Changes whenever the compiler behind `path` may have. Asking it would take too long.
    pub fingerprint: String,
    /// conda-forge's builds default to a linker that only an activated environment has.
    pub needs_linker: bool,
}

impl Rustc {
    pub fn local(workspace: &Workspace) -> Result<Self> {
        let path = on_path("rustc").ok_or("rustc is not on the PATH; install Rust with rustup")?;
        let mut witnesses = vec![path.clone()];
        witnesses.extend(["rust-toolchain", "rust-toolchain.toml"].map(|f| workspace.root.join(f)));
        witnesses.extend(rustup_home().map(|home| home.join("settings.toml")));
        witnesses.extend(rustup_compilers());
        let choice = env::var_os("RUSTUP_TOOLCHAIN");
        let fingerprint =
            format!("{choice:?} {:?}", Vec::from_iter(witnesses.iter().map(|p| stamp(p))));
        Ok(Self { path, fingerprint, needs_linker: false })
    }

    fn at(path: PathBuf) -> Self {
        Self { fingerprint: format!("{:?}", stamp(&path)), path, needs_linker: true }
    }

    /// A compiler of this version, such as `1.73`, wherever one is installed.
    pub fn of_version(workspace: &Workspace, version: &str) -> Option<Self> {
        let prefix = format!("{version}.");
        let named =
            |path: &PathBuf| path.to_string_lossy().contains(&format!("toolchains/{version}"));
        let ours = installed(workspace, &format!("rust-{version}"), "rustc");
        let others = ours.into_iter().chain(rustup_compilers().into_iter().filter(named));
        let mut candidates = others.map(Self::at).chain(Self::local(workspace));
        candidates.find(|rustc| rustc.version().starts_with(&prefix))
    }

    /// A compiler that has the standard library for `target`.
    pub fn for_target(workspace: &Workspace, toolchain: &str, target: &str) -> Option<Self> {
        let ours = installed(workspace, toolchain, "rustc").map(Self::at);
        ours.into_iter().chain(Self::local(workspace)).find(|rustc| {
            let library = ask(&rustc.path, &["--print", "target-libdir", "--target", target]);
            library.is_some_and(|folder| Path::new(&folder).is_dir())
        })
    }

    pub fn version(&self) -> String {
        let line = ask(&self.path, &["--version"]).unwrap_or_default();
        line.split(' ').nth(1).unwrap_or("unknown").into()
    }
}

fn stamp(path: &Path) -> Option<(u64, std::time::SystemTime)> {
    let file = path.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

fn rustup_home() -> Option<PathBuf> {
    let default = || Some(Path::new(&env::var_os("HOME")?).join(".rustup"));
    env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(default)
}

fn rustup_compilers() -> Vec<PathBuf> {
    let folders = rustup_home().and_then(|home| fs::read_dir(home.join("toolchains")).ok());
    folders.into_iter().flatten().flatten().map(|entry| entry.path().join("bin/rustc")).collect()
}
