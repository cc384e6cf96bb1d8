//! Permutations of small orbits, as byte shuffles. Knows nothing of cubes.
//!
//! A [`Block`] permutes up to 32 points. A larger permutation is a *row* of [`Pair`]s of blocks
//! that never exchange points, so composing costs one byte shuffle a block.

mod block;
mod chain;
mod order;
pub(crate) mod row;
#[cfg(test)]
mod tests;
mod vector;

pub(crate) use block::{Block, LANES, Pair};
pub(crate) use chain::StabiliserChain;
pub(crate) use order::{ANY_PERIOD, PrimePowers};
pub(crate) use vector::{Halves, Simd, Twisting, Vector, dispatch, level};
