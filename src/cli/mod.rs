//! Arguments, input, threads and exit status: all of the program's I/O.

mod commands;
mod console;
mod failure;
mod input;
mod job;
mod options;
mod pictures;
mod pipeline;
mod progress;

use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};
use cubeorder::report::escape_controls;

use self::commands::{cubes, find, groups, manuals, sequences, solve, verify};
use self::console::{Console, ExitStatus};
use self::failure::Failure;

/// What a move sequence does to a Rubik's cube, and whether a cube can be solved
#[derive(Parser)]
#[command(version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Examples:
  cubeorder eval \"2(RU)F\"
  cubeorder explain \"[R U R', D]\"
  cubeorder check UFUFRRRRFDFDDBDBLLLLUBUB
  cubeorder scramble | cubeorder solve --scramble

Exit status:
  0  All was answered
  1  Bad input, or failed I/O
  2  Bad usage
  3  All was read, and `verify` said NO";

/// Sequences first, then cubes, then groups.
#[derive(Subcommand)]
enum Command {
    Eval(sequences::Eval),
    Explain(sequences::Explain),
    Verify(verify::Verify),
    Rewrite(sequences::Rewrite),
    Check(cubes::Check),
    CheckPocket(cubes::CheckPocket),
    Solve(solve::Solve),
    Scramble(solve::Scramble),
    Apply(sequences::Apply),
    Find(find::Find),
    Orders(groups::Orders),
    Group(groups::Group),
    Completions(manuals::Completions),
    Manual(manuals::Manual),
}

impl Command {
    fn run(self, console: &mut Console) -> Result<(), Failure> {
        match self {
            Self::Eval(command) => command.run(console),
            Self::Explain(command) => command.run(console),
            Self::Verify(command) => command.run(console),
            Self::Rewrite(command) => command.run(console),
            Self::Check(command) => command.run(console),
            Self::CheckPocket(command) => command.run(console),
            Self::Solve(command) => command.run(console),
            Self::Scramble(command) => command.run(console),
            Self::Apply(command) => command.run(console),
            Self::Find(command) => command.run(console),
            Self::Orders(command) => command.run(console),
            Self::Group(command) => command.run(console),
            Self::Completions(command) => command.run(Cli::command(), console),
            Self::Manual(command) => command.run(Cli::command(), console),
        }
    }
}

pub(crate) fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.command.run(&mut console),
        Err(help) if !help.use_stderr() => help.print().map_err(Failure::Write),
        Err(error) => {
            // The message quotes the arguments, so it is shown without any escapes, clap's included.
            console.say(&escape_controls(error.render().to_string().trim_end(), &['\n']));
            return ExitStatus::BadUsage.into();
        }
    };
    console.finish(outcome).into()
}
