//! The cells of one row of a table.

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use cubeorder::text::Span;

/// Bytes in a header. No row needs more cells told apart than that.
pub(super) const LONGEST_HEADER: usize = 1 << 20;

/// A cell of the row that was last split.
struct Field {
    /// In the row, with its quotes.
    raw: Span,
    /// In [`Fields::values`].
    value: Span,
}

/// Splits rows at one delimiter.
pub(super) struct Fields {
    reader: Reader,
    fields: Vec<Field>,
    values: Vec<u8>,
}

impl Fields {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            reader: ReaderBuilder::new().delimiter(delimiter).build(),
            fields: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Splits `row`, which has no final line end. Says whether all of its quotes are closed.
    pub(super) fn split(&mut self, row: &[u8]) -> bool {
        self.reader.reset();
        self.fields.clear();
        self.values.resize(self.values.len().max(row.len() + 2), 0);
        let (mut read, mut written) = (0, 0);
        let mut field = Field { raw: 0..0, value: 0..0 };
        while read <= row.len() {
            let input = if read < row.len() { &row[read..] } else { b"\n" };
            let (result, taken, made) = self.reader.read_field(input, &mut self.values[written..]);
            (read, written) = (read + taken, written + made);
            // Cells far beyond any header run together, which bounds the memory.
            if let ReadFieldResult::Field { record_end } = result
                && (record_end || self.fields.len() <= LONGEST_HEADER)
            {
                (field.raw.end, field.value.end) = (read - 1, written);
                self.fields.push(std::mem::replace(
                    &mut field,
                    Field { raw: read..read, value: written..written },
                ));
            }
        }
        row.is_empty() || field.raw.start > row.len()
    }

    pub(super) fn len(&self) -> usize {
        self.fields.len()
    }

    /// The text of a cell, without its quotes; empty if the row is shorter.
    pub(super) fn value(&self, index: usize) -> &[u8] {
        self.fields.get(index).map_or(&[], |field| &self.values[field.value.clone()])
    }

    /// Where a cell stands in the row.
    pub(super) fn raw(&self, index: usize) -> Option<Span> {
        self.fields.get(index).map(|field| field.raw.clone())
    }
}

/// Cells that are being added to a row.
pub(in crate::cli) struct Cells<'a> {
    pub(super) out: &'a mut Vec<u8>,
    pub(super) delimiter: u8,
}

impl Cells<'_> {
    /// Adds the cell that `write` writes, in quotes if it needs them.
    pub(in crate::cli) fn add(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.out.push(self.delimiter);
        let start = self.out.len();
        write(self.out);
        quote(self.out, start, self.delimiter);
    }
}

/// Puts the text from `start` on in quotes, if it holds anything that a reader would act on.
pub(super) fn quote(out: &mut Vec<u8>, start: usize, delimiter: u8) {
    let is_special =
        |byte: u8| (byte == delimiter) | (byte == b'"') | (byte == b'\n') | (byte == b'\r');
    if out[start..].iter().fold(false, |any, &byte| any | is_special(byte)) {
        let text = out.split_off(start);
        out.resize(start + 1 + 2 * text.len(), b'"');
        let (.., length) = csv_core::quote(&text, &mut out[start + 1..], b'"', b'"', true);
        out.truncate(start + 1 + length);
        out.push(b'"');
    }
}
