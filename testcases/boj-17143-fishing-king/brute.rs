//! Follows the statement word for word: a list of sharks, swum one cell at a time.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();
    let (rows, columns) = (numbers[0], numbers[1]);
    let mut sharks: Vec<[i64; 5]> = numbers[3..].chunks(5).flat_map(TryFrom::try_from).collect();
    let mut total = 0;
    for angler in 1..=columns {
        sharks.sort();
        if let Some(top) = sharks.iter().position(|shark| shark[1] == angler) {
            total += sharks.remove(top)[4];
        }
        for [row, column, speed, direction, _] in &mut sharks {
            for _ in 0..*speed {
                *direction = match *direction {
                    1 if *row == 1 => 2,
                    2 if *row == rows => 1,
                    3 if *column == columns => 4,
                    4 if *column == 1 => 3,
                    ahead => ahead,
                };
                *row = (*row + [-1, 1, 0, 0][*direction as usize - 1]).clamp(1, rows);
                *column = (*column + [0, 0, 1, -1][*direction as usize - 1]).clamp(1, columns);
            }
        }
        sharks.sort_by_key(|&[row, column, .., size]| (row, column, -size));
        sharks.dedup_by_key(|shark| (shark[0], shark[1]));
    }
    println!("{total}");
}
