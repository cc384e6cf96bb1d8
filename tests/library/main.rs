//! Tests of the public API. The properties hold it to the naive cube of [`model`].

mod answers;
mod api;
mod cases;
mod contest_net;
mod cycles;
mod limits;
mod memo;
mod model;
mod notation;
mod nothing_skipped;
mod orders;
mod search;
mod state;
mod tree;
mod verify;

use std::io::{self, Read};
use std::ops::ControlFlow;

use cubeorder::cases::{Batch, Case, Entry, FileError, Reader};
use cubeorder::{Cube, Effect, Evaluator, Lowercase, Parser, Sequence};
use proptest::test_runner::{Config, RngSeed};

/// The same `cases` on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1260), failure_persistence: None, ..Config::default() }
}

fn cube(size: usize) -> Cube {
    Cube::new(size).unwrap()
}

/// Small letters are wide turns on every size.
#[track_caller]
fn parse(text: &str) -> Sequence {
    let mut parser = Parser::default().with_lowercase(Some(Lowercase::Wide));
    std::mem::take(parser.parse(text).unwrap_or_else(|error| panic!("`{text}`: {error}")))
}

fn effect(size: usize, sequence: &Sequence) -> Effect {
    Evaluator::new(cube(size)).effect(sequence).unwrap()
}

/// Gives each of its pieces in a read of its own.
struct InPieces<'a>(std::vec::IntoIter<&'a [u8]>);

impl Read for InPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.find(|piece| !piece.is_empty()).unwrap_or_default().read(buffer)
    }
}

/// What `describe` says of each case that `reader` finds, and the error that ends the file.
fn describe_cases<T>(
    reader: impl Reader,
    describe: impl Fn(Case<'_>) -> T,
) -> (Vec<T>, Option<FileError>) {
    let mut found = Vec::new();
    let end = reader.batches().try_for_each(|batch| {
        let batch = batch?;
        _ = batch.visit(0..batch.count(), |entry| {
            if let Entry::Case(case) = entry {
                found.push(describe(case));
            }
            ControlFlow::Continue(())
        });
        Ok(())
    });
    (found, end.err())
}
