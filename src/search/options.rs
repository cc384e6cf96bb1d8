//! What a caller may ask of a solution.

use std::{fmt, str::FromStr};

use crate::Face;

/// How to solve a cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct SolveOptions {
    /// The longest solution that a 3×3×3 may get.
    pub max_moves: MaxMoves,
    /// What the shortest solution of a 2×2×2 has the fewest of. A 3×3×3 takes only face turns.
    pub metric: Metric,
    /// A face that is never turned, for a robot with five motors. A 3×3×3 then needs more moves:
    /// the search aims at 22, or at `max_moves` if that is more, and a hard cube gets a few more.
    pub without: Option<Face>,
}

/// What counts as one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Any turn of a face: `R2` is one.
    #[default]
    FaceTurns,
    /// A quarter turn of a face: `R2` is two.
    QuarterTurns,
}

/// A limit on the face turns of a solution, from 20 to 30. A higher one is met sooner.
///
/// The default is 20, which is enough for every 3×3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaxMoves(u8);

/// A number outside the range of [`MaxMoves`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the limit on moves is a number from {} to {}", MaxMoves::MIN, MaxMoves::MAX)]
#[non_exhaustive]
pub struct MaxMovesError;

impl MaxMoves {
    /// The lowest limit: some cubes need 20 moves.
    pub const MIN: Self = Self(20);
    /// The highest limit.
    pub const MAX: Self = Self(30);

    /// The limit of so many `moves`.
    ///
    /// # Errors
    /// If it is below 20 or above 30.
    pub fn new(moves: u8) -> Result<Self, MaxMovesError> {
        Some(Self(moves))
            .filter(|limit| (Self::MIN..=Self::MAX).contains(limit))
            .ok_or(MaxMovesError)
    }

    /// The number of moves.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl Default for MaxMoves {
    fn default() -> Self {
        Self::MIN
    }
}

impl fmt::Display for MaxMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for MaxMoves {
    type Err = MaxMovesError;

    fn from_str(text: &str) -> Result<Self, MaxMovesError> {
        Self::new(text.parse().map_err(|_| MaxMovesError)?)
    }
}
