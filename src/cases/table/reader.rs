//! Reads a column of CSV or TSV text.

use std::io::Read;
use std::ops::ControlFlow;

use super::csv::{CsvRows, Row};
use super::header::{Column, Header, HeaderSearch};
use super::row::{Stored, TableRow};
use crate::cases::chunks::{Chunk, Chunks};
use crate::cases::error::FileError;
use crate::cases::reader::{Batch, Entry, Reader};
use crate::limits;
use crate::text::{self, Span};

/// The rows that one read has completed, titles and header included.
#[derive(Clone, Debug, Default)]
pub struct TableRows {
    rows: Vec<Row>,
    header: Header,
    has_mark: bool,
}

impl Batch for TableRows {
    fn count(&self) -> usize {
        self.rows.len()
    }

    fn bytes(&self) -> usize {
        self.rows.iter().map(|row| row.written().len()).sum()
    }

    fn visit(
        &self,
        range: Span,
        mut visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.rows[range].iter().try_for_each(|row| {
            let stored = Stored::Text { row, has_mark: self.has_mark && row.line == 1 };
            visit(TableRow { line: row.line, stored, header: &self.header }.entry())
        })
    }
}

/// Reads a table, whose header is the first row that has a cell with the column's name.
pub struct TableReader<'r> {
    header: Header,
    /// Rows that are read, and not yet handed out.
    rows: Vec<Row>,
    chunks: Chunks<'r>,
    chunk: Chunk,
    csv: CsvRows,
}

impl<'r> TableReader<'r> {
    /// Reads CSV or TSV in UTF-8 as far as its header, which also settles the delimiter: a comma,
    /// a semicolon or a tab.
    ///
    /// # Errors
    /// If reading fails, or no row has the column.
    pub fn new(input: impl Read + Send + 'r, column: &Column) -> Result<Self, FileError> {
        let (mut chunks, mut chunk) = (Chunks::new(input), Chunk::default());
        let (mut search, mut rest) = (HeaderSearch::new(), &[][..]);
        let mut found = loop {
            while rest.is_empty() && !chunks.has_ended {
                chunks.fill(&mut chunk)?;
                rest = chunk.text();
            }
            let next = text::lines(rest).nth(1).map_or(rest.len(), |line| line.start);
            let line = rest.split_off(..next).unwrap_or_default();
            if let Some(found) = search.push(line, column)? {
                break found;
            }
        };
        found.csv.read(rest, &mut found.rows);
        let header = Header::find_in_text(&found.rows, column)?;
        Ok(Self { header, rows: found.rows, chunks, chunk, csv: found.csv })
    }

    fn read_more(&mut self) -> Result<(), FileError> {
        let Self { chunks, chunk, csv, .. } = self;
        while self.rows.is_empty() {
            if let Some((line, _)) = csv.open_row().filter(|open| open.1 > limits::TEXT_BYTES) {
                return Err(FileError::RowTooLong(line));
            }
            if chunks.has_ended {
                csv.finish(&mut self.rows);
                break;
            }
            chunks.fill(chunk)?;
            csv.read(chunk.text(), &mut self.rows);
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
        (batch.header, batch.has_mark) = (self.header, self.chunks.has_mark == Some(true));
        Ok(count > 0)
    }
}
