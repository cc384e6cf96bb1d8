//! Arguments, input, threads and exit codes: all of the program's I/O.

mod batch;
mod commands;
mod console;
mod failure;
mod input;
mod options;
mod pipeline;

use std::process::ExitCode;

use clap::Parser;

use crate::report::defused;
use commands::Command;
use console::Console;
use failure::Failure;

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

Exit status: 0 when all was answered (NO included), 1 for bad input or failed I/O, 2 for bad usage.";

const BAD_USAGE: u8 = 2;

pub(crate) fn main() -> ExitCode {
    let mut console = Console::new();
    let outcome = match Cli::try_parse() {
        Ok(cli) => cli.command.run(&mut console),
        Err(help) if !help.use_stderr() => help.print().map_err(Failure::Write),
        Err(error) => {
            // The message quotes the arguments, so it is shown without any escapes, clap's included.
            console.say(&defused(error.render().to_string().trim_end(), &['\n']));
            return ExitCode::from(BAD_USAGE);
        }
    };
    console.finish(outcome)
}
