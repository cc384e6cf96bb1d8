//! Rotations of the whole cube.

use std::sync::LazyLock;

use super::PieceKind;
use super::geometry::{CORE, Geometry, ORBIT, spins};
use crate::perm::{Block, Pair, Vector, dispatch, level};
use crate::{Axis, Face};

/// One of the 24 ways to hold a cube, as two steps of an axis and its quarter turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rotation([(Axis, u8); 2]);

impl Rotation {
    /// All 24, each in the fewest steps, and at the index that [`Self::key`] gives it.
    fn table() -> &'static [Option<Self>; 36] {
        static TABLE: LazyLock<[Option<Rotation>; 36]> = LazyLock::new(|| {
            let turns = Axis::ALL.into_iter().flat_map(|axis| [(axis, 1), (axis, 3), (axis, 2)]);
            let steps = [(Axis::X, 0)].into_iter().chain(turns);
            let mut table = [None; 36];
            for first in steps.clone() {
                for second in steps.clone() {
                    let rotation = Rotation([first, second]);
                    let key = Rotation::key(|face| rotation.image(face) as usize);
                    table[key].get_or_insert(rotation);
                }
            }
            table
        });
        &TABLE
    }

    /// Where two neighbouring faces go settles a rotation.
    fn key(image: impl Fn(Face) -> usize) -> usize {
        6 * image(Face::U) + image(Face::F)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Self::table().iter().flatten().copied()
    }

    /// How `row` turns the core.
    fn of_core(row: &[Pair]) -> Self {
        let core = &row[0].0[0].0[CORE];
        let key = Self::key(|face| usize::from(core[face as usize]) - CORE.start);
        Self::table()[key].expect("the core is rigid")
    }

    pub(crate) fn steps(self) -> impl DoubleEndedIterator<Item = (Axis, u8)> {
        self.0.into_iter().filter(|&(_, quarters)| quarters != 0)
    }

    pub(crate) fn image(self, face: Face) -> Face {
        Face::ALL[self.image_of_lane(4 * face as usize) / 4]
    }

    fn image_of_lane(self, lane: usize) -> usize {
        self.steps().fold(lane, |lane, (axis, quarters)| {
            usize::from(spins()[axis as usize][usize::from(quarters)].0[lane])
        })
    }

    /// Each rotation, and what it does to the stickers of any block.
    fn with_lanes() -> &'static [(Self, [u8; ORBIT])] {
        static LANES: LazyLock<Vec<(Rotation, [u8; ORBIT])>> = LazyLock::new(|| {
            let lanes = |it: Rotation| std::array::from_fn(|lane| it.image_of_lane(lane) as u8);
            Rotation::all().map(|rotation| (rotation, lanes(rotation))).collect()
        });
        &LANES
    }
}

impl Geometry {
    /// The rotation that `row` leaves over: that of the core. No sticker shows the core of an even
    /// cube, so there a rotation wins that more than half of the corners and wings have made.
    #[inline]
    pub(crate) fn leftover_rotation(&self, row: &[Pair]) -> Rotation {
        let of_pieces = if self.cube.is_odd() { None } else { self.rotation_of_most_pieces(row) };
        of_pieces.unwrap_or_else(|| Rotation::of_core(row))
    }

    fn rotation_of_most_pieces(&self, row: &[Pair]) -> Option<Rotation> {
        // In sixths of a piece, as a corner has three stickers and a wing has two.
        let (mut votes, mut all) = ([0; ORBIT], 0);
        for (stickers, Block(done)) in self.orbits.iter().zip(row.iter().flat_map(|pair| &pair.0)) {
            let kind = stickers[0].kind();
            if kind <= PieceKind::Wing {
                let weight = 6 / kind.stickers();
                all += weight * ORBIT;
                for (votes, (_, lanes)) in votes.iter_mut().zip(Rotation::with_lanes()) {
                    *votes += weight * lanes.iter().zip(done).filter(|(a, b)| a == b).count();
                }
            }
        }
        Some(Rotation::with_lanes()[votes.iter().position(|votes| 2 * votes > all)?].0)
    }

    /// Ends `row` with the inverse of `rotation`.
    pub(crate) fn undo(&self, rotation: Rotation, row: &mut [Pair]) {
        for (axis, quarters) in rotation.steps().rev() {
            let back = self.whole_turn(axis, 4 - quarters);
            dispatch!(level(), simd => for (index, pair) in row.iter_mut().enumerate() {
                *pair = Vector::load(simd, pair).then(self.turn(simd, index, &back)).store();
            });
        }
    }
}
