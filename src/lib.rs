//! What a move sequence does to a Rubik's cube, and whether a cube can be solved.

mod cube;
mod face;
pub mod limits;
mod perm;

pub use cube::{Cube, Cycle, Cycles, Permutation, PieceKind, SizeError, Sticker, Until};
pub use face::{Axis, Face};
