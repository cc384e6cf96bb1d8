//! A row of a table, both as it was written and as cells.

use smallvec::SmallVec;

use crate::text::Span;

/// Where a cell ends in its row as written, and among the values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CellEnd {
    pub written: u32,
    pub value: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// The line on which it starts, or its number in a workbook.
    pub line: u64,
    /// The row as written, without its line end, and then the values of its cells.
    pub bytes: Vec<u8>,
    pub ends: SmallVec<[CellEnd; 8]>,
    pub delimiter: u8,
    pub line_end: &'static str,
    pub has_open_quote: bool,
}

impl Row {
    /// The row of a workbook, written as CSV.
    pub(super) fn of_cells(line: u64, cells: &[String]) -> Self {
        let (mut bytes, mut ends, mut value) = (Vec::new(), SmallVec::new(), 0);
        for cell in cells {
            bytes.extend((!ends.is_empty()).then_some(b','));
            let start = bytes.len();
            bytes.extend_from_slice(cell.as_bytes());
            finish_new_cell(&mut bytes, start, b',');
            value += cell.len() as u32;
            ends.push(CellEnd { written: bytes.len() as u32, value });
        }
        cells.iter().for_each(|cell| bytes.extend_from_slice(cell.as_bytes()));
        Self { line, bytes, ends, delimiter: b',', line_end: "\n", has_open_quote: false }
    }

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

/// Puts the text from `start` on in quotes, if it holds anything that a reader would act on.
pub(crate) fn quote_cell(out: &mut Vec<u8>, start: usize, delimiter: u8) {
    if out[start..].iter().any(|byte| [delimiter, b'"', b'\n', b'\r'].contains(byte)) {
        let text = out.split_off(start);
        out.resize(start + 1 + 2 * text.len(), b'"');
        let (.., length) = csv_core::quote(&text, &mut out[start + 1..], b'"', b'"', true);
        out.truncate(start + 1 + length);
        out.push(b'"');
    }
}

/// Makes a cell of the text from `start` on, which no table has held yet: with a `'` before it if a
/// spreadsheet would run it as a formula, and in quotes if it needs them.
pub(crate) fn finish_new_cell(out: &mut Vec<u8>, start: usize, delimiter: u8) {
    if let cell @ [b'=' | b'+' | b'-' | b'@', _, ..] = &out[start..]
        && !str::from_utf8(cell).is_ok_and(|cell| cell.parse::<f64>().is_ok())
    {
        out.insert(start, b'\'');
    }
    quote_cell(out, start, delimiter);
}
