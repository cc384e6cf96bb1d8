//! Places for stickers: their numbers, their names, and their points in space.

use std::collections::HashMap;
use std::fmt;

use foldhash::fast::FixedState;

use super::{Cube, PerSize};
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
        // A table, as every cell of a sheet may be looked up.
        static STICKERS: PerSize<HashMap<String, Sticker, FixedState>> = PerSize::new();
        let stickers = STICKERS.get(self, |cube| {
            // At most two layers follow the first letter, so they have two orders.
            let spellings = cube.stickers().flat_map(|sticker| {
                let mut layers: Vec<_> =
                    sticker.name().split_inclusive(char::is_alphabetic).collect();
                layers[1..].reverse();
                [(sticker.name().into(), sticker), (layers.concat(), sticker)]
            });
            spellings.collect()
        });
        stickers.get(name).or_else(|| stickers.get(&name.to_ascii_uppercase())).copied()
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

    /// Its name, as blindfold solvers write it.
    #[inline]
    pub fn name(self) -> &'static str {
        static NAMES: PerSize<Vec<String>> = PerSize::new();
        &NAMES.get(self.cube(), |cube| cube.stickers().map(Self::spell).collect())[self.index()]
    }

    fn spell(self) -> String {
        let (point, size) = (Point::of(self), self.cube().size() as i32);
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

/// The middle of a sticker, in half layers from the middle of the cube, towards R, U and F.
///
/// On a cube of size N one coordinate is ±N, and the others lie within ±(N − 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Point(pub [i32; 3]);

/// The neighbours that lie to the right of a face and below it, as a facelet string draws it.
const fn right_and_below(face: Face) -> [Face; 2] {
    match face {
        Face::U => [Face::R, Face::F],
        Face::R => [Face::B, Face::D],
        Face::F => [Face::R, Face::D],
        Face::D => [Face::R, Face::B],
        Face::L => [Face::F, Face::D],
        Face::B => [Face::L, Face::D],
    }
}

const fn sign(face: Face) -> i32 {
    if face.is_head() { 1 } else { -1 }
}

impl Point {
    pub(super) fn of(sticker: Sticker) -> Self {
        let size = sticker.cube().size() as i32;
        let [right, below] = right_and_below(sticker.face());
        let mut point = [0; 3];
        for (towards, distance) in [
            (sticker.face(), size),
            (right, 2 * sticker.column() as i32 + 1 - size),
            (below, 2 * sticker.row() as i32 + 1 - size),
        ] {
            point[towards.axis() as usize] = sign(towards) * distance;
        }
        Self(point)
    }

    pub(super) fn sticker(self, cube: Cube) -> Sticker {
        let size = cube.size() as i32;
        let face = Face::ALL.into_iter().find(|&face| self.towards(face) == size);
        let face = face.expect("the point lies on the surface");
        let [column, row] = right_and_below(face).map(|side| (self.towards(side) + size) / 2);
        cube.sticker_at(face, row as usize, column as usize)
    }

    /// How far the point lies in the direction of `face`.
    pub(super) fn towards(self, face: Face) -> i32 {
        sign(face) * self.0[face.axis() as usize]
    }

    /// After a quarter turn, clockwise as seen from the head of `axis`.
    pub(super) fn turned(self, axis: Axis) -> Self {
        let (next, last) = ((axis as usize + 1) % 3, (axis as usize + 2) % 3);
        let mut turned = self;
        (turned.0[next], turned.0[last]) = (self.0[last], -self.0[next]);
        turned
    }

    /// The sticker that the same piece has on the face across `axis`, if it has one.
    pub(super) fn round_to(self, axis: Axis, cube: Cube) -> Option<Self> {
        let size = cube.size() as i32;
        let mut point = self.0.map(|coordinate| coordinate.clamp(1 - size, size - 1));
        let across = &mut point[axis as usize];
        if across.abs() < size - 1 {
            return None;
        }
        *across = across.signum() * size;
        Some(Self(point))
    }
}
