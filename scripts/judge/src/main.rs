//! The local judge behind the scripts. `README.md` describes its layers.

mod args;
mod bench;
mod cases;
mod changes;
mod commands;
mod compare;
mod compile;
mod error;
mod excerpt;
mod grade;
mod header;
mod json;
mod mistakes;
mod parallel;
mod process;
mod random;
mod report;
mod scaffold;
mod scratch;
mod sites;
mod stress;
mod submit;
mod suite;
mod text;
mod toolchain;
mod url;
mod verdict;
mod workspace;

use args::Args;
use error::Result;
use report::Terminal;
use std::process::ExitCode;
use verdict::Status;
use workspace::Workspace;

const USAGE: &str = "\
Usage: judge [--workspace DIR] check|stress|submit|new|bench [ARGUMENT...]

Each command is the script of that name, and has its own --help. The workspace
is the nearest folder, from the current one up, with bins/ and testcases/.";

const COMMON_HELP: &str = "
PROBLEM is an id, a fragment that only one id has, or a path in its folders.
Exit status: 0 done and passed, 1 a solution was rejected, 2 could not judge.";

fn main() -> ExitCode {
    let status = run();
    process::sys::pass_signal_on();
    ExitCode::from(status.unwrap_or_else(|cause| {
        Terminal::stderr().say(&format!("error: {cause}"));
        Status::NotJudged
    }) as u8)
}

fn run() -> Result<Status> {
    let mut args = std::env::args_os().skip(1).peekable();
    let root = args.next_if(|arg| arg == "--workspace").and_then(|_| args.next());
    let args = args.map(|arg| arg.into_string().map_err(|arg| format!("{arg:?} is not UTF-8")));
    let args = args.collect::<Result<Vec<_>>>()?;
    let (name, args) = args.split_first().ok_or(format!("no command\n{USAGE}"))?;
    let help = |text: &str| {
        Terminal::stdout().say(text);
        Ok(Status::Passed)
    };
    let command = match name.as_str() {
        "--help" | "-h" | "help" => return help(USAGE),
        grade::outputs::JSON_COMMAND => return grade::outputs::json_command(args),
        _ => commands::ALL.iter().find(|command| command.name == name),
    };
    let command = command.ok_or(format!("unknown command {name:?}\n{USAGE}"))?;
    let args = Args::parse(args, command.valued, command.switches)
        .map_err(|cause| format!("{cause}; see scripts/{name}.sh --help"))?;
    if args.has("--help") || args.has("-h") {
        return help(&format!("{}\n{COMMON_HELP}", command.help));
    }
    let workspace = root.map_or_else(Workspace::find, |root| Workspace::at(root.as_ref()))?;
    (command.run)(&workspace, &args)
}
