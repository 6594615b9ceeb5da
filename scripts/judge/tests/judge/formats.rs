//! What earlier releases wrote still opens. `tests/format-1` is as `new.sh` of commit 1898407 wrote it.

use crate::support::*;
use std::path::Path;

#[test]
fn a_workspace_in_format_1_works_unchanged() {
    let space = Space::new();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1"), &space.0);
    let source = space.read("bins/leetcode-7-twice/src/main.rs");
    space.run(&["check"]).expect(0, &["3 problems, 4 cases"]);
    space.run(&["stress", "twice", "--runs", "5"]).expect(0, &[]);
    for id in space.list("bins") {
        space.run(&["submit", &id]).expect(0, &[]);
    }
    space.run(&["new", "cses.fi/241/task/A"]).expect(2, &["already exists as cses-a-echo"]);
    space.run(&["new", "cses.fi/242/task/A"]).expect(0, &["cses-242a"]);
    assert_eq!(space.read("bins/leetcode-7-twice/src/main.rs"), source);
}
