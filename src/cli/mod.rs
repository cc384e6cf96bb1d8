//! Arguments, input, threads and exit status: all of the program's I/O.

mod commands;
mod console;
mod failure;
mod input;
mod job;
mod options;
mod output;
mod pictures;
mod pipeline;
mod progress;
mod single;
mod start;
mod workbook;

pub(crate) use start::main;
