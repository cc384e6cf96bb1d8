//! A row of blocks, as the public type that users compose and print.

use std::borrow::Borrow;
use std::fmt;
use std::iter::Product;
use std::ops::{Mul, MulAssign};

use super::{Cube, Cycles, Geometry, Sticker, Until};
use crate::perm::{LANES, Pair, row};

/// A rearrangement of a cube's stickers, each of which counts as distinct.
///
/// `a * b` does `a` first, as the sequence `a b` would. It prints as its [`Cycles`].
///
/// ```
/// use cubeorder::Permutation;
///
/// let (r, u): (Permutation, Permutation) = ("R".parse()?, "U".parse()?);
/// assert_eq!((&r * &u).order(), 105);
/// assert_eq!(&r * &u * r.inverse() * u.inverse(), "[R, U]".parse()?);
/// assert!((r * u).pow(105).is_identity());
/// # Ok::<(), cubeorder::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Permutation {
    cube: Cube,
    /// Stickers only: no marks, and no hidden core.
    row: Vec<Pair>,
}

impl Permutation {
    /// The permutation that moves nothing.
    pub fn identity(cube: Cube) -> Self {
        Self { cube, row: vec![Pair::IDENTITY; cube.geometry().sticker_pairs()] }
    }

    pub(crate) fn from_row(geometry: &Geometry, row: &[Pair]) -> Self {
        let mut row = row[..geometry.sticker_pairs()].to_vec();
        geometry.forget_hidden_core(&mut row);
        Self { cube: geometry.cube, row }
    }

    /// Takes the first sticker of each pair to the second, and leaves the others. The pairs must
    /// make whole cycles, each within one orbit of stickers, and hold no fixed centre.
    pub(crate) fn of_images(cube: Cube, images: &[(Sticker, Sticker)]) -> Self {
        let (mut result, points) = (Self::identity(cube), &cube.geometry().points);
        for &(from, to) in images {
            let [from, to] = [from, to].map(|sticker| usize::from(points[sticker.index()]));
            let block = from / LANES;
            assert_eq!(block, to / LANES, "a sticker stays in its orbit");
            result.row[block / 2].0[block % 2].0[from % LANES] = (to % LANES) as u8;
        }
        result
    }

    pub(crate) fn row(&self) -> &[Pair] {
        &self.row
    }

    /// The cube that it acts on.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    /// Whether it moves nothing.
    pub fn is_identity(&self) -> bool {
        self.row.iter().all(|pair| *pair == Pair::IDENTITY)
    }

    /// The fewest repeats that put every sticker back in its own place.
    pub fn order(&self) -> u64 {
        self.cube.geometry().order(&self.row, Until::Restored)
    }

    /// The permutation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        Self { cube: self.cube, row: row::inverse(&self.row) }
    }

    /// This permutation, `exponent` times over. A negative exponent repeats the inverse.
    #[must_use]
    pub fn pow(&self, exponent: impl Into<i128>) -> Self {
        let exponent = exponent.into().rem_euclid(self.order().into()) as u64;
        let row = self.row.iter().map(|pair| row::power(pair, exponent)).collect();
        Self { cube: self.cube, row }
    }

    /// Where the sticker at `place` goes.
    ///
    /// # Panics
    /// If `place` is on a cube of another size.
    pub fn image(&self, place: Sticker) -> Sticker {
        assert_eq!(self.cube, place.cube(), "the sticker is on another size of cube");
        self.cube.geometry().image(&self.row, place)
    }

    /// Its cycles of pieces.
    pub fn cycles(&self) -> Cycles {
        Cycles::new(self.cube.geometry(), &self.row, &[])
    }

    /// What it makes of a solved cube, as face letters in URFDLB order.
    pub fn facelets(&self) -> String {
        self.cube.geometry().facelets(&self.row)
    }
}

/// # Panics
/// If the two act on cubes of different sizes.
impl<P: Borrow<Permutation>> MulAssign<P> for Permutation {
    fn mul_assign(&mut self, next: P) {
        let next = next.borrow();
        assert_eq!(self.cube, next.cube, "the permutations act on different sizes of cube");
        row::compose(&mut self.row, &next.row);
    }
}

impl Mul<&Permutation> for Permutation {
    type Output = Permutation;

    fn mul(mut self, next: &Permutation) -> Permutation {
        self *= next;
        self
    }
}

impl Mul for Permutation {
    type Output = Permutation;

    fn mul(self, next: Permutation) -> Permutation {
        self * &next
    }
}

impl Mul for &Permutation {
    type Output = Permutation;

    fn mul(self, next: &Permutation) -> Permutation {
        self.clone() * next
    }
}

impl Mul<Permutation> for &Permutation {
    type Output = Permutation;

    fn mul(self, next: Permutation) -> Permutation {
        self * &next
    }
}

/// Does one after the other. The product of none is the identity of the 3×3×3.
impl<P: Borrow<Permutation>> Product<P> for Permutation {
    fn product<I: Iterator<Item = P>>(mut factors: I) -> Self {
        let Some(first) = factors.next() else { return Self::identity(Cube::STANDARD) };
        factors.fold(first.borrow().clone(), |product, next| product * next.borrow())
    }
}

impl fmt::Display for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cycles() {
            cycles if cycles.is_empty() => f.write_str("identity"),
            cycles => cycles.fmt(f),
        }
    }
}

impl fmt::Debug for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Permutation({}: {self})", self.cube)
    }
}
