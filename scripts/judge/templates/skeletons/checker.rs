//! Decides whether an output is right, where several may be.

use std::{env, fs, process};

/// Gives the reason if `output` is wrong. `answer` is one right output.
fn check(input: &str, output: &str, answer: &str) -> Result<(), String> {
    todo!("check {output:?} against {input:?} and {answer:?}")
}

fn read(argument: usize) -> String {
    String::from_utf8_lossy(&fs::read(env::args_os().nth(argument).unwrap()).unwrap()).into()
}
