//! Holds a file to its count of cases, T.
//!
//! Blank lines are skipped, unless fewer than T lines have text: then the first T lines are the
//! cases. So at the first blank line, the reader looks ahead until one reading is ruled out.

use std::io::{Read, Seek, Write};

use super::error::FileError;
use super::pieces::{Piece, Pieces};
use crate::text::{self, LineKind};

/// Where lines wait while the reader looks ahead.
pub(super) trait Spool: Read + Write + Seek + Send {}

impl<T: Read + Write + Seek + Send> Spool for T {}

/// A first line that is a bare number.
#[derive(Clone, Copy, Debug)]
pub(super) struct Count {
    pub cases: u64,
    line: u64,
    /// Whether blank lines are cases, once that is known.
    pub has_blank_cases: Option<bool>,
}

impl Count {
    pub(super) fn on_line(line: u64, text: &[u8]) -> Option<Self> {
        let (cases, rest) = text::leading_count(text)?;
        let count = Self { cases, line, has_blank_cases: None };
        (LineKind::of(rest) != LineKind::Text).then_some(count)
    }

    /// Settles what blank lines are, after `found` cases and before the first blank line.
    pub(super) fn look_ahead<'r>(
        &mut self,
        found: u64,
        pieces: &mut Pieces<'r>,
        mut spool: Box<dyn Spool + 'r>,
    ) -> Result<(), FileError> {
        let (mut with_text, mut all, mut piece) = (found, found, Piece::default());
        while self.has_blank_cases.is_none() {
            pieces.fill(&mut piece)?;
            spool.write_all(piece.text()).map_err(FileError::Spool)?;
            let are_skipped = text::lines(piece.text()).any(|line| {
                let kind = LineKind::of(&piece.text()[line]);
                all += u64::from(kind != LineKind::Comment);
                with_text += u64::from(kind == LineKind::Text);
                kind == LineKind::Text && (all > self.cases || with_text == self.cases)
            });
            if are_skipped || pieces.has_ended {
                self.has_blank_cases = Some(!are_skipped && all >= self.cases);
            }
        }
        spool.rewind().map_err(FileError::Spool)?;
        pieces.put_back(spool);
        Ok(())
    }

    pub(super) fn check(self, found: u64) -> Result<(), FileError> {
        match found == self.cases {
            true => Ok(()),
            false => Err(FileError::Count { count: self.cases, found, line: self.line }),
        }
    }
}
