//! Reading a statement: the form of its input, and how its outputs are judged.
//!
//! | Step | Where | Gives |
//! |---|---|---|
//! | Match | `rules/`, and the crate `grammar` | For each sentence a tree of tags, or word that rules did not use it up |
//! | Gather | `claims` | Clauses about lines, and properties with their subjects |
//! | Lay out | `layout/`, `glossary`, `types` | A form that takes all samples apart, with a type and a noun for each value |
//! | Read | `read`, with `binder` for subjects and `facts/` for meanings | Promises, and the sentences to quote |
//! | Guess | `guess/` | More promises, where the statement leaves a gap |
//! | Look back | `overlooked` | More sentences to quote, for a word such as "sorted" that came to nothing |
//!
//! Every wording stands in `rules/`. The rest knows only tags.

mod binder;
mod claims;
mod descriptions;
mod facts;
mod formula;
mod glossary;
mod guess;
mod indices;
pub mod judging;
mod layout;
mod legends;
mod mention;
mod names;
mod overlooked;
mod read;
mod reading;
mod rules;
mod samples;
mod types;

use crate::form::Form;
use crate::source::entry::{Entry, folded};
pub use ::grammar::lexer;
use ::grammar::{grammar, matcher, tag};
use claims::Claims;
use layout::prose::Layout;
use reading::Reading;
use samples::Samples;

/// Larger samples, or more of them, are not needed to check a form.
const MAX_SAMPLE_BYTES: usize = 20_000;
const MAX_SAMPLES: usize = 12;
const MAX_FIELDS: usize = 60;
const MAX_SENTENCES: usize = 100;

/// A statement, as sentences in plain text.
#[derive(Default)]
pub struct Sections {
    pub story: Vec<String>,
    pub input: Vec<String>,
    pub limits: Vec<String>,
    pub output: Vec<String>,
    /// The blocks under "Input" that show its format, as lines.
    pub formats: Vec<Vec<String>>,
    /// Where the text itself may have been taken wrongly.
    pub doubts: Vec<String>,
}

/// `entry` is what a function-style problem calls. An error says why there is no form.
pub fn form(
    sections: &Sections,
    entry: Option<&Entry>,
    samples: &[&str],
) -> Result<Form, &'static str> {
    let mut samples = samples.to_vec();
    samples.retain(|sample| sample.len() <= MAX_SAMPLE_BYTES && !sample.trim().is_empty());
    samples.truncate(MAX_SAMPLES);
    match sections.limits.len() + sections.input.len() {
        _ if samples.is_empty() => {
            return Err("there is no sample input of up to 20 kB to check one against");
        }
        0 if entry.is_none() => return Err("it has no section on the input"),
        0..=MAX_SENTENCES => {}
        _ => return Err("it has over 100 sentences on the input"),
    }
    let known = match entry {
        Some(Entry::Function { signature, .. }) => {
            Some(Form::of_signature(signature, &|_| Vec::new()))
        }
        Some(Entry::Class { name, constructor, methods }) => {
            // A finished solution may have helpers, which the page never names.
            let page = folded(&[sections.story.concat(), samples.concat()].concat());
            let mut methods = methods.clone();
            methods.retain(|method| page.contains(&folded(&method.name)));
            Some(Form::of_class(name, constructor, &methods))
        }
        None => layout::block::form(&sections.formats, &samples),
    };
    let claims = Claims::read(sections, &|name| {
        known.as_ref().is_some_and(|form| names::is_name(form, name))
    });
    let layout = match (entry, known) {
        (Some(Entry::Function { signature, .. }), _) => Some(Layout {
            form: layout::function::form(signature, &claims, &samples),
            groups: Vec::new(),
        }),
        (_, Some(form)) => Some(Layout { form, groups: Vec::new() }),
        (_, None) => layout::prose::form(&claims, &samples),
    };
    let layout = layout.filter(|layout| {
        (1..=MAX_FIELDS).contains(&layout.form.fields.len()) && layout.form.knows_its_lengths()
    });
    let mut form = layout
        .and_then(|layout| fill(Reading::new(layout, &claims, &samples), sections))
        .ok_or("no form of the input was found that fits all samples")?;
    form.doubts.extend(sections.doubts.clone());
    Ok(form)
}

/// Gives nothing if the samples do not fit the layout.
fn fill(mut reading: Reading, sections: &Sections) -> Option<Form> {
    reading.name_strays();
    reading.gather_nouns();
    reading.find_types(&reading.samples().filter(Samples::are_whole)?);
    read::read(&mut reading);
    let samples = reading.samples()?;
    guess::fill(&mut reading, &samples, &sections.story);
    let overlooked = overlooked::sentences(&reading, &samples);
    reading.form.unread.extend(overlooked);
    Some(reading.form)
}

#[cfg(test)]
mod tests;
