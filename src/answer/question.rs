//! What all questions about one case have in common.

use super::error::AnswerError;
use crate::cases::Case;

/// Something to tell the user beside an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Note {
    /// `R2(U)` was read in the contest grammar, and no option or count line had asked for that.
    ContestReading,
}

/// A question that is asked of one case after another. It keeps its tables and memory between
/// them, so each thread should have a clone.
pub trait Question: Clone + Send + Sync {
    /// The result, which may last only until the next case.
    type Answer<'a>
    where
        Self: 'a;

    /// Answers `case`. The answer never depends on the cases before it.
    ///
    /// # Errors
    /// If the case cannot be read, can be read in two ways, or has no answer.
    fn answer(&mut self, case: Case<'_>) -> Result<Self::Answer<'_>, AnswerError>;

    /// Says that so many more cases are about to come, which may pay for larger tables.
    fn expect(&self, _cases: usize) {}

    /// What the user should know of how the last case was read.
    fn note(&self) -> Option<Note> {
        None
    }

    /// Looks at the first case of a plain list, before any is answered.
    ///
    /// # Errors
    /// If it shows that the file is no plain list, whose other lines would be misread.
    fn check_first_line(&self, _case: Case<'_>) -> Result<(), AnswerError> {
        Ok(())
    }
}
