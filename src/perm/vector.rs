//! Permutations in registers.
//!
//! Everything here is inlined into the loop that [`dispatch!`] compiles once for each instruction
//! set. A function or closure in between that is not inlined loses those instructions.

use std::hash::{Hash, Hasher};

use fearless_simd::{Level, mask8x32, prelude::*, u8x32, u32x8, u64x4};
pub(crate) use fearless_simd::{Simd, dispatch};

use super::{Block, LANES, Pair, PrimePowers};

/// Cycles up to this length are followed. A block has room for only one that is longer.
const SHORT_CYCLE: u8 = 12;

/// For each cycle length, and for none.
const FACTORS: [PrimePowers; LANES + 1] = {
    let mut factors = [PrimePowers(0); LANES + 1];
    let mut length = 1;
    while length <= LANES {
        factors[length] = PrimePowers::of(length as u64);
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
        self.differences(Self::identity(self.0.simd))
    }

    /// The same for each point that `other` takes elsewhere.
    #[inline(always)]
    pub(crate) fn differences(self, other: Self) -> u64 {
        !(self.0.simd_eq(other.0).to_bitmask() | self.1.simd_eq(other.1).to_bitmask() << LANES)
    }

    /// The least common multiple of the cycle lengths.
    #[inline(always)]
    pub(crate) fn order(self) -> PrimePowers {
        let ((first, first_long), (second, second_long)) = (cycles(self.0), cycles(self.1));
        PrimePowers(u16::from(union(first | second)) << 1) | first_long | second_long
    }
}

/// The [`PrimePowers`] of each point's cycle, shifted into a byte, if it is short; and those of the
/// long cycle, whose length is the number of the other points.
#[inline(always)]
fn cycles<S: Simd>(block: u8x32<S>) -> (u8x32<S>, PrimePowers) {
    let simd = block.simd;
    let home = load(simd, &Block::IDENTITY);
    let square = block.swizzle_dyn(block);
    let fourth = square.swizzle_dyn(square);
    // Four chains of powers, so that no shuffle waits for the one before it.
    let mut powers = [block, square, square.swizzle_dyn(block), fourth];
    // A multiple of a length has all of its bits, so the least byte is that of the length itself.
    let mut factors = u8x32::splat(simd, u8::MAX);
    for round in 0..SHORT_CYCLE as usize / 4 {
        for (chain, power) in powers.iter_mut().enumerate() {
            let bits = u8x32::splat(simd, (FACTORS[4 * round + chain + 1].0 >> 1) as u8);
            factors = power.simd_eq(home).select(factors.min(bits), factors);
            *power = fourth.swizzle_dyn(*power);
        }
    }
    let is_long = factors.simd_eq(u8::MAX);
    let long = FACTORS[(is_long.to_bitmask() as u32).count_ones() as usize];
    (is_long.select(u8x32::splat(simd, 0), factors), long)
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

/// Two permutations of up to 16 points in one register, where composing is the cheapest shuffle.
/// Each numbers its points from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Halves(pub Block);

/// As two numbers, which is quicker than as bytes.
impl Hash for Halves {
    fn hash<H: Hasher>(&self, state: &mut H) {
        for half in self.0.0.as_chunks().0 {
            state.write_u128(u128::from_le_bytes(*half));
        }
    }
}

impl Halves {
    /// The points of each half.
    pub(crate) const POINTS: usize = LANES / 2;

    /// Each half starts with these images, and fixes its other points.
    #[inline]
    pub(crate) fn new(first: &[u8], second: &[u8]) -> Self {
        let mut lanes = std::array::from_fn(|lane| (lane % Self::POINTS) as u8);
        lanes[..first.len()].copy_from_slice(first);
        lanes[Self::POINTS..][..second.len()].copy_from_slice(second);
        Self(Block(lanes))
    }

    /// First `self`, then `next`.
    #[inline(always)]
    pub(crate) fn then<S: Simd>(&self, simd: S, next: &Self) -> Self {
        let (first, next) =
            (u8x32::load_array_ref(simd, &self.0.0), u8x32::load_array_ref(simd, &next.0.0));
        Self(Block(next.swizzle_dyn_within_blocks(first).to_array()))
    }

    /// A number that other bytes nearly never share. Its bits are not well mixed.
    #[inline(always)]
    pub(crate) fn fingerprint<S: Simd>(&self, simd: S) -> u64 {
        const FACTORS: [u32; 8] = [
            0x2545_f491,
            0x4f6c_dd1d,
            0xd6e8_feb9,
            0x6659_fd93,
            0xa076_1d65,
            0x78bd_642f,
            0xe703_7ed1,
            0x8ebc_6af1,
        ];
        let products =
            load(simd, &self.0).bitcast::<u32x8<S>>() * u32x8::load_array_ref(simd, &FACTORS);
        let (low, high) = products.bitcast::<u64x4<S>>().split();
        let [a, b] = (low + high).to_array();
        a.wrapping_add(b)
    }

    /// The images of eight points from `lane` on, the first in the lowest byte.
    #[inline(always)]
    pub(crate) fn word(&self, lane: usize) -> u64 {
        u64::from_le_bytes(*self.0.0[lane..].first_chunk().expect("eight lanes follow"))
    }
}

/// Moves and twists the things that stand at the points of [`Halves`].
///
/// A thing is a label from 1 to 15, plus 16 for each step that it is twisted. The label 0 is for
/// things that do not matter, and is never twisted.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Twisting {
    /// For each point, where its thing comes from.
    sources: Halves,
    twists: Block,
    /// The twist that is a full turn there.
    periods: Block,
}

impl Default for Twisting {
    fn default() -> Self {
        Self { sources: Halves::new(&[], &[]), twists: Block::ZERO, periods: Block::ZERO }
    }
}

impl Twisting {
    const STEP: u8 = 16;

    /// Takes the thing at `from` to another point of its half, and twists it by `twist` of `sides`.
    #[inline]
    pub(crate) fn set(&mut self, from: usize, to: usize, twist: u8, sides: u8) {
        self.sources.0.0[to] = (from % Halves::POINTS) as u8;
        (self.twists.0[to], self.periods.0[to]) = (twist * Self::STEP, sides * Self::STEP);
    }

    #[inline(always)]
    pub(crate) fn apply<S: Simd>(&self, simd: S, things: &Halves) -> Halves {
        let moved = load(simd, &self.sources.then(simd, things).0);
        let twisted = moved + load(simd, &self.twists);
        // Below a full turn, the difference wraps round to a larger byte.
        let twisted = twisted.min(twisted - load(simd, &self.periods));
        Halves(Block(moved.simd_eq(0).select(moved, twisted).to_array()))
    }
}
