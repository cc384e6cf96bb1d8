//! What a move sequence does to a Rubik's cube, and whether a cube can be solved.

mod cube;
mod error;
mod eval;
mod face;
pub mod limits;
mod notation;
mod perm;
pub mod text;

pub use cube::{Cube, Cycle, Cycles, Permutation, PieceKind, SizeError, Sticker, Until};
pub use error::Error;
pub use eval::{Effect, EvalError, Evaluator, MemoCounters};
pub use face::{Axis, Face};
pub use notation::{
    ExpandError, MoveCounts, Notation, ParseError, ParseErrorKind, Parser, Sequence,
};
