//! The rule for a picture of the unfolded cube.

use nom::Parser;
use nom::multi::many_m_n;

use super::row::{Row, filled_row};
use super::token::Parsed;
use crate::limits;

/// More rows than any net has.
pub(crate) const MOST_ROWS: usize = 5 * limits::CUBE_SIZE as usize + 1;

/// `net = filled_row filled_row filled_row { filled_row } ;`
///
/// Each row comes with its text.
pub(crate) fn net(input: &[u8]) -> Parsed<'_, Vec<(&[u8], Row)>> {
    many_m_n(3, MOST_ROWS, filled_row).parse(input)
}

/// The faces that a row of so many stickers crosses. It may be a sticker short or long.
pub(crate) fn faces_across(stickers: usize, size: usize) -> usize {
    ((stickers + size / 2) / size).max(1)
}
