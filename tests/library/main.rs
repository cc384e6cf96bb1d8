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
mod orders;
mod page;
mod search;
mod state;
mod tree;
mod verify;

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
