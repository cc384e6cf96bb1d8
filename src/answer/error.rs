//! Why a case gets no answer.

use crate::cases::{CaseError, FileFormat};
use crate::state::FaultList;
use crate::text::Span;
use crate::verify::{BufferError, GoalError};
use crate::{Error, EvalError, ParseError, SolveError, Verdict};

/// Why a case gets no answer. [`Diagnostic`](crate::report::Diagnostic) adds the place and advice.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum AnswerError {
    /// The text is no sequence or no state, or is past a limit.
    #[error(transparent)]
    Input(Error),
    /// Its line or row cannot be trusted.
    #[error(transparent)]
    Case(CaseError),
    /// `UUUURRRRFFFFDDDDLLLLBBBB`, given as a sequence.
    #[error("these letters may be moves, or the stickers of a cube")]
    Stickers,
    /// `R2 U2 F2 R2 U2 F2 R2 U2 F2 R2 U2 F2`, given as a state.
    #[error("these are moves, not the stickers of a cube")]
    Moves,
    /// `ww ww ooggrr ooggrr yy yy bb bb` after some turns, given as a state.
    #[error("the stickers are a cube only as the net U / L F R / D / B of a contest file")]
    ContestNet,
    /// `name,alg`, as the first line of a plain list.
    #[error("this may be the header of a table, or a line with a label; as a sequence, {0}")]
    NotPlainList(ParseError),
    /// `{"session1": …`, as the first line of a plain list.
    #[error("this is {0}, not a list of sequences")]
    OtherFormat(FileFormat),
    /// A cube that is to be solved, and cannot be.
    #[error("this cube cannot be solved: {}", FaultList(.0.faults()))]
    Unsolvable(Box<Verdict>),
    /// The solver does not take this cube, or was stopped.
    #[error(transparent)]
    Solve(SolveError),
    /// `UD`, given as a buffer.
    #[error(transparent)]
    NoSticker(BufferError),
    /// A label that says nothing that can be verified.
    #[error(transparent)]
    Goal(GoalError),
}

impl AnswerError {
    /// The bytes of the case's text that are at fault, if the error names any.
    pub fn span(&self) -> Option<Span> {
        let span = match self {
            Self::Input(Error::Parse(error)) | Self::NotPlainList(error) => Some(error.span()),
            Self::Input(Error::State(error)) => Some(error.span()),
            Self::Input(Error::Eval(
                EvalError::MissingLayer { span, .. } | EvalError::UnclearLowercase { span },
            )) => Some(span.clone()),
            _ => None,
        };
        // An error about the text as a whole has this span.
        span.filter(|span| *span != (0..0))
    }
}

impl<E: Into<Error>> From<E> for AnswerError {
    fn from(error: E) -> Self {
        Self::Input(error.into())
    }
}

impl From<CaseError> for AnswerError {
    fn from(error: CaseError) -> Self {
        Self::Case(error)
    }
}

impl From<GoalError> for AnswerError {
    fn from(error: GoalError) -> Self {
        match error {
            GoalError::Sequence(error) => Self::Input(error),
            _ => Self::Goal(error),
        }
    }
}
