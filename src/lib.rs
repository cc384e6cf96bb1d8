//! What a move sequence does to a Rubik's cube, and whether a cube can be solved.
//!
//! How often must a sequence be repeated to restore the cube?
//!
//! ```
//! assert_eq!(cubeorder::order("2(RU)F")?, 120);
//! assert_eq!(cubeorder::order("[R, U]")?, 6);
//! # Ok::<(), cubeorder::Error>(())
//! ```
//!
//! Can this cube be solved?
//!
//! ```
//! let flipped = "UUUUUUUFU RRRRRRRRR FUFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB";
//! assert_eq!(cubeorder::check(flipped)?.to_string(), "NO: edge-flip: flip any one edge");
//! # Ok::<(), cubeorder::StateError>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | Read, print, count and rewrite sequences | [`Sequence`], and [`Parser`] for many |
//! | Evaluate them on any size | [`Evaluator`], [`Effect`] |
//! | Compose, invert and list cycles | [`Permutation`], [`Cycles`] |
//! | Check stickers | [`State`], [`Verdict`] |
//! | Solve and scramble | [`Solver`], [`Scrambler`] |
//! | Test a sequence against its purpose | [`verify`] |
//! | Find the shortest sequences for a purpose | [`Finder`], [`CommutatorFinder`] |
//! | Search and count | [`shortest_of_orders`], [`order_counts`], [`Group`] |
//! | Do what the command does | [`cases`] reads files, [`answer`] answers, [`report`] writes |
//!
//! The default `cli` feature only builds the command: depend on the crate with
//! `default-features = false`. The feature `rayon` spreads searches over all cores, and `serde`
//! makes answers serialisable.

pub mod answer;
pub mod cases;
mod cube;
mod error;
mod eval;
mod face;
pub mod limits;
mod notation;
mod perm;
pub mod report;
mod search;
mod state;
mod text;
pub mod verify;

pub use cube::{Cube, Cycle, CycleIter, Cycles, Permutation, PieceKind, SizeError, Sticker, Until};
pub use error::Error;
pub use eval::{Effect, EvalError, Evaluator, MemoCounters};
pub use face::{Axis, Face};
pub use notation::{
    ExpandError, Fix, Lowercase, Move, MoveCounts, Moves, Notation, ParseError, ParseErrorKind,
    Parser, Sequence,
};
/// The type of a group's size.
pub use num_bigint::BigUint;
pub use search::{
    CommutatorFinder, FindError, FindOptions, FindProgress, Finder, Found, Group, GroupError,
    ImpossibleOrder, MaxMoves, MaxMovesError, Metric, MoveSet, Next, OrderCount, Progress,
    Scrambler, SolveError, SolveOptions, SolveProgress, Solver, order_counts, shortest_of_orders,
};
pub use state::{
    Fault, FaultKind, Layout, LayoutError, PocketCube, Repair, State, StateError, StateErrorKind,
    Verdict,
};
pub use text::Span;

/// How often `sequence` must be repeated to restore a 3×3×3.
///
/// # Errors
/// If it is no sequence for that cube, or can be read in two ways.
pub fn order(sequence: &str) -> Result<u64, Error> {
    Ok(sequence.parse::<Permutation>()?.order())
}

/// Whether the cube with these `stickers` can be solved, and if not, why.
///
/// # Errors
/// If they are not the stickers of one cube.
pub fn check(stickers: &str) -> Result<Verdict, StateError> {
    Ok(State::parse(stickers)?.check())
}

/// Reads a sequence, and evaluates it on the 3×3×3.
impl std::str::FromStr for Permutation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Ok(Evaluator::default().permutation(&text.parse()?)?)
    }
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
