//! A position of the search: for each place of a piece, a label for the piece that is there.
//!
//! Pieces that a stage does not tell apart share a label, so a stage is one position. Edges fill
//! the first half of a register, and corners and centres the second.

use crate::perm::{Block, Halves, LANES, Pair, Twisting, dispatch, level};
use crate::verify::{Stage, pieces};
use crate::{Permutation, PieceKind, Sticker};

/// The label of all pieces that are only to be oriented. Those outside the stage have 0.
const ORIENTED: u8 = 15;

/// Where the pieces of one kind are kept.
struct Kind {
    /// The place of the first in a position.
    place: usize,
    /// The point of its first sticker in a [`pair_of`].
    point: usize,
    count: usize,
    sides: usize,
}

const CORNERS: Kind = Kind { place: Halves::POINTS, point: 0, count: 8, sides: 3 };
const CENTRES: Kind = Kind { place: Halves::POINTS + 8, point: 24, count: 6, sides: 1 };
const EDGES: Kind = Kind { place: 0, point: LANES, count: 12, sides: 2 };

fn kind(sticker: Sticker) -> &'static Kind {
    match sticker.kind() {
        PieceKind::Corner => &CORNERS,
        PieceKind::Edge => &EDGES,
        _ => &CENTRES,
    }
}

/// The point of `sticker` in a [`pair_of`].
pub(super) fn point(sticker: Sticker) -> usize {
    let (kind, place) = (kind(sticker), sticker.place());
    kind.point + usize::from(place.piece) * kind.sides + usize::from(place.side)
}

/// `done`, with the stickers of each piece side by side.
pub(super) fn pair_of(done: &Permutation) -> Pair {
    let mut pair = Pair::IDENTITY;
    for orbit in &done.cube().pieces().orbits {
        let Kind { point, sides, .. } = *kind(orbit.pieces[0][0]);
        let (block, lane) = (&mut pair.0[point / LANES].0, point % LANES);
        for (images, piece) in block[lane..].chunks_mut(sides).zip(&orbit.pieces) {
            let to = done.image(piece[0]).place();
            for (side, image) in (usize::from(to.side)..).zip(images) {
                let side = if side < sides { side } else { side - sides };
                *image = (lane + usize::from(to.piece) * sides + side) as u8;
            }
        }
    }
    pair
}

/// What a [`pair_of`] does to a position.
pub(super) fn twisting(pair: &Pair) -> Twisting {
    let mut twisting = Twisting::default();
    for Kind { place, point, count, sides } in [CORNERS, CENTRES, EDGES] {
        for piece in 0..count {
            let images = &pair.0[point / LANES].0[point % LANES..];
            let to = usize::from(images[piece * sides]) - point % LANES;
            twisting.set(place + piece, place + to / sides, (to % sides) as u8, sides as u8);
        }
    }
    twisting
}

/// The position in which `stage` is solved.
pub(super) fn solved(stage: Stage) -> Halves {
    let mut labels = Block::ZERO;
    for piece in pieces(stage.cube()).filter(|&piece| stage.has(piece)) {
        let number = piece.place().piece;
        labels.0[kind(piece).place + usize::from(number)] =
            if stage.solves(piece) { 1 + number } else { ORIENTED };
    }
    Halves(labels)
}

/// `position` after a [`pair_of`], for a caller that is in no SIMD loop.
pub(super) fn after(position: &Halves, pair: &Pair) -> Halves {
    let twisting = twisting(pair);
    dispatch!(level(), simd => twisting.apply(simd, position))
}
