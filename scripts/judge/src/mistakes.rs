//! Testing the cases: each program in `wrong/` must get the verdict that its name declares.

use crate::compile::{self, Built, Session};
use crate::error::Result;
use crate::report::Report;
use crate::suite::Suite;
use crate::verdict::{Judgement, Verdict};
use crate::{cases, parallel};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

pub fn find(session: &Session, id: &str) -> Result<Vec<PathBuf>> {
    let mut files = cases::files(&session.workspace.testcases(id).join("wrong"), &mut |_| {})?;
    files.retain(|path| {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("rs"))
    });
    Ok(files)
}

/// Reports `AC` for a mistake that the cases catch as declared, and `WA` for one that they do not.
pub fn check(session: &Session, id: &str, files: &[PathBuf], report: &mut Report) -> Result<()> {
    let name = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let width = files.iter().map(|path| name(path).len()).max().unwrap_or(0);
    let judgements =
        parallel::map(session.jobs, files, |path| judge(session, id, path, &name(path)));
    report.proceed()?;
    report.begin(id, "known mistakes");
    for (path, judgement) in files.iter().zip(judgements) {
        report.case(&name(path), width, &judgement.unwrap_or_else(|fault| fault));
    }
    Ok(())
}

fn judge(session: &Session, id: &str, path: &Path, name: &str) -> Built<Judgement> {
    let prefix = name.split('-').next().unwrap_or_default();
    let declared = Verdict::REJECTIONS.into_iter().find(|v| v.code().eq_ignore_ascii_case(prefix));
    let declared =
        declared.ok_or("the name must start wa-, tle-, mle-, ole-, re- or ce-".to_string())?;
    let (solution, header) = session.workspace.problem(id)?;
    let suite = Suite::load(session, id, &header)?;
    let source = compile::with_driver(session.workspace.source(path)?, &solution);
    let caught =
        |how: &str| Judgement::new(Verdict::Accepted, format!("{} {how}", declared.code()));
    let program = match session.compile(&source, &session.recipe(&header)?) {
        Err(fault) if fault.verdict == declared => return Ok(caught("as declared")),
        built => built?,
    };
    let mut instead = None;
    let ruling = suite.each(&program, |index, judgement| {
        let place = format!("on {}", suite.cases[index].name);
        match judgement.verdict {
            verdict if verdict == declared => return ControlFlow::Break(caught(&place)),
            Verdict::Error => return ControlFlow::Break(judgement),
            Verdict::Accepted => {}
            verdict => _ = instead.get_or_insert(format!("it gets {} {place}", verdict.code())),
        }
        ControlFlow::Continue(())
    });
    Ok(ruling.unwrap_or_else(|| {
        let instead = instead.unwrap_or("it passes them all".into());
        Judgement::new(Verdict::Wrong, format!("no case gives it {}: {instead}", declared.code()))
    }))
}
