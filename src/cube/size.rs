//! The sizes of cube.

use std::{fmt, str::FromStr};

use crate::limits;

/// A size of cube, from 2×2×2 to 64×64×64.
///
/// ```
/// use cubeorder::Cube;
///
/// assert_eq!(Cube::new(4)?.to_string(), "4×4×4");
/// assert!(Cube::new(65).is_err());
/// # Ok::<(), cubeorder::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cube(u8);

/// A size outside the range of [`Cube`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a cube size is a number from 2 to the limit of {}", limits::CUBE_SIZE)]
#[non_exhaustive]
pub struct SizeError;

impl Cube {
    /// The 2×2×2.
    pub const POCKET: Self = Self(2);
    /// The 3×3×3, which is the default.
    pub const STANDARD: Self = Self(3);

    /// The cube with `size` layers on each axis.
    ///
    /// # Errors
    /// If `size` is below 2 or above 64.
    pub fn new(size: usize) -> Result<Self, SizeError> {
        match u8::try_from(size) {
            Ok(size @ 2..=limits::CUBE_SIZE) => Ok(Self(size)),
            _ => Err(SizeError),
        }
    }

    /// The number of layers on each axis.
    pub const fn size(self) -> usize {
        self.0 as usize
    }

    /// The number of stickers: 6·N².
    pub const fn sticker_count(self) -> usize {
        6 * self.size() * self.size()
    }

    /// Whether there is a middle layer, and with it fixed centres.
    pub(crate) const fn is_odd(self) -> bool {
        self.0 % 2 == 1
    }
}

impl Default for Cube {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{0}×{0}×{0}", self.0)
    }
}

/// Reads `4`, `4x4`, `4x4x4` or `4×4×4`.
impl FromStr for Cube {
    type Err = SizeError;

    fn from_str(text: &str) -> Result<Self, SizeError> {
        let mut sides = text.splitn(3, ['x', '×']);
        let first = sides.next().filter(|first| sides.all(|side| side == *first));
        Self::new(first.and_then(|side| side.parse().ok()).ok_or(SizeError)?)
    }
}

/// Something derived from a cube's size, built when that size is first used.
pub(crate) struct PerSize<T>([std::sync::OnceLock<Box<T>>; limits::CUBE_SIZE as usize + 1]);

impl<T> PerSize<T> {
    pub(crate) const fn new() -> Self {
        Self([const { std::sync::OnceLock::new() }; limits::CUBE_SIZE as usize + 1])
    }

    #[inline]
    pub(crate) fn get(&self, cube: Cube, build: impl FnOnce(Cube) -> T) -> &T {
        self.0[cube.size()].get_or_init(|| Box::new(build(cube)))
    }
}
