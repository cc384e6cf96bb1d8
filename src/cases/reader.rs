//! What all readers of files have in common.

use super::error::FileError;

/// Some cases that follow each other in a file.
pub trait Batch: Default + Send + Sync {
    /// How many items it holds.
    fn count(&self) -> usize;

    /// About how much text it holds.
    fn bytes(&self) -> usize;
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
