//! A table that is held whole, as cells.

use std::io::Read;
use std::ops::ControlFlow;

use super::csv::{CsvRows, DELIMITERS};
use super::header::{Column, Header, name_of};
use super::row::{Stored, TableRow};
use crate::cases::chunks::{Chunk, Chunks};
use crate::cases::error::{FileError, FileFormat};
use crate::cases::reader::{Batch, Entry};
use crate::limits;
use crate::text::{self, Span};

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
        let mut whole = Chunk::default();
        Chunks::new(input).fill_whole(&mut whole, limits::SHEET_BYTES)?;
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

    /// Its rows as a table, whose header is the first row that has a cell with the column's name.
    ///
    /// # Errors
    /// If no row has the column.
    pub fn column(self, column: &Column) -> Result<SheetColumn, FileError> {
        let names = |row: &Vec<String>| row.iter().map(|cell| name_of(cell.as_bytes())).collect();
        Ok(SheetColumn { header: Header::find(self.rows.iter().map(names), column)?, sheet: self })
    }
}

/// The rows of a sheet, with the cases of one column. They are written back as CSV.
#[derive(Clone, Debug, Default)]
pub struct SheetColumn {
    sheet: Sheet,
    header: Header,
}

impl Batch for SheetColumn {
    fn count(&self) -> usize {
        self.sheet.rows.len()
    }

    fn bytes(&self) -> usize {
        self.sheet.rows.iter().flatten().map(String::len).sum()
    }

    fn visit(
        &self,
        mut range: Span,
        mut visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Self { sheet: Sheet { tab, rows }, header } = self;
        range.try_for_each(|index| {
            let stored = Stored::Workbook { tab: tab.as_deref(), cells: &rows[index] };
            visit(TableRow { line: index as u64 + 1, stored, header }.entry())
        })
    }
}
