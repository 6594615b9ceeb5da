//! Sends the input's first line, then answers guesses at its second, five at most.

use std::{env, fs, io, process};

fn main() {
    let args: Vec<_> = env::args().collect();
    let kattis = args.get(3).is_some_and(|last| last.ends_with(std::path::MAIN_SEPARATOR));
    let input = fs::read_to_string(&args[1]).unwrap();
    let (order, secret) = input.trim().split_once('\n').unwrap();
    println!("{order}");
    assert_ne!(secret, "crash");
    let found = io::stdin().lines().take(5).position(|guess| {
        let right = guess.unwrap() == secret;
        println!("{}", if right { "yes" } else { "no" });
        right
    });
    if kattis {
        assert!(fs::metadata(&args[2]).is_ok());
    } else {
        fs::write(&args[2], "!".repeat(found.unwrap_or(0))).unwrap();
    }
    eprintln!("not guessed");
    process::exit(i32::from(found.is_none()) + if kattis { 42 } else { 0 });
}
