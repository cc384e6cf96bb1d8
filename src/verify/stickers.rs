//! Stickers as the targets of cycles.

use crate::{Cube, PieceKind, Sticker};

/// The sticker with this name, unless it is a fixed centre: no cycle has those, and their names
/// are letters too.
pub(super) fn named(cube: Cube, name: &str) -> Option<Sticker> {
    cube.sticker(name).filter(|sticker| sticker.kind() != PieceKind::Centre)
}

pub(super) fn same_piece(a: Sticker, b: Sticker) -> bool {
    a.piece()[0] == b.piece()[0]
}

/// `sticker`, if `other` can go there. A wing cannot flip, so either of its names means the piece,
/// and the result is the side that `other` would land on.
pub(super) fn target_for(other: Sticker, sticker: Sticker) -> Option<Sticker> {
    (other.place().orbit == sticker.place().orbit).then(|| match sticker.kind() {
        PieceKind::Wing => sticker.piece()[usize::from(other.place().side)],
        _ => sticker,
    })
}

/// One sticker of each orbit of pieces but the fixed centres, in the order of their kinds.
pub(super) fn one_of_each_orbit(cube: Cube) -> impl Iterator<Item = Sticker> {
    let movable = cube.pieces().orbits.iter().filter(|orbit| orbit.kind != PieceKind::Centre);
    movable.map(|orbit| orbit.pieces[0][0])
}
