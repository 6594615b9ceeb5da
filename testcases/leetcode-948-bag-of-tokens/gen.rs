//! Bags within the judge's limits, often so cheap that ties and exact amounts of power are common.

use kit::Tape;

fn main() {
    let mut tape = Tape::new();
    let dearest = tape.pick(&[3, 10, 30, 9999]);
    let count = tape.size(0..=1000);
    println!("[{}]", kit::join(&tape.ints(count, 0..=dearest), ","));
    println!("{}", tape.int(0..=dearest));
}
