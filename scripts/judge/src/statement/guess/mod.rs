//! Filling the gaps that a statement leaves, from the samples and from habit.
//!
//! A guess is one more promise. Its source is `Assumption` if it may let invalid inputs in, and `Caution` if
//! it only rules inputs out.

mod letters;
mod ranges;
mod structures;

use super::reading::Reading;
use super::samples::Samples;

pub fn fill(reading: &mut Reading, samples: &Samples, story: &[String]) {
    if !reading.form.is_json {
        for field in 0..reading.form.fields.len() {
            reading.form.fields[field].place =
                samples.place(&reading.form, field).unwrap_or_default();
        }
    }
    for text in reading.form.texts() {
        letters::alphabet(&mut reading.form, text, samples);
    }
    ranges::indices(reading, samples);
    structures::of_lists(reading, samples);
    ranges::fill(reading, samples);
    for board in reading.form.boards() {
        structures::symmetry(&mut reading.form, &board, samples);
        structures::single_cells(&mut reading.form, &board, samples);
    }
    reading.form.dictionary = letters::dictionary(&reading.form, story);
}
