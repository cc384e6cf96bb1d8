//! One error type for callers that do not care about the stage.

use crate::{EvalError, ExpandError, ParseError, SizeError};

/// Any error of this crate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is no sequence.
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// The sequence does not fit the cube or the limits.
    #[error(transparent)]
    Eval(#[from] EvalError),
    /// The expansion would be too long.
    #[error(transparent)]
    Expand(#[from] ExpandError),
    /// There is no cube of that size.
    #[error(transparent)]
    Size(#[from] SizeError),
}
