//! Keeping the input of a run as a case.

use super::Ran;
use crate::base::error::{At, Result};
use crate::base::rule::Rule;
use crate::base::scratch::Scratch;
use crate::build::Session;
use crate::grade::{self, Streams};
use crate::problem::{Helper, Problem};
use crate::process::Limits;
use crate::text::{compose, is_plain_name};
use std::fs::File;
use std::path::Path;

pub struct Save {
    pub name: String,
    pub expect: Option<String>,
}

impl Save {
    fn name(&self) -> String {
        compose(self.name.trim_end_matches(".in"))
    }

    /// Fails if the case could not be saved, before the user has typed it.
    pub(super) fn check(&self, problem: &Problem) -> Result<()> {
        let name = self.name();
        let cases = problem.place.cases()?;
        let cause = if !is_plain_name(&name) {
            format!("--save takes a plain name such as edge-1, not {:?}", self.name)
        } else if cases.iter().any(|case| case.name.to_lowercase() == name.to_lowercase()) {
            format!("the case {name} already exists; give --save another name")
        } else if matches!(problem.header.rule, Rule::Interactor(_)) {
            "a case of an interactive problem is the interactor's input, and not a dialogue".into()
        } else {
            return Ok(());
        };
        Err(cause.into())
    }

    /// Says what was saved. The input is kept even if there is no expected output for it.
    pub fn keep(&self, session: &Session, problem: &Problem, ran: &Ran) -> Result<String> {
        let (place, name) = (&problem.place, self.name());
        let open = |path: &Path| File::open(path).at(path);
        let input = place.add_case(&name, open(&ran.input)?, None::<File>)?;
        let saved = format!("Saved as {}", place.workspace.show(&input));
        let by_hand = format!("write {name}.out beside it");
        if let Some(text) = &self.expect {
            place.add_answer(&name, format!("{}\n", text.trim_end_matches('\n')).as_bytes())?;
            return Ok(format!("{saved}, expecting the text of --expect."));
        }
        let brute = brute_answer(session, problem, &ran.input).map_err(|error| {
            error.amend(|fault| fault.reworded(|cause| format!("{cause}. {saved}; {by_hand}")))
        });
        Ok(match brute? {
            Some(answer) => {
                place.add_answer(&name, open(&answer)?)?;
                format!("{saved}, expecting what brute.rs prints.")
            }
            None if ran.judgement.passed() => {
                place.add_answer(&name, open(&ran.output)?)?;
                format!("{saved}, expecting what the solution printed; see that it is right.")
            }
            None => format!("{saved}, with no expected output, as the solution failed; {by_hand}."),
        })
    }
}

fn brute_answer(session: &Session, problem: &Problem, input: &Path) -> Result<Option<Scratch>> {
    let Some(source) = problem.helper(Helper::Brute)? else { return Ok(None) };
    let brute = session.compile_helper(&source, &session.helper_recipe(problem)?)?;
    let produced =
        Streams::of(problem).lenient().run(&session.scratch, &brute, Limits::helper(), input)?;
    grade::require_success("brute.rs", &produced.outcome)?;
    Ok(Some(produced.output))
}
