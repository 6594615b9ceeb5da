//! Adding a helper's skeleton, or a snippet, to a problem that exists.

use crate::base::error::{At, Error, Result};
use crate::base::rule::{Protocol, Rule};
use crate::base::verdict::Judgement;
use crate::build::Session;
use crate::form::Form;
use crate::generator;
use crate::problem::collection::Survey;
use crate::problem::{Helper, Place, Problem, Workspace};
use crate::source::entry::Entry;
use crate::source::skeleton::GeneratorNotes;
use crate::source::typed::{self, Role};
use crate::source::{Source, lexer, skeleton, snippet};
use crate::text::{count, decode, listed};
use std::path::PathBuf;

pub struct Added {
    pub path: PathBuf,
    /// What was done, and what to do next.
    pub news: Vec<String>,
}

pub fn add(place: &Place, name: &str) -> Result<Added> {
    let name = name.trim_end_matches(".rs");
    match Helper::ALL.into_iter().find(|helper| helper.name() == name) {
        Some(helper) => add_helper(&Problem::load(place)?, helper),
        None => add_snippet(place, name),
    }
}

/// Records all of these collections, or none.
pub fn add_collections(workspace: &Workspace, folders: &[String]) -> Result<Added> {
    let surveys = folders
        .iter()
        .map(|folder| workspace.survey(folder.as_ref()))
        .collect::<Result<Vec<_>>>()?;
    let gone = workspace
        .record_collections(&Vec::from_iter(surveys.iter().map(|survey| &*survey.root)))?;
    let mut news = Vec::new();
    for Survey { root, problems, links } in &surveys {
        let numbers = Vec::from_iter(
            problems
                .iter()
                .map(|(site, number)| format!("{} on {}", count(*number, "problem"), site.name)),
        );
        news.push(format!("Recorded {}, with {}.", root.display(), listed(&numbers)));
        if let Some(link) = links.first() {
            news.push(format!(
                "  note: {} passed over, such as {}; only links to files are followed",
                count(links.len(), "link"),
                link.display()
            ));
        }
    }
    news.extend(
        gone.iter().map(|root| format!("Dropped {}, which is no longer there.", root.display())),
    );
    news.push("stress.sh and submit.sh will run its programs. They are other people's, and there is no sandbox.".into());
    Ok(Added { path: surveys[0].root.clone(), news })
}

fn add_helper(problem: &Problem, helper: Helper) -> Result<Added> {
    let Problem { place, source, header, .. } = problem;
    let path = place.helper(helper);
    if helper == Helper::Generator
        && place
            .workspace
            .source(&path)
            .is_ok_and(|own| GeneratorNotes::read(&own.text).is_from_page)
    {
        let news =
            format!("{} is there already, written from the page.", place.workspace.show(&path));
        return Ok(Added { path, news: vec![news] });
    }
    let entry = || problem.entry();
    let protocol = match header.rule {
        Rule::Checker(protocol) | Rule::Interactor(protocol) => protocol,
        Rule::Compare(_) => problem.site().protocol,
    };
    let (text, rule) = match helper {
        Helper::Generator => (generator_skeleton(entry()?.as_ref()), None),
        Helper::Brute => (skeleton::brute(entry()?.as_ref()), None),
        Helper::Validator => {
            (referee_skeleton(Role::Validator, entry()?.as_ref(), protocol)?, None)
        }
        Helper::Checker => (referee_skeleton(Role::Checker, entry()?.as_ref(), protocol)?, None),
        Helper::Interactor => (skeleton::interactor(protocol), Some(Rule::Interactor(protocol))),
    };
    if let Some(other) = place.own_helper(helper)?.filter(|other| other.path != path) {
        let name = place.workspace.show(&other.path);
        return Err(format!("{name} already exists, and a Rust file would take its place").into());
    }
    place.add_file(&path, text.as_bytes())?;
    let mut news = vec![format!("Wrote {}; fill in its `todo!`.", place.workspace.show(&path))];
    if let Some(rule) =
        rule.filter(|&rule| rule != header.rule && !matches!(header.rule, Rule::Interactor(_)))
    {
        news.push(format!("It is used once the header of {} says `compare: {rule}`.", source.name));
    }
    Ok(Added { path, news })
}

/// For a function, it has that function's types and no `main`.
fn referee_skeleton(role: Role, entry: Option<&Entry>, protocol: Protocol) -> Result<String> {
    let (text, main) = match role {
        Role::Validator => (skeleton::VALIDATOR, skeleton::VALIDATOR_MAIN),
        Role::Checker => (skeleton::CHECKER, skeleton::checker_main(protocol)),
    };
    if entry.is_none() {
        return Ok(format!("{text}\n{main}"));
    }
    let text =
        format!("{}\n\n{}", text.lines().next().unwrap_or_default(), typed::skeleton(role, entry)?);
    Ok(super::function::formatted(&text).unwrap_or(text))
}

fn generator_skeleton(entry: Option<&Entry>) -> String {
    let form = entry.map(|entry| match entry {
        Entry::Class { name, constructor, methods } => Form::of_class(name, constructor, methods),
        Entry::Function { signature, .. } => Form::of_signature(signature, &|_| Vec::new()),
    });
    form.and_then(generator::example).unwrap_or(skeleton::GENERATOR.into())
}

fn add_snippet(place: &Place, name: &str) -> Result<Added> {
    let workspace = &place.workspace;
    let mut library = Library { workspace, names: workspace.snippet_names(), needed: Vec::new() };
    if !library.names.iter().any(|own| own == name) {
        let folder = workspace.show(&workspace.snippets());
        let names = if library.names.is_empty() { "none".into() } else { library.names.join(", ") };
        return Err(format!(
            "there is no snippet {name:?}. In {folder} there are: {names}. The helpers are gen, brute, \
             validator, checker and interactor"
        )
        .into());
    }
    library.gather(name, &mut Vec::new())?;

    let _claim = place.claim_solution()?;
    let file = place.solution_name();
    let seen = std::fs::read(place.solution()).at(file.as_ref())?;
    let problem = Problem::load(place)?;
    let mut text = decode::verbatim(&seen).at(file.as_ref())?;
    let mut pasted = Vec::new();
    for Snippet { name, source } in &library.needed {
        let longer = snippet::paste(&text, name, &source.text)
            .map_err(|cause| format!("{file}, {cause}"))?;
        if let Some(longer) = longer {
            text = longer;
            pasted.push(format!("`mod {name}`"));
        }
    }
    let news = if pasted.is_empty() {
        format!("{file} has `mod {name}` already.")
    } else {
        refuse_breakage(&problem, &library.needed, &text)?;
        place.replace_solution(&seen, &decode::encode_like(&seen, &text))?;
        format!("Added {} to {file}.", pasted.join(", "))
    };
    Ok(Added { path: place.solution(), news: vec![news] })
}

/// Fails if the snippets keep `text` from compiling. A file that is half written did not compile before
/// either, so then they must compile alone.
fn refuse_breakage(problem: &Problem, snippets: &[Snippet], text: &str) -> Result<()> {
    let session = Session::new(&problem.place.workspace, 1)?;
    let recipe = session.recipe(problem)?;
    let compile = |text: &str| {
        session.compile(
            &Source { text: text.replace("\r\n", "\n"), ..problem.source.clone() },
            &recipe,
        )
    };
    let Err(mut error) = compile(text) else { return Ok(()) };
    if compile(&problem.source.text).is_err() {
        let mut alone = "fn main() {}\n".to_string();
        for Snippet { name, source } in snippets {
            alone = snippet::paste(&alone, name, &source.text)?.unwrap_or(alone);
        }
        let Err(own_error) = compile(&alone) else { return Ok(()) };
        error = own_error;
    }
    let refusal = format!(
        "{} is left as it is, as it would not compile with the snippet",
        problem.source.name
    );
    Err(Error::from(Judgement { message: refusal, ..error.judgement()?.into_error() }))
}

struct Snippet {
    name: String,
    source: Source,
}

struct Library<'a> {
    workspace: &'a Workspace,
    names: Vec<String>,
    /// Each comes after those that it uses.
    needed: Vec<Snippet>,
}

impl Library<'_> {
    /// `users` is the chain of snippets that leads to this one.
    fn gather(&mut self, name: &str, users: &mut Vec<String>) -> Result<()> {
        if users.iter().any(|user| user == name) {
            let cycle = users.join(" → ");
            return Err(
                format!("these snippets use each other in a cycle: {cycle} → {name}").into()
            );
        } else if self.needed.iter().any(|snippet| snippet.name == name) {
            return Ok(());
        }
        let source = self.workspace.snippet(name)?;
        if !lexer::is_identifier(name) {
            return Err(
                format!("{} cannot be a module; name it like `seg_tree.rs`", source.name).into()
            );
        }
        let used = snippet::neighbours(&source.text)
            .map_err(|cause| format!("{}, {cause}", source.name))?;
        users.push(name.into());
        for other in used {
            if other != name && self.names.contains(&other) {
                self.gather(&other, users)?;
            }
        }
        users.pop();
        self.needed.push(Snippet { name: name.into(), source });
        Ok(())
    }
}
