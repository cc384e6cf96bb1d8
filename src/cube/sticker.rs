//! Places for stickers, and their names.

use std::fmt;

use super::{Cube, PerSize, point::Point};
use crate::{Axis, Face};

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

    /// The sticker with this name. The layers after the first letter may come in any order, and a
    /// name that fits no sticker as typed is tried in capitals.
    ///
    /// ```
    /// let sticker = cubeorder::Cube::STANDARD.sticker("URF").unwrap();
    /// assert_eq!((sticker.name(), sticker.index()), ("UFR", 8));
    /// ```
    pub fn sticker(self, name: &str) -> Option<Sticker> {
        fn layers(name: &str) -> Vec<&str> {
            let mut layers: Vec<_> = name.split_inclusive(char::is_alphabetic).collect();
            layers.get_mut(1..).unwrap_or_default().sort_unstable();
            layers
        }
        let find = |name: &str| {
            let wanted = layers(name);
            self.stickers().find(|sticker| layers(sticker.name()) == wanted)
        };
        find(name).or_else(|| find(&name.to_ascii_uppercase()))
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

    /// Its name, as blindfold solvers write it.
    #[inline]
    pub fn name(self) -> &'static str {
        static NAMES: PerSize<Vec<String>> = PerSize::new();
        &NAMES.get(self.cube, |cube| cube.stickers().map(Self::spell).collect())[self.index()]
    }

    pub(crate) const fn row(self) -> usize {
        self.index() / self.cube.size() % self.cube.size()
    }

    pub(crate) const fn column(self) -> usize {
        self.index() % self.cube.size()
    }

    fn spell(self) -> String {
        let (point, size) = (Point::of(self), self.cube.size() as i32);
        let (mut name, mut inner) = (self.face().to_string(), String::new());
        for axis in [Axis::Y, Axis::Z, Axis::X] {
            let distance = point.towards(axis.head());
            if axis == self.face().axis() || distance == 0 {
                continue;
            }
            let side = if distance > 0 { axis.head() } else { axis.head().opposite() };
            match (size + 1 - distance.abs()) / 2 {
                1 => name.push(side.letter()),
                layer => {
                    if layer > 2 {
                        inner.push_str(itoa::Buffer::new().format(layer));
                    }
                    inner.push(side.letter().to_ascii_lowercase());
                }
            }
        }
        name + &inner
    }
}

impl fmt::Display for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Debug for Sticker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
