//! One error type for callers that do not care about the stage.

use crate::verify::CellError;
use crate::{
    EvalError, ExpandError, GroupError, ImpossibleOrder, ParseError, SizeError, StateError,
};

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
    /// The text is no state.
    #[error(transparent)]
    State(#[from] StateError),
    /// The group cannot be computed.
    #[error(transparent)]
    Group(#[from] GroupError),
    /// No sequence has that order.
    #[error(transparent)]
    Order(#[from] ImpossibleOrder),
    /// A cell of a grid holds `#REF!` or the like.
    #[error("the cell holds a spreadsheet's error")]
    Formula,
    /// There is no cube of that size.
    #[error(transparent)]
    Size(#[from] SizeError),
}

impl From<CellError> for Error {
    fn from(error: CellError) -> Self {
        match error {
            CellError::Parse(error) => error.into(),
            CellError::Eval(error) => error.into(),
            CellError::Formula => Self::Formula,
        }
    }
}
