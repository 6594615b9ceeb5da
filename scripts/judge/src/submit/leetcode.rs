//! LeetCode takes the user's part, and adds its own types and `main`.

use crate::compile::{Built, Recipe, Session};
use crate::process::Program;
use crate::workspace::Source;

const TYPES: [(&str, &str); 3] = [
    ("pub struct Solution;", include_str!("../../templates/driver/solution.rs")),
    ("pub struct ListNode", include_str!("../../templates/driver/list_node.rs")),
    ("pub struct TreeNode", include_str!("../../templates/driver/tree_node.rs")),
];

pub fn prepare(
    session: &Session,
    source: &Source,
    recipe: &Recipe,
) -> Built<(String, [Program; 2])> {
    let (own, driver) = super::parts(source)?;
    // `//!` compiles only at the top of a file, and the site may put code of its own there.
    let plain =
        |line: &str| line.strip_prefix("//!").map_or(line.into(), |rest| format!("//{rest}"));
    let text = own.trim_end().lines().map(|line| plain(line) + "\n").collect::<String>();

    let types: String =
        TYPES.iter().filter(|(name, _)| driver.contains(name)).map(|t| t.1).collect();
    let judged = |code: &str, main: &str| Source {
        name: source.name.clone(),
        text: format!("{code}\n{types}\nfn main() -> std::process::ExitCode {{ {main} }}\n"),
    };
    // Without the driver, the text cannot lean on anything that is left behind. The `cfg`s
    // only give each build a place of its own in the cache.
    session.compile(&judged(&text, "0.into()"), &recipe.clone().with(&["--cfg=alone"]))?;
    session.compile(&judged(&source.text, "0.into()"), &recipe.clone().with(&["--cfg=whole"]))?;
    let driven = judged(&format!("{text}\n{driver}"), "local_driver::main()");
    Ok((text, super::both_ways(session, &driven, recipe)?))
}
