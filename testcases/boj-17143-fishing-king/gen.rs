//! Small boards within the judge's limits, from empty to crowded.

use kit::Tape;
use std::collections::BTreeMap;

fn main() {
    let mut tape = Tape::new();
    let (rows, columns) = (tape.int(2..=9), tape.int(2..=9));
    let (fastest, count) = (tape.pick(&[3, 20, 1000]), tape.int(0..=24));
    let mut sharks = BTreeMap::new();
    for size in tape.distinct(count, 1..=10_000) {
        let cell = (tape.int(1..=rows), tape.int(1..=columns));
        sharks.insert(cell, (tape.int(0..=fastest), tape.pick(&[1, 2, 3, 4]), size));
    }
    println!("{rows} {columns} {}", sharks.len());
    for ((row, column), (speed, direction, size)) in sharks {
        println!("{row} {column} {speed} {direction} {size}");
    }
}
