//! From a form to `gen.rs`: `plan` decides how each part is drawn, and `print` writes that down.

mod plan;
mod print;

use crate::form::Form;
use crate::source::skeleton::{self, GeneratorNotes};

pub struct GeneratorFile {
    pub text: String,
    /// It quotes no sentence, and assumes nothing.
    pub is_complete: bool,
}

/// Gives nothing if the promises contradict each other.
pub fn write(form: Form, notes: GeneratorNotes) -> Option<GeneratorFile> {
    let plan = plan::plan(form)?;
    let is_complete = plan.quoted.is_empty() && plan.assumed.is_empty();
    let notes =
        GeneratorNotes { unread: plan.quoted.clone(), assumed: plan.assumed.clone(), ..notes };
    Some(GeneratorFile { text: notes.opening() + &print::main(&plan, None), is_complete })
}

/// A draft with limits that work, for the user to replace.
pub fn example(mut form: Form) -> Option<String> {
    form.add_example_limits();
    let plan = plan::plan(form)?;
    let notes = GeneratorNotes { assumed: plan.assumed.clone(), ..GeneratorNotes::default() };
    Some(notes.opening() + &print::main(&plan, Some(skeleton::GENERATOR_REMINDER)))
}
