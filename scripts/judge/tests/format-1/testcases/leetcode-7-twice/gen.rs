use kit::Tape;

fn main() {
    println!("{}", Tape::new().int(1..=9));
}
