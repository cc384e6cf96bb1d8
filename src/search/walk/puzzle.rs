//! What a walk needs to know of the puzzle in which it walks.

use super::ball::Ball;
use crate::perm::Simd;
use crate::search::face_turns::{FaceTurn, Path, TurnSet};

/// Positions, the turns between them, a goal, and a ball around that.
pub(in crate::search) trait Puzzle {
    type Position: Copy;

    fn turns(&self) -> TurnSet;

    /// Those that are tried as the last turn of a path to the goal.
    #[inline(always)]
    fn last_turns(&self) -> TurnSet {
        self.turns()
    }

    /// `path` with `turn` at its end, and the turns that are worth trying next.
    fn extended(&self, path: Path, turn: FaceTurn) -> (Path, TurnSet);

    fn turned<S: Simd>(&self, simd: S, position: &Self::Position, turn: FaceTurn)
    -> Self::Position;

    fn is_goal(&self, position: &Self::Position) -> bool;

    /// The key under which the ball has `position`.
    fn key<S: Simd>(&self, simd: S, position: &Self::Position) -> u64;

    /// The largest ball that is ready.
    fn ball(&self) -> &Ball;

    /// Hears of `positions` that a larger ball would have saved.
    fn count_outside(&self, _positions: usize) {}
}

/// The end of a path.
#[derive(Clone, Copy)]
pub(in crate::search) struct Node<Position> {
    pub position: Position,
    pub path: Path,
    /// The turns that may come next.
    pub turns: TurnSet,
    /// The caller's number for the start of the path.
    pub start: u16,
}

impl<Position> Node<Position> {
    /// The end of an empty path.
    #[inline]
    pub(in crate::search) fn new(position: Position, turns: TurnSet, start: usize) -> Self {
        Self { position, path: Path::default(), turns, start: start as u16 }
    }

    #[inline(always)]
    pub(in crate::search) fn child<S: Simd, P: Puzzle<Position = Position>>(
        &self,
        simd: S,
        puzzle: &P,
        turn: FaceTurn,
    ) -> Self {
        let (path, turns) = puzzle.extended(self.path, turn);
        Self { position: puzzle.turned(simd, &self.position, turn), path, turns, start: self.start }
    }
}
