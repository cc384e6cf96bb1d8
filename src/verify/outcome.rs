//! The answer for one sequence.

use std::fmt;

use crate::Lowercase;
use crate::text::Span;

/// Whether a sequence does what it is meant to, and if not, why.
///
/// It prints as `YES`, `YES: 19 moves`, or `NO: ` and the message.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Outcome {
    /// YES or NO.
    pub correct: bool,
    /// For a solution, its length in the half turn metric after cancelling. None where repeats
    /// make it too long to write out.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub moves: Option<u64>,
    /// For a NO, its kind.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub reason: Option<Reason>,
    /// For a NO, one line on what the sequence does instead, and on the near miss.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub message: Option<String>,
    /// For nearly every near miss, a text that is right under the same reading. It keeps the
    /// spelling, the lines and the comments of the wrong one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub corrected: Option<String>,
    /// For [`Reason::OneMove`], the bytes of that move; empty where one is missing. For
    /// [`Reason::OneGroup`], those of the group.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub span: Option<Span>,
}

/// The kind of a NO. The first that fits is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(into = "&'static str"))]
#[non_exhaustive]
pub enum Reason {
    /// Its inverse is right.
    Inverse,
    /// It is right as [`Notation::Niss`](crate::Notation::Niss).
    Niss,
    /// It is right under this reading of small letters.
    Lowercase(Lowercase),
    /// Inverting one bracket, commutator or conjugate makes it right.
    OneGroup,
    /// It lacks a turn of U before it, after it, or both.
    Auf,
    /// Changing, dropping or adding one written move makes it right.
    OneMove,
    /// Its mirror image is right.
    Mirror,
    /// No near miss was found.
    Wrong,
}

impl Reason {
    /// Its name in JSON, such as `inverse` or `one-move`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Inverse => "inverse",
            Self::Niss => "niss",
            Self::Lowercase(_) => "lowercase",
            Self::OneGroup => "one-group",
            Self::Auf => "auf",
            Self::OneMove => "one-move",
            Self::Mirror => "mirror",
            Self::Wrong => "wrong",
        }
    }
}

impl From<Reason> for &'static str {
    fn from(reason: Reason) -> Self {
        reason.name()
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.message, self.moves) {
            (Some(message), _) => write!(f, "NO: {message}"),
            (None, Some(1)) => f.write_str("YES: 1 move"),
            (None, Some(moves)) => write!(f, "YES: {moves} moves"),
            (None, None) => f.write_str("YES"),
        }
    }
}

/// A small change that makes a sequence right.
#[derive(Clone, Debug)]
pub(super) struct NearMiss {
    pub reason: Reason,
    /// The end of the message.
    pub advice: String,
    /// `None` if no text alone is right, as when another reading changes the scramble too.
    pub corrected: Option<String>,
    pub span: Option<Span>,
}
