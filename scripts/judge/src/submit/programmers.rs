//! Programmers has no Rust, so it gets JavaScript that runs the solution as WebAssembly.

use super::{Submission, pack};
use crate::compile::{Built, Recipe, Session};
use crate::error::{At, Result};
use crate::process::Program;
use crate::scratch;
use crate::toolchain::{self, Rustc};
use crate::workspace::Source;
use std::fs;

const GLUE: &str = include_str!("../../templates/wasm.rs");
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

pub fn prepare(session: &Session, source: &Source) -> Built<Submission> {
    let (own, _) = super::parts(source)?;
    let missing = |what: &str, name: &str| {
        format!("{what} is not installed; run scripts/toolchains.sh {name}")
    };
    let rustc = Rustc::for_target(session.workspace, "wasm", TARGET);
    let rustc = rustc.ok_or_else(|| missing(&format!("Rust's {TARGET} target"), "wasm"))?;
    let node = toolchain::installed(session.workspace, "node", "node")
        .or_else(|| toolchain::on_path("node"));
    let node = node.and_then(|node| Some((toolchain::ask(&node, &["--version"])?, node)));
    let (node_version, node) = node.ok_or_else(|| missing("Node", "node"))?;

    let tools = format!("rustc {} for WebAssembly, under Node {node_version}", rustc.version());
    let mut caveats = vec![
        "that the live site runs WebAssembly. A hiring test's rules may also forbid it.".into(),
    ];
    if !node_version.starts_with("v16.") {
        caveats.push(format!("that it runs on the site's Node. {}", missing("Node 16", "node")));
    }
    let recipe = Recipe { rustc, flags: vec![format!("--target={TARGET}")] }.with(FLAGS);
    let glued = Source {
        name: source.name.clone(),
        text: format!("{}\nmod judge_glue {{\n{GLUE}}}\n", source.text),
    };

    let harness = session.scratch.join("prove.cjs");
    scratch::write(&harness, HARNESS)?;
    let wrap = |module: Program| -> Result<(String, Program)> {
        let text = javascript(own, &fs::read(&module.path).at(&module.path)?);
        let script = module.path.with_extension("js");
        scratch::write(&script, &text)?;
        Ok((
            text,
            Program {
                path: node.clone(),
                args: vec![harness.clone().into(), script.into()],
                ..module
            },
        ))
    };
    let [plain, checked] = super::both_ways(session, &glued, &recipe)?.map(wrap);
    let (text, plain) = plain?;
    Ok(Submission { text, programs: [plain, checked?.1], tools, caveats })
}

fn javascript(rust: &str, module: &[u8]) -> String {
    // Only these four end a `//` comment in JavaScript, so no source can break out of one.
    let lines = rust.trim_end().split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let comment: String =
        lines.map(|line| format!("// {line}").trim_end().to_string() + "\n").collect();
    let code = WRAPPER.replace("@WASM@", &pack::base64(&pack::compress(module)));
    format!("// This Rust solution runs below, compiled to WebAssembly.\n//\n{comment}\n{code}")
}
