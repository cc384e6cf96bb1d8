//! Runs a [`Job`] over the arguments, the lines of a file, its states, or a column of a table.

mod count;
mod job;
mod lines;
mod records;
mod table;

use std::ffi::OsString;

use cubeorder::StateSplitter;

pub(super) use count::Ledger;
use job::Answerer;
pub(super) use job::{Case, Job, Only, Redirect, Reply, joined};

use super::input::{Chunk, Input};
use super::options::BatchOptions;
use super::pipeline::{self, Outlet, Output, Stages};
use super::{Console, Failure};
use crate::report::diagnostic::Diagnostic;
use records::Records;

/// What a file holds, when it is no table and is not read whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Framing {
    /// A case on each line, perhaps after a count.
    Lines,
    /// A state on each line, or a net on several.
    States,
}

/// Whether the arguments leave the input to a file or to standard input.
pub(super) fn is_elsewhere(arguments: &[OsString]) -> bool {
    arguments.is_empty() || arguments == ["-"]
}

pub(super) fn run<J: Job>(
    job: J,
    arguments: &[OsString],
    options: &BatchOptions,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut answerer = Answerer { job, format: options.format };
    if !is_elsewhere(arguments) {
        if options.column.is_some() {
            let misuse =
                Diagnostic::new("`--column` reads a table, and the arguments are no table");
            return Err(Failure::Usage(misuse.with_help("name the file with `--file PATH`")));
        }
        return answer_all(&mut answerer, &J::cases_of(arguments), console);
    }
    let input = Input::open(options.file.as_deref(), console)?;
    match (&options.column, J::FRAMING) {
        _ if options.whole => answer_all(&mut answerer, &[input.whole()?], console),
        (Some(name), _) => table::run(&answerer, name, input, console),
        (None, Framing::Lines) => lines::run(&answerer, input, console),
        (None, Framing::States) => run_states(&answerer, input, console),
    }
}

fn answer_all<J: Job>(
    answerer: &mut Answerer<J>,
    cases: &[Vec<u8>],
    console: &mut Console,
) -> Result<(), Failure> {
    let mut output = Output::default();
    for (line, text) in (1..).zip(cases) {
        answerer.answer(Case::new(line, text, cases.len() > 1), &mut output);
    }
    console.deliver(&mut output)
}

fn run_states<J: Job>(
    answerer: &Answerer<J>,
    input: Input,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut splitter = StateSplitter::default();
    let stages = Stages {
        frame: &mut |chunk, states: &mut Records| {
            states.clear();
            for (number, line) in chunk.lines() {
                splitter.push(number, line, |number, state| states.push(number, state));
            }
            if chunk.is_last {
                splitter.finish(|number, state| states.push(number, state));
            }
            Ok(())
        },
        worker: &|| {
            let mut answerer = answerer.clone();
            move |_: &Chunk, states: &mut Records, outlet: &mut Outlet<'_, '_>| {
                states.iter().try_for_each(|(line, text)| {
                    answerer.answer(Case::new(line, text, true), &mut outlet.output);
                    outlet.relieve()
                })
            }
        },
        write: &mut |output| console.deliver(output),
    };
    pipeline::run(input, stages)
}
