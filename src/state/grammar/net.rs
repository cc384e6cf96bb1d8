//! The rule for an unfolded cross.

use nom::Parser;
use nom::combinator::{peek, verify};
use nom::multi::many_m_n;

use super::row::{Row, Unit, filled_row};
use super::token::Parsed;
use crate::limits;
use crate::state::error::{StateError, StateErrorKind as Kind};

/// More rows than any part of a net has.
pub(crate) const MOST_ROWS: usize = 2 * limits::CUBE_SIZE as usize;

/// Rows, each with its text.
type Rows<'a> = Vec<(&'a [u8], Row)>;

/// Whether a row of this width belongs to the band of L F R B, under a first row of width `top`.
pub(crate) fn is_wide(width: usize, top: usize) -> bool {
    width > 2 * top.max(2)
}

/// The width of a face, from that of the band, which may be a sticker short or long.
pub(crate) fn face_width(band: usize) -> usize {
    (band + 2) / 4
}

/// `net = filled_row { filled_row } ;`
///
/// It starts with short rows, and a wide one follows them.
fn net(input: &[u8], unit: Unit) -> Parsed<'_, (Rows<'_>, Rows<'_>)> {
    let (input, (_, first)) = peek(filled_row).parse(input)?;
    let is_wide = |(_, row): &(_, Row)| is_wide(row.width(unit), first.width(unit));
    let short_row = verify(filled_row, |row| !is_wide(row));
    let wide_row = verify(filled_row, is_wide);
    let (top, rest) = (many_m_n(1, MOST_ROWS, short_row), many_m_n(1, 2 * MOST_ROWS, filled_row));
    (top, peek(wide_row), rest).map(|(top, _, rest)| (top, rest)).parse(input)
}

/// Whether `text` is an unfolded cross: N rows of N stickers, N of 4·N, and N of N.
/// Rows that are only roughly so are an error.
pub(crate) fn is_net(text: &[u8], unit: Unit) -> Result<bool, StateError> {
    let rows = match net(text, unit) {
        Ok((_, (top, rest))) if top.len() + rest.len() > 2 => [top, rest].concat(),
        _ => return Ok(false),
    };
    let mut wide: Vec<_> = rows.iter().map(|(_, row)| row.width(unit)).collect();
    wide.retain(|&width| is_wide(width, rows[0].1.width(unit)));
    wide.sort_unstable();
    let size = face_width(wide[wide.len() / 2]);
    if rows.len() != 3 * size {
        let kind = Kind::NetHeight { size, found: rows.len() };
        return Err(StateError::on_line(kind, text, rows[0].0));
    }
    for (index, &(line, row)) in rows.iter().enumerate() {
        let (expected, found) = (if index / size == 1 { 4 * size } else { size }, row.width(unit));
        if found != expected {
            return Err(StateError::on_line(Kind::NetRow { expected, found }, text, line));
        }
    }
    Ok(true)
}
