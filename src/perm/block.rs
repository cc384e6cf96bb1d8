//! Permutations as they lie in memory.

/// The points in a block.
pub(crate) const LANES: usize = 32;

/// One byte for each of 32 points. As a permutation, byte `i` is the point that `i` goes to.
///
/// The first 24 points stay among themselves, which the order and power routines rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(32))]
pub(crate) struct Block(pub [u8; LANES]);

impl Block {
    pub(crate) const ZERO: Self = Self([0; LANES]);

    pub(crate) const IDENTITY: Self = {
        let mut block = Self::ZERO;
        let mut lane = 0;
        while lane < LANES {
            block.0[lane] = lane as u8;
            lane += 1;
        }
        block
    };

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = Self::ZERO;
        for (from, &to) in self.0.iter().enumerate() {
            inverse.0[usize::from(to) % LANES] = from as u8;
        }
        inverse
    }
}

/// Two blocks: a cache line, and the unit that is kept in registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(64))]
pub(crate) struct Pair(pub [Block; 2]);

impl Pair {
    pub(crate) const IDENTITY: Self = Self([Block::IDENTITY; 2]);

    pub(crate) fn inverse(&self) -> Self {
        Self([self.0[0].inverse(), self.0[1].inverse()])
    }
}
