//! Three throws, with zeros and tens as likely as all other scores together.

use kit::Tape;

fn main() {
    let mut tape = Tape::new();
    let mut game = String::new();
    for _ in 0..tape.size(3..=3) {
        game += &tape.pick(&[0, 0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10]).to_string();
        game += tape.pick(&["S", "D", "T"]);
        game += tape.pick(&["", "*", "#"]);
    }
    println!("{game:?}");
}
