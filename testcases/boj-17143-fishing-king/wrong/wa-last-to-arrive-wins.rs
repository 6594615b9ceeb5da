//! Lets the last shark to arrive keep a cell, whatever its size.

/// The column and the row of a shark after some seconds.
fn place(shark: &[i64], sides: &[i64], seconds: i64) -> (i64, i64) {
    let fold = |axis: usize, back, forth| {
        let velocity = shark[2] * (i64::from(shark[3] == forth) - i64::from(shark[3] == back));
        let lap = (2 * sides[axis] - 2).max(1);
        let phase = (shark[axis] - 1 + velocity * seconds).rem_euclid(lap);
        phase.min(lap - phase)
    };
    (fold(1, 4, 3), fold(0, 1, 2))
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();
    let (mut sharks, mut total) = (Vec::from_iter(numbers[3..].chunks(5)), 0);
    for now in 0..numbers[1] {
        let arrivals = sharks.iter().map(|&shark| (place(shark, &numbers, now), shark));
        let mut grid = std::collections::BTreeMap::from_iter(arrivals);
        total +=
            (0..numbers[0]).find_map(|row| grid.remove(&(now, row))).map_or(0, |shark| shark[4]);
        sharks.retain(|shark| grid.get(&place(shark, &numbers, now)) == Some(shark));
    }
    println!("{total}");
}
