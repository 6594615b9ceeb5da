//! `gen.rs` from a page: what is read, what is admitted not to be, and what a failure then means.

use crate::add::lint;
use crate::new::new;
use crate::support::*;

const ATCODER: &str = "atcoder.jp/contests/abc999/tasks/abc999_a";

fn atcoder_page(story: &str, limits: &[&str], format: &str, sample: &str) -> String {
    let limits: String = limits.iter().map(|limit| format!("<li>{limit}</li>")).collect();
    format!(
        "<html><h1>A - Toy</h1><p>Time Limit: 2 sec / Memory Limit: 256 MB</p>
         <h3>Problem Statement</h3><p>{story}</p><h3>Constraints</h3><ul>{limits}</ul>
         <h3>Input</h3><p>Input is given in the following format:</p><pre>{format}</pre>
         <h3>Output</h3><p>Print the answer.</p>
         <h3>Sample Input 1</h3><pre>{sample}</pre><h3>Sample Output 1</h3><pre>0</pre></html>"
    )
}

fn list_page(story: &str, more: &str) -> String {
    let limits = [r"1 \le N \le 9", r"0 \le A_i \le 99", more];
    atcoder_page(story, &limits, "N\nA_1 \\ldots A_N", "2\n1 2")
}

fn baekjoon_page(input: &str, sample: &str) -> String {
    format!(
        "장난감\n시간 제한\t메모리 제한\n1 초\t128 MB\n문제\n답을 구하자.\n입력\n{input}\n출력\n답을 출력한다.\n\
         예제 입력 1 복사\n{sample}\n예제 출력 1 복사\n0\n출처"
    )
}

/// The problem's workspace, and the path of its generator.
fn import(url: &str, page: &str, starter: &str) -> (Space, String) {
    let space = Space::new();
    new(&space, url, page, starter).expect(0, &[]);
    let file = format!("testcases/{}/gen.rs", space.list("bins")[0]);
    (space, file)
}

/// Gives the problem a solution that runs `body` with `next()` for the next number, then prints 0.
fn solve(space: &Space, body: &str) {
    let code = format!(
        "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap();
         let mut words = text.split_whitespace();
         let mut next = || words.next().unwrap().parse::<i64>().unwrap();
         {body}; println!(\"0\"); }}"
    );
    space.solution(&space.list("bins")[0], &[&format!("url: {ATCODER}")], &code);
}

#[track_caller]
fn assert_has(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "no {phrase:?} in:\n{text}");
    }
}

/// The solution asserts the statement, so any input that breaks it is a failure.
#[test]
fn every_input_keeps_to_the_statement() {
    if !long() {
        return;
    }
    let tree_and_queries = atcoder_page(
        "There is a tree.",
        &[
            r"2 \leq K \leq N \leq 2 \times 10^{3}",
            r"1 \leq u_i, v_i \leq N",
            "The given graph is a tree.",
            r"0 \leq A_1 \lt A_2 \lt \dots \lt A_K \lt 3N",
            r"1 \leq Q \leq \min(50, \frac{N(N-1)}{2})",
            r"1 \leq L _ i \lt R _ i \leq N",
            r"(L_i, R_i) \neq (L_j, R_j) if i \neq j.",
        ],
        "N K Q\nu_1 v_1\n\\vdots\nu_{N-1} v_{N-1}\nA_1 A_2 \\dots A_K\nL_1 R_1\n:\nL_Q R_Q",
        "3 2 1\n1 2\n3 2\n0 8\n1 3",
    );
    let check_tree = "let (n, k, q) = (next(), next(), next());
        assert!(2 <= k && k <= n && n <= 2000 && 1 <= q && q <= 50);
        let mut group = Vec::from_iter(0..n);
        for _ in 1..n {
            let (u, v) = (group[next() as usize - 1], group[next() as usize - 1]);
            assert_ne!(u, v);
            group.iter_mut().filter(|own| **own == u).for_each(|own| *own = v);
        }
        let mut last = -1;
        for _ in 0..k { let a = next(); assert!(last < a && a < 3 * n); last = a; }
        let mut seen = std::collections::HashSet::new();
        for _ in 0..q { let (l, r) = (next(), next()); assert!(1 <= l && l < r && r <= n && seen.insert((l, r))); }
        assert!(words.next().is_none())";
    let tests = baekjoon_page(
        "첫째 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 100)\n\
         각 테스트 케이스의 첫째 줄에 짝수 N이 주어지고, 둘째 줄에 N개의 정수 Ai가 주어진다.\n\
         N은 2 이상 105 이하이다. Ai는 절댓값이 1,000보다 작거나 같다. N의 합은 20만을 넘지 않는다.",
        "2\n2\n-5 7\n4\n1 2 3 4",
    );
    let check_tests = "let (tests, mut sum) = (next(), 0);
        assert!((1..=100).contains(&tests));
        for _ in 0..tests {
            let n = next();
            sum += n;
            assert!(n % 2 == 0 && (2..=100_000).contains(&n) && sum <= 200_000);
            for _ in 0..n { assert!(next().abs() <= 1000); }
        }
        assert!(words.next().is_none())";
    for (url, page, check) in
        [(ATCODER, tree_and_queries, check_tree), ("boj.kr/2", tests, check_tests)]
    {
        let (space, file) = import(url, &page, "");
        assert!(!space.read(&file).contains("Not read"), "{}", space.read(&file));
        lint(&space, &file);
        solve(&space, check);
        space.run(&["stress", "--seed", "1", "--runs", "150"]).expect(0, &["not compared"]);
    }
}

#[test]
fn a_function_gets_its_limits_beside_its_draws() {
    let starter =
        "impl Solution { pub fn f(nums: Vec<i32>, s: String, spans: Vec<Vec<i32>>) -> i32 { 0 } }";
    let page = "Example 1:\nInput: nums = [3,1], s = \"ab\", spans = [[0,1]]\nOutput: 0\nConstraints:\n\
        1 <= nums.length <= 105\n-109 <= nums[i] <= 109\nAll the elements of nums are unique.\n\
        s.length == nums.length\ns[i] is either 'a' or 'b'.\n1 <= spans.length <= 50\n\
        spans[i] = [from, to]\n0 <= from <= to < nums.length";
    let (space, file) = import("leetcode.com/problems/p", page, starter);
    let text = space.read(&file);
    assert_has(
        &text,
        &[
            "//! Written from the statement's limits.",
            "tape.size(1..=100_000)",
            "-10^9 <= nums[i] <= 10^9",
            "tape.distinct(nums_length, -1_000_000_000..=1_000_000_000)",
            "tape.string(nums_length, \"ab\")",
            "spans.push((from, to));",
        ],
    );
    assert!(!text.contains("Not read"), "{text}");
    lint(&space, &file);
    space.run(&["add", "gen"]).expect(0, &["gen.rs"]);
    assert_eq!(space.read(&file), text);

    let page = "문제 설명\n답을 구하세요.\n제한사항\n- 2 ≤ `num_list`의 길이 ≤ 30\n\
        - `num_list`의 원소는 1 이상 9 이하입니다.\n입출력 예\nnum_list\tresult\n[1, 2]\t0";
    let starter = "fn solution(num_list: Vec<i64>) -> i64 { 0 }";
    let (space, file) = import("programmers.co.kr/learn/courses/30/lessons/2", page, starter);
    assert_has(&space.read(&file), &["tape.size(2..=30)", "tape.ints(length, 1..=9)"]);
}

#[test]
fn a_size_that_may_pass_below_zero_is_worked_out_with_a_sign() {
    let limits = [r"0 \le N, M \le 200", r"1 \le N + M \le 200", r"1 \le A_i, B_i \le 9"];
    let page = atcoder_page("", &limits, "N M\nA_1 \\ldots A_N\nB_1 \\ldots B_M", "1 2\n3\n4 5");
    let (space, file) = import(ATCODER, &page, "");
    assert_has(&space.read(&file), &["tape.size((1 - n as i64).max(0) as usize..="]);
    lint(&space, &file);
}

#[test]
fn a_formula_reads_the_same_however_it_was_saved() {
    let katex = |tex: &str| {
        format!(
            "<span class=\"katex\"><span class=\"katex-mathml\"><math><semantics><mi>x</mi>\
             <annotation encoding=\"application/x-tex\">{tex}</annotation></semantics></math></span>\
             <span class=\"katex-html\" aria-hidden=\"true\">x</span></span>"
        )
    };
    let ending = "Output\nPrint it.\nSample Input 1\n3\nSample Output 1\n0\n";
    for page in [
        atcoder_page("", &[r"<var>1 \leq N \leq 2 \times 10^5</var>"], "N", "3"),
        atcoder_page("", &["1 ≤ N ≤ 2×10<sup>5</sup>"], "N", "3"),
        atcoder_page("", &[&katex(r"1\le N\le 200\,000")], &katex("N"), "3"),
        format!("Constraints\n1≤N≤2×10 \n5\n \nInput\nIt has this format:\n\nN\n{ending}"),
        "# Toy\n## Constraints\n- $1 \\le N \\le 2 \\cdot 10^5$\n## Input\n```\nN\n```\n## Output\n\
         ## Sample Input 1\n```\n3\n```\n## Sample Output 1\n```\n0\n```\n"
            .into(),
    ] {
        let (space, file) = import(ATCODER, &page, "");
        assert_has(&space.read(&file), &["tape.int(1..=200_000)"]);
    }
}

#[test]
fn what_is_not_known_is_said() {
    let generator = |page: String| {
        let (space, file) = import(ATCODER, &page, "");
        (space.read(&file), space, file)
    };
    let promise = "It is guaranteed that a way out exists.";
    let (text, ..) = generator(list_page(promise, "The sum of A is a prime."));
    assert_has(&text, &[&format!("// Not read: \"{promise}\""), "// Not read: \"The sum of A"]);

    let limits = [r"1 \le N, A_i, B_i \le 9", "A_i and B_i are all squares.", "N is a value in A."];
    let (text, ..) = generator(atcoder_page("", &limits, "N\nA_1 B_1\n:\nA_N B_N", "1\n1 2"));
    assert_has(&text, &["// Not read: \"A_i and B_i", "// Not read: \"N is a value"]);

    let set = "첫째 줄에 N이 주어진다. (1 ≤ N ≤ 9)\n둘째 줄에 집합을 이루는 수 N개가 주어진다. 각 수는 9 이하의 자연수이다.";
    let (space, file) =
        import("https://www.acmicpc.net/problem/99998", &baekjoon_page(set, "2\n3 4"), "");
    assert_has(&space.read(&file), &["// Not read: \"둘째 줄에 집합"]);

    let (text, ..) = generator(list_page("", r"N \le 1"));
    assert_has(&text, &["// Not read: \"N ≤ 1\""]);
    let (space, file) = import(ATCODER, &atcoder_page("", &[], "N", "a b\n\n\n1 ? 2 3"), "");
    assert!(!space.has(&file));
}

#[test]
fn a_gap_is_assumed_in_the_statements_words_and_leaves_a_failure_in_doubt() {
    if !long() {
        return;
    }
    let wide = [r"1 \le N \le 10^9", r"0 \le A_i \le 9"];
    let (space, file) = import(ATCODER, &atcoder_page("", &wide, "N\nA_1 \\ldots A_N", "1\n1"), "");
    assert_has(&space.read(&file), &["// Assumed: N ≤ ", "256 MiB"]);
    let starter = "impl Solution { pub fn f(grid: Vec<Vec<i32>>) -> i32 { 0 } }";
    let page = "Input: grid = [[1,2]]\nOutput: 0\nConstraints:\n1 <= grid.length <= 9";
    let (space, file) = import("leetcode.com/problems/p", page, starter);
    assert_has(
        &space.read(&file),
        &["// Assumed: 1 ≤ grid[i][j] ≤ 2", "the length of grid[i] ≤ 10"],
    );

    let page = baekjoon_page("첫째 줄에 가로와 세로가 주어진다.", "3 4");
    let (space, file) = import("boj.kr/2", &page, "");
    assert_has(&space.read(&file), &["// Assumed: 1 ≤ 세로 ≤ 10", "let 가로 = "]);
    lint(&space, &file);
    solve(&space, "assert_ne!(next(), 7)");
    space.run(&["stress", "--seed", "1", "--runs", "100"]).expect(2, &["assumed: 1 ≤ 가로 ≤ 10"]);
}

#[test]
fn a_narrowed_range_is_said_and_leaves_a_failure_a_verdict() {
    let limits = [r"1 \le N \le 10^{30}"];
    let (space, file) = import(ATCODER, &atcoder_page("", &limits, "N", "1"), "");
    assert_has(&space.read(&file), &["// Assumed: N fits in 64 bits, though the statement allows"]);
    solve(&space, "assert!(next() < 7)");
    space.run(&["stress", "--seed", "1", "--runs", "100"]).expect(1, &["1 │ 7\n"]);
}

#[test]
fn an_input_that_the_driver_cannot_read_is_the_generators_failure() {
    let starter = "impl Solution { pub fn f(n: i32) -> i32 { n - n } }";
    let page = "Input: n = 1\nOutput: 0\nConstraints:\n1 <= n <= 2^31";
    let (space, file) = import("leetcode.com/problems/p", page, starter);
    space.edit(&file, "1..=2_147_483_647", "1_i64 << 31..=1 << 31");
    let run = space.run(&["stress", "--runs", "5"]);
    run.expect(2, &["gen.rs failed: the driver cannot read its input", "(reading n)"]);
    space.edit(&file, "fn main", "// Assumed: n is large\nfn main");
    space.edit(&file, "1_i64 << 31..", "(1_i64 << 31) - 1..");
    let run = space.run(&["stress", "--seed", "1", "--runs", "50"]);
    run.expect(0, &["Left out 1 input from gen.rs, on which the driver failed"]);
}

#[test]
fn a_pages_text_stays_a_comment() {
    let hostile = "It is guaranteed \r fn x( \u{2028} \u{202e} */ \" \\ {} \0.";
    let (space, file) = import(ATCODER, &list_page(hostile, &"(".repeat(5000)), "");
    assert_has(&space.read(&file), &["// Not read: \"It is guaranteed"]);
    lint(&space, &file);
}

#[test]
fn a_failure_is_in_doubt_while_a_sentence_is_not_read() {
    if !long() {
        return;
    }
    let (space, file) = import(ATCODER, &list_page("", "No A_i is lucky."), "");
    let folder = file.trim_end_matches("/gen.rs");
    solve(&space, "for _ in 0..next() { assert_ne!(next(), 7); }");
    space
        .run(&["stress", "--seed", "1", "--runs", "200"])
        .expect(2, &["In doubt", "No A_i is lucky.", "2 │ 7\n"]);
    assert_has(&space.hurried(&["submit"]).expect(0, &["Warning: ", "in doubt"]).out, &["fn main"]);
    assert_eq!(space.list(folder), ["gen.rs", "sample-1.in", "sample-1.out", "statement.md"]);

    space.edit(&file, "// Not read: ", "// ");
    space.run(&["stress", "--seed", "1"]).expect(1, &["mend gen.rs", "2 │ 7\n"]);
    assert_eq!(space.run(&["submit"]).expect(1, &["RE"]).out, "");
}

#[test]
fn two_answers_are_in_doubt_where_several_are_right() {
    if !long() {
        return;
    }
    let page = list_page("If there are several answers, print any of them.", "");
    let (space, _) = import(ATCODER, &page, "");
    solve(&space, "next()");
    space.write("other.rs", "fn main() { let text = std::io::read_to_string(std::io::stdin()).unwrap(); print!(\"{}\", u8::from(text.starts_with('1'))); }");
    space
        .run(&["stress", "--against", "other.rs", "--seed", "1", "--runs", "30"])
        .expect(2, &["In doubt", "several answers"]);
}

#[test]
fn asking_for_one_of_many_allows_several_answers() {
    for (story, allows) in [
        ("If it can be done, show one such order.", true),
        ("Find one way to paint the fence.", true),
        ("There is exactly one such order.", false),
    ] {
        let (space, file) = import(ATCODER, &list_page(story, ""), "");
        assert_eq!(space.read(&file).contains("// Several answers: "), allows, "{story}");
    }
}

#[test]
fn an_update_adds_a_generator_and_never_replaces_one() {
    let page = list_page("", "");
    let (space, file) = import(ATCODER, &page, "");
    let written = space.read(&file);
    let update =
        || Run::of(&mut space.command(&["new", ATCODER, "--update"]), &page).expect(0, &[]);
    space.write(&file, "// mine");
    update();
    assert_eq!(space.read(&file), "// mine");
    std::fs::remove_file(space.0.join(&file)).unwrap();
    update();
    assert_eq!(space.read(&file), written);
}
