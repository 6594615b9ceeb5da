#[allow(unused)]
#[path = "../src/main.rs"]
mod solution;

use solution::local_driver::answer;

/// Every throw as its text, its points before any option, and its option.
fn throws() -> Vec<(String, i32, &'static str)> {
    let mut throws = Vec::new();
    for n in 0..=10 {
        for (bonus, points) in [('S', n), ('D', n * n), ('T', n * n * n)] {
            throws.extend(
                ["", "*", "#"].map(|option| (format!("{n}{bonus}{option}"), points, option)),
            );
        }
    }
    throws
}

#[test]
fn all_games_score_by_the_closed_formula() {
    let own = |option| [("*", 2), ("#", -1)].iter().find(|o| o.0 == option).map_or(1, |o| o.1);
    let next = |option| if option == "*" { 2 } else { 1 };
    let (throws, mut games) = (throws(), 0);
    for (a, x, p) in &throws {
        for (b, y, q) in &throws {
            for (c, z, r) in &throws {
                let total = x * own(*p) * next(*q) + y * own(*q) * next(*r) + z * own(*r);
                assert_eq!(answer(&format!("{a}{b}{c}")), Ok(total.to_string()), "{a}{b}{c}");
                games += 1;
            }
        }
    }
    assert_eq!(games, 970_299);
}

#[test]
fn accepts_games_as_people_type_them() {
    for text in ["\"1S2D*3T\"\r\n", "1s2d*3t", "\n\t1S 2D*\u{a0}3T \r\n\r\n", r#""1S\t2D* 3T""#] {
        assert_eq!(answer(text), Ok("37".into()), "{text:?}");
    }
}

#[test]
fn refusals_name_the_column() {
    for (text, start) in [
        ("", "line 1, column 1: expected a throw"),
        ("1S2D\r\n", "line 1, column 5: expected a throw"),
        ("1S2D3T4S", "line 1, column 7: expected the end of the game"),
        ("1S11D3T", "line 1, column 3: expected a throw, starting with a score from 0 to 10"),
        ("\n \"1S2X3T\"", "line 2, column 6: expected a bonus"),
        ("1S2*3T", "line 1, column 4: expected a bonus"),
        ("1S*#2D3T", "line 1, column 4: expected a throw"),
        ("1S2D3T점", "line 1, column 7: expected the end of the game"),
        ("\"1S2D3T", "line 1, column 8: expected a closing quote"),
        ("1S2D3T\n1S2D3T", "line 2, column 1: expected the end of the input"),
    ] {
        let refusal = answer(text).unwrap_err();
        assert!(refusal.starts_with(start), "{text:?}: {refusal}");
    }
}
