//! `scripts/new.sh`

use super::Command;
use crate::args::Args;
use crate::error::Result;
use crate::report::Terminal;
use crate::scaffold::{self, Draft, companion, listener};
use crate::text;
use crate::url::Url;
use crate::verdict::Status;
use crate::workspace::Workspace;
use std::io::{self, IsTerminal};

const DEFAULT_PORT: u64 = 10043;

pub const COMMAND: Command = Command {
    name: "new",
    valued: &["--page", "--starter", "--name", "--port"],
    switches: &["--listen"],
    run,
    help: "\
Usage: scripts/new.sh URL [--page FILE] [--starter FILE] [--name SLUG]
       scripts/new.sh --listen [--port N]

Adds a problem with its samples, and prints the path of its main.rs. It never
overwrites, and uses no network.

  --page FILE     the copied text of the problem's page (default: standard input)
  --starter FILE  the site's starter code, or a finished solution. LeetCode needs
                  one; for Programmers it may be Rust or JavaScript
  --name SLUG     the last part of the id (default: from the title or the URL)
  --listen        take problems from the Competitive Companion browser extension
  --port N        the port to listen on, on loopback only (default: 10043)",
};

fn run(workspace: &Workspace, args: &Args) -> Result<Status> {
    args.exclude("--listen", &["--page", "--starter", "--name"])?;
    let url = match &args.words[..] {
        [] if args.has("--listen") => return listen(workspace, args),
        [url] if !args.has("--listen") && !args.has("--port") => Url::parse(url)?,
        _ => return Err("give one URL, or --listen [--port N]; see scripts/new.sh --help".into()),
    };
    let name = args.value("--name");
    if let Some(name) = name
        .filter(|name| scaffold::slug(name) != name.to_ascii_lowercase().replace([' ', '_'], "-"))
    {
        return Err(format!("--name takes a few ASCII words joined by hyphens, not {name:?}"));
    }
    scaffold::refuse_known(workspace, &url, None)?;
    let starter =
        args.value("--starter").map(|file| text::read_file(file.as_ref(), file)).transpose()?;
    let page = match args.value("--page").filter(|&file| file != "-") {
        Some(file) => Some(text::read_file(file.as_ref(), file)?),
        None => {
            if io::stdin().is_terminal() {
                Terminal::stderr().say(
                    "Paste the page, then press Ctrl-D on a new line. Ctrl-D alone gives no page.",
                );
            }
            Some(text::read(io::stdin(), "the page")?).filter(|page| !page.trim().is_empty())
        }
    };
    add(workspace, Draft::from_page(url, page.as_deref(), starter.as_deref())?, name)
}

fn add(workspace: &Workspace, mut draft: Draft, name: Option<&str>) -> Result<Status> {
    let id = scaffold::store(workspace, &mut draft, name)?;
    let mut stderr = Terminal::stderr();
    stderr.say(&format!("Added {}", draft.summary(&id)));
    draft.notes.iter().for_each(|note| stderr.say(&format!("  note: {note}")));
    stderr.say(&format!("Next: {} {id}", workspace.script("check.sh")));
    Terminal::stdout().say(&workspace.show(&workspace.solution(&id)));
    Ok(Status::Passed)
}

fn listen(workspace: &Workspace, args: &Args) -> Result<Status> {
    let port = args.number("--port", 0..=65535)?.unwrap_or(DEFAULT_PORT);
    let (addresses, requests) = listener::listen(port as u16)?;
    let mut stderr = Terminal::stderr();
    stderr.say(&format!(
        "Listening for Competitive Companion on {}; Ctrl-C stops.",
        addresses.join(" and ")
    ));
    for request in requests {
        if let Err(cause) = request.and_then(|body| add(workspace, companion::draft(&body)?, None))
        {
            stderr.say(&format!("Skipped: {cause}"));
        }
    }
    Err("the listener stopped".into())
}
