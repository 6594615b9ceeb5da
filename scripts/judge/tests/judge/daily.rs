//! Naming problems with little typing, and telling the solved from the unsolved.

use crate::new::new;
use crate::support::*;

#[test]
fn a_number_an_address_or_a_title_is_enough() {
    let space = Space::new();
    for (url, title) in [
        ("boj.kr/1000", "A+B"),
        ("boj.kr/11000", "강의실 배정"),
        ("boj.kr/21000", "1000 Ways"),
        ("boj.kr/5678", "강의실"),
        ("atcoder.jp/contests/abc096/tasks/abc096_c", "C - Grid"),
    ] {
        new(&space, url, &format!("{title}\n시간 제한: 1 초\n예제 출력 1\n"), "").expect(0, &[]);
    }
    let check = |name| space.run(&["check", name, "--exec", "exit 0"]);
    for (name, id) in [
        ("1000", "boj-1000-a-b"),
        ("11000", "boj-11000"),
        ("abc096_c", "atcoder-abc096-c-grid"),
        ("https://www.acmicpc.net/problem/21000?x", "boj-21000"),
        ("a+b", "boj-1000-a-b"),
        ("강의실", "boj-5678"),
        ("배정", "boj-11000"),
    ] {
        let run = check(name).expect(0, &[]);
        assert!(run.out.starts_with(id) && run.err.is_empty(), "{name}: {run:?}");
    }
    check("567").expect(0, &["No problem has the number 567; taking boj-5678"]);
    check("boj.kr/7").expect(2, &["no problem has the address"]);
    check("강의").expect(2, &["could mean"]);
}

#[test]
fn the_current_problem_is_the_folders_or_the_one_saved_last() {
    let space = Space::new();
    for id in ["a", "b"] {
        space.solution(id, &[], &format!("fn main() {{ print!(\"{id}\"); }}"));
    }
    space.backdate("bins/b/src/main.rs");
    assert_eq!(space.run(&["run"]).expect(0, &["Taking a, which was saved last"]).out, "a");
    let inside = Run::of(space.command(&["run"]).current_dir(space.0.join("bins/b/src")), "");
    assert_eq!(inside.expect(0, &["Taking b, whose folder"]).out, "b");
}

#[test]
fn a_problem_is_unsolved_until_its_own_solution_passes_all_its_cases() {
    let space = Space::new();
    space.run(&["check", "--solved"]).expect(0, &["nothing to check"]);
    let page = "예제 입력 1\n1\n예제 출력 1\n1\n예제 입력 2\n2\n예제 출력 2\n4";
    for url in ["boj.kr/1", "boj.kr/2"] {
        new(&space, url, page, "").expect(0, &[]);
    }
    space.write("right.rs", "fn main() { print!(\"{}\", std::io::stdin().lines().next().unwrap().unwrap().replace('2', \"4\")); }");
    space.run(&["check", "1"]).expect(1, &[]);
    space.run(&["check", "1", "--case", "1"]).expect(0, &[]);
    space.run(&["check", "1", "--source", "right.rs"]).expect(0, &[]);
    space.run(&["check", "--solved"]).expect(0, &["boj-1  left out", "boj-2  left out"]);

    for (command, id) in [("check", "boj-1"), ("submit", "boj-2")] {
        space.write(&format!("bins/{id}/src/main.rs"), space.read("right.rs"));
        space.run(&[command, id]).expect(0, &[&format!("testcases/{id}/unsolved is removed")]);
    }
    space.write("bins/half/Cargo.toml", "");
    space.run(&["check", "--solved"]).expect(0, &["2 problems", "half  left out"]);
    space.edit("bins/boj-1/src/main.rs", "4", "5").run(&["check", "--solved"]).expect(1, &["WA"]);
}
