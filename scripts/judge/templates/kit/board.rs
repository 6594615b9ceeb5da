//! A grid that keeps a statement's promises. Rows and columns are counted from 0.

use super::{Tape, caller};
use std::fmt::Display;

pub type Place = (usize, usize);

pub struct Board<T> {
    pub rows: Vec<Vec<T>>,
    /// The cells that were set on purpose. Nothing changes them again.
    is_set: Vec<Vec<bool>>,
}

impl<T> From<Vec<Vec<T>>> for Board<T> {
    fn from(rows: Vec<Vec<T>>) -> Self {
        Self { is_set: rows.iter().map(|row| vec![false; row.len()]).collect(), rows }
    }
}

impl<T: Clone + PartialEq + Display> Board<T> {
    /// Each cell is one of these. Shrinking moves towards the first.
    #[track_caller]
    pub fn new(tape: &mut Tape, rows: usize, columns: usize, cells: &[T]) -> Self {
        let picks = tape.matrix(rows, columns, 0..cells.len());
        let row = |picks: Vec<usize>| picks.into_iter().map(|pick| cells[pick].clone()).collect();
        Self::from(picks.into_iter().map(row).collect::<Vec<_>>())
    }

    /// The bottom right corner.
    pub fn last(&self) -> Place {
        (self.rows.len() - 1, self.rows[0].len() - 1)
    }

    pub fn set(&mut self, (row, column): Place, cell: T) {
        self.rows[row][column] = cell;
        self.is_set[row][column] = true;
    }

    /// The first place that has this cell.
    pub fn find(&self, cell: T) -> Place {
        let has_it = |&(row, column): &Place| self.rows[row][column] == cell;
        self.places().into_iter().find(has_it).expect("the board has such a cell")
    }

    pub fn border(&mut self, cell: T) {
        let last = self.last();
        for (row, column) in self.places() {
            if row == 0 || column == 0 || row == last.0 || column == last.1 {
                self.set((row, column), cell.clone());
            }
        }
    }

    pub fn diagonal(&mut self, cell: T) {
        for at in 0..self.rows.len() {
            self.set((at, at), cell.clone());
        }
    }

    /// Makes a square board symmetric, as the matrix of an undirected graph is.
    pub fn mirror(&mut self) {
        for (row, column) in self.places().into_iter().filter(|(row, column)| column < row) {
            self.rows[row][column] = self.rows[column][row].clone();
        }
    }

    /// Makes every row and every column rise. Sorting the columns leaves the rows in order.
    pub fn sort(&mut self)
    where
        T: Ord,
    {
        self.rows.iter_mut().for_each(|row| row.sort());
        for column in 0..self.rows.first().map_or(0, Vec::len) {
            let cells = super::rising(self.rows.iter().map(|row| row[column].clone()).collect());
            self.rows.iter_mut().zip(cells).for_each(|(row, cell)| row[column] = cell);
        }
    }

    /// Sets so many more cells to this one. For "exactly one", leave it out of those of `new`. A board with
    /// no room for them is dropped.
    #[track_caller]
    pub fn place(&mut self, tape: &mut Tape, cell: T, count: usize) {
        let mut free = self.places();
        free.retain(|&(row, column)| !self.is_set[row][column]);
        tape.require(count <= free.len());
        for at in tape.distinct(count, 0..free.len()) {
            self.set(free[at], cell.clone());
        }
    }

    /// Lays a way of `open` cells between two places, each step of which goes towards the second.
    #[track_caller]
    pub fn way(&mut self, tape: &mut Tape, mut from: Place, to: Place, open: T) {
        let towards = |own: usize, goal: usize| if own < goal { own + 1 } else { own - 1 };
        loop {
            if !self.is_set[from.0][from.1] {
                self.set(from, open.clone());
            }
            if from == to {
                return;
            } else if from.1 == to.1 || from.0 != to.0 && tape.int_at(caller(), 0, 1) == 0 {
                from.0 = towards(from.0, to.0);
            } else {
                from.1 = towards(from.1, to.1);
            }
        }
    }

    /// Of the regions of cells that are not the `background`, only the largest stays. A board with none is
    /// dropped.
    #[track_caller]
    pub fn one_region(&mut self, tape: &mut Tape, background: T) {
        let mut rest = self.rows.clone();
        let regions = self.places().into_iter().map(|start| flood(&mut rest, start, &background));
        let largest = regions.max_by_key(Vec::len).unwrap_or_default();
        tape.require(!largest.is_empty());
        for (row, column) in largest {
            rest[row][column] = self.rows[row][column].clone();
        }
        self.rows = rest;
    }

    /// Each row as text, with the separator between its cells.
    pub fn lines(&self, separator: &str) -> Vec<String> {
        self.rows.iter().map(|row| super::join(row, separator)).collect()
    }

    fn places(&self) -> Vec<Place> {
        let of_row = |row: usize| (0..self.rows[row].len()).map(move |column| (row, column));
        (0..self.rows.len()).flat_map(of_row).collect()
    }
}

/// Turns the region at `start` into background, and gives its places.
fn flood<T: Clone + PartialEq>(rows: &mut [Vec<T>], start: Place, background: &T) -> Vec<Place> {
    let (mut region, mut waiting) = (Vec::new(), vec![start]);
    while let Some((row, column)) = waiting.pop() {
        let cell = rows.get_mut(row).and_then(|row| row.get_mut(column));
        if let Some(cell) = cell.filter(|cell| **cell != *background) {
            *cell = background.clone();
            region.push((row, column));
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            waiting.extend([(up, column), (row + 1, column), (row, left), (row, column + 1)]);
        }
    }
    region
}
