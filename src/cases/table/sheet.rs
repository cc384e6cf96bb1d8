//! A table that is held whole, as cells.

use std::io::Read;

use super::csv::{CsvRows, DELIMITERS};
use crate::cases::error::{FileError, FileFormat};
use crate::cases::pieces::{Piece, Pieces};
use crate::{limits, text};

/// The cells of one tab of a workbook, or of a CSV or TSV file, from A1 on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The name of its tab, in a workbook.
    pub tab: Option<String>,
    /// The text of each cell, row by row. Rows may differ in length.
    pub rows: Vec<Vec<String>>,
}

impl Sheet {
    /// What a tab, a comma and a semicolon each make of CSV or TSV text in UTF-8. A grid shows which
    /// of them is right.
    ///
    /// # Errors
    /// If reading fails, or the text is past the limits or in another format.
    pub fn readings(input: impl Read + Send) -> Result<Vec<Self>, FileError> {
        let mut whole = Piece::default();
        Pieces::new(input).fill_whole(&mut whole, limits::SHEET_BYTES)?;
        let text = whole.text();
        let delimiters = text.iter().filter(|byte| DELIMITERS.contains(byte)).count();
        if text.len() > limits::SHEET_BYTES
            || text::lines(text).count() + delimiters > limits::SHEET_CELLS
        {
            return Err(FileError::SheetTooLarge);
        }
        if let Some(format) = FileFormat::of(text) {
            return Err(FileError::OtherFormat(format));
        }
        let sheet = |delimiter: u8| {
            let (mut csv, mut rows) = (CsvRows::new(delimiter), Vec::new());
            csv.read(text, &mut rows);
            csv.finish(&mut rows);
            let cell = |value: &[u8]| String::from_utf8_lossy(value).into_owned();
            let rows = rows.into_iter().map(|row| row.values().map(cell).collect());
            Self { tab: None, rows: rows.collect() }
        };
        Ok(DELIMITERS.map(sheet).into())
    }
}
