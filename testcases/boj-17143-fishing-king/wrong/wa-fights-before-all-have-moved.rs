//! Moves the sharks on a single grid, so that one may land on another that has yet to leave.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();
    let sides = [numbers[0], numbers[1]];
    // For each cell: size, axis, signed speed, and the second at which the shark last moved.
    let mut grid = std::collections::BTreeMap::new();
    for s in numbers[3..].chunks(5) {
        let speed = if s[3] % 3 == 1 { -s[2] } else { s[2] };
        grid.insert([s[0] - 1, s[1] - 1], (s[4], usize::from(s[3] > 2), speed, -1));
    }
    let mut total = 0;
    for now in 0..sides[1] {
        total += (0..sides[0]).find_map(|row| grid.remove(&[row, now])).map_or(0, |shark| shark.0);
        for mut cell in Vec::from_iter(grid.keys().copied()) {
            let (size, axis, speed, moved) = grid[&cell];
            if moved < now {
                grid.remove(&cell);
                let lap = (2 * sides[axis] - 2).max(1);
                let phase = (cell[axis] + speed).rem_euclid(lap);
                cell[axis] = phase.min(lap - phase);
                let holder = grid.entry(cell).or_default();
                *holder =
                    (size, axis, if cell[axis] < phase { -speed } else { speed }, now).max(*holder);
            }
        }
    }
    println!("{total}");
}
