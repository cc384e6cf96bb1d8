//! One error type, which holds that of any stage.

use crate::cases::{CaseError, FileError, FileFormat};
use crate::state::FaultList;
use crate::verify::StageError;
use crate::verify::{BufferError, CaseNameError, CellError, GoalError, LettersError};
use crate::{EvalError, ExpandError, FindError, GroupError, ImpossibleOrder, LayoutError};
use crate::{MaxMovesError, ParseError, SizeError, SolveError, Span, StateError, Verdict};

/// Any error of this crate. A [`Diagnostic`](crate::report::Diagnostic) adds the place and advice.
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
    /// The solver does not take this cube, or was stopped.
    #[error(transparent)]
    Solve(#[from] SolveError),
    /// A search has no answer, or its moves cannot be read.
    #[error(transparent)]
    Find(#[from] FindError),
    /// The group cannot be computed.
    #[error(transparent)]
    Group(#[from] GroupError),
    /// No sequence has that order.
    #[error(transparent)]
    Order(#[from] ImpossibleOrder),
    /// A label says nothing that can be verified.
    #[error(transparent)]
    Goal(#[from] GoalError),
    /// An algorithm of a sheet gets no verdict.
    #[error(transparent)]
    Cell(#[from] CellError),
    /// A line or a row cannot be trusted.
    #[error(transparent)]
    Case(#[from] CaseError),
    /// A file cannot be read to its end.
    #[error(transparent)]
    File(#[from] FileError),

    /// There is no cube of that size.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// The text is no layout.
    #[error(transparent)]
    Layout(#[from] LayoutError),
    /// The solver takes no such limit.
    #[error(transparent)]
    MaxMoves(#[from] MaxMovesError),
    /// The text is no lettering scheme.
    #[error(transparent)]
    Letters(#[from] LettersError),
    /// The text is no stage.
    #[error(transparent)]
    Stage(#[from] StageError),
    /// The text names no case.
    #[error(transparent)]
    CaseName(#[from] CaseNameError),
    /// `UD`, given as a buffer.
    #[error(transparent)]
    Buffer(#[from] BufferError),

    /// `UUUURRRRFFFFDDDDLLLLBBBB`, given as a sequence.
    #[error("these letters may be moves, or the stickers of a cube")]
    Stickers,
    /// `R2 U2 F2 R2 U2 F2 R2 U2 F2 R2 U2 F2`, given as a state.
    #[error("these are moves, not the stickers of a cube")]
    Moves,
    /// `ww ww ooggrr ooggrr yy yy bb bb` after some turns, given as a state.
    #[error("the stickers are a cube only as the net U / L F R / D / B of a contest file")]
    ContestNet,
    /// A case that is to be a net of a contest file, and comes from no such file.
    #[error("this case does not come from a contest file of pocket cubes")]
    NoContestNet,
    /// `name,alg`, as the first line of a plain list.
    #[error("this may be the header of a table, or a line with a label; as a sequence, {0}")]
    NotPlainList(ParseError),
    /// `{"session1": …`, as the first line of a plain list.
    #[error("this is {0}, not a list of sequences")]
    OtherFormat(FileFormat),
    /// A cube that is to be solved, and cannot be.
    #[error("this cube cannot be solved: {}", FaultList(.0.faults()))]
    Unsolvable(Box<Verdict>),
    /// An error in these bytes of a case: one generator of a list, or one line of a cell.
    #[error("{1}")]
    InPart(Span, Box<Error>),
}

impl Error {
    /// The bytes of the text that are at fault, if the error names any.
    pub fn span(&self) -> Option<Span> {
        let span = match self {
            Self::Parse(error) | Self::NotPlainList(error) => error.span(),
            Self::State(error) => error.span(),
            Self::Eval(
                EvalError::MissingLayer { span, .. } | EvalError::UnclearLowercase { span },
            ) => span.clone(),
            Self::InPart(part, error) => {
                let span = error.span().unwrap_or(0..part.len());
                return Some(part.start + span.start..part.start + span.end);
            }
            _ => return None,
        };
        // An error about the text as a whole has this span.
        Some(span).filter(|span| *span != (0..0))
    }

    pub(crate) fn in_part(self, part: Span) -> Self {
        Self::InPart(part, Box::new(self))
    }
}
