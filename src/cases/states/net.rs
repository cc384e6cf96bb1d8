//! Follows the rows of a net, to find its first and its last.

use std::cmp::Reverse;

use super::part::Part;
use crate::state::grammar::net::faces_across;
use crate::state::grammar::row::{Row, Unit};

/// A row that may belong to the top of a net, with its indentation.
#[derive(Clone, Copy, Debug)]
pub(super) struct ShortRow {
    pub row: Row,
    pub indent: usize,
}

/// A net, from the first row on that differs from those above it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Net {
    unit: Unit,
    size: usize,
    /// The faces that have begun.
    faces: usize,
    /// The faces and the rows of the latest band.
    across: usize,
    rows: usize,
}

impl Net {
    /// If `next` begins another band below the rows of `top`: the net, and how many of those rows
    /// stand above it, as a title does. One sticker or one row may be missing.
    pub(super) fn under(top: &[ShortRow], next: ShortRow) -> Option<(Self, usize)> {
        let last = top.last()?;
        // Either of the two rows may have the mistake, so each suggests sizes.
        let guesses = [Unit::Symbol, Unit::Word].into_iter().flat_map(|unit| {
            let sizes =
                move |row: Row| [1, 2, 3, 4].map(|faces| faces_across(row.width(unit), faces));
            [next.row, last.row].into_iter().flat_map(sizes).map(move |size| (unit, size))
        });
        let nets = guesses.filter_map(|(unit, size)| Self::guess(top, next, unit, size));
        let (net, titles, _) = nets.min_by_key(|&(net, _, doubts)| (doubts, Reverse(net.size)))?;
        Some((net, titles))
    }

    /// The same for one `size`, with the number of rows and stickers that speak against it.
    fn guess(
        top: &[ShortRow],
        next: ShortRow,
        unit: Unit,
        size: usize,
    ) -> Option<(Self, usize, usize)> {
        if size < 2 || size > top.len() + 1 {
            return None;
        }
        let (last, width) = (top.last()?, next.row.width(unit));
        let across = faces_across(width, size);
        let above = faces_across(last.row.width(unit), size);
        let is_shifted = above > 1 && last.indent.abs_diff(next.indent) >= size;
        if across > 4 || above + across > 6 || above == across && !is_shifted {
            return None;
        }
        let misfit = |short: &ShortRow| short.row.width(unit).abs_diff(above * size);
        let (higher, band) = top.split_at(top.len().saturating_sub(size));
        let lacks_row = band.len() < size;
        let flaws = band.iter().map(misfit).sum::<usize>()
            + width.abs_diff(across * size)
            + usize::from(lacks_row);
        if flaws > 1 || lacks_row && across < 3 {
            return None;
        }
        let rows = band.len() + higher.iter().rev().take_while(|short| misfit(short) == 0).count();
        // Only single faces stand above each other, and never above a band of four.
        let faces_above = if above == 1 && across < 4 { (rows / size).clamp(1, 3) } else { above };
        let net = Self { unit, size, faces: faces_above + across, across, rows: 1 };
        let (titles, has_extra_row) = (top.len() - rows, rows > size && rows % size != 0);
        Some((net, titles, titles + flaws + usize::from(has_extra_row)))
    }

    /// Whether its last band has begun.
    pub(super) fn has_all_faces(&self) -> bool {
        self.faces >= 6
    }

    /// Counts `row` as its next one, if it can be that.
    pub(super) fn add(&mut self, row: Row) -> Part {
        let width = row.width(self.unit);
        let (across, has_room) = (faces_across(width, self.size), self.rows < self.size);
        let fits_band = width.abs_diff(self.across * self.size) <= 1;
        if fits_band && has_room {
            self.rows += 1;
        } else if self.faces + across <= 6 {
            (self.faces, self.across, self.rows) = (self.faces + across, across, 1);
        } else if self.rows <= self.size && (fits_band || has_room && across == self.across) {
            // A row too many, or one with several mistakes.
            self.rows += 1;
        } else {
            return Part::Outside;
        }
        if self.has_all_faces() && self.rows == self.size { Part::Last } else { Part::Inside }
    }
}
