//! How far each helper is trusted, and whose fault a failure is. No other part of the search decides either.
//!
//! A false accusation costs more than a miss. So the solution is blamed only when the input, the expected
//! answer and the way of comparing are all beyond doubt.

use super::Purpose;
use super::attempt::{Attempt, Effort, with_input};
use super::programs::Programs;
use super::reference::{Answer, NoAnswer, Opinion, References};
use super::source::{Input, InputSource};
use crate::base::error::Result;
use crate::base::verdict::{Cause, Judgement, Verdict};
use crate::grade::{Grader, Validity};
use crate::problem::cases::Case;
use crate::problem::{Helper, HelperFile, Origin};
use crate::text::{decode, listed};
use std::path::{Path, PathBuf};

/// A longer file is not looked at to see if it is blank.
const MAX_BLANK_BYTES: u64 = 4096;

#[derive(Clone, Copy)]
pub struct Trust {
    pub purpose: Purpose,
    /// How many sources of inputs the search has.
    pub sources: usize,
}

impl Trust {
    /// Whether a fault of this helper ends the command. If not, the search says so and goes on without it.
    pub fn must_work(self, file: &HelperFile) -> bool {
        let is_stress = self.purpose == Purpose::Stress;
        match file.origin {
            Origin::Named => true,
            Origin::Own => is_stress || file.role != Helper::Brute,
            Origin::Page => is_stress && self.sources == 1,
            Origin::Collection(_) | Origin::Assistant => false,
        }
    }
}

/// Whether a reference is a brute force, which may be written for tiny inputs alone.
pub fn is_brute_force(reference: &HelperFile) -> bool {
    !matches!(reference.origin, Origin::Named | Origin::Collection(_))
}

/// Whether the site has accepted a reference, which is then meant for any valid input.
pub fn is_accepted_by_site(reference: &HelperFile) -> bool {
    matches!(reference.origin, Origin::Collection(_))
}

/// Whether somebody has said that a reference is for this problem. Of an archive's, only the stored cases show that.
pub fn is_vouched_for(reference: &HelperFile) -> bool {
    reference.archive().is_none()
}

/// Whether two references may be one program in two languages, and so share a mistake.
pub fn are_translations(a: &HelperFile, b: &HelperFile) -> bool {
    a.archive().is_some() && a.archive() == b.archive()
}

/// Whether a line break and a space count as the same in answers from there. Baekjoon takes either, so
/// the programs that it has accepted print either, and an assistant knows the layout only from the samples.
pub fn has_free_layout(origin: &Origin) -> bool {
    matches!(origin, Origin::Collection(_) | Origin::Assistant)
}

/// What to call the program that gave an answer, wherever that answer accuses a solution.
pub fn credit(answer: &Answer) -> String {
    let author = if matches!(answer.origin, Origin::Assistant) {
        ", which an AI assistant wrote"
    } else {
        ""
    };
    format!("{}{author}", answer.from)
}

/// What a verdict rests on that nobody but an assistant has vouched for.
pub fn caution(programs: &Programs, failure: &Attempt) -> Option<String> {
    let reference = failure.expected().filter(|answer| matches!(answer.origin, Origin::Assistant));
    let checker = programs.grader.checker().filter(|file| file.is_asked());
    let names = Vec::from_iter(
        reference
            .map(|answer| answer.from.clone())
            .into_iter()
            .chain(checker.map(HelperFile::name)),
    );
    (failure.judgement.verdict == Verdict::Wrong && !names.is_empty()).then(|| {
        format!("This rests on {}, which an AI assistant wrote. That has passed the samples, but can be wrong.", listed(&names))
    })
}

#[derive(Clone, Default)]
pub enum Blame {
    #[default]
    Nobody,
    /// The input is invalid for this reason, so nothing else counts.
    Input(String),
    Solution,
    /// The solution has failed, but that may be no fault of its own.
    InDoubt(Vec<Doubt>),
}

#[derive(Clone)]
pub enum Doubt {
    /// The input may break this sentence of the statement.
    Unread(String),
    /// It rests on this guess.
    Assumed(String),
    /// Why the solution's answer may be right too.
    SeveralAnswers(String),
    /// What is wrong with a reference, a validator or a checker.
    Helper(String),
}

impl Doubt {
    pub fn cause(&self) -> String {
        match self {
            Self::Unread(sentence) => format!("not read: {sentence}"),
            Self::Assumed(guess) => format!("assumed: {guess}"),
            Self::SeveralAnswers(why) => {
                format!("the page allows several answers, and there is no checker: {why}")
            }
            Self::Helper(fault) => fault.clone(),
        }
    }

    pub fn advice(&self) -> &'static str {
        match self {
            Self::Unread(_) | Self::Assumed(_) => {
                "if the input keeps to the statement, remove those lines from gen.rs; if not, mend gen.rs. A \
                 validator settles it: get one with ask.sh, or start one with add.sh validator"
            }
            Self::SeveralAnswers(_) => {
                "get a checker with ask.sh, or start one with add.sh checker"
            }
            Self::Helper(_) => "work this input out yourself, or get more helpers with ask.sh",
        }
    }
}

/// Whose fault it is that the solution or the reference has failed. An error is the fault of a helper that
/// must work. It may withdraw or replace the attempt's answer, and then judges the solution again.
pub fn decide(programs: &Programs, attempt: &mut Attempt, effort: Effort) -> Result<Blame> {
    if let Some(reason) = invalidity(programs, attempt)? {
        return Ok(Blame::Input(reason));
    }
    let mut doubts = doubts_about_input(attempt);
    if attempt.judgement.cause == Cause::Unreadable {
        return blame_unreadable(programs, attempt, &doubts);
    }
    withdraw_unusable_answer(programs, attempt, effort)?;
    if doubts.is_empty() {
        require_answer(programs, attempt, effort)?;
    } else if !attempt.judgement.passed() && attempt.no_answer().is_some_and(|none| !none.is_slow) {
        return Ok(Blame::Input("the solution and the reference both fail on it".into()));
    }
    match (attempt.judgement.verdict, programs.grader.several_answers()) {
        (Verdict::Accepted, _) => return Ok(Blame::Nobody),
        (Verdict::Error, _) => match programs.grader.checker() {
            Some(checker) if !programs.trust.must_work(checker) => {
                doubts.push(Doubt::Helper(format!("{} gives no verdict", checker.name())));
            }
            _ => return Err(with_input(attempt.judgement.clone(), &attempt.input).into()),
        },
        (Verdict::Wrong, Some(why)) => doubts.push(Doubt::SeveralAnswers(why.into())),
        _ if doubts.is_empty() => doubts.extend(cross_check(programs, attempt, effort)?),
        _ => {}
    }
    Ok(if attempt.judgement.passed() {
        Blame::Nobody
    } else if doubts.is_empty() {
        Blame::Solution
    } else {
        Blame::InDoubt(doubts)
    })
}

/// Why the input is dropped, if the generator or the validator has found it invalid.
pub fn invalidity(programs: &Programs, attempt: &Attempt) -> Result<Option<String>> {
    if let Some(line) = attempt.input.record.dropped_at {
        return Ok(Some(format!("the `require` on line {line}")));
    }
    match (&attempt.validity, &programs.validator) {
        (Some(Validity::Rejected(reason)), _) => Ok(Some(reason.clone())),
        (Some(Validity::Unknown(fault)), Some(validator))
            if programs.trust.must_work(&validator.file) =>
        {
            Err(with_input(fault.clone(), &attempt.input).into())
        }
        _ => Ok(None),
    }
}

/// Why the input may break the statement. A validator's word lifts what its generator leaves open.
pub fn doubts_about_input(attempt: &Attempt) -> Vec<Doubt> {
    match &attempt.validity {
        Some(Validity::Unknown(fault)) => vec![Doubt::Helper(fault.message.clone())],
        Some(_) => Vec::new(),
        None => {
            let InputSource { notes, file, name, .. } = &*attempt.input.source;
            if file.is_asked() {
                return vec![Doubt::Helper(format!(
                    "an AI assistant wrote {name}, and there is no validator"
                ))];
            }
            let unread = notes.unread.iter().cloned().map(Doubt::Unread);
            unread.chain(notes.guesses().cloned().map(Doubt::Assumed)).collect()
        }
    }
}

/// A generator in doubt is known to make some inputs that the statement does not allow.
fn blame_unreadable(programs: &Programs, attempt: &Attempt, doubts: &[Doubt]) -> Result<Blame> {
    let source = &attempt.input.source;
    if !doubts.is_empty() || !programs.trust.must_work(&source.file) {
        return Ok(Blame::Input("the driver cannot read it".into()));
    }
    let fault =
        Judgement::error(format!("{} failed: the driver cannot read its input", source.name));
    let sections = attempt.judgement.sections.clone();
    Err(with_input(Judgement { sections, ..fault }, &attempt.input).into())
}

/// A reference has failed if what it printed cannot be an answer.
fn withdraw_unusable_answer(
    programs: &Programs,
    attempt: &mut Attempt,
    effort: Effort,
) -> Result<()> {
    let Some(answer) = attempt.expected() else { return Ok(()) };
    let cause = if is_blank(&answer.file) && !stores_blank(programs, |case| &case.answers)? {
        "it printed nothing, and no stored answer is empty".into()
    } else if let Some(cause) = programs.grader.flaw_in_answer(&answer.file)? {
        cause
    } else {
        return Ok(());
    };
    let fault = Judgement::error(format!("{} failed: {cause}", answer.from));
    attempt.answer = Some(Err(NoAnswer { fault, is_slow: false }));
    programs.run_builds(attempt, effort)
}

/// A reference that must work must answer a small input.
fn require_answer(programs: &Programs, attempt: &Attempt, effort: Effort) -> Result<()> {
    match (&programs.references, attempt.no_answer()) {
        (Some(references), Some(none))
            if effort.is_small && programs.trust.must_work(&references.first.file) =>
        {
            Err(with_input(none.fault.clone(), &attempt.input).into())
        }
        _ => Ok(()),
    }
}

/// Whether a reference that gave no answer is asked no more about such inputs. One that the site has accepted
/// ends only by being slow, and no reference is held to an input that may be invalid.
pub fn ends_comparing(programs: &Programs, attempt: &Attempt, none: &NoAnswer) -> bool {
    let is_accepted =
        programs.references.as_ref().is_some_and(|all| is_accepted_by_site(&all.first.file));
    none.is_slow || !is_accepted && doubts_about_input(attempt).is_empty()
}

/// Tests the reference's answer before the solution is accused by it, or it becomes a case's.
fn cross_check(
    programs: &Programs,
    attempt: &mut Attempt,
    effort: Effort,
) -> Result<Option<Doubt>> {
    let (Some(references), Some(answer), None) =
        (&programs.references, attempt.expected(), &attempt.input.source.answer)
    else {
        return Ok(None);
    };
    let ruling =
        match references.first.recheck(&programs.grader, &attempt.input.file, &answer.file)? {
            Some(cause) => Ruling::Disputed(cause),
            None => vote(&programs.grader, references, attempt, answer, effort)?,
        };
    match ruling {
        Ruling::Stands => {}
        Ruling::Overruled(better) => {
            attempt.answer = Some(Ok(better));
            programs.run_builds(attempt, effort)?;
        }
        Ruling::Disputed(cause) if attempt.judgement.verdict == Verdict::Wrong => {
            return Ok(Some(Doubt::Helper(cause)));
        }
        // A crash needs no answer.
        Ruling::Disputed(_) => attempt.answer = None,
    }
    Ok(None)
}

/// What becomes of the first reference's answer.
enum Ruling {
    Stands,
    /// Two other references agree on this one.
    Overruled(Answer),
    Disputed(String),
}

/// A second reference must agree. Where it does not, a third decides. One that is too slow has no say, and nor
/// has one that crashes on an input that is known to be valid.
fn vote(
    grader: &Grader,
    references: &References,
    attempt: &Attempt,
    answer: &Answer,
    effort: Effort,
) -> Result<Ruling> {
    let input = &**attempt.input.file;
    let is_valid = matches!(attempt.validity, Some(Validity::Accepted));
    let mut dissent = None::<(String, Option<Answer>)>;
    // Against a voice from elsewhere, the first cannot be upheld by its own translation.
    let needs_stranger = std::cell::Cell::new(false);
    let is_translation = |file: &HelperFile| are_translations(file, &references.first.file);
    for other in references.others(grader, |file| !needs_stranger.get() || !is_translation(file)) {
        let (cause, theirs) = match other.opinion(grader, input, answer, effort.reference)? {
            Opinion::Agrees => return Ok(Ruling::Stands),
            Opinion::Fails(none) if none.is_slow || is_valid => continue,
            Opinion::Fails(none) => (none.fault.message, None),
            Opinion::Differs { cause, answer } => (cause, Some(answer)),
        };
        let Some((first_cause, second)) = dissent else {
            let names = format!("{} and {}", answer.from, other.name);
            needs_stranger.set(!is_translation(&other.file));
            dissent = Some((format!("{names} do not agree on this input: {cause}"), theirs));
            continue;
        };
        return Ok(match (second, theirs) {
            (Some(second), Some(third))
                if other.compare(grader, input, &third, &second)?.passed() =>
            {
                Ruling::Overruled(second)
            }
            _ => Ruling::Disputed(first_cause),
        });
    }
    Ok(dissent.map_or(Ruling::Stands, |(cause, _)| Ruling::Disputed(cause)))
}

/// Where no stored input is blank, a generator that prints nothing has gone wrong.
pub fn refuse_blank(programs: &Programs, input: Input) -> Result<Input> {
    let is_printed = input.source.is_random() && input.record.dropped_at.is_none();
    if is_printed && input.is_blank && !stores_blank(programs, |case| &case.inputs)? {
        let name = &input.source.name;
        return Err(
            format!("{name} failed: it printed nothing, and no stored input is empty").into()
        );
    }
    Ok(input)
}

fn stores_blank(programs: &Programs, side: fn(&Case) -> &Vec<PathBuf>) -> Result<bool> {
    Ok(programs.problem.place.cases()?.iter().flat_map(side).any(|path| is_blank(path)))
}

fn is_blank(path: &Path) -> bool {
    let is_short = path.metadata().is_ok_and(|file| file.len() <= MAX_BLANK_BYTES);
    is_short && decode::read_file(path, "").is_ok_and(|text| text.trim().is_empty())
}
