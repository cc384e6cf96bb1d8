//! Where the lengths of the lines allow two readings, the colours tell which was meant.

use super::shape::Row;
use super::{POSITIONS, PocketCase, STICKERS, UNKNOWN, colour_of, state_of_net};
use crate::Layout;
use crate::state::Colours;

/// Whether the first `count` rows, which seem to be a case of the wrong length, are rather the
/// start of freely wrapped text: a real cube starts there, and none stands on the next line.
pub(super) fn is_wrapped(rows: &[Row], count: usize) -> bool {
    let is_next_a_case = rows[count].stickers == STICKERS && starts_with_cube(&rows[count..]);
    starts_with_cube(rows) && !is_next_a_case
}

pub(super) fn starts_with_cube(rows: &[Row]) -> bool {
    let listed: Colours =
        rows.iter().flat_map(Row::symbols).map(colour_of).take(STICKERS).collect();
    listed.len() == STICKERS && is_cube(&listed)
}

/// Whether 24 stickers show eight real corners, which few do by chance.
fn is_cube(listed: &[u8]) -> bool {
    !listed.contains(&UNKNOWN) && state_of_net(listed).fits(Layout::Urfdlb)
}

/// The 24 stickers of a net, if `listed` has another number only because a row has slipped to or
/// from the case `before`: that case is then no real cube, and the last 24 stickers are.
pub(super) fn mend_slip(before: &PocketCase, listed: &[u8]) -> Option<Colours> {
    let before = before.state.as_ref().ok().filter(|before| !before.fits(Layout::Urfdlb))?;
    let mut both = before.colours.clone();
    POSITIONS.iter().zip(&before.colours).for_each(|(&position, &colour)| both[position] = colour);
    both.extend_from_slice(listed);
    let mended = &both[both.len() - STICKERS..];
    let is_whole_row = listed.len().abs_diff(STICKERS) == 2;
    (is_whole_row && is_cube(mended)).then(|| mended.into())
}
