//! The rows of CSV and TSV text. The CSV library alone says where a cell and a row end.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use smallvec::SmallVec;

use crate::text::{self, Span};

/// Among equals the last wins, so a single column is read as if split by tabs: commas stay in it.
pub(super) const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];

/// More than any spreadsheet has. Cells beyond these run together, which bounds the memory.
const MOST_CELLS: usize = 1 << 16;

/// Where a cell ends in its row as written, and among the values.
#[derive(Clone, Copy, Debug, Default)]
struct CellEnd {
    written: u32,
    value: u32,
}

/// A row, both as it was written and as cells.
#[derive(Clone, Debug)]
pub(super) struct Row {
    /// The line on which it starts.
    pub line: u64,
    /// The row as written, without its line end, and then the values of its cells.
    bytes: Vec<u8>,
    ends: SmallVec<[CellEnd; 8]>,
    pub delimiter: u8,
    pub line_end: &'static str,
    pub has_open_quote: bool,
}

impl Row {
    /// The number of its cells. A blank line has none.
    pub(super) fn width(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn written(&self) -> &[u8] {
        &self.bytes[..self.ends.last().map_or(0, |end| end.written as usize)]
    }

    /// Where a cell stands in the row as written, with its quotes.
    pub(super) fn place(&self, column: usize) -> Option<Span> {
        let end = self.ends.get(column)?.written as usize;
        Some(column.checked_sub(1).map_or(0, |before| self.ends[before].written as usize + 1)..end)
    }

    /// The text of a cell, without its quotes. It is empty if the row is shorter.
    pub(super) fn value(&self, column: usize) -> &[u8] {
        let Some(end) = self.ends.get(column) else { return &[] };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before].value);
        &self.bytes[self.written().len()..][start as usize..end.value as usize]
    }

    pub(super) fn values(&self) -> impl Iterator<Item = &[u8]> {
        (0..self.width()).map(|column| self.value(column))
    }

    pub(super) fn is_quoted(&self, column: usize) -> bool {
        self.place(column).is_some_and(|place| self.bytes[place].starts_with(b"\""))
    }
}

/// Splits whole lines into rows, of which the last may stay open within a quote.
pub(super) struct CsvRows {
    delimiter: u8,
    /// That of the row under way, and its reader.
    row_delimiter: u8,
    reader: Reader,
    /// The line on which the row under way starts.
    line: u64,
    line_end: &'static str,
    written: Vec<u8>,
    values: Vec<u8>,
    ends: SmallVec<[CellEnd; 8]>,
}

impl CsvRows {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            delimiter,
            row_delimiter: delimiter,
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            line: 1,
            line_end: "\n",
            written: Vec::new(),
            values: Vec::new(),
            ends: SmallVec::new(),
        }
    }

    /// The first line and the length of a row that is still open.
    pub(super) fn open_row(&self) -> Option<(u64, usize)> {
        (!self.written.is_empty()).then_some((self.line, self.written.len()))
    }

    pub(super) fn read(&mut self, mut text: &[u8], rows: &mut Vec<Row>) {
        let mut value = [0; 256];
        while let [first, ..] = text {
            if self.written.is_empty() {
                // The library would drop a blank line, which the table is to keep.
                if let b'\n' | b'\r' = first {
                    text = self.end_row(text, rows);
                    continue;
                }
                self.choose_delimiter(text);
            }
            let (result, taken, made) = self.reader.read_field(text, &mut value);
            self.values.extend_from_slice(&value[..made]);
            let ends_cell = matches!(result, ReadFieldResult::Field { .. });
            let (cell, rest) = text.split_at(taken - usize::from(ends_cell));
            self.written.extend_from_slice(cell);
            text = match result {
                ReadFieldResult::Field { record_end: true } => {
                    self.end_cell();
                    self.end_row(rest, rows)
                }
                ReadFieldResult::Field { record_end: false } => {
                    if self.ends.len() < MOST_CELLS {
                        self.end_cell();
                    }
                    self.written.push(self.row_delimiter);
                    &rest[1..]
                }
                _ => rest,
            };
        }
    }

    /// Ends a last row that has no line end, or whose quote is never closed.
    pub(super) fn finish(&mut self, rows: &mut Vec<Row>) {
        if !self.written.is_empty() {
            self.read(self.line_end.as_bytes(), rows);
        }
        if !self.written.is_empty() {
            self.written.truncate(self.written.trim_ascii_end().len());
            self.end_cell();
            rows.push(Row { has_open_quote: true, ..self.take_row() });
        }
    }

    /// A row that starts like `"333";"` shows its own delimiter. Twisty Timer writes such rows below
    /// a header with commas.
    fn choose_delimiter(&mut self, row: &[u8]) {
        let shown = row.strip_prefix(b"\"").and_then(|cell| {
            match cell[memchr::memchr3(b'"', b'\n', b'\r', cell)?..] {
                [b'"', delimiter, b'"', ..] if DELIMITERS.contains(&delimiter) => Some(delimiter),
                _ => None,
            }
        });
        let delimiter = shown.unwrap_or(self.delimiter);
        if std::mem::replace(&mut self.row_delimiter, delimiter) != delimiter {
            self.reader = ReaderBuilder::new().delimiter(delimiter).build();
        }
    }

    fn end_cell(&mut self) {
        let (written, value) = (self.written.len() as u32, self.values.len() as u32);
        self.ends.push(CellEnd { written, value });
    }

    /// Takes the line end that `text` starts with.
    fn end_row<'a>(&mut self, text: &'a [u8], rows: &mut Vec<Row>) -> &'a [u8] {
        self.line_end = match text {
            [b'\r', b'\n', ..] => "\r\n",
            [b'\r', ..] => "\r",
            _ => "\n",
        };
        rows.push(self.take_row());
        &text[self.line_end.len()..]
    }

    fn take_row(&mut self) -> Row {
        let row = Row {
            line: self.line,
            bytes: [&self.written[..], &self.values].concat(),
            ends: std::mem::take(&mut self.ends),
            delimiter: self.row_delimiter,
            line_end: self.line_end,
            has_open_quote: false,
        };
        self.line += text::lines(&self.written).count().max(1) as u64;
        self.written.clear();
        self.values.clear();
        row
    }
}
