//! What the two phases have in common: each is a puzzle with positions, turns and a goal.

use super::stickers::SYMMETRIES;
use crate::perm::Simd;
use crate::search::face_turns::{FaceTurn, TurnSet};

/// A puzzle whose distances the 16 symmetries keep.
///
/// Tables hold one position for all that are symmetric to it. The corners alone choose which, as
/// that takes one look-up; where they are symmetric themselves, tables hold each possible choice.
pub(super) trait Phase {
    type Position: Copy + PartialEq;

    const TURNS: TurnSet;
    /// Those that are tried as the last turn of a path to the goal.
    const LAST_TURNS: TurnSet;
    /// Of the small, the middle and the large ball around the goal.
    const RADII: [usize; 3];

    fn goal(&self) -> Self::Position;

    fn turned<S: Simd>(&self, simd: S, position: &Self::Position, turn: FaceTurn)
    -> Self::Position;

    /// One bit for each symmetry that shows the corners as the first of their class.
    fn best_symmetries(&self, position: &Self::Position) -> u16;

    /// `position` as one of its best symmetries shows it, packed into a number.
    fn key_through<S: Simd>(&self, simd: S, position: &Self::Position, symmetry: usize) -> u64;

    fn unpack(&self, key: u64) -> Self::Position;

    /// The key under which a search looks for `position`.
    #[inline(always)]
    fn key<S: Simd>(&self, simd: S, position: &Self::Position) -> u64 {
        let symmetry = self.best_symmetries(position).trailing_zeros() as usize % SYMMETRIES;
        self.key_through(simd, position, symmetry)
    }
}

/// The [`Phase::best_symmetries`] of `count` states of the corners. For a state, `sources` gives
/// the state that each symmetry shows as that one.
pub(super) fn best_symmetries(
    count: usize,
    sources: impl Fn(usize) -> [usize; SYMMETRIES],
) -> Vec<u16> {
    let mut best = vec![0; count];
    for first in 0..count {
        if best[first] == 0 {
            for (symmetry, source) in sources(first).into_iter().enumerate() {
                best[source] |= 1 << symmetry;
            }
        }
    }
    best
}
