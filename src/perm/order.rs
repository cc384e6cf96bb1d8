//! Least common multiples of cycle lengths, without division.

use std::ops::BitOr;

/// lcm(1..=24): every order divides it.
pub(crate) const ANY_PERIOD: u64 = PrimePowers((1 << POWERS.len()) - 1).value();

/// Each prime power up to 24, beside its prime. Those up to 12 fill the eight bits after the first.
const POWERS: [(u8, u8); 13] = [
    (16, 2),
    (2, 2),
    (4, 2),
    (8, 2),
    (3, 3),
    (9, 3),
    (5, 5),
    (7, 7),
    (11, 11),
    (13, 13),
    (17, 17),
    (19, 19),
    (23, 23),
];

/// A divisor of [`ANY_PERIOD`], as one bit for each prime power that divides it.
/// The least common multiple is then a bitwise or.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct PrimePowers(pub(super) u16);

/// What each byte of the bit set contributes to the product.
const PRODUCTS: [[u32; 256]; 2] = {
    let mut products = [[1; 256]; 2];
    let mut bit = 0;
    while bit < POWERS.len() {
        let mut byte = 0;
        while byte < 256 {
            if byte >> (bit % 8) & 1 == 1 {
                products[bit / 8][byte] *= POWERS[bit].1 as u32;
            }
            byte += 1;
        }
        bit += 1;
    }
    products
};

impl PrimePowers {
    /// The greatest common divisor of `number` and [`ANY_PERIOD`].
    pub(crate) const fn of(number: u64) -> Self {
        let (mut bits, mut bit) = (0, 0);
        while bit < POWERS.len() {
            bits |= (number.is_multiple_of(POWERS[bit].0 as u64) as u16) << bit;
            bit += 1;
        }
        Self(bits)
    }

    #[inline]
    pub(crate) const fn value(self) -> u64 {
        let [low, high] = self.0.to_le_bytes();
        PRODUCTS[0][low as usize] as u64 * PRODUCTS[1][high as usize] as u64
    }

    /// The prime factors in rising order, each as often as it divides.
    pub(crate) fn primes(self) -> impl Iterator<Item = u64> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let &(_, prime) = POWERS.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(u64::from(prime))
        })
    }
}

impl BitOr for PrimePowers {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
