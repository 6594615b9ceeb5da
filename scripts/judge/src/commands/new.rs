//! `scripts/new.sh`

use super::{Args, Command};
use crate::base::error::Result;
use crate::base::verdict::Status;
use crate::problem::Workspace;
use crate::report::Terminal;
use crate::scaffold::{self, Draft, companion, listener};
use crate::sites::identity::{Identity, slug};
use crate::text::url::Url;
use crate::text::{count, decode};
use std::io::{self, IsTerminal};

const DEFAULT_PORT: u64 = 10043;

pub const COMMAND: Command = Command { name: "new", help: HELP, run };

const HELP: &str = "\
Usage: scripts/new.sh URL [--page FILE] [--starter FILE] [--name SLUG]
       scripts/new.sh --listen [--port N]

Adds a problem with its samples, and prints the path of its main.rs. It never
overwrites, and uses no network.

  --page FILE     the copied text of the problem's page (default: standard input)
  --starter FILE  the site's starter code, or a finished solution. LeetCode needs
                  one; for Programmers it may be Rust or JavaScript
  --name SLUG     the last part of the id (default: from the title or the URL)
  --listen        take problems from the Competitive Companion browser extension
  --port N        the port to listen on, on loopback only (default: 10043)";

struct Flags {
    page: Option<String>,
    starter: Option<String>,
    name: Option<String>,
    listen: bool,
    port: Option<u64>,
}

impl Flags {
    fn new(args: &Args) -> Result<Self> {
        args.exclude("--listen", &["--page", "--starter", "--name"])?;
        let name = args.value("--name");
        if let Some(name) = &name
            && slug(name) != name.to_ascii_lowercase().replace([' ', '_'], "-")
        {
            let rule = "--name takes a few ASCII words joined by hyphens";
            return Err(format!("{rule}, not {name:?}").into());
        }
        Ok(Self {
            page: args.value("--page").filter(|file| file != "-"),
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
        _ => return Err("give one URL, or --listen [--port N]; see scripts/new.sh --help".into()),
    };
    // Before the user is asked for a page, where the address alone can tell.
    let identity = Identity::new(&url, "");
    if identity.exact {
        scaffold::refuse_known(workspace, &identity)?;
    }
    let starter = flags.starter.as_ref().map(|file| decode::read_file(file.as_ref(), file));
    let starter = starter.transpose()?;
    let draft = Draft::from_page(url, page(&flags)?.as_deref(), starter.as_deref())?;
    add(workspace, draft, flags.name.as_deref())
}

fn page(flags: &Flags) -> Result<Option<String>> {
    if let Some(file) = &flags.page {
        return Ok(Some(decode::read_file(file.as_ref(), file)?));
    }
    if io::stdin().is_terminal() {
        let prompt = "Paste the page, then press Ctrl-D on a new line. Ctrl-D alone gives no page.";
        Terminal::stderr().say(prompt);
    }
    let page = decode::read(io::stdin(), "the page")?;
    Ok((!page.trim().is_empty()).then_some(page))
}

fn add(workspace: &Workspace, mut draft: Draft, name: Option<&str>) -> Result<Status> {
    let place = scaffold::store(workspace, &mut draft, name)?;
    let mut stderr = Terminal::stderr();
    stderr.say(&format!("Added {} with {}.", place.id, count(draft.samples.len(), "sample")));
    for note in &draft.notes {
        stderr.say(&format!("  note: {note}"));
    }
    stderr.say(&format!("Next: {} {}", workspace.command("check"), place.id));
    Terminal::stdout().say(&place.solution_name());
    Ok(Status::Passed)
}

fn listen(workspace: &Workspace, port: u16) -> Result<Status> {
    let listener = listener::listen(port)?;
    let mut stderr = Terminal::stderr();
    let addresses = listener.addresses.join(" and ");
    stderr.say(&format!("Listening for Competitive Companion on {addresses}; Ctrl-C stops."));
    let take = |request: listener::Request| add(workspace, companion::draft(&request?)?, None);
    for request in listener.requests {
        if let Err(error) = take(request) {
            stderr.say(&format!("Skipped: {}", error.judgement()?.message));
        }
    }
    Err("the listener stopped".into())
}
