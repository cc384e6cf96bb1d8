//! The orders in which people list stickers.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::symbols::Colours;
use crate::{Cube, Face, Sticker};

/// An order of stickers: face after face, or the whole net. In each, a face is read row by row as
/// it lies in the unfolded cross.
///
/// ```
/// use cubeorder::Layout;
///
/// assert_eq!("URFDLB".parse(), Ok(Layout::Urfdlb));
/// assert_eq!("UDLRBF".parse::<Layout>()?.to_string(), "udlrbf");
/// # Ok::<(), cubeorder::LayoutError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Layout {
    /// For each face in URFDLB order, how many are listed before it. `None` is the net.
    places: Option<[u8; 6]>,
}

/// Text that names no [`Layout`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a layout is `net`, or the six faces in any order, such as `urfdlb`")]
#[non_exhaustive]
pub struct LayoutError;

#[expect(non_upper_case_globals, reason = "they are used like the variants of an enum")]
impl Layout {
    /// Face after face: up, right, front, down, left, back. Kociemba's order.
    pub const Urfdlb: Self = Self { places: Some([0, 1, 2, 3, 4, 5]) };
    /// Face after face: up, left, front, right, back, down.
    pub const Ulfrbd: Self = Self { places: Some([0, 3, 2, 5, 1, 4]) };
    /// The whole cross row by row: U, then rows that run across L F R B, then D.
    pub const Net: Self = Self { places: None };

    /// The usual layouts, which are tried when none is stated.
    pub const ALL: [Self; 3] = [Self::Urfdlb, Self::Ulfrbd, Self::Net];

    /// Face after face, if `faces` has each once.
    pub(super) fn of_faces(faces: &[Face]) -> Option<Self> {
        let mut places = [0; 6];
        for (place, face) in places.iter_mut().zip(Face::ALL) {
            *place = faces.iter().position(|&listed| listed == face)? as u8;
        }
        (faces.len() == 6).then_some(Self { places: Some(places) })
    }

    /// All 720 orders of the faces.
    pub(super) fn face_orders() -> impl Iterator<Item = Self> {
        (0..720).map(|mut number| {
            let mut places = [0, 1, 2, 3, 4, 5];
            for face in 0..5 {
                places.swap(face, face + number % (6 - face));
                number /= 6 - face;
            }
            Self { places: Some(places) }
        })
    }

    /// Where this layout lists `sticker`, from 0.
    pub fn position(self, sticker: Sticker) -> usize {
        let (start, row_step) = self.place_of(sticker.cube(), sticker.face());
        start + sticker.row() * row_step + sticker.column()
    }

    /// Where a face starts, and how far apart its rows are.
    #[inline]
    pub(super) fn place_of(self, cube: Cube, face: Face) -> (usize, usize) {
        let (size, area) = (cube.size(), cube.size() * cube.size());
        let place = self.places.or(Self::Ulfrbd.places).map_or(0, |all| all[face as usize].into());
        match (self.places, place) {
            (None, 1..=4) => (area + (place - 1) * size, 4 * size),
            _ => (place * area, size),
        }
    }

    /// The colours that are `listed` in this layout, in URFDLB order.
    #[inline]
    pub(super) fn standardise(self, cube: Cube, listed: &[u8]) -> Colours {
        let mut colours = Colours::from_slice(listed);
        if self != Self::Urfdlb {
            let size = cube.size();
            for (face, rows) in Face::ALL.into_iter().zip(colours.chunks_mut(size * size)) {
                let (start, row_step) = self.place_of(cube, face);
                for (row, colours) in rows.chunks_mut(size).enumerate() {
                    colours.copy_from_slice(&listed[start + row * row_step..][..size]);
                }
            }
        }
        colours
    }

    /// The same for the corners alone, which make a pocket cube.
    #[inline(always)]
    pub(super) fn corners(self, cube: Cube, listed: &[u8]) -> [u8; 24] {
        let (mut corners, last) = ([0; 24], cube.size() - 1);
        for (face, four) in Face::ALL.into_iter().zip(corners.as_chunks_mut().0) {
            let (top, row_step) = self.place_of(cube, face);
            let bottom = top + last * row_step;
            *four = [listed[top], listed[top + last], listed[bottom], listed[bottom + last]];
        }
        corners
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self::Urfdlb
    }
}

/// Reads `net`, or the six face letters in any order, in any letter case.
impl FromStr for Layout {
    type Err = LayoutError;

    fn from_str(text: &str) -> Result<Self, LayoutError> {
        if text.eq_ignore_ascii_case("net") {
            return Ok(Self::Net);
        }
        let faces: Option<Vec<_>> = text.chars().map(Face::of_letter).collect();
        faces.and_then(|faces| Self::of_faces(&faces)).ok_or(LayoutError)
    }
}

/// Its name in small letters.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(places) = self.places else { return f.write_str("net") };
        let mut faces = Face::ALL;
        faces.sort_by_key(|&face| places[face as usize]);
        faces.iter().try_for_each(|face| f.write_char(face.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
