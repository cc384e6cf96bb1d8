//! The N×N×N cube: its geometry, turns, pieces and sticker names.

mod cycles;
mod geometry;
mod permutation;
mod pieces;
mod rotation;
mod size;
mod sticker;

pub use cycles::{Cycle, CycleIter, Cycles};
pub use geometry::Until;
pub(crate) use geometry::{Geometry, ORBIT, Turn};
pub use permutation::Permutation;
pub use pieces::PieceKind;
pub(crate) use pieces::{Orbit, Piece};
pub(crate) use rotation::Rotation;
pub(crate) use size::PerSize;
pub use size::{Cube, SizeError};
pub use sticker::Sticker;
