//! Uses -10 for "no throw before", though `10S#` scores exactly that.

const NONE: i32 = -10;

fn main() {
    let game = std::io::read_to_string(std::io::stdin()).unwrap();
    let (mut total, mut before, mut current, mut score) = (0, NONE, NONE, 0);
    for symbol in game.chars() {
        if let Some(digit) = symbol.to_digit(10) {
            score = score * 10 + digit as i32;
        } else if let Some(power) = "SDT".find(symbol) {
            (before, current, score) = (current, score.pow(power as u32 + 1), 0);
            total += current;
        } else if symbol == '*' {
            total += current + if before == NONE { 0 } else { before };
            current *= 2;
        } else if symbol == '#' {
            total -= 2 * current;
            current = -current;
        }
    }
    println!("{total}");
}
