//! A pair of blocks in registers.
//!
//! Everything here is inlined into the loop that [`dispatch!`] compiles once for each instruction
//! set. A function or closure in between that is not inlined loses those instructions.

use fearless_simd::{Level, mask8x32, prelude::*, u8x32, u64x4};
pub(crate) use fearless_simd::{Simd, dispatch};

use super::order::LONGEST_CYCLE;
use super::{Block, LANES, Pair, PrimePowers};

/// The low and the high byte of [`PrimePowers`], for each cycle length.
const FACTORS: [Block; 2] = {
    let mut factors = [Block::ZERO; 2];
    let mut length = 1;
    while length <= LONGEST_CYCLE as usize {
        [factors[0].0[length], factors[1].0[length]] =
            PrimePowers::of(length as u64).0.to_le_bytes();
        length += 1;
    }
    factors
};

/// The best instruction set of this CPU, which is detected once.
#[inline]
pub(crate) fn level() -> Level {
    #[cfg(test)]
    if let Some(level) = super::tests::FORCED_LEVEL.get() {
        return level;
    }
    Level::new()
}

/// A [`Pair`] that has been loaded.
#[derive(Clone, Copy)]
pub(crate) struct Vector<S: Simd>(u8x32<S>, u8x32<S>);

#[inline(always)]
fn load<S: Simd>(simd: S, block: &Block) -> u8x32<S> {
    u8x32::load_array_ref(simd, &block.0)
}

impl<S: Simd> Vector<S> {
    #[inline(always)]
    pub(crate) fn load(simd: S, pair: &Pair) -> Self {
        Self(load(simd, &pair.0[0]), load(simd, &pair.0[1]))
    }

    #[inline(always)]
    pub(crate) fn identity(simd: S) -> Self {
        Self::load(simd, &Pair::IDENTITY)
    }

    /// Acts as `motion` on the points whose key lies strictly between the bounds; fixes the rest.
    #[inline(always)]
    pub(crate) fn restricted(simd: S, motion: &Block, keys: &Pair, above: u8, below: u8) -> Self {
        let (motion, still) = (load(simd, motion), load(simd, &Block::IDENTITY));
        let Self(first, second) = Self::load(simd, keys);
        Self(
            (first.simd_gt(above) & first.simd_lt(below)).select(motion, still),
            (second.simd_gt(above) & second.simd_lt(below)).select(motion, still),
        )
    }

    #[inline(always)]
    pub(crate) fn store(self) -> Pair {
        Pair([Block(self.0.to_array()), Block(self.1.to_array())])
    }

    /// First `self`, then `next`.
    #[inline(always)]
    pub(crate) fn then(self, next: Self) -> Self {
        Self(next.0.swizzle_dyn(self.0), next.1.swizzle_dyn(self.1))
    }

    /// Square and multiply. It selects rather than branches, as the bits of a count are random.
    #[inline(always)]
    pub(crate) fn pow(self, mut exponent: u64) -> Self {
        let simd = self.0.simd;
        let (mut square, mut power) = (self, Self::identity(simd));
        while exponent != 0 {
            let odd = mask8x32::splat(simd, exponent & 1 == 1);
            let product = power.then(square);
            power = Self(odd.select(product.0, power.0), odd.select(product.1, power.1));
            square = square.then(square);
            exponent >>= 1;
        }
        power
    }

    /// One bit for each point that moves, the first block's in the low half.
    #[inline(always)]
    pub(crate) fn moved(self) -> u64 {
        let still = load(self.0.simd, &Block::IDENTITY);
        !(self.0.simd_eq(still).to_bitmask() | self.1.simd_eq(still).to_bitmask() << LANES)
    }

    /// The least common multiple of the cycle lengths.
    #[inline(always)]
    pub(crate) fn order(self) -> PrimePowers {
        let simd = self.0.simd;
        let (first, second) = (cycle_lengths(self.0), cycle_lengths(self.1));
        let (low, high) = (load(simd, &FACTORS[0]), load(simd, &FACTORS[1]));
        PrimePowers(u16::from_le_bytes([
            union(low.swizzle_dyn(first) | low.swizzle_dyn(second)),
            union(high.swizzle_dyn(first) | high.swizzle_dyn(second)),
        ]))
    }
}

/// For each point, the first power that brings it home.
#[inline(always)]
fn cycle_lengths<S: Simd>(block: u8x32<S>) -> u8x32<S> {
    let simd = block.simd;
    let home = load(simd, &Block::IDENTITY);
    let square = block.swizzle_dyn(block);
    let fourth = square.swizzle_dyn(square);
    // Four chains of powers, so that no shuffle waits for the one before it.
    let mut powers = [block, square, square.swizzle_dyn(block), fourth];
    let mut lengths = u8x32::splat(simd, LONGEST_CYCLE);
    for round in 0..LONGEST_CYCLE / 4 {
        for (chain, power) in powers.iter_mut().enumerate() {
            let exponent = u8x32::splat(simd, 4 * round + chain as u8 + 1);
            lengths = power.simd_eq(home).select(lengths.min(exponent), lengths);
            *power = fourth.swizzle_dyn(*power);
        }
    }
    lengths
}

/// The bitwise or of all bytes.
#[inline(always)]
fn union<S: Simd>(bytes: u8x32<S>) -> u8 {
    let [a, b, c, d] = bytes.bitcast::<u64x4<S>>().to_array();
    let mut word = a | b | c | d;
    word |= word >> 32;
    word |= word >> 16;
    (word | word >> 8) as u8
}
