//! Reads the game backwards, so that every factor is known before the score that it scales.

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap().replace("10", "X");
    let (mut total, mut own, mut previous, mut times) = (0, 1, 1, 0);
    for symbol in input.trim().trim_matches('"').chars().rev() {
        match symbol {
            '*' => (own, previous) = (own * 2, 2),
            '#' => own = -own,
            'S' => times = 1,
            'D' => times = 2,
            'T' => times = 3,
            digit => {
                let score = digit.to_digit(10).unwrap_or(10) as i32;
                total += own * vec![score; times].iter().product::<i32>();
                (own, previous) = (previous, 1);
            }
        }
    }
    println!("{total}");
}
