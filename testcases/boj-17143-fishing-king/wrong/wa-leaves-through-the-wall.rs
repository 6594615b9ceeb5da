//! Turns a shark on reaching a wall, but not one that starts out facing it.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().flat_map(str::parse).collect();
    let mut sharks = Vec::from_iter(numbers[3..].chunks(5).map(<[i64]>::to_vec));
    sharks.sort();
    let mut total = 0;
    for angler in 1..=numbers[1] {
        let on_board = |s: &Vec<i64>| s[1] == angler && (1..=numbers[0]).contains(&s[0]);
        total += sharks.iter().position(on_board).map_or(0, |top| sharks.remove(top)[4]);
        for s in &mut sharks {
            let axis = usize::from(s[3] > 2);
            for _ in 0..s[2] % (2 * numbers[axis] - 2).max(1) {
                s[axis] += if s[3] % 3 == 1 { -1 } else { 1 };
                if s[axis] == 1 || s[axis] == numbers[axis] {
                    s[3] += if s[3] % 2 == 1 { 1 } else { -1 };
                }
            }
        }
        sharks.sort_by_key(|s| (s[0], s[1], -s[4]));
        sharks.dedup_by(|a, b| a[..2] == b[..2]);
    }
    println!("{total}");
}
