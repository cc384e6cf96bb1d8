//! What a caller asks of a search, and hears from it.

use std::num::NonZeroUsize;

use crate::Sequence;

/// How much to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FindOptions {
    /// The most answers. The default is one.
    pub count: NonZeroUsize,
    /// The most moves in an answer.
    pub max_moves: Option<usize>,
}

impl Default for FindOptions {
    fn default() -> Self {
        Self { count: NonZeroUsize::MIN, max_moves: None }
    }
}

/// A sequence that meets a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Found {
    /// The moves.
    pub sequence: Sequence,
    /// Their number, in which each turn counts as one. For a commutator, that after cancelling.
    pub length: usize,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct FindProgress<'a> {
    /// All shorter answers have been given, or ruled out.
    pub at_least: usize,
    /// The answer that was just found, if that is the news.
    pub found: Option<&'a Found>,
    /// Whether the goal is to solve all of a well scrambled 3×3×3. That may take days, and a
    /// [`Solver`](crate::Solver) takes milliseconds.
    pub is_for_solver: bool,
}
