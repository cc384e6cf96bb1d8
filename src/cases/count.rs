//! Holds a file to its count of cases, T.
//!
//! Blank lines are skipped, unless fewer than T lines have text: then the first T lines are the
//! cases. So at the first blank line, the reader looks ahead until one reading is ruled out.

use std::io::{Read, Seek, Write};

use super::chunks::{Chunk, Chunks};
use super::error::FileError;
use crate::text::{self, LineKind};

/// Where lines wait while the reader looks ahead.
pub(super) trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

/// The number of cases that a file announces.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count {
    pub cases: u64,
    line: u64,
    /// Whether blank lines are cases, once that is known.
    pub has_blank_cases: Option<bool>,
}

impl Count {
    /// The count at the start of the line with this number, and the rest of that line.
    pub(super) fn starting(line: u64, text: &[u8]) -> Option<(Self, &[u8])> {
        let (cases, rest) = text::leading_count(text)?;
        Some((Self { cases, line, has_blank_cases: None }, rest))
    }

    /// Settles what blank lines are, after `found` cases and before the first blank line.
    pub(super) fn look_ahead<'r>(
        &mut self,
        found: u64,
        chunks: &mut Chunks<'r>,
        mut spool: Box<dyn Spool + 'r>,
    ) -> Result<(), FileError> {
        let (mut with_text, mut all, mut chunk) = (found, found, Chunk::default());
        while self.has_blank_cases.is_none() {
            chunks.fill(&mut chunk)?;
            spool.write_all(chunk.text()).map_err(FileError::of_spool)?;
            let are_skipped = text::lines(chunk.text()).any(|line| {
                let kind = LineKind::of(&chunk.text()[line]);
                all += u64::from(kind != LineKind::Comment);
                with_text += u64::from(kind == LineKind::Text);
                kind == LineKind::Text && (all > self.cases || with_text == self.cases)
            });
            if are_skipped || chunks.has_ended {
                self.has_blank_cases = Some(!are_skipped && all >= self.cases);
            }
        }
        spool.rewind().map_err(FileError::of_spool)?;
        chunks.put_back(spool);
        Ok(())
    }

    /// `border` is as in [`FileError::Count`].
    pub(super) fn check(self, found: u64, border: Option<u64>) -> Result<(), FileError> {
        if found == self.cases {
            return Ok(());
        }
        Err(FileError::Count { count: self.cases, found, line: self.line, border })
    }
}
