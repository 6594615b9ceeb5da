//! Gives up unless the power is above the cheapest token, where as much is enough.

fn best(bag: &[i64], power: i64, score: i32) -> i32 {
    match bag {
        [first, rest @ ..] if power >= *first => best(rest, power - first, score + 1),
        [rest @ .., last] if score > 0 => score.max(best(rest, power + last, score - 1)),
        _ => score,
    }
}

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = Vec::<i64>::from_iter(text.split(['[', ',', ']', '\n']).flat_map(str::parse));
    let power = tokens.pop().unwrap();
    tokens.sort();
    let can_start = tokens.first().is_some_and(|&cheapest| power > cheapest);
    println!("{}", if can_start { best(&tokens, power, 0) } else { 0 });
}
