use crate::support::*;
use std::fs;

#[test]
fn watching_survives_what_editors_and_users_do() {
    let space = Space::actor(&["time-limit: 500 s"]);
    space.echo("1", "a", "a").solution("zzz-other", &[], "").backdate("bins/zzz-other/src/main.rs");
    let _judge = space.start(&["check", "--watch"]);
    let mut seen = 0;
    let mut shows = |phrase: &str| {
        eventually(|| {
            space.read("log")[seen..].contains(phrase) && space.read("log").ends_with("stops.\n")
        });
        let log = space.read("log");
        log[std::mem::replace(&mut seen, log.len())..].to_string()
    };
    assert!(!shows("Passed: 1 problem").contains("other"));
    // A problem that has just arrived is passed over, as the next check shows.
    crate::new::new(&space, "other.org/1", "Sample Input\n1\nSample Output\n2", "").expect(0, &[]);

    let source = space.read("bins/p/src/main.rs");
    let save_by_renaming = |text: &str| {
        space.write("bins/p/src/.main.rs.tmp", text);
        fs::rename(space.0.join("bins/p/src/.main.rs.tmp"), space.0.join("bins/p/src/main.rs"))
            .unwrap();
    };
    save_by_renaming("fn main() {");
    assert!(!shows("does not compile").contains("other"));
    save_by_renaming(&source);
    shows("Passed: 1 problem, 1 case");
    space.echo("new/2", "a", "b");
    shows("1 AC, 1 WA");
    fs::remove_dir_all(space.0.join("testcases/p/new")).unwrap();
    shows("Passed: 1 problem, 1 case");

    // A change cancels a run that would take minutes.
    let phone = Phone::new();
    space.case("1", format!("call {}", phone.address()), "");
    let _call = phone.answer();
    space.echo("1", "a", "c");
    shows("expected `c`");
}
