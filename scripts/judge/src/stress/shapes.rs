//! The large inputs of a generator, one shape after another. `templates/kit/large.rs` is the other end.

use super::generator::Generator;
use crate::base::error::Result;
use crate::base::scratch::Scratch;
use std::collections::HashSet;
use std::fs::File;
use std::hash::{DefaultHasher, Hasher};
use std::io::{BufRead, BufReader};

const RANDOM: &str = "random";
/// These apply to any generator. It names others, such as `path`, as it comes to where they matter.
const USUAL: [&str; 5] = ["greatest", "least", "ascending", "descending", "few-values"];
const MAX_SHAPES: usize = 100;

pub struct Shape {
    pub name: String,
    pub input: Scratch,
    pub bytes: u64,
    /// The largest size that was drawn.
    pub size: u64,
}

pub struct Shapes<'a> {
    generator: &'a Generator<'a>,
    first: Option<Shape>,
    /// All that are known, of which `done` have been made.
    names: Vec<String>,
    done: usize,
    /// How many draws follow the shape: a few times what random values took.
    budget: u64,
    /// Digests of the inputs so far. A shape that makes the same one again is passed over.
    seen: HashSet<u64>,
}

impl<'a> Shapes<'a> {
    /// Gives nothing if the generator never calls `size`.
    pub fn new(generator: &'a Generator) -> Result<Option<Self>> {
        let (mut first, record) = make(generator, RANDOM, 1, 0)?;
        if values(&record, "size").next().is_none() {
            return Ok(None);
        }
        // With shapes of its own, a generator makes its first unless it is told otherwise.
        first.name = values(&record, "named").next().unwrap_or(RANDOM).into();
        let draws: u64 = values(&record, "draws").flat_map(str::parse::<u64>).sum();
        let mut shapes = Self {
            generator,
            names: vec![first.name.clone()],
            done: 1,
            budget: 4 * draws + 1000,
            seen: HashSet::from([digest(&first)]),
            first: Some(first),
        };
        shapes.learn(&record);
        shapes.add(USUAL.into_iter());
        Ok(Some(shapes))
    }

    pub fn next(&mut self) -> Result<Option<Shape>> {
        if self.first.is_some() {
            return Ok(self.first.take());
        }
        while let Some(name) = self.names.get(self.done) {
            self.done += 1;
            let (shape, record) = make(self.generator, name, 1, self.budget)?;
            self.learn(&record);
            if self.done > MAX_SHAPES {
                return Err(format!("gen.rs names more than {MAX_SHAPES} shapes").into());
            } else if self.seen.insert(digest(&shape)) {
                return Ok(Some(shape));
            }
        }
        Ok(None)
    }

    /// A shape again, with every size divided.
    pub fn smaller(&self, shape: &Shape, divisor: u64) -> Result<Shape> {
        Ok(make(self.generator, &shape.name, divisor, self.budget)?.0)
    }

    fn learn(&mut self, record: &str) {
        self.add(values(record, "named").chain(values(record, "shape")));
    }

    fn add<'n>(&mut self, names: impl Iterator<Item = &'n str>) {
        for name in names {
            if !self.names.iter().any(|known| known == name) {
                self.names.push(name.into());
            }
        }
    }
}

/// Gives the kit's record too.
fn make(generator: &Generator, name: &str, divisor: u64, budget: u64) -> Result<(Shape, String)> {
    let made = generator.large(&format!("max:{name}:{divisor}:{budget}"));
    let made = made.map_err(|error| {
        error.amend(|fault| fault.reworded(|cause| format!("{cause} (shape {name})")))
    })?;
    let size = values(&made.record, "size").find_map(|size| size.parse().ok()).unwrap_or(0);
    Ok((Shape { name: name.into(), input: made.file, bytes: made.bytes, size }, made.record))
}

fn values<'r>(record: &'r str, key: &'r str) -> impl Iterator<Item = &'r str> {
    record.lines().filter_map(move |line| line.strip_prefix(key)?.strip_prefix(' '))
}

fn digest(shape: &Shape) -> u64 {
    let mut hasher = DefaultHasher::new();
    if let Ok(file) = File::open(&*shape.input) {
        let mut reader = BufReader::with_capacity(1 << 16, file);
        while let Ok(chunk @ [_, ..]) = reader.fill_buf() {
            hasher.write(chunk);
            let length = chunk.len();
            reader.consume(length);
        }
    }
    hasher.finish()
}
