//! Plays face down with no point to pay.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = Vec::<i64>::from_iter(text.split(['[', ',', ']', '\n']).flat_map(str::parse));
    let mut power = tokens.pop().unwrap();
    tokens.sort_by_key(|&token| -token);
    let mut scores = vec![0];
    while let Some(&cheapest) = tokens.last() {
        let change = if power >= cheapest { 1 } else { -1 };
        power += if change > 0 { -tokens.pop().unwrap() } else { tokens.remove(0) };
        scores.push(scores[scores.len() - 1] + change);
    }
    println!("{}", scores.iter().max().unwrap());
}
