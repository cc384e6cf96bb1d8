//! Whole permutations: rows of pairs.

use super::{ANY_PERIOD, LANES, Pair, PrimePowers, Simd, Vector, dispatch, level};

/// Where `point` goes. Points are numbered through the row, [`LANES`] to a block.
#[inline]
pub(crate) fn image(row: &[Pair], point: usize) -> usize {
    let (block, lane) = (point / LANES, point % LANES);
    block * LANES + usize::from(row[block / 2].0[block % 2].0[lane])
}

/// Makes `row` do `next` as well, afterwards.
pub(crate) fn compose(row: &mut [Pair], next: &[Pair]) {
    dispatch!(level(), simd => compose_with(simd, row, next));
}

#[inline(always)]
pub(super) fn compose_with<S: Simd>(simd: S, row: &mut [Pair], next: &[Pair]) {
    for (pair, next) in row.iter_mut().zip(next) {
        *pair = Vector::load(simd, pair).then(Vector::load(simd, next)).store();
    }
}

/// `first` and then `next`.
#[inline]
pub(crate) fn product(first: &Pair, next: &Pair) -> Pair {
    let mut product = [*first];
    compose(&mut product, std::slice::from_ref(next));
    product[0]
}

pub(crate) fn inverse(row: &[Pair]) -> Vec<Pair> {
    row.iter().map(Pair::inverse).collect()
}

pub(crate) fn power(pair: &Pair, exponent: u64) -> Pair {
    dispatch!(level(), simd => Vector::load(simd, pair).pow(exponent % ANY_PERIOD).store())
}

pub(crate) fn order(row: &[Pair]) -> PrimePowers {
    dispatch!(level(), simd => {
        let mut order = PrimePowers::default();
        for pair in row {
            order = order | Vector::load(simd, pair).order();
        }
        order
    })
}
