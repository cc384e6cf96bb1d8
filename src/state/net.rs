//! Tells an unfolded cross by the lengths of its rows.

use super::{StateError, StateErrorKind as Kind};
use crate::text::Span;

/// A line with stickers.
pub(super) struct Row {
    pub stickers: usize,
    pub line: Span,
}

/// Whether the rows are an unfolded cross. Rows that are only roughly one are an error.
pub(super) fn is_net(rows: &[Row]) -> Result<bool, StateError> {
    let Some(first) = rows.first().filter(|_| rows.len() > 2) else { return Ok(false) };
    let mut wide: Vec<_> = rows.iter().map(|row| row.stickers).collect();
    wide.retain(|&stickers| stickers > 2 * first.stickers.max(2));
    wide.sort_unstable();
    let Some(median) = wide.get(wide.len() / 2) else { return Ok(false) };
    let size = (median + 2) / 4;
    if rows.len() != 3 * size {
        let kind = Kind::NetHeight { size, found: rows.len() };
        return Err(StateError { kind, span: first.line.clone() });
    }
    for (index, row) in rows.iter().enumerate() {
        let expected = if index / size == 1 { 4 * size } else { size };
        if row.stickers != expected {
            let kind = Kind::NetRow { expected, found: row.stickers };
            return Err(StateError { kind, span: row.line.clone() });
        }
    }
    Ok(true)
}
