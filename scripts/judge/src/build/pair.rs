//! The two builds by which a solution is proved.

use super::{Built, Recipe, Session};
use crate::base::error::Result;
use crate::base::parallel;
use crate::problem::Problem;
use crate::process::Program;
use crate::source::Source;

pub struct Builds {
    /// As the judge builds it.
    pub judged: Built,
    /// With overflow checks, unless the program wraps on purpose.
    pub checked: Option<Program>,
}

impl Builds {
    pub fn new(
        session: &Session,
        problem: &Problem,
        source: &Source,
        recipe: &Recipe,
    ) -> Result<Self> {
        let mut recipes = vec![recipe.with(problem.site().slow_flags)];
        if !problem.header.wraps {
            recipes.push(recipe.overflow_checked());
        }
        let built = parallel::map(session.jobs, &recipes, |recipe| session.build(source, recipe));
        let mut built = built.into_iter();
        let judged = built.next().expect("there is a first recipe")?;
        Ok(Self { judged, checked: built.next().transpose()?.map(|built| built.program) })
    }
}
