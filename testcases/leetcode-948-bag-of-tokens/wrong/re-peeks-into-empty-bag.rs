//! Looks at the cheapest token before asking whether there is one.

fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut tokens = Vec::<i64>::from_iter(text.split(['[', ',', ']', '\n']).flat_map(str::parse));
    let (mut power, mut bought, mut best) = (tokens.pop().unwrap(), 0, 0);
    tokens.sort();
    let sales = if power < tokens[0] { 0 } else { tokens.len() };
    for sold in 0..sales {
        while bought < tokens.len() && power >= tokens[bought] {
            (power, bought) = (power - tokens[bought], bought + 1);
        }
        best = best.max(bought.saturating_sub(sold));
        power += tokens.pop().unwrap();
    }
    println!("{best}");
}
