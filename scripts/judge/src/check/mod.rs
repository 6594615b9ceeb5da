//! Judging solutions on their stored cases.

pub mod mistakes;
pub mod watch;

use crate::base::error::Result;
use crate::base::event::{Event, Tell};
use crate::base::parallel;
use crate::base::verdict::{Judgement, Status};
use crate::build::{Built, Session};
use crate::grade::Suite;
use crate::os;
use crate::problem::{Place, Problem};
use crate::process;
use crate::text::compose;
use std::path::Path;

/// What is judged.
pub enum Candidate {
    Solution,
    /// Another Rust file.
    File(String),
    /// A line for the shell.
    Command(String),
}

impl Candidate {
    pub fn is_solution(&self) -> bool {
        matches!(self, Self::Solution)
    }

    pub fn file(&self) -> Option<&Path> {
        if let Self::File(path) = self { Some(path.as_ref()) } else { None }
    }

    /// What stands beside the problem's id.
    fn remark(&self) -> &str {
        match self {
            Self::Solution => "",
            Self::File(given) | Self::Command(given) => given,
        }
    }
}

pub struct Check {
    pub candidate: Candidate,
    /// Only cases whose name contains this are run.
    pub case: String,
    pub checked: bool,
    /// The problems were named, so one with nothing to run is an error.
    pub named: bool,
    /// The source is being edited, so builds start from the one before.
    pub is_watching: bool,
}

/// A problem that is ready to run.
struct Prepared<'a> {
    suite: Suite<'a>,
    built: Built,
    /// It is the problem's own solution, on all its cases.
    can_solve: bool,
}

impl Check {
    pub fn run(&self, session: &Session, places: &[Place], tell: Tell) -> Result<()> {
        let no_match = format!("no case's name contains {:?}", self.case);
        let mut any_judged = false;
        // A few at a time, so that compilers run side by side and results still come early.
        for places in places.chunks(session.jobs) {
            let ids: Vec<_> = places.iter().map(|place| &*place.id).collect();
            tell(Event::Working(&format!("compiling {}", ids.join(", "))))?;
            let prepared = parallel::map(session.jobs, places, |p| self.prepare(session, p));
            for (place, prepared) in places.iter().zip(prepared) {
                process::proceed()?;
                if matches!(prepared, Ok(None)) && !self.named {
                    tell(Event::Note(&format!("{}  skipped: {no_match}", place.id)))?;
                    continue;
                }
                any_judged = true;
                place.announce(self.candidate.remark(), tell)?;
                match prepared {
                    Ok(Some(Prepared { suite, built, can_solve })) => {
                        match suite.run(&built, tell)? {
                            Status::Passed if can_solve => place.mark_solved(tell)?,
                            Status::Rejected => built.tell_warnings(tell)?,
                            _ => {}
                        }
                    }
                    Ok(None) => tell(Event::Whole(&Judgement::error(&no_match)))?,
                    Err(error) => tell(Event::Whole(&error.judgement()?))?,
                }
            }
        }
        if any_judged { Ok(()) } else { Err(no_match.into()) }
    }

    /// Gives nothing if `case` leaves no case.
    fn prepare<'a>(&self, session: &'a Session, place: &Place) -> Result<Option<Prepared<'a>>> {
        let problem = match self.candidate {
            Candidate::Solution => Problem::load(place)?,
            _ => Problem::load_or_bare(place)?,
        };
        let source = problem.candidate(self.candidate.file())?;
        let mut suite = Suite::load(session, &problem)?;
        let stored = suite.cases.len();
        suite.cases.retain(|case| case.name.contains(&compose(&self.case)));
        if suite.cases.is_empty() {
            return Ok(None);
        }
        let built = if let Candidate::Command(line) = &self.candidate {
            Built::from(os::shell(line))
        } else {
            let recipe = session.recipe(&problem)?;
            let recipe = if self.checked { recipe.checked() } else { recipe };
            let build = if self.is_watching { Session::build_quickly } else { Session::build };
            build(session, &source, &recipe)?
        };
        let can_solve = self.candidate.is_solution() && suite.cases.len() == stored;
        Ok(Some(Prepared { suite, built, can_solve }))
    }
}
