//! The meanings of "order".

use super::Geometry;
use super::geometry::{CORE, ORBIT};
use crate::perm::{Pair, row};

/// What counts as being back at the start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Until {
    /// Every sticker is back in its own place.
    #[default]
    Restored,
    /// Every face is one colour, however the cube is held.
    Solved,
    /// Restored, and no fixed centre is turned.
    Supercube,
}

impl Geometry {
    /// The pairs that [`Self::order`] reads.
    #[inline]
    pub(crate) fn pairs_for(&self, until: Until) -> usize {
        match until {
            Until::Restored | Until::Solved => self.sticker_pairs(),
            Until::Supercube => self.all_pairs(),
        }
    }

    /// The order of a row whose hidden core has been forgotten.
    #[inline]
    pub(crate) fn order(&self, row: &[Pair], until: Until) -> u64 {
        let row = &row[..self.pairs_for(until)];
        let restored = row::order(row);
        if until != Until::Solved {
            return restored.value();
        }
        // The permutations that look solved form a group, so the exponents that give one are the
        // multiples of the least: strip prime factors for as long as the power looks solved.
        let (mut order, mut needed) = (restored.value(), 0);
        for prime in restored.primes() {
            if prime != needed && self.power_looks_solved(row, order / prime) {
                order /= prime;
            } else {
                needed = prime;
            }
        }
        order
    }

    fn power_looks_solved(&self, row: &[Pair], exponent: u64) -> bool {
        let mut blocks = row.iter().flat_map(|pair| row::power(pair, exponent).0);
        let corners = blocks.next().expect("every cube has corners").0;
        let faces: [u8; ORBIT] = std::array::from_fn(|lane| corners[lane / 4 * 4] / 4);
        let follows = |lanes: &[u8]| lanes.iter().zip(faces).all(|(lane, face)| lane / 4 == face);
        let centres_follow = || {
            let mut centres = corners[CORE].iter().zip(faces.iter().step_by(4));
            centres.all(|(lane, &face)| lane - CORE.start as u8 == face)
        };
        follows(&corners)
            && (!self.cube.is_odd() || centres_follow())
            && blocks.take(self.orbits.len() - 1).all(|block| follows(&block.0))
    }
}
