//! Two permutations of up to 16 points in one register, where composing is the cheapest shuffle.

use std::array;

use fearless_simd::{prelude::*, u8x32};

use super::block::{Block, LANES};

/// Two permutations side by side. Each numbers its points from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Halves(pub Block);

impl Halves {
    /// The points of each half.
    pub(crate) const POINTS: usize = LANES / 2;

    /// Each half starts with these images, and fixes its other points.
    #[inline]
    pub(crate) fn new(first: &[u8], second: &[u8]) -> Self {
        let mut lanes = array::from_fn(|lane| (lane % Self::POINTS) as u8);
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

    /// The images of eight points from `lane` on, the first in the lowest byte.
    #[inline(always)]
    pub(crate) fn word(&self, lane: usize) -> u64 {
        u64::from_le_bytes(*self.0.0[lane..].first_chunk().expect("eight lanes follow"))
    }
}
