//! Which colour belongs on which face, taken from the cube itself.

use super::survey::Survey;
use crate::cube::Rotation;
use crate::{Cube, Face};

/// For each colour, the index of its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Scheme([u8; 8]);

impl Scheme {
    /// From the colour of each face, if those are all different.
    #[inline]
    fn new(colours: [u8; 6]) -> Option<Self> {
        let (mut faces, mut seen) = ([0; 8], 0u8);
        for (face, colour) in (0..).zip(colours) {
            faces[usize::from(colour & 7)] = face;
            seen |= 1 << (colour & 7);
        }
        (seen == 0b11_1111).then_some(Self(faces))
    }

    #[inline]
    pub(super) fn face(self, colour: u8) -> u8 {
        self.0[usize::from(colour & 7)]
    }

    pub(super) fn colour(self, face: Face) -> u8 {
        (0..6).find(|&colour| self.face(colour) == face as u8).expect("each face has a colour")
    }

    /// The scheme that an intact cube shows: that of its fixed centres, or else the one that has
    /// the corner at DBL at home.
    #[inline]
    pub(super) fn evident(cube: Cube, colours: &[u8]) -> Option<Self> {
        if cube.is_odd() {
            let area = cube.size() * cube.size();
            return Self::new(std::array::from_fn(|face| colours[face * area + area / 2]));
        }
        let corners = &cube.pieces().orbits[0].pieces;
        // Opposite colours are those that never meet on a corner: a byte of neighbours for each.
        let mut neighbours = 0u64;
        for corner in corners {
            let shown = corner.map(|sticker| colours[sticker.index()] & 7);
            let set: u64 = shown.iter().fold(0, |set, colour| set | 1 << colour);
            neighbours |= shown.iter().fold(0, |sets, colour| sets | set << (8 * colour));
        }
        // The last corner is DBL, and goes clockwise from D.
        let [down, back, left] = corners[7].map(|sticker| colours[sticker.index()] & 7);
        let opposite = |colour: u8| ((neighbours >> (8 * colour)) as u8).trailing_ones() as u8;
        Self::new([opposite(down), opposite(left), opposite(back), down, left, back])
    }

    /// The scheme that makes the most sense of a cube that may be damaged.
    pub(super) fn likeliest(cube: Cube, colours: &[u8]) -> Self {
        let corners = |scheme: Self| Survey::new(cube, colours, scheme).distinct_corners();
        let evident = Self::evident(cube, colours);
        if let Some(evident) = evident.filter(|&scheme| corners(scheme) > 4) {
            return evident;
        }
        let best = Self::all().max_by_key(|&scheme| corners(scheme)).expect("there are 30");
        match evident {
            _ if !cube.is_odd() => best,
            // The centres rule, unless all eight corners agree against them.
            Some(centres) if corners(best) < 8 => centres,
            _ => {
                let centre = |face| colours[cube.geometry().centre(face).index()];
                let agreeing = |scheme: &Self| {
                    Face::ALL
                        .iter()
                        .filter(|&&face| scheme.face(centre(face)) == face as u8)
                        .count()
                };
                let held = |way: Rotation| {
                    Self(best.0.map(|f| way.image(Face::ALL[usize::from(f)]) as u8))
                };
                Rotation::all().map(held).max_by_key(agreeing).expect("there are 24")
            }
        }
    }

    /// The 30 schemes that no rotation turns into each other: colour 0 is up, and the least of the
    /// colours around it is in front.
    fn all() -> impl Iterator<Item = Self> {
        const ORDERS: [[usize; 3]; 6] =
            [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]];
        (1..6).flat_map(|down| {
            let around = [1, 2, 3, 4].map(|colour| colour + u8::from(colour >= down));
            let scheme = move |[r, l, b]: [usize; 3]| {
                Self::new([0, around[r], around[0], down, around[l], around[b]])
            };
            ORDERS.into_iter().filter_map(scheme)
        })
    }
}
