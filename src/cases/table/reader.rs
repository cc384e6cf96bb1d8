//! Reads a column of a table, from text or from the cells of a workbook.

use std::io::Read;

use super::cell::TableRow;
use super::csv::CsvRows;
use super::header::{Column, Header, HeaderSearch};
use super::row::Row;
use super::sheet::Sheet;
use crate::cases::error::FileError;
use crate::cases::pieces::{Piece, Pieces};
use crate::cases::reader::{Batch, Reader};
use crate::limits;
use crate::text::{self, Span};

/// The rows that one read has completed.
#[derive(Clone, Debug, Default)]
pub struct TableRows {
    rows: Vec<Row>,
    bytes: usize,
    header: Option<Header>,
    has_mark: bool,
}

impl TableRows {
    /// The rows in the order of the table, titles and header included.
    pub fn iter(&self) -> impl Iterator<Item = TableRow<'_>> {
        self.range(0..self.count())
    }

    /// Some of them.
    ///
    /// # Panics
    /// If `range` goes past their [`Batch::count`].
    pub fn range(&self, range: Span) -> impl Iterator<Item = TableRow<'_>> {
        self.rows[range].iter().filter_map(|row| {
            let has_mark = self.has_mark && row.line == 1;
            Some(TableRow { row, header: self.header.as_ref()?, has_mark })
        })
    }
}

impl Batch for TableRows {
    fn count(&self) -> usize {
        self.rows.len()
    }

    fn bytes(&self) -> usize {
        self.bytes
    }
}

/// Reads a table, whose header is the first row that has a cell with the column's name.
pub struct TableReader<'r> {
    header: Header,
    /// Rows that are read, and not yet handed out.
    rows: Vec<Row>,
    /// Where more rows come from.
    text: Option<(Pieces<'r>, Piece, CsvRows)>,
    has_mark: bool,
}

impl<'r> TableReader<'r> {
    /// Reads CSV or TSV in UTF-8 as far as its header, which also settles the delimiter: a comma,
    /// a semicolon or a tab.
    ///
    /// # Errors
    /// If reading fails, or no row has the column.
    pub fn new(input: impl Read + Send + 'r, column: &Column) -> Result<Self, FileError> {
        let (mut pieces, mut piece) = (Pieces::new(input), Piece::default());
        let (mut search, mut rest) = (HeaderSearch::new(), &[][..]);
        let mut found = loop {
            while rest.is_empty() && !pieces.has_ended {
                pieces.fill(&mut piece)?;
                rest = piece.text();
            }
            let next = text::lines(rest).nth(1).map_or(rest.len(), |line| line.start);
            let line = rest.split_off(..next).unwrap_or_default();
            if let Some(found) = search.push(line, &column.name)? {
                break found;
            }
        };
        found.csv.read(rest, &mut found.rows);
        Ok(Self {
            header: Header::find(&found.rows, column)?,
            rows: found.rows,
            has_mark: pieces.has_mark == Some(true),
            text: Some((pieces, piece, found.csv)),
        })
    }

    /// Reads a tab of a workbook. Its rows are written back as CSV.
    ///
    /// # Errors
    /// If no row has the column.
    pub fn of_sheet(sheet: &Sheet, column: &Column) -> Result<Self, FileError> {
        let rows: Vec<_> = (1..).zip(&sheet.rows).map(|(n, row)| Row::of_cells(n, row)).collect();
        let header = Header { is_exact: true, ..Header::find(&rows, column)? };
        Ok(Self { header, rows, text: None, has_mark: false })
    }

    fn read_more(&mut self) -> Result<(), FileError> {
        let Some((pieces, piece, csv)) = &mut self.text else { return Ok(()) };
        while self.rows.is_empty() {
            if let Some((line, _)) = csv.open_row().filter(|open| open.1 > limits::TEXT_BYTES) {
                return Err(FileError::RowTooLong(line));
            }
            if pieces.has_ended {
                csv.finish(&mut self.rows);
                break;
            }
            pieces.fill(piece)?;
            csv.read(piece.text(), &mut self.rows);
        }
        Ok(())
    }
}

impl Reader for TableReader<'_> {
    type Batch = TableRows;

    fn next_batch(&mut self, batch: &mut TableRows) -> Result<bool, FileError> {
        self.read_more()?;
        let fitting = self.rows.iter().take_while(|row| row.written().len() <= limits::TEXT_BYTES);
        let count = fitting.count();
        if let (0, Some(row)) = (count, self.rows.first()) {
            return Err(FileError::RowTooLong(row.line));
        }
        batch.rows.clear();
        batch.rows.extend(self.rows.drain(..count));
        batch.bytes = batch.rows.iter().map(|row| row.written().len()).sum();
        (batch.header, batch.has_mark) = (Some(self.header), self.has_mark);
        Ok(count > 0)
    }
}
