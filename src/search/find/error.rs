//! Why a search has no answer.

use crate::Cube;

/// Why nothing was found.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// `x` or `RU`, in a list of moves.
    #[error("`{1}` is not one face, slice or wide turn of the {0} cube")]
    NoMove(Cube, String),
    /// An empty list of moves.
    #[error("a search takes from 1 to 21 different moves")]
    MoveCount,
    /// Any goal on the 4×4×4.
    #[error("shortest sequences are for the 2×2×2 and the 3×3×3, and this cube is a {0}")]
    TooLarge(Cube),
    /// A commutator on the 6×6×6.
    #[error("commutators are for up to 5 layers, and this cube is a {0}")]
    TooLargeForCommutators(Cube),
    /// The goal is on this cube, and the moves on another.
    #[error("the goal is on the {0} cube, and the moves on another")]
    OtherCube(Cube),
    /// To solve `F` with R and U.
    #[error("these moves cannot reach this goal")]
    Unreachable,
    /// To solve `R U` in one move.
    #[error("no sequence is so short: this goal takes more than {0} move{s}", s = crate::text::plural(*.0))]
    NoneSoShort(usize),
    /// A commutator for `T perm`.
    #[error("a commutator needs a goal that is one cycle of three pieces")]
    NoThreeCycle,
    /// A commutator for `UFR UBR UBL`, in R and U.
    #[error("no short commutator of these moves does this cycle")]
    NoCommutator,
    /// A commutator for `UFR UBR UBL`, in at most 7 moves.
    #[error("no commutator is so short: this cycle takes more than {0} move{s}", s = crate::text::plural(*.0))]
    NoCommutatorSoShort(usize),
    /// The search was told to stop before it had an answer.
    #[error("the search was stopped before it found a sequence")]
    Stopped,
}
