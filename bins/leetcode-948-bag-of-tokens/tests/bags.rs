#[allow(unused)]
#[path = "../src/main.rs"]
mod solution;

use solution::local_driver::answer;

/// The best score over every order of play. `left` has a bit for each unplayed token.
fn search(tokens: &[i64], left: u32, power: i64, score: i64) -> i64 {
    let mut best = score;
    for (i, &token) in tokens.iter().enumerate().filter(|(i, _)| left >> i & 1 == 1) {
        if power >= token {
            best = best.max(search(tokens, left ^ 1 << i, power - token, score + 1));
        }
        if score >= 1 {
            best = best.max(search(tokens, left ^ 1 << i, power + token, score - 1));
        }
    }
    best
}

fn every_bag_of(values: &[i64], max_tokens: u32, powers: &[i64]) {
    for count in 0..=max_tokens {
        for code in 0..values.len().pow(count) {
            let digit = |place| values[code / values.len().pow(place) % values.len()];
            let tokens: Vec<_> = (0..count).map(digit).collect();
            for &power in powers {
                let best = search(&tokens, (1 << count) - 1, power, 0);
                let text = format!("{tokens:?}\n{power}");
                assert_eq!(answer(&text), Ok(best.to_string()), "{text}");
            }
        }
    }
}

#[test]
fn every_small_bag_scores_as_the_best_order_of_play() {
    every_bag_of(&[0, 1, 2, 3, 5, 9], 5, &[0, 1, 2, 3, 4, 5, 6, 9]);
}

#[test]
fn power_may_outgrow_an_i32() {
    let max = i64::from(i32::MAX);
    every_bag_of(&[1, max / 2 + 1, max], 5, &[1, max]);
}

#[test]
fn accepts_bags_as_people_type_them() {
    for text in ["tokens = [200,100], power = 150", "\r\n[ 200 ,\t100 ]\r\n\r\n150\u{a0}\r\n"] {
        assert_eq!(answer(text), Ok("1".into()), "{text:?}");
    }
    assert_eq!(answer(&format!("{:?}\n1000000", vec![1; 1_000_000])), Ok("1000000".into()));
}

#[test]
fn refusals_name_the_place() {
    for (text, start) in [
        ("", "line 1, column 1: expected `[`"),
        ("[1,2\n5", "line 2, column 1: expected `,` or `]`"),
        ("[1,]\n5", "line 1, column 4: expected a whole number"),
        ("[1]\n", "line 1, column 4: expected a whole number"),
        ("[1]\n5\n6", "line 3, column 1: expected the end of the input"),
        ("[1,-2]\n5", "line 1, column 4: expected a whole number"),
        ("[1.5]\n5", "line 1, column 2: expected a whole number"),
        ("[1]\n2147483648", "line 2, column 1: expected a whole number"),
    ] {
        let refusal = answer(text).unwrap_err();
        assert!(refusal.starts_with(start), "{text:?}: {refusal}");
    }
}
