//! What the samples show of a form.

use crate::form::input::Input;
use crate::form::{Condition, FieldId, Form, Promise};

pub struct Samples(pub Vec<Input>);

impl Samples {
    /// Gives nothing if a sample does not start as the form says.
    pub fn parse(form: &Form, texts: &[&str]) -> Option<Self> {
        texts.iter().map(|text| Input::parse(form, text)).collect::<Option<_>>().map(Self)
    }

    pub fn are_whole(&self) -> bool {
        self.0.iter().all(|input| input.lines_left == 0)
    }

    pub fn show(&self, form: &Form, condition: &Condition) -> bool {
        self.0.iter().all(|input| condition.holds(form, input))
    }

    /// A sample that breaks a promise shows that the statement was misread.
    pub fn keep(&self, form: &Form, promises: &[Promise]) -> bool {
        promises.iter().all(|promise| self.show(form, &promise.condition))
    }

    pub fn words(&self, field: FieldId) -> Vec<&str> {
        self.0.iter().flat_map(|input| input.words(field)).collect()
    }

    /// The least and the greatest.
    pub fn span(&self, field: FieldId) -> Option<[i128; 2]> {
        let numbers = || self.0.iter().flat_map(|input| input.numbers(field));
        Some([numbers().min()?, numbers().max()?])
    }

    /// Where the field first stands, in words.
    pub fn place(&self, form: &Form, field: FieldId) -> Option<String> {
        let (sample, word) = self.0.iter().zip(1..).find_map(|(input, sample)| {
            Some((
                sample,
                input.rows.iter().flat_map(|row| &row.words).find(|word| word.field == field)?,
            ))
        })?;
        let ending = match word.place {
            1 => "st",
            2 => "nd",
            3 => "rd",
            _ => "th",
        };
        let (place, line) = (format!("the {}{ending}", word.place), word.line);
        Some(match form.fields[field].scope {
            None if line == 1 => format!("{place} value on line 1"),
            None => format!("{place} value on line {line} of sample {sample}"),
            Some(_) => format!("each value like {place} on line {line} of sample {sample}"),
        })
    }
}
