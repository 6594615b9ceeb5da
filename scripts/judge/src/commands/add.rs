//! `scripts/add.sh`

use super::{Args, Command};
use crate::base::error::Result;
use crate::base::verdict::Status;
use crate::problem::Workspace;
use crate::report::Terminal;
use crate::scaffold::add::{Added, add};

pub const COMMAND: Command = Command { name: "add", help: HELP, run };

const HELP: &str = "\
Usage: scripts/add.sh [PROBLEM] NAME

For gen, brute, checker or interactor, writes that helper's skeleton, never over
a file. Any other NAME appends scripts/snippets/NAME.rs to main.rs as a module,
with the snippets that it uses. Prints the path of the file.
With no PROBLEM, takes the one whose folder this is, or that was saved last.";

fn run(workspace: &Workspace, args: Args) -> Result<Status> {
    let (name, problem) =
        args.words.split_last().ok_or("name a helper or a snippet; see --help")?;
    let Added { path, news } = add(&super::one_problem(workspace, problem)?, name)?;
    Terminal::stderr().say(&news.join("\n"));
    Terminal::stdout().say(&workspace.show(&path));
    Ok(Status::Passed)
}
