//! Boards within the judge's limits. In `dense` most sharks are soon eaten. The later shapes keep them
//! alive, which makes twelve times the moves.

use kit::Tape;

const SHAPES: [&str; 9] =
    ["dense", "sparse", "still", "mirror", "convoy", "mixed", "half-still", "slow", "one-roamer"];
const RIGHT: usize = 3;

fn main() {
    let mut tape = Tape::new();
    let shape = tape.shape(&SHAPES);
    let (rows, columns) = (tape.size(2..=100), tape.size(2..=100));
    let most = if shape == "sparse" { 300.min(rows * columns) } else { rows * columns };
    let count = tape.size(0..=most);
    let cells = tape.distinct(count, 0..rows * columns);
    let mut lines = Vec::new();
    for (cell, size) in cells.into_iter().zip(tape.distinct(count, 1..=10_000)) {
        let (row, column) = (cell / columns + 1, cell % columns + 1);
        // At this speed a shark ends each second where its mirror image began it.
        let across = columns - 1;
        let (speed, direction) = match shape {
            "still" => (0, tape.int(1..=4)),
            "mirror" => (across * tape.pick(&[1, 3, 5]), tape.int(3..=4)),
            // On 100 columns, no two phases of a row add up to a multiple of 11, so none meet.
            "convoy" if column % 11 == 1 => continue,
            "convoy" => (22 * (1 + row % 8), if column % 11 < 7 { 3 } else { 4 }),
            "mixed" => {
                let ring = row.min(rows + 1 - row) + column.min(columns + 1 - column);
                [(0, 1), (rows - 1, 2), (3 * across, RIGHT)][ring % 3]
            }
            "half-still" => (if 2 * row > rows { tape.int(0..=1000) } else { 0 }, RIGHT),
            "slow" => (1, RIGHT),
            "one-roamer" => (if lines.is_empty() { 1 } else { across }, RIGHT),
            _ => (tape.int(0..=1000), tape.pick(&[1, 2, 3, 4])),
        };
        lines.push(format!("{row} {column} {speed} {direction} {size}\n"));
    }
    print!("{rows} {columns} {}\n{}", lines.len(), lines.concat());
}
