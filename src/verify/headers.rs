//! Finds the header row and column of a sheet of commutators.

use super::grammar;
use super::letters::Letters;
use super::stickers::{named, target_for};
use crate::{Cube, Sticker};

/// The target of a row or a column.
#[derive(Clone, Copy, Debug)]
pub(super) enum Header {
    Name(Sticker),
    /// Which kind of piece it means is up to the buffer.
    Letter(char),
}

impl Header {
    /// Reads `UBL`, `UBL (A)`, `A (UBL)` or `A`. Beside a name stands the user's own letter, which
    /// may be of any scheme, and as long as `Sch`.
    fn read(cell: &str, cube: Cube, letters: &Letters) -> Option<Self> {
        let is_letter =
            |word: &str| word.chars().count() <= 3 && word.chars().all(char::is_alphanumeric);
        match grammar::whole(grammar::header, cell)? {
            (first, None) => match first.parse() {
                Ok(letter) => letters.position(letter).map(|_| Self::Letter(letter)),
                Err(_) => named(cube, first).map(Self::Name),
            },
            (first, Some(second)) => match (named(cube, first), named(cube, second)) {
                (Some(sticker), None) if is_letter(second) => Some(Self::Name(sticker)),
                (None, Some(sticker)) if is_letter(first) => Some(Self::Name(sticker)),
                _ => None,
            },
        }
    }

    /// Its sticker, if `other` can go there.
    pub(super) fn target_for(self, other: Sticker, letters: &Letters) -> Option<Sticker> {
        match self {
            Self::Name(sticker) => target_for(other, sticker),
            Self::Letter(letter) => letters.target_for(other, letter),
        }
    }
}

/// The headers of a grid, each with its index in the sheet.
#[derive(Debug)]
pub(super) struct Headers {
    pub rows: Vec<(usize, Header)>,
    pub columns: Vec<(usize, Header)>,
}

impl Headers {
    /// The first grid of the sheet. Its corner is a cell with two headers to its right and two below
    /// it, or failing that one each, and it reaches as far as they go without a gap.
    pub(super) fn find(rows: &[Vec<String>], cube: Cube, letters: &Letters) -> Option<Self> {
        let read =
            |row: usize, column: usize| Header::read(rows.get(row)?.get(column)?, cube, letters);
        let (top, left) = [2, 1].into_iter().find_map(|least| {
            let cells = |top: usize| (0..rows[top].len()).map(move |left| (top, left));
            (0..rows.len()).flat_map(cells).find(|&(top, left)| {
                (1..=least).all(|k| read(top, left + k).is_some() && read(top + k, left).is_some())
            })
        })?;
        Some(Self {
            rows: (top + 1..).map_while(|row| Some((row, read(row, left)?))).collect(),
            columns: (left + 1..).map_while(|column| Some((column, read(top, column)?))).collect(),
        })
    }
}
