//! What a row holds, and whether it can be trusted.

use std::collections::HashSet;

use super::csv::DELIMITERS;
use super::header::{self, Header};
use super::row::Row;
use crate::cases::case::Case;
use crate::cases::error::CaseError;
use crate::notation::Parser;
use crate::text::{self, LineKind, is_formula_error};

/// A row of a table, which can be written back with answers added.
#[derive(Clone, Copy, Debug)]
pub struct TableRow<'a> {
    pub(super) row: &'a Row,
    pub(super) header: &'a Header,
    /// Whether a byte-order mark stood before it.
    pub(crate) has_mark: bool,
}

/// What a row is in its table.
pub(crate) enum Role {
    /// A title, a comment or a blank line, which gets no cells.
    Aside,
    Header,
    Body,
}

impl<'a> TableRow<'a> {
    /// The case in its cell. Titles, the header, comments and empty cells have none.
    pub fn case(&self) -> Option<Case<'a>> {
        let (row, Role::Body) = (self.row, self.role()) else { return None };
        let label = self.header.labels.map(|column| row.value(column).trim_ascii());
        let whole = Case { label, ..Case::new(row.line, row.written()) };
        if let Some(flaw) = self.flaw() {
            return Some(whole.flawed(flaw));
        }
        let text = row.value(self.header.column);
        let start = row.place(self.header.column)?.start;
        let start = start + usize::from(row.is_quoted(self.header.column));
        // Errors point into the row, unless doubled quotes keep the cell from standing there as it is.
        let case = match row.written()[start..].starts_with(text) {
            true => whole.part(start..start + text.len()),
            false => Case { label, ..Case::new(row.line, text) },
        };
        match text::filled_lines(text).take(2).count() {
            _ if is_formula_error(text) => Some(case.flawed(CaseError::FormulaError)),
            0 => None,
            2 if !self.header.allows_several_lines => Some(case.flawed(CaseError::SeveralLines)),
            _ => Some(case),
        }
    }

    pub(crate) fn role(&self) -> Role {
        let Self { row, header, .. } = self;
        let is_bare = || !has_text(row.written()) && !is_formula_error(row.value(header.column));
        match row.line {
            line if line == header.line => Role::Header,
            line if line < header.line || row.width() <= 1 && is_bare() => Role::Aside,
            _ => Role::Body,
        }
    }

    /// Its cells as the names of columns, in small letters.
    pub(crate) fn names(&self) -> HashSet<String> {
        self.row.values().map(|cell| header::name_of(cell).to_lowercase()).collect()
    }

    /// The row as written, cut where the header ends, and how many cells it is short of that.
    pub(crate) fn cut(&self) -> (&'a [u8], usize, &'a [u8]) {
        let (written, width) = (self.row.written(), self.header.width);
        let (head, tail) =
            written.split_at(self.row.place(width - 1).map_or(written.len(), |it| it.end));
        (head, width.saturating_sub(self.row.width()), tail)
    }

    /// Whether it is a single column without quotes. That shows no delimiter, and becomes CSV.
    pub(crate) fn is_bare_cell(&self) -> bool {
        self.header.width == 1 && !self.row.is_quoted(0)
    }

    /// What stands before a cell that is added.
    pub(crate) fn delimiter(&self) -> u8 {
        if self.header.width == 1 { b',' } else { self.row.delimiter }
    }

    pub(crate) fn line_end(&self) -> &'static str {
        self.row.line_end
    }

    /// Why its cells may not be the ones that were meant.
    fn flaw(&self) -> Option<CaseError> {
        let (row, &Header { delimiter, width, column, .. }) = (self.row, self.header);
        // Half of a commutator is a sequence too, and would get a wrong answer.
        let splits_commutators = row.delimiter == b',';
        // A delimiter in an earlier cell puts another in its place.
        let is_after_others = column.max(self.header.labels.unwrap_or(0)) > 0;
        let has_extra_cells = || row.values().skip(width).any(|cell| !cell.trim_ascii().is_empty());
        let fills_row =
            |&other: &u8| count(row.written(), other) + 1 >= width && other != delimiter;
        if self.header.is_exact {
            None
        } else if row.has_open_quote {
            Some(CaseError::OpenQuote)
        } else if self.takes_in_rows() {
            Some(CaseError::StrayQuote)
        } else if (splits_commutators || width == 1 || is_after_others) && has_extra_cells() {
            Some(CaseError::ExtraCells)
        } else if splits_commutators && (column.max(1)..=column + 1).any(|at| self.is_cut_at(at)) {
            Some(CaseError::HalfCommutator)
        } else if row.width() <= column && DELIMITERS.iter().any(fills_row) {
            Some(CaseError::OtherDelimiter)
        } else {
            None
        }
    }

    /// Whether the comma before this cell looks typed as a part of a commutator: moves stand on
    /// both sides, and a space follows it as none does in the header.
    fn is_cut_at(&self, column: usize) -> bool {
        let Self { row, header, .. } = self;
        let both = || row.place(column - 1).zip(row.place(column)).map(|(a, b)| a.start..b.end);
        !header.is_spaced
            && row.value(column).starts_with(b" ")
            && both().is_some_and(|both| are_moves(&row.written()[both]))
    }

    /// Whether a quote has joined several rows in one. It then closes in the middle of a cell, or
    /// the first line is a whole row with moves by itself.
    fn takes_in_rows(&self) -> bool {
        let Self { row, header, .. } = self;
        let Some(end) = memchr::memchr2(b'\n', b'\r', row.written()) else { return false };
        let mut cells =
            (0..row.width()).filter_map(|column| Some(&row.written()[row.place(column)?]));
        let is_broken = |cell: &[u8]| {
            text::line_ends(cell) > 0
                && (!cell.trim_ascii_end().ends_with(b"\"") || count(cell, b'"') % 2 == 1)
        };
        let first_line = &row.written()[..end];
        let alone = first_line.split(|&byte| byte == row.delimiter).nth(header.column);
        cells.any(is_broken)
            || count(first_line, row.delimiter) + 1 == header.width
                && alone.is_some_and(|cell| cell != row.value(header.column) && are_moves(cell))
    }
}

fn count(text: &[u8], byte: u8) -> usize {
    memchr::memchr_iter(byte, text).count()
}

fn has_text(line: &[u8]) -> bool {
    LineKind::of(line) == LineKind::Text
}

fn are_moves(text: &[u8]) -> bool {
    has_text(text) && Parser::default().parse(text).is_ok()
}
