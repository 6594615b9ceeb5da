//! Large inputs, which are not recorded, and whose values follow a shape.

use super::{Tape, site};
use std::collections::{BTreeSet, HashMap};

/// How the values of a large input are chosen.
#[derive(Clone, Copy, PartialEq)]
pub enum Values {
    Random,
    Greatest,
    Least,
    Ascending,
    Descending,
    Few,
}

/// What a tape knows while it makes a large input.
#[derive(Default)]
pub struct Large {
    shape: String,
    /// Each size is its greatest, divided by this.
    divisor: i128,
    draws: u64,
    /// After so many draws all are random, so that a loop that draws until two values differ ends.
    budget: u64,
    largest_size: Option<u64>,
    /// The length of the list that is being drawn, as far as that is known.
    length: u64,
    /// How many values each place in `gen.rs` has drawn.
    counts: Vec<(u32, u64)>,
    /// The shapes that would change this input.
    shapes: BTreeSet<String>,
    /// The generator's own, in its order.
    named: Vec<String>,
}

impl Large {
    /// Reads `SHAPE:DIVISOR:BUDGET`.
    pub fn new(mode: &str) -> Self {
        let mut parts = mode.rsplitn(3, ':');
        let mut number = || parts.next().and_then(|part| part.parse().ok()).unwrap_or(1_u64);
        let (budget, divisor) = (number(), number().into());
        Self { shape: parts.next().unwrap_or_default().into(), divisor, budget, ..Self::default() }
    }

    pub fn values(&self) -> Values {
        match &*self.shape {
            "greatest" => Values::Greatest,
            "least" => Values::Least,
            "ascending" => Values::Ascending,
            "descending" => Values::Descending,
            "few-values" => Values::Few,
            _ => Values::Random,
        }
    }

    pub fn top_size(&mut self, low: i128, high: i128) -> i128 {
        let size = (high / self.divisor).max(low);
        self.length = size as u64;
        self.largest_size = self.largest_size.max(Some(self.length));
        size
    }

    pub fn pick_shape<'a>(&mut self, names: &[&'a str]) -> &'a str {
        for name in names {
            if !self.named.iter().any(|known| known == name) {
                self.named.push(name.to_string());
            }
        }
        names.iter().find(|name| **name == self.shape).unwrap_or(&names[0])
    }

    /// The values from one place climb from 0 to `max` over the length of a list.
    fn rising(&mut self, site: u32, max: u64) -> u64 {
        let known = self.counts.iter().position(|(other, _)| *other == site);
        let index = known.unwrap_or_else(|| {
            self.counts.push((site, 0));
            self.counts.len() - 1
        });
        let (_, count) = &mut self.counts[index];
        *count += 1;
        let (step, steps) = ((*count - 1) % self.length.max(1), self.length.max(2) - 1);
        (u128::from(max) * u128::from(step) / u128::from(steps)) as u64
    }

    pub fn summary(&self) -> String {
        let mut text = format!("draws {}\n", self.draws);
        text.extend(self.largest_size.map(|size| format!("size {size}\n")));
        text.extend(self.named.iter().map(|name| format!("named {name}\n")));
        text.extend(self.shapes.iter().map(|name| format!("shape {name}\n")));
        text
    }
}

impl Tape {
    /// Says whether this is the shape of a large input, and has the judge try it.
    pub(super) fn is_shape(&mut self, name: &str) -> bool {
        let Some(large) = &mut self.large else { return false };
        if !large.shapes.contains(name) {
            large.shapes.insert(name.into());
        }
        large.shape == name
    }

    #[track_caller]
    pub(super) fn start_list(&mut self, length: usize) {
        let site = site();
        if let Some(large) = &mut self.large {
            large.length = length as u64;
            large.counts.retain(|(other, _)| *other != site);
        }
    }

    /// A number from 0 to `max` for a large input.
    #[track_caller]
    pub(super) fn shaped(&mut self, max: u64) -> u64 {
        let site = site();
        let large = self.large.as_mut().expect("the input is large");
        large.draws += 1;
        match self.values {
            _ if large.draws > large.budget => self.random(max),
            Values::Random => self.random(max),
            Values::Greatest => max,
            Values::Least => 0,
            Values::Few => [0, max / 2, max][self.random(2) as usize],
            Values::Ascending => large.rising(site, max),
            Values::Descending => max - large.rising(site, max),
        }
    }

    /// Different numbers from 0 to `max` for a large input, by as much of a shuffle as they take.
    pub(super) fn distinct_shaped(&mut self, count: u64, max: u64) -> Vec<u64> {
        let mut offsets: Vec<u64> = match self.values {
            Values::Greatest => (0..count).map(|index| max - index).collect(),
            Values::Least => (0..count).collect(),
            _ if max / 4 < count => (0..=max).collect(),
            _ => {
                let mut moved = HashMap::new();
                let mut take = |index: u64| {
                    let other = index + self.random(max - index);
                    let here = moved.remove(&index).unwrap_or(index);
                    if other == index { here } else { moved.insert(other, here).unwrap_or(other) }
                };
                (0..count).map(&mut take).collect()
            }
        };
        for index in 0..count as usize {
            let other = index + self.random((offsets.len() - index - 1) as u64) as usize;
            offsets.swap(index, other);
        }
        offsets.truncate(count as usize);
        if matches!(self.values, Values::Ascending | Values::Descending) {
            offsets.sort_unstable();
        }
        if self.values == Values::Descending {
            offsets.reverse();
        }
        offsets
    }
}
