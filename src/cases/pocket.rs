//! Contest files of pocket cubes.

use std::io::Read;

use super::error::FileError;
use super::pieces::{Piece, Pieces};
use super::reader::{Batch, Reader};
use crate::state::{PocketBatch, PocketCase, PocketError, PocketReader};

/// The pocket cubes that one read has shown to be in step.
#[derive(Default)]
pub struct PocketCases {
    batch: PocketBatch,
    bytes: usize,
}

impl PocketCases {
    /// The cases in the order of the file, and an error if the file has one here.
    pub fn iter(&self) -> impl Iterator<Item = Result<PocketCase, PocketError>> {
        self.batch.iter()
    }
}

impl Batch for PocketCases {
    fn count(&self) -> usize {
        self.batch.len()
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

/// Reads a file of HDU 5292: perhaps a count, then 24 colours for each case.
pub struct PocketFile<'r> {
    pieces: Pieces<'r>,
    piece: Piece,
    reader: PocketReader,
}

impl<'r> PocketFile<'r> {
    /// A reader of `input`.
    pub fn new(input: impl Read + Send + 'r) -> Self {
        Self {
            pieces: Pieces::new(input),
            piece: Piece::default(),
            reader: PocketReader::default(),
        }
    }
}

impl Reader for PocketFile<'_> {
    type Batch = PocketCases;

    fn next_batch(&mut self, cases: &mut PocketCases) -> Result<bool, FileError> {
        if self.pieces.has_ended {
            return Ok(false);
        }
        self.pieces.fill(&mut self.piece)?;
        self.reader.read(self.piece.text(), self.pieces.has_ended, &mut cases.batch);
        cases.bytes = self.piece.text().len();
        Ok(true)
    }
}
