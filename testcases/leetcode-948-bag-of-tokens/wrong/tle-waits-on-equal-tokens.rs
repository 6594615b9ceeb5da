//! Sells only for a gain, and forgets to stop when the remaining tokens are all equal.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = Vec::<i64>::from_iter(text.split(['[', ',', ']', '\n']).flat_map(str::parse));
    let (mut power, mut score) = (tokens.pop().unwrap(), 0);
    tokens.sort();
    let mut bag = std::collections::VecDeque::from(tokens);
    while !bag.is_empty() && (power >= bag[0] || score > 0 && bag.len() > 1) {
        if power >= bag[0] {
            (power, score) = (power - bag.pop_front().unwrap(), score + 1);
        } else if bag.back() > bag.front() {
            (power, score) = (power + bag.pop_back().unwrap(), score - 1);
        }
    }
    println!("{score}");
}
