//! What each sample shows of a form's fields.

use super::reading::Reading;
use crate::form::fit::{Fit, fit};
use crate::form::{FieldId, Form, Kind};

pub struct Samples(pub Vec<Fit>);

impl Samples {
    pub fn of(reading: &Reading) -> Option<Self> {
        let each = reading.samples.iter().map(|sample| fit(&reading.form, &[sample]));
        each.collect::<Option<_>>().map(Self)
    }

    pub fn words(&self, field: FieldId) -> Vec<&String> {
        self.0.iter().flat_map(|fit| &fit.words[field]).collect()
    }

    /// The least and the greatest.
    pub fn span(&self, form: &Form, field: FieldId) -> Option<[i128; 2]> {
        let scale = if let Kind::Real { places } = form.fields[field].kind {
            10_f64.powi(places as i32)
        } else {
            1.0
        };
        let number = |word: &&String| {
            word.parse()
                .ok()
                .filter(|_| scale == 1.0)
                .or(word.parse::<f64>().ok().map(|real| (real * scale).round() as i128))
        };
        let values = match form.text_of(field) {
            Some(text) => {
                Vec::from_iter(self.words(text).iter().map(|word| word.chars().count() as i128))
            }
            None if form.fields[field].kind == Kind::Hidden => {
                self.0.iter().filter_map(|fit| fit.values[0][field]).collect()
            }
            None => self.words(field).iter().filter_map(number).collect(),
        };
        Some([*values.iter().min()?, *values.iter().max()?])
    }
}
