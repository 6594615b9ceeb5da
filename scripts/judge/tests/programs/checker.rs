//! Accepts any output as long as the answer, by either protocol. Some outputs make it misbehave.

use std::{env, fs, io, process};

fn main() {
    let args: Vec<_> = env::args().collect();
    let kattis = args[3].ends_with(std::path::MAIN_SEPARATOR);
    let read = |index: usize| fs::read_to_string(&args[index]).unwrap();
    let (output, answer) = match kattis {
        true => (io::read_to_string(io::stdin()).unwrap(), read(2)),
        false => (read(2), read(3)),
    };
    assert!(!read(1).contains('\r') && !answer.contains('\r') && output != "crash\n");
    if let Some(status) = output.strip_prefix("status ") {
        process::exit(status.trim().parse().unwrap());
    }
    let wrong = output.len() != answer.len();
    match kattis {
        true => fs::write(format!("{}judgemessage.txt", args[3]), "lengths differ").unwrap(),
        false => eprintln!("lengths differ"),
    }
    process::exit(i32::from(wrong) + if kattis { 42 } else { 0 });
}
