//! Does not record a zero without an option, so a later `*` reaches past it.

fn main() {
    let game = std::io::read_to_string(std::io::stdin()).unwrap();
    let scores = game.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<i32>);
    let marks = game.split(|c| !"SDT*#".contains(c)).filter(|marks| !marks.is_empty());
    let mut throws: Vec<i32> = Vec::new();
    for (score, marks) in scores.zip(marks) {
        let points = score.pow(" SDT".find(&marks[..1]).unwrap() as u32);
        match &marks[1..] {
            "*" => {
                throws.iter_mut().rev().take(1).for_each(|last| *last *= 2);
                throws.push(2 * points);
            }
            "#" => throws.push(-points),
            _ if points != 0 => throws.push(points),
            _ => {}
        }
    }
    println!("{}", throws.iter().sum::<i32>());
}
