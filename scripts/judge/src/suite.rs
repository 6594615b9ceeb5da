//! All the stored cases of a problem, ready to judge programs.

use crate::cases::{self, Case};
use crate::compile::{Built, Session};
use crate::error::Result;
use crate::grade::Grader;
use crate::header::Header;
use crate::parallel;
use crate::process::Program;
use crate::report::Report;
use crate::verdict::Judgement;
use std::ops::ControlFlow;

pub struct Suite<'a> {
    pub cases: Vec<Case>,
    pub grader: Grader<'a>,
    jobs: usize,
}

impl<'a> Suite<'a> {
    pub fn load(session: &'a Session, id: &str, header: &Header) -> Built<Self> {
        let cases = cases::find(&session.workspace.testcases(id))?;
        if cases.is_empty() {
            return Err(format!("no cases: add testcases/{id}/sample-1.in and sample-1.out").into());
        }
        Ok(Self { cases, grader: Grader::new(session, id, header)?, jobs: session.jobs })
    }

    /// Hands each case's judgement to `each`, in order, until it breaks.
    pub fn each<B: Send>(
        &self,
        program: &Program,
        each: impl FnMut(usize, Judgement) -> ControlFlow<B> + Send,
    ) -> Option<B> {
        let judge = |index| self.grader.case(program, &self.cases[index]);
        parallel::in_order(self.jobs, self.cases.len(), judge, each)
    }

    pub fn run(&self, program: &Program, report: &mut Report) -> Result<()> {
        let width = self.cases.iter().map(|case| case.name.chars().count()).max().unwrap_or(0);
        let progress = |report: &mut Report, index: usize| {
            if let Some(case) = self.cases.get(index) {
                report.terminal.progress(&format!(
                    "  {}/{} {}",
                    index + 1,
                    self.cases.len(),
                    case.name
                ));
            }
        };
        progress(report, 0);
        self.each(program, |index, judgement| {
            if report.proceed().is_err() {
                return ControlFlow::Break(());
            }
            report.case(&self.cases[index].name, width.min(40), &judgement);
            progress(report, index + 1);
            ControlFlow::Continue(())
        });
        report.proceed()
    }
}
