//! An input with its verdict: showing it, and keeping it as a case.

use super::SHOWN_LINES;
use super::generator::Input;
use crate::base::error::Result;
use crate::base::scratch::Scratch;
use crate::base::verdict::Judgement;
use crate::build::Session;
use crate::grade::{Cleaned, outputs};
use crate::problem::Place;
use crate::text::excerpt;

pub struct Finding {
    pub input: Input,
    /// What the brute force printed. An interactive problem has none.
    pub answer: Option<Scratch>,
    pub judgement: Judgement,
}

impl Finding {
    /// The judgement, with the input above its other excerpts.
    pub fn shown(&self) -> Judgement {
        let title = if self.input.tape.is_empty() {
            "input (draw from kit::Tape in gen.rs to have it shrunk)"
        } else {
            "input, shrunk"
        };
        self.judgement.clone().led_by(title, excerpt::head(&self.input.file, SHOWN_LINES))
    }

    /// Saves it as `found-N`, unless a case has this input already, and says which happened.
    pub fn save(&self, session: &Session, place: &Place) -> Result<String> {
        let cases = place.cases()?;
        for stored in cases.iter().flat_map(|case| &case.inputs) {
            let same = |stored: Cleaned| outputs::identical(&stored, &self.input.file);
            if Cleaned::new(session, stored).and_then(same).unwrap_or(false) {
                return Ok(format!("Already stored as {}", place.workspace.show(stored)));
            }
        }
        let input = place.add_numbered_case("found", &self.input.file, self.answer.as_deref())?;
        Ok(format!("Saved as {}", place.workspace.show(&input)))
    }
}
