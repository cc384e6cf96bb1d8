//! The 3×3×3 as a permutation of the stickers of its corners and edges, with its turns and
//! symmetries. This is the only file of the solver that reads the cube model.

use std::array;

use crate::perm::{Halves, Pair, row};
use crate::search::face_turns::{FaceTurn, TURNS, TurnSet, permutations_of};
use crate::state::PlacedPiece;
use crate::{Axis, Cube, Face, Sticker};

/// The symmetries that keep the axis from U to D: 8 rotations and 8 reflections.
pub(super) const SYMMETRIES: usize = 16;

/// The first edge of the E slice, which lies between U and D. The edges of U and D come before it.
pub(super) const FIRST_SLICE_EDGE: u8 = 8;

/// For corners and for edges: the sides of a piece, and the lanes from one side to the next.
const KINDS: [(u8, u8); 2] = [(3, 8), (2, 16)];

/// For each place of a sticker, the sticker that is there: corners in one block, edges in the other.
///
/// Side 0 of a piece is its U or D sticker, or else its F or B sticker.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Stickers(Pair);

impl Stickers {
    pub(super) const SOLVED: Self = Self(Pair::IDENTITY);

    /// The cube with these pieces in its first places, and the other places solved.
    pub(super) fn new(corners: &[PlacedPiece], edges: &[PlacedPiece]) -> Self {
        let mut cube = Self::SOLVED;
        for ((block, (sides, step)), pieces) in cube.0.0.iter_mut().zip(KINDS).zip([corners, edges])
        {
            for (place, PlacedPiece { piece, twist }) in (0..).zip(pieces) {
                for side in 0..sides {
                    block.0[usize::from((side + twist) % sides * step + place)] =
                        side * step + piece;
                }
            }
        }
        cube
    }

    /// The cube after it has been through `next`.
    #[inline]
    pub(super) fn then(&self, next: &Self) -> Self {
        Self(row::product(&next.0, &self.0))
    }

    pub(super) fn inverse(&self) -> Self {
        Self(self.0.inverse())
    }

    /// For each corner place, the twist that would bring side 0 of its piece to U or D.
    #[inline]
    pub(super) fn untwists(&self) -> [u8; 8] {
        array::from_fn(|place| self.0.0[0].0[place] / 8)
    }

    /// One bit for each place that has a flipped edge.
    #[inline]
    pub(super) fn flipped_edges(&self) -> u16 {
        (0..12).map(|place| u16::from(self.0.0[1].0[place] / 16 % 2) << place).sum()
    }

    /// One bit for each place that has an edge of the E slice.
    #[inline]
    pub(super) fn slice_edges(&self) -> u16 {
        (0..12).map(|place| u16::from(self.0.0[1].0[place] % 16 / FIRST_SLICE_EDGE) << place).sum()
    }

    /// The edge and the corner in each place, whichever way they are turned.
    #[inline]
    pub(super) fn arrangement(&self) -> Halves {
        let edges: [u8; 12] = array::from_fn(|place| self.0.0[1].0[place] % 16);
        let corners: [u8; 8] = array::from_fn(|place| self.0.0[0].0[place] % 8);
        Halves::new(&edges, &corners)
    }
}

/// A rotation or a reflection of the whole cube.
#[derive(Clone, Copy)]
pub(super) struct Symmetry {
    /// For each face of a cube that is [seen](Self::see) so, the face that it really is.
    pub faces: [Face; 6],
    pub forth: Stickers,
    pub back: Stickers,
}

impl Symmetry {
    /// `cube` as it looks through this symmetry: a conjugate, which needs as many turns.
    #[inline]
    pub(super) fn see(&self, cube: &Stickers) -> Stickers {
        self.back.then(cube).then(&self.forth)
    }

    /// The face as which `real` is seen.
    pub(super) fn see_face(&self, real: Face) -> Face {
        let seen = Face::ALL.into_iter().find(|&seen| self.faces[seen as usize] == real);
        seen.expect("faces go to faces")
    }

    /// The cube that looks like `seen`.
    pub(super) fn see_backwards(&self, seen: &Stickers) -> Stickers {
        self.forth.then(seen).then(&self.back)
    }
}

/// What the solver needs to know of the cube's shape.
pub(super) struct Shape {
    pub turns: [Stickers; TURNS],
    pub symmetries: [Symmetry; SYMMETRIES],
    /// The rotations that put each axis in the place of that from U to D.
    pub axes: [Symmetry; 3],
    /// The solver's number for each edge of the cube model.
    edge_numbers: [u8; 12],
}

/// A sticker of the cube model, and where [`Stickers`] has it.
struct StickerLane {
    sticker: Sticker,
    /// One bit for each face that its piece touches.
    piece_faces: u8,
    block: usize,
    lane: u8,
}

impl Shape {
    pub(super) fn new() -> Self {
        let orbits = &Cube::STANDARD.pieces().orbits;
        let mut unused = [0, FIRST_SLICE_EDGE];
        let edge_numbers: [u8; 12] = array::from_fn(|edge| {
            let is_slice_edge = orbits[1].pieces[edge][0].face().axis() != Axis::Y;
            unused[usize::from(is_slice_edge)] += 1;
            unused[usize::from(is_slice_edge)] - 1
        });
        let mut lanes = Vec::new();
        for (block, (sides, step)) in KINDS.into_iter().enumerate() {
            for (index, piece) in orbits[block].pieces.iter().enumerate() {
                let number = [index as u8, edge_numbers[index]][block];
                let piece_faces =
                    piece.iter().fold(0, |faces, side| faces | 1 << side.face() as u8);
                lanes.extend((0..sides).zip(piece).map(|(side, &sticker)| StickerLane {
                    sticker,
                    piece_faces,
                    block,
                    lane: side * step + number,
                }));
            }
        }

        let lists = TurnSet::ALL.map(|turn| [turn]);
        let turns: Vec<_> = permutations_of(Cube::STANDARD, lists).collect();
        let turns = array::from_fn(|turn| {
            let image = |from: &StickerLane| turns[turn].image(from.sticker);
            matching(&lanes, image, |to| to.sticker).inverse()
        });
        let symmetries = array::from_fn(|index| {
            let either = |face: Face, bit: usize| [face, face.opposite()][index >> bit & 1];
            let [right, front] = [[Face::R, Face::F], [Face::F, Face::R]][index / 8];
            symmetry(&lanes, [either(Face::U, 0), either(right, 1), either(front, 2)])
        });
        let axes = array::from_fn(|first| {
            symmetry(&lanes, array::from_fn(|face| Face::ALL[(first + face) % 3]))
        });
        Self { turns, symmetries, axes, edge_numbers }
    }

    /// The turns that `symmetry` does not show as one that comes earlier in their order.
    pub(super) fn turns_not_seen_earlier(&self, symmetry: &Symmetry) -> TurnSet {
        let is_seen_earlier = |turn: &FaceTurn| {
            self.turns[..turn.index()].contains(&symmetry.see(&self.turns[turn.index()]))
        };
        TurnSet::ALL.filter(is_seen_earlier).fold(TurnSet::ALL, TurnSet::without)
    }

    /// The cube that has these pieces, as the cube model numbers them.
    pub(super) fn stickers(&self, corners: [PlacedPiece; 8], edges: [PlacedPiece; 12]) -> Stickers {
        let mut renumbered = edges;
        for (place, PlacedPiece { piece, twist }) in self.edge_numbers.into_iter().zip(edges) {
            let piece = self.edge_numbers[usize::from(piece)];
            renumbered[usize::from(place)] = PlacedPiece { piece, twist };
        }
        Stickers::new(&corners, &renumbered)
    }
}

/// The symmetry that takes U, R and F to these faces.
fn symmetry(lanes: &[StickerLane], [up, right, front]: [Face; 3]) -> Symmetry {
    let faces = [up, right, front, up.opposite(), right.opposite(), front.opposite()];
    let image = |from: &StickerLane| {
        let touched = (0..6).filter(|face| from.piece_faces >> face & 1 == 1);
        (faces[from.sticker.face() as usize], touched.map(|face| 1 << faces[face] as u8).sum())
    };
    let forth = matching(lanes, image, |to| (to.sticker.face(), to.piece_faces));
    Symmetry { faces, forth, back: forth.inverse() }
}

/// The permutation that has, for each of `lanes`, the one whose `name` is its `image`.
fn matching<T: PartialEq>(
    lanes: &[StickerLane],
    image: impl Fn(&StickerLane) -> T,
    name: impl Fn(&StickerLane) -> T,
) -> Stickers {
    let mut permutation = Stickers::SOLVED;
    for from in lanes {
        let image = image(from);
        let to = lanes.iter().find(|to| name(to) == image).expect("stickers go to stickers");
        permutation.0.0[from.block].0[usize::from(from.lane)] = to.lane;
    }
    permutation
}
