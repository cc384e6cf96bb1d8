//! A table that is held whole, as cells.

use std::collections::BTreeMap;
use std::io::Read;
use std::ops::ControlFlow;

use super::csv::{CsvRows, DELIMITERS};
use super::header::{Column, Header, name_of};
use super::row::{Stored, TableRow};
use crate::cases::case::{Address, Case};
use crate::cases::chunks::{Chunk, Chunks};
use crate::cases::error::{FileError, FileFormat};
use crate::cases::reader::{Batch, Entry};
use crate::limits;
use crate::text::{self, LineKind, Span};

/// The cells of one tab of a workbook, or of a file of text, from A1 on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    /// The name of its tab, in a workbook.
    pub tab: Option<String>,
    /// The text of each cell, row by row. Rows may differ in length. A merged cell stands in each of
    /// its rows, and in its first column.
    pub rows: Vec<Vec<String>>,
    /// That first column, for the other cells that a merged one covers.
    covered: BTreeMap<Address, usize>,
}

/// What is left of the limits on sheets.
pub(in crate::cases) struct Room {
    pub bytes: usize,
    cells: usize,
}

impl Room {
    pub(in crate::cases) const WHOLE: Self =
        Self { bytes: limits::SHEET_BYTES, cells: limits::SHEET_CELLS };

    pub(in crate::cases) fn take(&mut self, bytes: usize, cells: usize) -> Result<(), FileError> {
        let rest = self.bytes.checked_sub(bytes).zip(self.cells.checked_sub(cells));
        (self.bytes, self.cells) = rest.ok_or(FileError::SheetTooLarge)?;
        Ok(())
    }
}

impl Sheet {
    /// A sheet with these cells, of which none is merged.
    pub fn new(tab: Option<String>, rows: Vec<Vec<String>>) -> Self {
        Self { tab, rows, covered: BTreeMap::new() }
    }

    /// The ways to cut UTF-8 text into cells: at tabs, after the label of each line, at commas and
    /// at semicolons. Those whose delimiter it lacks are left out.
    ///
    /// # Errors
    /// If reading fails, or the text is past the limits or in another format.
    pub fn readings(input: impl Read + Send) -> Result<Vec<Self>, FileError> {
        let mut whole = Chunk::default();
        Chunks::new(input).fill_whole(&mut whole, limits::SHEET_BYTES)?;
        let text = whole.text();
        if text.len() > limits::SHEET_BYTES {
            return Err(FileError::SheetTooLarge);
        } else if let Some(format) = FileFormat::of(text) {
            return Err(FileError::OtherFormat(format));
        }
        let delimiters = DELIMITERS.into_iter().rev();
        let mut readings = delimiters
            .filter(|&delimiter| delimiter == b'\t' || text.contains(&delimiter))
            .map(|delimiter| Self::of_csv(text, delimiter))
            .collect::<Result<Vec<_>, _>>()?;
        if text.contains(&b':') || text.contains(&b',') {
            readings.insert(1, Self::of_labelled_lines(text)?);
        }
        Ok(readings)
    }

    fn of_csv(text: &[u8], delimiter: u8) -> Result<Self, FileError> {
        let (mut sheet, mut room, mut row) = (Self::default(), Room::WHOLE, 0);
        let (mut chunks, mut chunk) = (Chunks::new(text), Chunk::default());
        let (mut csv, mut rows) = (CsvRows::new(delimiter), Vec::new());
        while !chunks.has_ended {
            chunks.fill(&mut chunk)?;
            csv.read(chunk.text(), &mut rows);
            if chunks.has_ended {
                csv.finish(&mut rows);
            }
            for cells in rows.drain(..) {
                for (column, cell) in cells.values().enumerate() {
                    sheet.set(
                        Address { row, column },
                        &String::from_utf8_lossy(cell),
                        &mut room,
                    )?;
                }
                row += 1;
            }
        }
        Ok(sheet)
    }

    fn of_labelled_lines(text: &[u8]) -> Result<Self, FileError> {
        let (mut sheet, mut room) = (Self::default(), Room::WHOLE);
        let lines = text::lines(text).map(|line| &text[line]).enumerate();
        for (row, line) in lines.filter(|(_, line)| LineKind::of(line) == LineKind::Text) {
            let case = Case::new(1, line).labelled();
            for (column, cell) in
                [case.label().unwrap_or_default(), case.input()].into_iter().enumerate()
            {
                sheet.set(Address { row, column }, &String::from_utf8_lossy(cell), &mut room)?;
            }
        }
        Ok(sheet)
    }

    /// What a spreadsheet shows at `address`, which may lie in a merged cell or beyond all.
    pub fn text(&self, address: Address) -> &str {
        let column = self.covered.get(&address).unwrap_or(&address.column);
        self.rows.get(address.row).and_then(|row| row.get(*column)).map_or("", String::as_str)
    }

    /// Keeps a cell that is not empty. All that is kept counts towards the limits.
    pub(in crate::cases) fn set(
        &mut self,
        address: Address,
        text: &str,
        room: &mut Room,
    ) -> Result<(), FileError> {
        if !text.is_empty() {
            room.take(text.len(), 0)?;
            *self.reach(address, room)? = text.into();
        }
        Ok(())
    }

    fn reach(&mut self, address: Address, room: &mut Room) -> Result<&mut String, FileError> {
        let [height, width] = [address.row, address.column].map(|at| at.saturating_add(1));
        room.take(0, height.saturating_sub(self.rows.len()))?;
        self.rows.resize_with(self.rows.len().max(height), Vec::new);
        let row = &mut self.rows[address.row];
        room.take(0, width.saturating_sub(row.len()))?;
        row.resize(row.len().max(width), String::new());
        Ok(&mut row[address.column])
    }

    /// Lets the cell at `first` stand for all cells as far as `last`.
    #[cfg(feature = "workbooks")]
    pub(in crate::cases) fn merge(
        &mut self,
        [first, last]: [Address; 2],
        room: &mut Room,
    ) -> Result<(), FileError> {
        let text = self.text(first).to_owned();
        for row in (first.row..=last.row).take_while(|_| !text.is_empty()) {
            self.set(Address { row, ..first }, &text, room)?;
            for column in (first.column..=last.column).skip(1) {
                room.take(0, 1)?;
                self.reach(Address { row, column }, room)?.clear();
                self.covered.insert(Address { row, column }, first.column);
            }
        }
        Ok(())
    }

    /// Its rows as a table, whose header is the first row that has a cell with the column's name.
    ///
    /// # Errors
    /// If no row has the column.
    pub fn column(&self, column: &Column) -> Result<SheetColumn<'_>, FileError> {
        let name = |row, column| name_of(self.text(Address { row, column }).as_bytes());
        let names = |row: usize| (0..self.rows[row].len()).map(|at| name(row, at)).collect();
        let header = Header::find((0..self.rows.len()).map(names), column)?;
        Ok(SheetColumn { tab: self.tab.as_deref(), rows: &self.rows, header })
    }
}

/// The rows of a sheet, with the cases of one column. They are written back as CSV.
#[derive(Clone, Debug, Default)]
pub struct SheetColumn<'a> {
    tab: Option<&'a str>,
    rows: &'a [Vec<String>],
    header: Header,
}

impl Batch for SheetColumn<'_> {
    fn count(&self) -> usize {
        self.rows.len()
    }

    fn bytes(&self) -> usize {
        self.rows.iter().flatten().map(String::len).sum()
    }

    fn visit(
        &self,
        mut range: Span,
        mut visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let Self { tab, rows, header } = self;
        range.try_for_each(|index| {
            let stored = Stored::Workbook { tab: *tab, cells: &rows[index] };
            visit(TableRow { line: index as u64 + 1, stored, header }.entry())
        })
    }
}
