//! A naive cube, which shares no code with the library: points in space, turned one by one.

use std::collections::HashMap;
use std::ops::Range;

use cubeorder::{Permutation, Until};

/// Towards R, U and F, in half layers from the middle of the cube.
pub(crate) type Vector = [i32; 3];

pub(crate) const FACES: [char; 6] = ['U', 'R', 'F', 'D', 'L', 'B'];

/// For each face, the way out, and the way to the top of its picture in the net.
const FRAMES: [(Vector, Vector); 6] = [
    ([0, 1, 0], [0, 0, -1]),
    ([1, 0, 0], [0, 1, 0]),
    ([0, 0, 1], [0, 1, 0]),
    ([0, -1, 0], [0, 0, 1]),
    ([-1, 0, 0], [0, 1, 0]),
    ([0, 0, -1], [0, 1, 0]),
];

fn dot(a: Vector, b: Vector) -> i32 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn cross(a: Vector, b: Vector) -> Vector {
    [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]]
}

/// `vector` after a quarter turn, clockwise for someone who looks down on `normal`.
fn turned(vector: Vector, normal: Vector) -> Vector {
    let (aside, height) = (cross(vector, normal), dot(vector, normal));
    [0, 1, 2].map(|axis| aside[axis] + height * normal[axis])
}

/// For each sticker in URFDLB order, the middle of its piece and the way that it faces.
pub(crate) fn stickers(size: usize) -> Vec<(Vector, Vector)> {
    let last = size as i32 - 1;
    let mut stickers = Vec::new();
    for (out, up) in FRAMES {
        let right = turned(up, out);
        for row in 0..=last {
            for column in 0..=last {
                let along = |axis: usize| {
                    last * out[axis]
                        + (last - 2 * row) * up[axis]
                        + (2 * column - last) * right[axis]
                };
                stickers.push(([0, 1, 2].map(along), out));
            }
        }
    }
    stickers
}

/// The stickers of the piece that has `sticker`. Those of a corner go clockwise from it.
pub(crate) fn piece(size: usize, sticker: usize) -> Vec<usize> {
    let all = stickers(size);
    let others = (0..all.len()).filter(|&other| other != sticker && all[other].0 == all[sticker].0);
    let mut piece: Vec<_> = [sticker].into_iter().chain(others).collect();
    if piece.len() == 3 && dot(cross(all[piece[0]].1, all[piece[1]].1), all[piece[2]].1) > 0 {
        piece.swap(1, 2);
    }
    piece
}

/// Where each point goes. A sticker has four points, one on each side, and the core has six.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Model {
    size: usize,
    images: Vec<usize>,
}

impl Model {
    pub(crate) fn identity(size: usize) -> Self {
        Self { size, images: (0..24 * size * size + 6).collect() }
    }

    /// A clockwise quarter turn of `layers`, which count from 0 at the face.
    pub(crate) fn turn(size: usize, face: usize, layers: &Range<usize>) -> Self {
        let normal = FRAMES[face].0;
        let mut points = Vec::new();
        for (piece, out) in stickers(size) {
            let mut side = FRAMES.iter().find(|frame| frame.0 == out).unwrap().1;
            for _ in 0..4 {
                points.push([piece, out, side]);
                side = turned(side, out);
            }
        }
        points.extend(FRAMES.map(|(out, _)| [[0; 3], out, [0; 3]]));
        let index: HashMap<_, _> = points.iter().copied().zip(0..).collect();
        let holds_core = layers.contains(&(size / 2)) && layers.contains(&((size - 1) / 2));
        let image = |point: &[Vector; 3]| {
            let layer = (size as i32 - 1 - dot(point[0], normal)) as usize / 2;
            let moves = if point[0] == [0; 3] { holds_core } else { layers.contains(&layer) };
            index[&if moves { point.map(|vector| turned(vector, normal)) } else { *point }]
        };
        Self { size, images: points.iter().map(image).collect() }
    }

    pub(crate) fn then(&self, next: &Self) -> Self {
        Self { images: self.images.iter().map(|&point| next.images[point]).collect(), ..*self }
    }

    pub(crate) fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        self.images.iter().enumerate().for_each(|(from, &to)| inverse.images[to] = from);
        inverse
    }

    pub(crate) fn pow(&self, exponent: u64) -> Self {
        if exponent == 0 {
            return Self::identity(self.size);
        }
        let even = self.then(self).pow(exponent / 2);
        if exponent % 2 == 1 { even.then(self) } else { even }
    }

    fn sticker_count(&self) -> usize {
        6 * self.size * self.size
    }

    /// Where each sticker goes.
    pub(crate) fn sticker_images(&self) -> Vec<usize> {
        (0..self.sticker_count()).map(|sticker| self.images[4 * sticker] / 4).collect()
    }

    pub(crate) fn matches(&self, permutation: &Permutation) -> bool {
        let images = permutation.cube().stickers().map(|place| permutation.image(place).index());
        images.eq(self.sticker_images())
    }

    /// What it makes of a cube with these stickers.
    pub(crate) fn apply(&self, stickers: &[char]) -> Vec<char> {
        self.inverse().sticker_images().into_iter().map(|from| stickers[from]).collect()
    }

    pub(crate) fn facelets(&self) -> Vec<char> {
        let area = self.size * self.size;
        self.apply(&(0..6 * area).map(|sticker| FACES[sticker / area]).collect::<Vec<_>>())
    }

    pub(crate) fn order(&self, until: Until) -> u64 {
        let restored = order_of(&self.sticker_images());
        match until {
            Until::Restored => restored,
            Until::Supercube => order_of(&self.images[..4 * self.sticker_count()]),
            Until::Solved => {
                let small = (1..=restored.isqrt()).filter(|&small| restored.is_multiple_of(small));
                let mut divisors: Vec<_> =
                    small.flat_map(|small| [small, restored / small]).collect();
                divisors.sort_unstable();
                divisors.into_iter().find(|&n| looks_solved(&self.pow(n).facelets())).unwrap()
            }
        }
    }

    /// Followed by the rotation that brings the core home, or on an even cube the one that brings
    /// more than half of the corners and edge pieces home, if there is one.
    pub(crate) fn regripped(&self) -> Self {
        let spins = [0, 1, 2].map(|face| Self::turn(self.size, face, &(0..self.size)));
        let mut ways = vec![self.clone()];
        for next in 0..24 {
            for way in spins.each_ref().map(|spin| ways[next].then(spin)) {
                if !ways.contains(&way) {
                    ways.push(way);
                }
            }
        }
        let pieces = (0..self.sticker_count()).map(|sticker| piece(self.size, sticker));
        let pieces = pieces.filter(|piece| piece.len() > 1 && piece.iter().min() == piece.first());
        let pieces = Vec::from_iter(pieces.map(|piece| piece[0]));
        let has_most_home = |way: &&Self| {
            let home = pieces.iter().filter(|&&sticker| way.images[4 * sticker] / 4 == sticker);
            self.size.is_multiple_of(2) && 2 * home.count() > pieces.len()
        };
        let core = 4 * self.sticker_count();
        let has_core_home = |way: &&Self| way.images[core..].iter().copied().eq(core..core + 6);
        ways.iter().find(has_most_home).or(ways.iter().find(has_core_home)).unwrap().clone()
    }

    /// Where each sticker goes when it is all seen in a mirror across `axis`.
    pub(crate) fn mirrored_images(&self, axis: usize) -> Vec<usize> {
        let (all, images) = (stickers(self.size), self.sticker_images());
        let reflect = |sticker: usize| {
            let (mut piece, mut out) = all[sticker];
            (piece[axis], out[axis]) = (-piece[axis], -out[axis]);
            all.iter().position(|&other| other == (piece, out)).unwrap()
        };
        (0..all.len()).map(|sticker| reflect(images[reflect(sticker)])).collect()
    }
}

pub(crate) fn looks_solved(stickers: &[char]) -> bool {
    stickers.chunks(stickers.len() / 6).all(|face| face.iter().all(|&colour| colour == face[0]))
}

pub(crate) fn lcm(a: u64, b: u64) -> u64 {
    (1..).map(|times| times * a).find(|multiple| multiple.is_multiple_of(b)).unwrap()
}

fn order_of(images: &[usize]) -> u64 {
    let cycle_length = |start: usize| {
        let path = std::iter::successors(Some(images[start]), |&point| Some(images[point]));
        1 + path.take_while(|&point| point != start).count() as u64
    };
    (0..images.len()).map(cycle_length).fold(1, lcm)
}
