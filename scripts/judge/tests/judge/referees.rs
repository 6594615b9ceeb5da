//! Checkers and interactors, by both protocols.

use crate::support::*;

const CHECKER: &str = include_str!("../programs/checker.rs");
const INTERACTOR: &str = include_str!("../programs/interactor.rs");

#[test]
fn a_checker_decides_and_its_own_failure_is_an_error() {
    for (rule, statuses) in
        [("checker", ["AC", "WA", "ERROR"]), ("checker kattis", ["ERROR", "ERROR", "AC"])]
    {
        let space = Space::actor(&[&format!("compare: {rule}")]);
        space
            .echo("1", "ab\r\n", "cd\r\n")
            .echo("2", "abc\n", "d\n")
            .echo("3", "crash\n", "")
            .case("4", "panic", "");
        space.run(&["check"]).expect(2, &["needs checker.rs"]);
        space
            .write("testcases/p/checker.rs", "fn main() {")
            .run(&["check"])
            .expect(2, &["checker.rs does not compile"]);
        space.write("testcases/p/checker.rs", CHECKER);
        space.echo("5", "status 0", "").echo("6", "status 2", "").echo("7", "status 42", "");
        let [zero, two, forty_two] = statuses;
        assert_eq!(
            space.verdicts(&[]),
            format!("1 AC, 2 WA, 3 ERROR, 4 RE, 5 {zero}, 6 {two}, 7 {forty_two}")
        );
        space
            .run(&["check"])
            .expect(2, &["the checker says: lengths differ", "the checker failed: panicked"]);
    }
}

#[test]
fn a_checker_may_be_any_executable_and_runs_under_limits() {
    let space = Space::actor(&["compare: checker"]);
    space.echo("1", "yes", "").echo("2", "no", "").echo("3", "hang", "");
    space.write("testcases/p/checker", "").run(&["check"]).expect(2, &["chmod +x"]);
    space.script("testcases/p/checker", r#"grep -q hang "$2" && sleep 100; grep -q yes "$2""#);
    assert_eq!(space.verdicts(&[]), "1 AC, 2 WA, 3 ERROR");
}

#[test]
fn an_interaction_follows_the_precedence() {
    for rule in ["interactor", "interactor kattis"] {
        let space = Space::actor(&[&format!("compare: {rule}"), "time-limit: 300 ms"]);
        space.write("testcases/p/interactor.rs", INTERACTOR);
        // After the interactor gives up on 9, the solution panics; after `panic`, it says wrong.
        for (name, input) in
            ["guess\n3", "guess\n9", "guess\ncrash", "panic\n3", "spin\n3", "touch 0\n3", "echo\n3"]
                .iter()
                .enumerate()
        {
            space.write(&format!("testcases/p/{name}.in"), input);
        }
        assert_eq!(space.verdicts(&[]), "0 AC, 1 WA, 2 ERROR, 3 RE, 4 TLE, 5 WA, 6 TLE", "{rule}");
        space.run(&["check", "--case", "1"]).expect(1, &["not guessed", "│ > 5\n", "│ < no\n"]);
        space.run(&["check", "--case", "6"]).expect(1, &["flush", "│ < echo"]);
    }
}

#[test]
fn a_checker_reads_the_log_of_a_testlib_interactor() {
    let space = Space::actor(&["compare: interactor"]);
    space.write("testcases/p/interactor.rs", INTERACTOR).write("testcases/p/checker.rs", CHECKER);
    space.case("1", "guess\n3", "..").case("2", "guess\n4", "..");
    assert_eq!(space.verdicts(&[]), "1 AC, 2 WA");
}

#[test]
fn an_interactor_that_never_ends_is_an_error_and_a_flood_is_capped() {
    let space = Space::actor(&["compare: interactor", "time-limit: 1 s"]);
    space.script(
        "testcases/p/interactor",
        r#"cat "$1"; cat >/dev/null; grep -q flood "$1" || sleep 100"#,
    );
    space.write("testcases/p/1.in", "touch 0\n").write("testcases/p/2.in", "flood\n");
    assert_eq!(space.verdicts(&[]), "1 ERROR, 2 OLE");
}
