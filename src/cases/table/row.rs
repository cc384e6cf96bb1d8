//! A row of a table: its case, and how it is written back with the answer added.

use std::collections::HashSet;

use super::csv::Row;
use super::header::{Header, name_of};
use crate::cases::case::{Case, Origin};
use crate::cases::error::CaseError;
use crate::cases::reader::Entry;
use crate::text::{self, LineKind, is_formula_error};

/// A row of a table, which can be written back with answers added.
#[derive(Clone, Copy, Debug)]
pub struct TableRow<'a> {
    pub(super) line: u64,
    pub(super) stored: Stored<'a>,
    pub(super) header: &'a Header,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Stored<'a> {
    /// In CSV or TSV, perhaps after a byte-order mark.
    Text {
        row: &'a Row,
        has_mark: bool,
    },
    Workbook {
        tab: Option<&'a str>,
        cells: &'a [String],
    },
}

impl<'a> TableRow<'a> {
    /// Titles, the header, comments and empty cells have no case.
    pub(super) fn entry(&'a self) -> Entry<'a> {
        let case = if self.is_header() || self.is_aside() { None } else { self.case() };
        let label = self.header.labels.map(|column| self.value(column).trim_ascii());
        case.map_or(Entry::Row(self), |case| {
            Entry::Case(Case { label, origin: Origin::Row(self), ..case })
        })
    }

    fn case(&self) -> Option<Case<'a>> {
        let (column, text) = (self.header.column, self.value(self.header.column));
        let mut case = Case::new(self.line, text);
        if let Stored::Text { row, .. } = self.stored {
            let whole = Case::new(self.line, row.written());
            if let Some(flaw) = self.header.flaw(row) {
                return Some(whole.flawed(flaw));
            }
            // Errors point into the row, unless doubled quotes keep the cell from standing there.
            let start = row.place(column)?.start + usize::from(row.is_quoted(column));
            if row.written()[start..].starts_with(text) {
                case = whole.part(start..start + text.len());
            }
        }
        match text::filled_lines(text).take(2).count() {
            _ if is_formula_error(text) => Some(case.flawed(CaseError::FormulaError)),
            0 => None,
            2 if !self.header.allows_several_lines => Some(case.flawed(CaseError::SeveralLines)),
            _ => Some(case),
        }
    }

    pub(crate) fn tab(&self) -> Option<&'a str> {
        match self.stored {
            Stored::Text { .. } => None,
            Stored::Workbook { tab, .. } => tab,
        }
    }

    fn width(&self) -> usize {
        match self.stored {
            Stored::Text { row, .. } => row.width(),
            Stored::Workbook { cells, .. } => cells.len(),
        }
    }

    /// The text of a cell. It is empty if the row is shorter.
    fn value(&self, column: usize) -> &'a [u8] {
        match self.stored {
            Stored::Text { row, .. } => row.value(column),
            Stored::Workbook { cells, .. } => cells.get(column).map_or(b"", String::as_bytes),
        }
    }

    fn is_header(&self) -> bool {
        self.line == self.header.line
    }

    /// Whether it is a title, a comment or a blank line, which get no cells.
    fn is_aside(&self) -> bool {
        let is_bare = || {
            let written = match self.stored {
                Stored::Text { row, .. } => row.written(),
                Stored::Workbook { .. } => self.value(0),
            };
            LineKind::of(written) != LineKind::Text
                && !is_formula_error(self.value(self.header.column))
        };
        self.line < self.header.line || !self.is_header() && self.width() <= 1 && is_bare()
    }

    /// Writes it as it was read, with new `columns` where the header ends. The header gets their
    /// names, and a row below it the cells that `fill` adds.
    pub(crate) fn write(
        &self,
        out: &mut Vec<u8>,
        columns: &[&str],
        fill: impl FnOnce(&mut Cells<'_>),
    ) {
        let width = self.header.width;
        let add_cells = |out: &mut Vec<u8>, delimiter: u8| {
            if self.is_aside() {
                return;
            }
            out.resize(out.len() + width.saturating_sub(self.width()), delimiter);
            let mut cells = Cells { out, delimiter, added: 0 };
            if self.is_header() {
                columns.iter().for_each(|name| cells.add_text(&self.free_name(name)));
            } else {
                fill(&mut cells);
            }
            (cells.added..columns.len()).for_each(|_| cells.add_text(""));
        };
        match self.stored {
            Stored::Text { row, has_mark } => {
                out.extend_from_slice(if has_mark { "\u{feff}".as_bytes() } else { b"" });
                let (written, start) = (row.written(), out.len());
                let mut end = row.place(width - 1).map_or(written.len(), |cell| cell.end);
                // The cells of a row that cannot be trusted stay together.
                if end < written.len()
                    && matches!(self.entry(), Entry::Case(case) if case.text().is_err())
                {
                    end = written.len();
                }
                out.extend_from_slice(&written[..end]);
                // A single column shows no delimiter, and becomes CSV.
                if width == 1 && !row.is_quoted(0) && !self.is_aside() {
                    quote_cell(out, start, b',');
                }
                add_cells(out, if width == 1 { b',' } else { row.delimiter });
                out.extend_from_slice(&written[end..]);
                out.extend_from_slice(row.line_end.as_bytes());
            }
            Stored::Workbook { cells, .. } => {
                let (head, tail) = cells.split_at(width.min(cells.len()));
                Cells::write_row(out, head);
                add_cells(out, b',');
                let mut rest = Cells { out, delimiter: b',', added: 0 };
                tail.iter().for_each(|cell| rest.add_text(cell));
                out.push(b'\n');
            }
        }
    }

    /// `order`, or if the row has that, the first of `order_2`, `order_3`… that it lacks.
    fn free_name(&self, name: &str) -> String {
        let taken: HashSet<_> =
            (0..self.width()).map(|column| name_of(self.value(column)).to_lowercase()).collect();
        let numbered = (2..).map(|number: u64| format!("{name}_{number}"));
        let mut names = std::iter::once(name.into()).chain(numbered);
        names.find(|name| !taken.contains(name)).unwrap_or_default()
    }
}

/// The end of a row, to which cells are added.
#[derive(Debug)]
pub struct Cells<'a> {
    out: &'a mut Vec<u8>,
    delimiter: u8,
    added: usize,
}

impl Cells<'_> {
    /// Writes `cells` as a row of CSV, without a line end.
    pub fn write_row(out: &mut Vec<u8>, cells: &[impl AsRef<str>]) {
        let start = out.len();
        let mut row = Cells { out, delimiter: b',', added: 0 };
        cells.iter().for_each(|cell| row.add_text(cell.as_ref()));
        if !cells.is_empty() {
            out.remove(start);
        }
    }

    /// Adds the cell that `write` writes: with a `'` before it if a spreadsheet would run it as a
    /// formula, and in quotes if it needs them.
    pub fn add(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.added += 1;
        self.out.push(self.delimiter);
        let start = self.out.len();
        write(self.out);
        if let Some(first) = text::first_character(&self.out[start..])
            && "=+-@\t\r\n＝＋－＠".contains(first)
            && self.out.len() > start + first.len_utf8()
            && !str::from_utf8(&self.out[start..]).is_ok_and(|cell| cell.parse::<f64>().is_ok())
        {
            self.out.insert(start, b'\'');
        }
        quote_cell(self.out, start, self.delimiter);
    }

    pub(crate) fn add_text(&mut self, text: &str) {
        self.add(|out| out.extend_from_slice(text.as_bytes()));
    }
}

/// Puts the text from `start` on in quotes, if it holds anything that a reader would act on.
fn quote_cell(out: &mut Vec<u8>, start: usize, delimiter: u8) {
    if out[start..].iter().any(|byte| [delimiter, b'"', b'\n', b'\r'].contains(byte)) {
        let text = out.split_off(start);
        out.resize(start + 1 + 2 * text.len(), b'"');
        let (.., length) = csv_core::quote(&text, &mut out[start + 1..], b'"', b'"', true);
        out.truncate(start + 1 + length);
        out.push(b'"');
    }
}
