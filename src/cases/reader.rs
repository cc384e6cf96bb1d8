//! What all readers of files have in common.

use std::ops::{ControlFlow, Range};

use super::case::Case;
use super::error::FileError;
use super::table::TableRow;

/// A part of the input that shows in the output.
#[derive(Clone, Copy, Debug)]
pub enum Entry<'a> {
    /// Something to answer.
    Case(Case<'a>),
    /// A row of a table that holds no case: a title, the header, a comment or an empty cell.
    Row(&'a TableRow<'a>),
}

/// Some entries that follow each other in a file.
pub trait Batch: Default + Send + Sync {
    /// How many entries it holds.
    fn count(&self) -> usize;

    /// About how much text it holds.
    fn bytes(&self) -> usize;

    /// Calls `visit` with each entry in `range`, until that breaks.
    ///
    /// # Panics
    /// If `range` goes past its [`Self::count`].
    fn visit(
        &self,
        range: Range<usize>,
        visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    /// The first case of a plain list, if it has that one. It may show the file to be no such list.
    fn first_of_list(&self) -> Option<Case<'_>> {
        None
    }
}

/// Reads a file, one [`Batch`] after another.
pub trait Reader: Send {
    /// What it hands out.
    type Batch: Batch;

    /// Refills `batch`, whose memory it reuses, and says whether there was one more. It waits for
    /// no more input than it needs, as someone may be waiting for an answer.
    ///
    /// # Errors
    /// If reading fails, or the file as a whole is wrong. No batch follows an error.
    fn next_batch(&mut self, batch: &mut Self::Batch) -> Result<bool, FileError>;

    /// All batches, and then the error if there is one.
    fn batches(mut self) -> impl Iterator<Item = Result<Self::Batch, FileError>>
    where
        Self: Sized,
    {
        let mut has_failed = false;
        std::iter::from_fn(move || {
            let mut batch = Self::Batch::default();
            let outcome = (!has_failed).then(|| self.next_batch(&mut batch))?;
            has_failed = outcome.is_err();
            outcome.map(|is_filled| is_filled.then_some(batch)).transpose()
        })
    }
}

/// Input that is all in one batch.
impl<B: Batch> Reader for Option<B> {
    type Batch = B;

    fn next_batch(&mut self, batch: &mut B) -> Result<bool, FileError> {
        Ok(self.take().map(|only| *batch = only).is_some())
    }
}
