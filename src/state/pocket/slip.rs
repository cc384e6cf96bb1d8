//! Tells from the colours that a row has slipped from one net into its neighbour.
//!
//! Five narrow rows between two bands look the same whichever net is short of one.

use super::{POSITIONS, PocketCase, STICKERS};
use crate::state::Colours;

/// The 24 stickers of a net, if `listed` has another number only because the case `before` ended
/// in the wrong place: that case then has its colours uneven, and the last 24 stickers do not.
pub(super) fn mend(before: &PocketCase, listed: &[u8]) -> Option<Colours> {
    let before = &before.state.as_ref().ok()?.colours;
    let mut both = Colours::from_slice(before);
    POSITIONS.iter().zip(before).for_each(|(&position, &colour)| both[position] = colour);
    both.extend_from_slice(listed);
    let mended = &both[both.len() - STICKERS..];
    let is_whole_row = listed.len().abs_diff(STICKERS) == 2;
    (is_whole_row && !is_even(before) && is_even(mended)).then(|| mended.into())
}

fn is_even(colours: &[u8]) -> bool {
    (0..6).all(|colour| colours.iter().filter(|&&shown| shown == colour).count() == 4)
}
