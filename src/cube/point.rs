//! Stickers as points in space.

use super::{Cube, Sticker};
use crate::{Axis, Face};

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
