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
    for piece in pieces(done.cube()) {
        let (kind, from, to) = (kind(piece), point(piece), done.image(piece).place());
        let first = kind.point % LANES + usize::from(to.piece) * kind.sides;
        let sides = (0..kind.sides).cycle().skip(to.side.into()).take(kind.sides);
        for (image, side) in pair.0[from / LANES].0[from % LANES..].iter_mut().zip(sides) {
            *image = (first + side) as u8;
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

/// A hash of `position`. Four centres are enough to show how the cube is held.
#[inline(always)]
pub(super) fn key(position: &Halves) -> u64 {
    let rest = position.word(EDGES.place + 8) | position.word(CENTRES.place) << 32;
    let edges = position.word(EDGES.place).wrapping_mul(0x2545_f491_4f6c_dd1d);
    let corners = position.word(CORNERS.place).wrapping_mul(0xd6e8_feb8_6659_fd93);
    edges
        .wrapping_add(corners.rotate_left(32))
        .wrapping_add(rest.wrapping_mul(0xa076_1d64_78bd_642f))
}
