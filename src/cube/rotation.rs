//! Rotations of the whole cube.

use std::sync::LazyLock;

use super::geometry::{CORE, Geometry, spins};
use crate::perm::{Pair, Vector, dispatch, level};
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
    pub(crate) fn of_core(row: &[Pair]) -> Self {
        let core = &row[0].0[0].0[CORE];
        let key = Self::key(|face| usize::from(core[face as usize]) - CORE.start);
        Self::table()[key].expect("the core is rigid")
    }

    pub(crate) fn steps(self) -> impl DoubleEndedIterator<Item = (Axis, u8)> {
        self.0.into_iter().filter(|&(_, quarters)| quarters != 0)
    }

    pub(crate) fn image(self, face: Face) -> Face {
        let lane = self.steps().fold(4 * face as usize, |lane, (axis, quarters)| {
            usize::from(spins()[axis as usize][usize::from(quarters)].0[lane])
        });
        Face::ALL[lane / 4]
    }
}

impl Geometry {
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
