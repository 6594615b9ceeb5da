//! Visits every position that play can reach: which tokens are face up, and which face down.

use std::collections::HashSet;

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = Vec::<i64>::from_iter(text.split(['[', ',', ']', '\n']).flat_map(str::parse));
    let (mut open, mut seen) = (vec![(0_u64, 0_u64, tokens.pop().unwrap())], HashSet::new());
    let mut best = 0;
    while let Some((up, down, power)) = open.pop() {
        let score = up.count_ones() - down.count_ones();
        best = best.max(score);
        for (i, token) in tokens.iter().enumerate().filter(|(i, _)| (up | down) >> i & 1 == 0) {
            let face_up = (power >= *token).then_some((up | 1 << i, down, power - token));
            let face_down = (score > 0).then_some((up, down | 1 << i, power + token));
            open.extend(face_up.into_iter().chain(face_down).filter(|&next| seen.insert(next)));
        }
    }
    println!("{best}");
}
