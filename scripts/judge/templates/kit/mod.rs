//! The kit for `gen.rs`. Every random decision is a number on a tape, where smaller means simpler.
//! The judge shrinks an input by editing its tape and running the generator again, so the result is
//! always something that the generator could have written.
//!
//! The judge runs `gen SEED MODE RECORD`. For a small input, `MODE` is a reach that bounds `int`, or
//! `replay` to take the tape from standard input, and each draw is written to the file `RECORD`, with
//! the line that made it. For a large one it is `max:SHAPE:DIVISOR:BUDGET`, and `RECORD` gets a
//! summary.

use std::collections::HashSet;
use std::convert::{TryFrom, TryInto};
use std::fmt::{Display, Write as _};
use std::iter::FromIterator;
use std::ops::{Bound, RangeBounds};
use std::panic::Location;

mod large;
pub mod printing;

use self::large::{Large, Values};

const MAX_DRAWS: usize = 250_000;
/// Past the end of a replayed tape come this many zeros, then random numbers, so that a loop that
/// draws until it finds something new still ends.
const ZEROS: usize = 64;
/// A size stays within this against a brute force, unless its range starts higher.
const SMALL: i128 = 8;

pub trait Integer: Copy + TryFrom<i128> + TryInto<i128> {}
impl<T: Copy + TryFrom<i128> + TryInto<i128>> Integer for T {}

pub struct Tape {
    state: u64,
    reach: u64,
    replay: Vec<u64>,
    drawn: Vec<(u32, u64)>,
    large: Option<Large>,
    values: Values,
}

impl Default for Tape {
    fn default() -> Self {
        Self::new()
    }
}

impl Tape {
    pub fn new() -> Self {
        let argument = |index| std::env::args().nth(index).unwrap_or_default();
        let mode = argument(2);
        let mut tape = Self {
            state: argument(1).parse().unwrap_or(0),
            reach: mode.parse().unwrap_or(!0),
            replay: Vec::new(),
            drawn: Vec::new(),
            large: None,
            values: Values::Random,
        };
        if mode == "replay" {
            let text = std::io::read_to_string(std::io::stdin()).expect("the judge sends a tape");
            tape.replay.extend(text.split(' ').filter_map(|word| word.parse::<u64>().ok()));
            tape.replay.extend([0; ZEROS]);
        } else if let Some(mode) = mode.strip_prefix("max:") {
            let large = Large::new(mode);
            tape.values = large.values();
            tape.large = Some(large);
            printing::start_holding();
        }
        tape
    }

    /// A length or a count, given the statement's true range. It stays small against a brute force, and
    /// is the top of the range under `--max`.
    #[track_caller]
    pub fn size<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let (low, high) = ends(range);
        let Some(large) = &mut self.large else {
            let top = high.min(SMALL.max(low + 2));
            return self.int(narrow::<T>(low)..=narrow(top));
        };
        narrow(large.top_size(low, high))
    }

    /// One of the generator's own shapes of input, each of which `--max` tries. The first is the usual one.
    #[track_caller]
    pub fn shape<'a>(&mut self, names: &[&'a str]) -> &'a str {
        assert!(!names.is_empty(), "there is no shape to pick");
        let Some(large) = &mut self.large else {
            let index = self.uniform(2 * names.len() as u64 - 1) as usize;
            return names[index.saturating_sub(names.len())];
        };
        large.pick_shape(names)
    }

    /// An integer in the range: often one of its ends, or the same as last time.
    #[track_caller]
    pub fn int<T: Integer>(&mut self, range: impl RangeBounds<T>) -> T {
        let (low, high) = ends(range);
        let max = (high - low) as u64;
        if self.large.is_some() {
            return narrow(low + i128::from(self.shaped(max)));
        }
        let top = max.min(self.reach);
        let site = site();
        let last = self.drawn.iter().rev().take(16).find(|draw| draw.0 == site).map(|draw| draw.1);
        let fresh = match (self.random(7), last) {
            (0, _) => 0,
            (1, _) => top - self.random(u64::from(low < 0 && high > 0 && top > 0)),
            (2, Some(last)) => last,
            _ => self.random(top),
        };
        nth_from_zero(low, high, self.draw(fresh, max))
    }

    #[track_caller]
    pub fn ints<T: Integer>(&mut self, count: usize, range: impl RangeBounds<T>) -> Vec<T> {
        self.start_list(count);
        let mut values = Vec::with_capacity(count);
        for _ in 0..count {
            values.push(self.int((range.start_bound(), range.end_bound())));
        }
        values
    }

    /// Different integers from the range, in random order.
    #[track_caller]
    pub fn distinct<T: Integer>(&mut self, count: usize, range: impl RangeBounds<T>) -> Vec<T> {
        let (low, high) = ends(range);
        assert!(
            count as i128 <= high - low + 1,
            "{}..={} has fewer than {} values",
            low,
            high,
            count
        );
        let max = (high - low) as u64;
        if self.large.is_some() {
            let offsets = self.distinct_shaped(count as u64, max).into_iter();
            return offsets.map(|offset| narrow(low + i128::from(offset))).collect();
        }
        let (mut used, mut values) = (HashSet::new(), Vec::new());
        for _ in 0..count {
            let mut choice = self.uniform(max);
            while !used.insert(choice) {
                choice = if choice == max { 0 } else { choice + 1 };
            }
            values.push(nth_from_zero(low, high, choice));
        }
        values
    }

    /// One of the choices. Shrinking moves towards the first.
    #[track_caller]
    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        assert!(!choices.is_empty(), "there is nothing to pick from");
        let max = choices.len() as u64 - 1;
        let index = if self.large.is_some() { self.shaped(max) } else { self.uniform(max) };
        choices[index as usize].clone()
    }

    /// True this many times in a hundred. Shrinking moves towards false.
    #[track_caller]
    pub fn chance(&mut self, percent: u64) -> bool {
        self.uniform(99) + percent >= 100
    }

    #[track_caller]
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        match self.values {
            Values::Ascending => return,
            Values::Descending => return items.reverse(),
            _ => {}
        }
        for i in 0..items.len() {
            items.swap(i, i + self.uniform((items.len() - i - 1) as u64) as usize);
        }
    }

    #[track_caller]
    pub fn string(&mut self, length: usize, alphabet: &str) -> String {
        let (letters, mut text) = (Vec::from_iter(alphabet.chars()), String::new());
        let letters = if self.is_shape("one-letter") { &letters[..1] } else { &letters[..] };
        self.start_list(length);
        for _ in 0..length {
            text.push(self.pick(letters));
        }
        text
    }

    /// The edges `(parent, child)` of a tree on `1..=nodes`, from a star to a path.
    #[track_caller]
    pub fn tree(&mut self, nodes: usize) -> Vec<(usize, usize)> {
        let (is_path, is_star) = (self.is_shape("path"), self.is_shape("star"));
        let mut edges = Vec::new();
        for child in 2..=nodes {
            let parent = match self.large {
                None => child - self.int(1..child),
                Some(_) if is_path => child - 1,
                Some(_) if is_star => 1,
                Some(_) => 1 + self.uniform(child as u64 - 2) as usize,
            };
            edges.push((parent, child));
        }
        edges
    }

    #[track_caller]
    fn uniform(&mut self, max: u64) -> u64 {
        let fresh = self.random(max);
        if self.large.is_some() { fresh } else { self.draw(fresh, max) }
    }

    /// Takes the next number of the tape in replay, and `fresh` otherwise.
    #[track_caller]
    fn draw(&mut self, fresh: u64, max: u64) -> u64 {
        assert!(
            self.drawn.len() < MAX_DRAWS,
            "more than {} draws; draw each length with `tape.size`, which keeps it small",
            MAX_DRAWS
        );
        let choice = self.replay.get(self.drawn.len()).map_or(fresh, |&choice| choice).min(max);
        self.drawn.push((site(), choice));
        choice
    }

    /// A number from 0 to `max`, by wyrand.
    fn random(&mut self, max: u64) -> u64 {
        self.state = self.state.wrapping_add(0xa076_1d64_78bd_642f);
        let product = u128::from(self.state) * u128::from(self.state ^ 0xe703_7ed1_a0b4_28db);
        let bits = (product >> 64) as u64 ^ product as u64;
        ((u128::from(bits) * (u128::from(max) + 1)) >> 64) as u64
    }
}

impl Drop for Tape {
    fn drop(&mut self) {
        printing::release();
        let mut record = self.large.as_ref().map(Large::summary).unwrap_or_default();
        record.extend(self.drawn.iter().map(|(site, choice)| format!("{site} {choice}\n")));
        if let Some(path) = std::env::args_os().nth(3) {
            std::fs::write(path, record).expect("the tape can be recorded");
        }
    }
}

/// The items with a separator between them.
pub fn join(items: &[impl Display], separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            text += separator;
        }
        write!(text, "{item}").expect("a value can be formatted");
    }
    text
}

fn narrow<T: Integer>(value: i128) -> T {
    T::try_from(value).ok().expect("the value lies within the range")
}

/// The place in `gen.rs` that is drawing. The judge finds loops by it.
#[track_caller]
fn site() -> u32 {
    Location::caller().line() << 10 | Location::caller().column()
}

#[track_caller]
fn ends<T: Integer>(range: impl RangeBounds<T>) -> (i128, i128) {
    let end = |bound: Bound<&T>, inward: i128| match bound {
        Bound::Included(&value) => value.try_into().ok(),
        Bound::Excluded(&value) => value.try_into().ok().map(|value: i128| value + inward),
        Bound::Unbounded => None,
    };
    match (end(range.start_bound(), 1), end(range.end_bound(), -1)) {
        (Some(low), Some(high)) if low <= high && high - low <= u64::MAX.into() => (low, high),
        _ => panic!("a range needs two ends, and from 1 to 2^64 values"),
    }
}

/// Counts through a range from its value nearest to zero: 0, 1, -1, 2, -2 and so on.
fn nth_from_zero<T: Integer>(low: i128, high: i128, n: u64) -> T {
    let (origin, n) = (0.clamp(low, high), i128::from(n));
    let both_sides = (origin - low).min(high - origin);
    let offset = if n <= 2 * both_sides {
        if n % 2 == 1 { (n + 1) / 2 } else { -n / 2 }
    } else if high - origin > both_sides {
        n - both_sides
    } else {
        both_sides - n
    };
    narrow(origin + offset)
}
