//! Stickers as the targets of cycles.

use std::collections::HashMap;

use crate::cube::PerSize;
use crate::{Cube, PieceKind, Sticker};

/// The sticker that [`Cube::sticker`] finds, but from a table, as every cell of a sheet may be
/// tried. Fixed centres are left out: no cycle has them, and their names are letters too.
pub(super) fn named(cube: Cube, name: &str) -> Option<Sticker> {
    static NAMES: PerSize<HashMap<String, Sticker, foldhash::fast::FixedState>> = PerSize::new();
    let names = NAMES.get(cube, |cube| {
        let movable = cube.stickers().filter(|&sticker| kind(sticker) != PieceKind::Centre);
        let spellings = movable.flat_map(|sticker| {
            let mut layers: Vec<_> = sticker.name().split_inclusive(char::is_alphabetic).collect();
            layers[1..].reverse();
            [(sticker.name().into(), sticker), (layers.concat(), sticker)]
        });
        spellings.collect()
    });
    names.get(name).or_else(|| names.get(&name.to_ascii_uppercase())).copied()
}

pub(super) fn kind(sticker: Sticker) -> PieceKind {
    let pieces = sticker.cube().pieces();
    pieces.orbits[usize::from(pieces.seats[sticker.index()].orbit)].kind
}

/// The stickers of the piece that has `sticker`, in their fixed order, and its place among them.
pub(super) fn piece(sticker: Sticker) -> (&'static [Sticker], usize) {
    let pieces = sticker.cube().pieces();
    let seat = pieces.seats[sticker.index()];
    let orbit = &pieces.orbits[usize::from(seat.orbit)];
    (&orbit.pieces[usize::from(seat.piece)][..orbit.kind.stickers()], seat.side.into())
}

pub(super) fn same_piece(a: Sticker, b: Sticker) -> bool {
    piece(a).0[0] == piece(b).0[0]
}

/// `sticker`, if `other` can go there. A wing cannot flip, so either of its names means the piece,
/// and the result is the side that `other` would land on.
pub(super) fn target_for(other: Sticker, sticker: Sticker) -> Option<Sticker> {
    let orbit = |sticker: Sticker| sticker.cube().pieces().seats[sticker.index()].orbit;
    (orbit(other) == orbit(sticker)).then(|| match kind(sticker) {
        PieceKind::Wing => piece(sticker).0[piece(other).1],
        _ => sticker,
    })
}

/// One sticker of each orbit of pieces but the fixed centres, in the order of their kinds.
pub(super) fn one_of_each_orbit(cube: Cube) -> impl Iterator<Item = Sticker> {
    let movable = cube.pieces().orbits.iter().filter(|orbit| orbit.kind != PieceKind::Centre);
    movable.map(|orbit| orbit.pieces[0][0])
}
