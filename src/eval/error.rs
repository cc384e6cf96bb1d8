//! Why a well-formed sequence cannot be evaluated.

use crate::text::Span;
use crate::{Cube, limits};

/// A sequence that does not fit the cube, or the limits.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EvalError {
    /// `4L` on the 3×3×3, or `M` on the 2×2×2.
    #[error("this move turns a layer that the {cube} cube lacks")]
    MissingLayer {
        /// The cube that was to be turned.
        cube: Cube,
        /// The fewest layers that the whole sequence needs.
        needed: usize,
        /// The first such move, in the text that was parsed.
        span: Span,
    },
    /// `r` or `m` from 4 layers up, if neither the text nor a [`Lowercase`](crate::Lowercase) says
    /// what small letters mean.
    #[error("on a large cube, a small letter may be a wide turn or an inner slice")]
    UnclearLowercase {
        /// The first such letter, in the text that was parsed.
        span: Span,
    },
    /// Many millions of different groups: see [`limits::MEMORY_BYTES`].
    #[error("the sequence needs more than the limit of {} GiB of memory", limits::MEMORY_BYTES >> 30)]
    TooMuchMemory,
    /// Many millions of moves on a very large cube: see [`limits::SHUFFLES`].
    #[error("on this cube the sequence needs more than the limit of {} shuffles", limits::SHUFFLES)]
    TooMuchWork,
}
