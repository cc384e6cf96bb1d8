//! Places for stickers.

use super::Cube;
use crate::Face;

/// The place of one sticker on a cube.
///
/// Its name starts with its own face. Then come, in the order U/D, F/B, R/L, capitals for the other
/// outer layers that hold its piece, and small letters for the inner ones, with the layer's number
/// from 3 on. Middle layers go unnamed. So `FUR` is on a corner, `UF` on an edge and `UFr` on a
/// wing, and `U`, `Uf`, `Ufr` and `U3fr` are centres.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sticker {
    cube: Cube,
    index: u16,
}

impl Cube {
    /// All stickers, in the order of a facelet string: U, R, F, D, L, B, each face row by row.
    pub fn stickers(self) -> impl ExactSizeIterator<Item = Sticker> {
        (0..self.sticker_count()).map(move |index| Sticker::new(self, index))
    }

    pub(crate) fn sticker_at(self, face: Face, row: usize, column: usize) -> Sticker {
        Sticker::new(self, (face as usize * self.size() + row) * self.size() + column)
    }
}

impl Sticker {
    pub(crate) const fn new(cube: Cube, index: usize) -> Self {
        Self { cube, index: index as u16 }
    }

    /// The cube that it is on.
    pub const fn cube(self) -> Cube {
        self.cube
    }

    /// Its position in a facelet string, from 0.
    pub const fn index(self) -> usize {
        self.index as usize
    }

    /// The face that it is on.
    pub const fn face(self) -> Face {
        Face::ALL[self.index() / (self.cube.size() * self.cube.size())]
    }

    /// Its row and column in the unfolded cross (U above L F R B above D), from 0.
    pub const fn net_position(self) -> (usize, usize) {
        let (down, across) = match self.face() {
            Face::U => (0, 1),
            Face::L => (1, 0),
            Face::F => (1, 1),
            Face::R => (1, 2),
            Face::B => (1, 3),
            Face::D => (2, 1),
        };
        (down * self.cube.size() + self.row(), across * self.cube.size() + self.column())
    }

    /// Itself, and where one, two and three clockwise turns of its face take it.
    pub(crate) fn around(self) -> [Self; 4] {
        let (row, column, last) = (self.row(), self.column(), self.cube.size() - 1);
        [(row, column), (column, last - row), (last - row, last - column), (last - column, row)]
            .map(|(row, column)| self.cube.sticker_at(self.face(), row, column))
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / self.cube.size() % self.cube.size()
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % self.cube.size()
    }
}
