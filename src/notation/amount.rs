//! How often a move or a group is done.

use std::ops::Neg;

/// A count and a direction, kept as written: `R2'` is not `R2`, and `R5` is not `R`.
// Packed, so that a node of the tree fits 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed)]
pub(crate) struct Amount {
    count: u64,
    inverse: bool,
}

impl Amount {
    pub(crate) const ONCE: Self = Self::new(1, false);

    pub(crate) const fn new(count: u64, inverse: bool) -> Self {
        Self { count, inverse: inverse && count != 0 }
    }

    /// The usual way to write so many clockwise quarter turns: `R0`, `R`, `R2` or `R'`.
    pub(crate) const fn of_quarters(quarters: u8) -> Self {
        match quarters % 4 {
            3 => Self::new(1, true),
            count => Self::new(count as u64, false),
        }
    }

    pub(crate) const fn count(self) -> u64 {
        self.count
    }

    pub(crate) const fn is_inverse(self) -> bool {
        self.inverse
    }

    /// The same amount, forwards and below `period`, for something that `period` repeats undo.
    #[inline]
    pub(crate) const fn modulo(self, period: u64) -> u64 {
        let count = if self.count < period { self.count } else { self.count % period };
        if self.inverse && count != 0 { period - count } else { count }
    }

    /// Clockwise quarter turns, below 4.
    pub(crate) const fn quarters(self) -> u8 {
        self.modulo(4) as u8
    }

    /// The same turn, written with a prime: `x2'` for `x2`, and `x'` for `x3`.
    pub(crate) const fn primed(self) -> Self {
        Self::new(4 - self.modulo(4), true)
    }

    pub(crate) const fn inverted_if(self, invert: bool) -> Self {
        Self::new(self.count, self.inverse != invert)
    }

    pub(crate) fn checked_mul(self, other: Self) -> Option<Self> {
        Some(Self::new(self.count.checked_mul(other.count)?, self.inverse != other.inverse))
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        self.inverted_if(true)
    }
}
