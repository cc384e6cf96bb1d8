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
//! | Check stickers | [`State`], [`Verdict`]; for contest files, [`PocketReader`] |
//! | Search and count | [`Solver`], [`Scrambler`], [`shortest_of_orders`], [`order_counts`], [`Group`] |
//!
//! The default `cli` feature only builds the command: depend on the crate with
//! `default-features = false`.

mod cube;
mod error;
mod eval;
mod face;
pub mod limits;
mod notation;
mod perm;
mod search;
mod state;
pub mod text;
pub mod verify;

pub use cube::{Cube, Cycle, CycleIter, Cycles, Permutation, PieceKind, SizeError, Sticker, Until};
pub use error::Error;
pub use eval::{Effect, EvalError, Evaluator, MemoCounters};
pub use face::{Axis, Face};
pub use notation::*;
/// The type of a group's size.
pub use num_bigint::BigUint;
pub use search::*;
pub use state::*;

/// How often `sequence` must be repeated to restore a 3×3×3.
pub fn order(sequence: &str) -> Result<u64, Error> {
    Ok(sequence.parse::<Permutation>()?.order())
}

/// Whether the cube with these `stickers` can be solved, and if not, why.
pub fn check(stickers: &str) -> Result<Verdict, StateError> {
    Ok(State::parse(stickers)?.check())
}

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
