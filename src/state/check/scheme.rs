//! Which colour belongs on which face, taken from the cube itself.

use crate::{Cube, Face};

/// For each colour, the index of its face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::state) struct Scheme([u8; 8]);

impl Scheme {
    /// From the colour of each face, if those are all different.
    #[inline]
    fn new(colours: [u8; 6]) -> Option<Self> {
        let (mut faces, mut seen) = (0u64, 0u8);
        for (face, colour) in (0..).zip(colours) {
            faces |= face << (8 * (colour & 7));
            seen |= 1 << (colour & 7);
        }
        (seen == 0b11_1111).then_some(Self(faces.to_le_bytes()))
    }

    #[inline]
    pub(in crate::state) fn face(&self, colour: u8) -> u8 {
        self.0[usize::from(colour & 7)]
    }

    pub(in crate::state) fn colour(self, face: Face) -> u8 {
        (0..6).find(|&colour| self.face(colour) == face as u8).expect("each face has a colour")
    }

    /// The scheme that an intact cube shows: that of its fixed centres, or else the one that has
    /// the corner at DBL at home.
    #[inline]
    pub(in crate::state) fn evident(cube: Cube, colours: &[u8]) -> Option<Self> {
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

    /// The same scheme on a cube that is held another way. `way` has the new place of each face.
    pub(super) fn held(self, way: [u8; 6]) -> Self {
        Self(self.0.map(|face| way[usize::from(face)]))
    }

    /// The 30 schemes that no rotation turns into each other: colour 0 is up, and the least of the
    /// colours around it is in front.
    pub(super) fn all() -> impl Iterator<Item = Self> {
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
