//! # Fishing King (낚시왕)
//!
//! - url: <https://www.acmicpc.net/problem/17143>
//! - time-limit: 1 s
//! - memory-limit: 512 MiB
//! - compare: lines
//!
//! An angler walks along a board, a column a second, and catches the top shark of each column.
//! Between catches the sharks swim, turning at the walls, and the largest in a cell eats the rest.
//!
//! Swimming to and fro along `n` cells is going round a lap of `2(n - 1)` steps, so a move of any
//! length is one addition. Each second the sharks land on an empty board, so that only those that
//! have moved can fight. `M` sharks on `R` × `C` cells cost O((M + R · C) · C).
#![warn(clippy::all)]

use std::collections::HashSet;
use std::io::{self, Read};

/// The board holds the index of the shark in each cell, column by column from the top, or this.
const EMPTY: u32 = u32::MAX;

/// Distances are differences between cells of the board, so a step sideways is `R` long.
struct Shark {
    size: u32,
    /// The cell at the top or left end of its lane.
    wall: u32,
    /// The way to the far wall and back, how much of it is done, and how much a second adds.
    lap: u32,
    phase: u32,
    speed: u32,
}

impl Shark {
    fn cell(&self) -> usize {
        (self.wall + self.phase.min(self.lap - self.phase)) as usize
    }

    fn swim(&mut self) {
        let ahead = self.phase + self.speed;
        self.phase = ahead.checked_sub(self.lap).unwrap_or(ahead);
    }
}

fn total_catch(rows: usize, mut board: Vec<u32>, mut sharks: Vec<Shark>) -> u64 {
    let mut total = 0;
    for angler in 0..board.len() / rows {
        if let Some(&top) = board[angler * rows..][..rows].iter().find(|&&index| index != EMPTY) {
            total += u64::from(sharks.swap_remove(top as usize).size);
        }
        board.fill(EMPTY);
        let mut landed = 0;
        while let Some(shark) = sharks.get_mut(landed) {
            shark.swim();
            let holder = &mut board[shark.cell()];
            if *holder == EMPTY {
                *holder = landed as u32;
                landed += 1;
            } else {
                let newcomer = sharks.swap_remove(landed);
                if newcomer.size > sharks[*holder as usize].size {
                    sharks[*holder as usize] = newcomer;
                }
            }
        }
    }
    total
}

fn read_shark(input: &mut Input, rows: u32, columns: u32) -> Result<Shark, String> {
    let row = input.number("the row", 1, rows)? - 1;
    let column = input.number("the column", 1, columns)? - 1;
    let speed = input.number("the speed", 0, 1_000_000_000)?;
    let direction = input.number("the direction", 1, 4)?;
    let size = input.number("the size", 1, 1_000_000_000)?;

    let (along, lane, step) = if direction <= 2 { (row, rows, 1) } else { (column, columns, rows) };
    // In a lane of one cell, every speed is a whole number of laps.
    let lap = (2 * (lane - 1)).max(1);
    // Down (2) and right (3) are the first half of a lap; up (1) and left (4) the second.
    let phase = if matches!(direction, 2 | 3) { along } else { lap - along };
    let wall = column * rows + row - along * step;
    Ok(Shark { size, wall, lap: lap * step, phase: phase * step, speed: speed % lap * step })
}

fn answer(input: &mut Input) -> Result<u64, String> {
    if input.is_at_end() {
        return Err("the input ends before `R C M`".into());
    }
    let (rows, columns) = (input.number("R", 1, 1000)?, input.number("C", 1, 1000)?);
    let count = input.number("M", 0, rows * columns)?;
    let mut board = vec![EMPTY; (rows * columns) as usize];
    let mut sharks = Vec::with_capacity(count as usize);
    let mut sizes = HashSet::with_capacity(count as usize);
    for index in 0..count {
        if input.is_at_end() {
            return Err(format!("the input ends before shark {} of {count}", index + 1));
        }
        let shark = read_shark(input, rows, columns)?;
        if std::mem::replace(&mut board[shark.cell()], index) != EMPTY {
            let (row, column) = (shark.cell() as u32 % rows + 1, shark.cell() as u32 / rows + 1);
            return Err(format!("two sharks start in the cell ({row}, {column})"));
        } else if !sizes.insert(shark.size) {
            return Err(format!("two sharks have the size {}", shark.size));
        }
        sharks.push(shark);
    }
    if !input.is_at_end() {
        return Err(format!("expected the end of the input, as M is {count}"));
    }
    Ok(total_catch(rows as usize, board, sharks))
}

/// The part of the input that is still to be read.
struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    fn take(&mut self, wanted: impl Fn(u8) -> bool) -> &'a [u8] {
        let (taken, rest) = self.0.split_at(self.0.iter().take_while(|&&b| wanted(b)).count());
        self.0 = rest;
        taken
    }

    /// Moves to the next word, on whichever line, and says whether there is none.
    fn is_at_end(&mut self) -> bool {
        self.take(|byte| matches!(byte, b' ' | b'\t' | b'\r' | b'\n'));
        self.0.is_empty()
    }

    /// The next number on this line. It may have 19 digits, which cannot overflow a `u64`.
    fn number(&mut self, name: &str, min: u32, max: u32) -> Result<u32, String> {
        self.take(|byte| byte == b' ' || byte == b'\t');
        let word = self.take(|byte| byte > b' ');
        let append = |sum: u64, &byte: &u8| Some(10 * sum + char::from(byte).to_digit(10)? as u64);
        let found = match word.iter().take(19).try_fold(0, append).map(u32::try_from) {
            _ if word.is_empty() => "the end of the line".into(),
            Some(Ok(value)) if word.len() <= 19 && min <= value && value <= max => {
                return Ok(value)
            }
            _ => format!("{:?}", String::from_utf8_lossy(&word[..word.len().min(24)])),
        };
        Err(format!("{name} must be a number from {min} to {max}, but found {found}"))
    }
}

fn main() {
    let (mut bytes, mut stdin) = (Vec::with_capacity(1 << 20), io::stdin().take((64 << 20) + 1));
    let read = stdin.read_to_end(&mut bytes);
    if !bytes.is_ascii() {
        bytes = String::from_utf8_lossy(&bytes).replace(['\u{feff}', '\u{a0}'], " ").into_bytes();
    }
    let mut input = Input(&bytes);
    let cause = match read.map_err(|error| error.to_string()).and_then(|_| answer(&mut input)) {
        _ if stdin.limit() == 0 => "the input is larger than 64 MiB".into(),
        Ok(total) => return println!("{total}"),
        Err(cause) => cause,
    };
    let done = &bytes[..bytes.len() - input.0.len()];
    eprintln!("line {}: {cause}", done.split(|&byte| byte == b'\n').count());
    std::process::exit(1);
}
