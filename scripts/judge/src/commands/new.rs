//! `scripts/new.sh`

use super::{Args, Command};
use crate::base::error::Result;
use crate::base::verdict::{Judgement, Status};
use crate::os::{self, Flavour};
use crate::problem::collection::Offer;
use crate::problem::helpers::file_name;
use crate::problem::{Place, Workspace};
use crate::process::typed;
use crate::report::Terminal;
use crate::scaffold::{self, Draft, Material, companion, listener};
use crate::sites::identity::{Identity, slug};
use crate::sites::{self, Shows};
use crate::text::url::Url;
use crate::text::{count, decode, excerpt};

const DEFAULT_PORT: u64 = 10043;

pub const COMMAND: Command = Command { name: "new", help: HELP, run };

const HELP: &str = "\
Usage: scripts/new.sh URL [--paste | --page FILE] [--starter FILE] [--name SLUG]
       scripts/new.sh URL [--paste | --page FILE] --update
       scripts/new.sh --listen [--port N]

Adds a problem with its samples and, where the statement's limits can be read, a
generator. Prints the path of its main.rs. It never overwrites, and uses no network.
With no page, it takes the statement or the samples from a collection, if any has them.

  --paste         the page is on the clipboard: select all of it, and copy
  --page FILE     the page as HTML, Markdown or text (default: standard input)
  --starter FILE  the site's starter code, or a finished solution. LeetCode needs
                  one, a saved page or a collection; on Programmers, JavaScript will do
  --update        give a problem the samples, generator and statement that it lacks
  --name SLUG     the last part of the id (default: from the title or the URL)
  --listen        take problems from the Competitive Companion browser extension
  --port N        the port to listen on, on loopback only (default: 10043)";

struct Flags {
    page: Option<String>,
    paste: bool,
    update: bool,
    starter: Option<String>,
    name: Option<String>,
    listen: bool,
    port: Option<u64>,
}

impl Flags {
    fn new(args: &Args) -> Result<Self> {
        args.exclude("--listen", &["--page", "--paste", "--starter", "--name", "--update"])?;
        args.exclude("--update", &["--starter", "--name"])?;
        args.exclude("--paste", &["--page"])?;
        let name = args.value("--name");
        if let Some(name) = &name
            && slug(name) != name.to_ascii_lowercase().replace([' ', '_'], "-")
        {
            let rule = "--name takes a few ASCII words joined by hyphens";
            return Err(format!("{rule}, not {name:?}").into());
        }
        Ok(Self {
            page: args.value("--page").filter(|file| file != "-"),
            paste: args.switch("--paste"),
            update: args.switch("--update"),
            starter: args.value("--starter"),
            name,
            listen: args.switch("--listen"),
            port: args.number("--port", 0..=65535)?,
        })
    }
}

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    let flags = Flags::new(&args)?;
    let url = match &args.words[..] {
        [] if flags.listen => return listen(workspace, flags.port.unwrap_or(DEFAULT_PORT) as u16),
        [url] if !flags.listen && flags.port.is_none() => Url::parse(url)?,
        _ => return Err("give one URL, or --listen [--port N]; see --help".into()),
    };
    if flags.update {
        return update(workspace, &url, &flags);
    }
    // Before the user is asked for a page, where the address alone can tell.
    let shows = sites::shown_at(&url);
    if shows == Shows::NoProblem {
        return Err(no_single_problem(&url).into());
    }
    let identity = Identity::new(&url, "");
    if identity.exact {
        scaffold::refuse_known(workspace, &identity)?;
    }
    let starter = flags.starter.as_ref().map(|file| decode::read_file(file.as_ref(), file));
    let starter = starter.transpose()?;
    let Offer { folders, notes } = workspace.offer(Some(&url), "");
    let can_do_without =
        folders.iter().any(|folder| folder.archive.is_none() || folder.readme().is_some());
    let page = page(&flags, !can_do_without)?;
    if shows == Shows::Statements && page.is_none() {
        return Err(no_single_problem(&url).into());
    }
    let material = Material {
        workspace,
        url: &url,
        page: page.as_deref(),
        starter: starter.as_deref(),
        collected: &folders,
        samples_only: false,
    };
    let with_notes = |fault: Judgement| {
        fault.with("note", notes.iter().map(|note| excerpt::remark(note)).collect())
    };
    add(
        workspace,
        scaffold::draft(&material).map_err(|error| error.amend(with_notes))?,
        flags.name.as_deref(),
    )
}

fn no_single_problem(url: &Url) -> String {
    let advice = "open one of the problems, and give its address";
    format!("{} names no single problem on {}; {advice}", url.text, sites::of(url).name)
}

/// Unless it `is_needed`, a person at a terminal is not asked for one.
fn page(flags: &Flags, is_needed: bool) -> Result<Option<String>> {
    if let Some(file) = &flags.page {
        return Ok(Some(decode::read_file(file.as_ref(), file)?));
    } else if flags.paste {
        return Ok(Some(decode::read(&os::clipboard::paste(Flavour::Page)?[..], "the clipboard")?));
    }
    if let Some(prompt) = typed::prompt("the page, if any") {
        if !is_needed {
            return Ok(None);
        }
        Terminal::stderr().say(&prompt);
    }
    let page = decode::read(typed::Stdin, "the page")?;
    Ok(Some(page).filter(|page| !page.trim().is_empty()))
}

fn update(workspace: &Workspace, url: &Url, flags: &Flags) -> Result<Status> {
    let place = workspace.select_by_url(url)?;
    let solution = workspace.source(&place.solution())?;
    let page = page(flags, true)?.ok_or("--update needs the page: give --paste or --page FILE")?;
    let material = Material {
        workspace,
        url,
        page: Some(&page),
        starter: Some(&solution.text),
        collected: &[],
        samples_only: true,
    };
    let mut draft = scaffold::draft(&material)?;
    let added = scaffold::update(&place, &mut draft)?;
    if draft.samples.is_empty() {
        return Err("the page has no samples".into());
    }
    scaffold::store_generator(&place, &mut draft)?;
    let has_new_statement = scaffold::store_statement(&place, &draft)?;
    let mut news = match &added[..] {
        [] => format!("{} has all the page's samples already.", place.id),
        _ => format!("Added {} to {}.", added.join(", "), place.id),
    };
    news.extend(generator_news(&draft).map(|generator| format!(" It now has {generator}.")));
    news.extend(has_new_statement.then_some(" Its statement is now kept, for ask.sh."));
    tell(&place, &news, &draft)
}

fn add(workspace: &Workspace, mut draft: Draft, name: Option<&str>) -> Result<Status> {
    let place = scaffold::store(workspace, &mut draft, name)?;
    let generator =
        generator_news(&draft).map(|generator| format!(", and {generator}")).unwrap_or_default();
    let mut news =
        format!("Added {} with {}{generator}.", place.id, count(draft.samples.len(), "sample"));
    let Offer { folders, notes } = place.offer();
    draft.notes.extend(notes);
    for folder in &folders {
        let name = folder.archive.as_deref().map_or("The collection".into(), file_name);
        news +=
            &format!(" {name} has {}.", folder.contents().unwrap_or("no programs for it".into()));
    }
    tell(&place, &news, &draft)
}

fn generator_news(draft: &Draft) -> Option<&'static str> {
    Some(if draft.generator.as_ref()?.is_complete {
        "a generator from the statement's limits"
    } else {
        "a generator that lists what it did not read or has assumed; see gen.rs"
    })
}

fn tell(place: &Place, news: &str, draft: &Draft) -> Result<Status> {
    let mut stderr = Terminal::stderr();
    stderr.say(news);
    for note in &draft.notes {
        stderr.say(&format!("  note: {note}"));
    }
    // With no case to check, the collection may still give a verdict.
    let next =
        if draft.samples.is_empty() && place.offer().has_inputs() { "submit" } else { "check" };
    stderr.say(&format!("Next: {} {}", place.workspace.command(next), place.id));
    Terminal::stdout().say(&place.solution_name());
    Ok(Status::Passed)
}

fn listen(workspace: &Workspace, port: u16) -> Result<Status> {
    let listener = listener::listen(port)?;
    let mut stderr = Terminal::stderr();
    let addresses = listener.addresses.join(" and ");
    stderr.say(&format!("Listening for Competitive Companion on {addresses}; Ctrl-C stops."));
    let take =
        |request: listener::Request| add(workspace, companion::draft(workspace, &request?)?, None);
    for request in listener.requests {
        if let Err(error) = take(request) {
            stderr.say(&format!("Skipped: {}", error.judgement()?.message));
        }
    }
    Err("the listener stopped".into())
}
