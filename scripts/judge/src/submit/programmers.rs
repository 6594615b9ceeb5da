//! Programmers has no Rust, so it gets JavaScript that runs the solution as WebAssembly.

use super::{Submission, pack};
use crate::base::error::{At, Result};
use crate::base::scratch;
use crate::build::toolchain::{self, Rustc};
use crate::build::{Recipe, Session};
use crate::os;
use crate::process::Program;
use crate::source::{Source, assemble};
use std::fs;

const WRAPPER: &str = include_str!("../../templates/solution.js");
const HARNESS: &str = include_str!("../../templates/prove.js");
const TARGET: &str = "wasm32-unknown-unknown";
const FLAGS: &[&str] = &[
    "--edition=2024",
    "--crate-type=cdylib",
    "-Copt-level=2",
    "-Clto",
    "-Ccodegen-units=1",
    "-Clink-arg=-zstack-size=16777216",
    // Node 16 refuses the padded table indices that the linker writes without these two.
    "-Cstrip=symbols",
    "-Clink-arg=--compress-relocations",
];

fn missing(what: &str, toolchain: &str) -> String {
    format!("{what} is not installed; run scripts/toolchains.sh {toolchain}")
}

pub fn prepare(session: &Session, source: &Source) -> Result<Submission> {
    let own = super::parts(source)?.own;
    let workspace = &session.workspace;
    let rustc = Rustc::for_target(workspace, "wasm", TARGET);
    let rustc = rustc.ok_or_else(|| missing(&format!("Rust's {TARGET} target"), "wasm"))?;
    let node = toolchain::installed(workspace, "node", "node").or_else(|| os::on_path("node"));
    let node_version = node.as_ref().and_then(|node| toolchain::ask(node, &["--version"]));
    let (node, node_version) = node.zip(node_version).ok_or_else(|| missing("Node", "node"))?;

    let tools = format!("rustc {} for WebAssembly, under Node {node_version}", rustc.version());
    let mut caveats = vec![
        "that the live site runs WebAssembly. A hiring test's rules may also forbid it.".into(),
    ];
    if !node_version.starts_with("v16.") {
        caveats.push(format!("that it runs on the site's Node. {}", missing("Node 16", "node")));
    }

    let recipe = Recipe { rustc, flags: vec![format!("--target={TARGET}")] }.with(FLAGS);
    let modules = super::both_ways(session, &assemble::with_wasm_glue(source.clone()), &recipe)?;
    let harness = session.scratch.join("prove.cjs");
    scratch::write(&harness, HARNESS)?;
    let node = Program::new(node).with([harness]).inside(&*session.scratch);
    let wrap = |module: &Program| -> Result<(String, Program)> {
        let text = javascript(own, &fs::read(&module.path).at(&module.path)?);
        let script = module.path.with_extension("js");
        scratch::write(&script, &text)?;
        Ok((text, node.with([script])))
    };
    let (text, judged) = wrap(&modules.judged)?;
    let (_, checked) = wrap(&modules.checked)?;
    Ok(Submission { text, builds: super::Builds { judged, checked }, tools, caveats })
}

fn javascript(rust: &str, module: &[u8]) -> String {
    // Only these four end a `//` comment in JavaScript, so no source can break out of one.
    let lines = rust.trim_end().split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let comment: String =
        lines.map(|line| format!("// {line}").trim_end().to_string() + "\n").collect();
    let code = WRAPPER.replace("@WASM@", &pack::base64(&pack::compress(module)));
    format!("// This Rust solution runs below, compiled to WebAssembly.\n//\n{comment}\n{code}")
}
