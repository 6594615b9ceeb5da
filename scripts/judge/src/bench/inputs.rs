//! Full-size inputs, made from fixed seeds.

use super::{DARTS, SHARKS, TOKENS};
use crate::base::random::Random;

/// A name, and the function that writes the input.
pub type Shape = (&'static str, fn() -> String);

/// Each shape of board gives a shark, by its row and column from 1, a speed and a direction.
const SHARK_SHAPES: &[Shape] = &[
    ("dense", || board(100, any)),
    ("sparse", || board(100, |random, r, c| any(random, r, c).filter(|_| random.up_to(32) == 0))),
    ("still", || board(100, |random, _, _| Some((0, 1 + random.up_to(3))))),
    ("mirror", || {
        board(100, |random, _, _| Some((99 + 198 * random.up_to(4), 3 + random.up_to(1))))
    }),
    // Speeds are multiples of 22, and no two phases of a row add up to a multiple of 11.
    ("convoy", || {
        board(100, |_, row, column| {
            (column % 11 != 1).then_some((22 * (1 + row % 8), if column % 11 < 7 { 3 } else { 4 }))
        })
    }),
    ("mixed", || {
        let mirrored = |row: u64, column: u64| (row.min(101 - row) + column.min(101 - column)) % 3;
        board(100, |_, row, column| {
            Some([(0, 1), (99, 2), (297, 3)][mirrored(row, column) as usize])
        })
    }),
    ("half-still", || {
        board(100, |random, row, _| Some((if row > 50 { random.up_to(1000) } else { 0 }, 3)))
    }),
    ("slow", || board(100, |_, _, _| Some((1, 3)))),
    ("one-roamer", || roamer(100)),
];

/// Two of the shapes again on 316 × 316 cells, which is ten times the sharks.
pub const TEN_TIMES: [Shape; 2] = [("dense", || board(316, any)), ("one-roamer", || roamer(316))];
/// How much `TEN_TIMES` multiplies sharks × seconds.
pub const TEN_TIMES_WORK: f64 = 3.16 * 3.16 * 3.16;

pub fn shapes(id: &str) -> &'static [Shape] {
    match id {
        SHARKS => SHARK_SHAPES,
        TOKENS => &[("1000 tokens", tokens)],
        DARTS => &[("longest game", || "\"10T*10T#10T*\"\n".into())],
        _ => &[],
    }
}

fn any(random: &mut Random, _: u64, _: u64) -> Option<(u64, u64)> {
    Some((random.up_to(1000), 1 + random.up_to(3)))
}

/// The worst shape: one shark makes the period long, while all the others keep moving and survive.
fn roamer(side: u64) -> String {
    board(side, |_, row, column| Some((if (row, column) == (50, 50) { 1 } else { side - 1 }, 3)))
}

fn board(side: u64, shark: impl Fn(&mut Random, u64, u64) -> Option<(u64, u64)>) -> String {
    let mut random = Random::new(17143);
    let [cells, sizes] = [(); 2].map(|()| {
        let mut order = Vec::from_iter(0..side * side);
        order.sort_by_cached_key(|_| random.bits());
        order
    });
    let (mut lines, mut count) = (String::new(), 0);
    for (cell, size) in cells.into_iter().zip(sizes) {
        let (row, column) = (cell / side + 1, cell % side + 1);
        if let Some((speed, direction)) = shark(&mut random, row, column) {
            lines += &format!("{row} {column} {speed} {direction} {}\n", size + 1);
            count += 1;
        }
    }
    format!("{side} {side} {count}\n{lines}")
}

fn tokens() -> String {
    let mut random = Random::new(948);
    let values = Vec::from_iter((0..1000).map(|_| random.up_to(9999).to_string()));
    format!("[{}]\n9999\n", values.join(","))
}
