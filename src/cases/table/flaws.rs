//! Rows of text whose cells may not be the ones that were meant.

use super::csv::{DELIMITERS, Row};
use super::header::Header;
use crate::cases::error::CaseError;
use crate::notation::Parser;
use crate::text::{self, LineKind};

impl Header {
    /// Why the cells of `row` may not be the ones that were meant.
    pub(super) fn flaw(&self, row: &Row) -> Option<CaseError> {
        let &Self { delimiter, width, column, .. } = self;
        // Half of a commutator is a sequence too, and would get a wrong answer.
        let splits_commutators = row.delimiter == b',';
        // A delimiter in an earlier cell puts another in its place.
        let is_after_others = column.max(self.labels.unwrap_or(0)) > 0;
        let has_extra_cells = || row.values().skip(width).any(|cell| !cell.trim_ascii().is_empty());
        let fills_row =
            |&other: &u8| count(row.written(), other) + 1 >= width && other != delimiter;
        if row.has_open_quote {
            Some(CaseError::OpenQuote)
        } else if self.takes_in_rows(row) {
            Some(CaseError::StrayQuote)
        } else if (splits_commutators || width == 1 || is_after_others) && has_extra_cells() {
            Some(CaseError::ExtraCells)
        } else if splits_commutators
            && (column.max(1)..=column + 1).any(|at| self.is_cut_at(row, at))
        {
            Some(CaseError::HalfCommutator)
        } else if row.width() <= column && DELIMITERS.iter().any(fills_row) {
            Some(CaseError::OtherDelimiter)
        } else {
            None
        }
    }

    /// Whether the comma before this cell looks typed as a part of a commutator: moves stand on
    /// both sides, and a space follows it as none does in the header.
    fn is_cut_at(&self, row: &Row, column: usize) -> bool {
        let both = || row.place(column - 1).zip(row.place(column)).map(|(a, b)| a.start..b.end);
        !self.is_spaced
            && row.value(column).starts_with(b" ")
            && both().is_some_and(|both| are_moves(&row.written()[both]))
    }

    /// Whether a quote has joined several rows in one. It then closes in the middle of a cell, or
    /// the first line is a whole row with moves by itself.
    fn takes_in_rows(&self, row: &Row) -> bool {
        let Some(end) = memchr::memchr2(b'\n', b'\r', row.written()) else { return false };
        let mut cells =
            (0..row.width()).filter_map(|column| Some(&row.written()[row.place(column)?]));
        let is_broken = |cell: &[u8]| {
            text::line_ends(cell) > 0
                && (!cell.trim_ascii_end().ends_with(b"\"") || count(cell, b'"') % 2 == 1)
        };
        let first_line = &row.written()[..end];
        let alone = first_line.split(|&byte| byte == row.delimiter).nth(self.column);
        cells.any(is_broken)
            || count(first_line, row.delimiter) + 1 == self.width
                && alone.is_some_and(|cell| cell != row.value(self.column) && are_moves(cell))
    }
}

fn count(text: &[u8], byte: u8) -> usize {
    memchr::memchr_iter(byte, text).count()
}

fn are_moves(text: &[u8]) -> bool {
    LineKind::of(text) == LineKind::Text && Parser::default().parse(text).is_ok()
}
