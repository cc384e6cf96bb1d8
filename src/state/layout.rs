//! The orders in which people list stickers.

use std::borrow::Cow;
use std::fmt;

use super::Colours;
use crate::cube::PerSize;
use crate::{Cube, Face, Sticker};

/// An order of stickers. In each, a face is read row by row as it lies in the unfolded cross.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Layout {
    /// Face after face: up, right, front, down, left, back. Kociemba's order.
    #[default]
    Urfdlb,
    /// Face after face: up, left, front, right, back, down.
    Ulfrbd,
    /// The whole cross row by row: U, then rows that run across L F R B, then D.
    Net,
}

impl Layout {
    /// The layouts in the order in which they are tried.
    pub const ALL: [Self; 3] = [Self::Urfdlb, Self::Ulfrbd, Self::Net];

    /// Its name in small letters.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Urfdlb => "urfdlb",
            Self::Ulfrbd => "ulfrbd",
            Self::Net => "net",
        }
    }

    /// Where this layout lists `sticker`, from 0.
    pub fn position(self, sticker: Sticker) -> usize {
        let size = sticker.cube().size();
        let (area, (row, column)) = (size * size, sticker.net_position());
        match (self, sticker.face()) {
            (Self::Urfdlb, _) | (_, Face::U) => sticker.index(),
            (_, Face::D) => 5 * area + sticker.index() % area,
            (Self::Ulfrbd, _) => (1 + column / size) * area + sticker.index() % area,
            (Self::Net, _) => area + (row - size) * 4 * size + column,
        }
    }

    /// For each sticker in URFDLB order, where this layout lists it.
    #[inline]
    fn positions(self, cube: Cube) -> &'static [u16] {
        static POSITIONS: [PerSize<Vec<u16>>; 3] = [const { PerSize::new() }; 3];
        POSITIONS[self as usize].get(cube, |cube| {
            cube.stickers().map(|sticker| self.position(sticker) as u16).collect()
        })
    }

    /// `colours`, which are in this layout, in URFDLB order.
    #[inline]
    pub(super) fn standardise(self, cube: Cube, colours: &Colours) -> Cow<'_, Colours> {
        match self {
            Self::Urfdlb => Cow::Borrowed(colours),
            _ => Cow::Owned(gather(colours, self.positions(cube))),
        }
    }

    /// Whether each corner has three colours: a quick test that few wrong layouts pass.
    #[inline]
    pub(super) fn has_plausible_corners(self, cube: Cube, colours: &[u8]) -> bool {
        let positions = self.positions(cube);
        cube.pieces().orbits[0].pieces.iter().fold(true, |all, corner| {
            let [a, b, c] = corner.map(|side| colours[usize::from(positions[side.index()])]);
            all & (a != b) & (b != c) & (c != a)
        })
    }
}

fn gather(colours: &[u8], positions: &[u16]) -> Colours {
    let mut gathered = Colours::from_slice(colours);
    gathered.iter_mut().zip(positions).for_each(|(to, &from)| *to = colours[usize::from(from)]);
    gathered
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
