//! Which colour belongs on which face, taken from the cube itself.

use std::sync::LazyLock;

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
        let (best, corners) = Self::of_most_corners(cube, colours);
        if !cube.is_odd() {
            return best;
        }
        // The centres rule, unless all eight corners agree against them.
        if let Some(centres) = Self::evident(cube, colours).filter(|_| corners < 8) {
            return centres;
        }
        static WAYS_TO_HOLD: LazyLock<Vec<[u8; 6]>> = LazyLock::new(|| {
            Rotation::all().map(|way| Face::ALL.map(|face| way.image(face) as u8)).collect()
        });
        let centres =
            Face::ALL.map(|face| best.face(colours[cube.geometry().centre(face).index()]));
        let agreeing = |way: &&[u8; 6]| {
            (0..).zip(centres).filter(|&(face, centre)| way[usize::from(centre)] == face).count()
        };
        let way = WAYS_TO_HOLD.iter().max_by_key(agreeing).expect("there are 24");
        Self(best.0.map(|face| way[usize::from(face)]))
    }

    /// The scheme in which the most different corners are real, and how many those are.
    fn of_most_corners(cube: Cube, colours: &[u8]) -> (Self, u8) {
        /// The schemes, and for three colours in clockwise order a 1 for each that has that corner.
        type Ballots = (Vec<Scheme>, Vec<[u8; 32]>);
        static BALLOTS: LazyLock<Ballots> = LazyLock::new(|| {
            let (schemes, mut ballots): Ballots = (Scheme::all().collect(), vec![[0; 32]; 216]);
            for (index, scheme) in schemes.iter().enumerate() {
                for corner in &Cube::POCKET.pieces().orbits[0].pieces {
                    ballots[corner_key(corner.map(|side| scheme.colour(side.face())))][index] = 1;
                }
            }
            (schemes, ballots)
        });
        let (schemes, ballots) = &*BALLOTS;
        let (mut votes, mut has_voted) = ([0u8; 32], [false; 216]);
        for corner in &cube.pieces().orbits[0].pieces {
            let key = corner_key(corner.map(|side| colours[side.index()]));
            if !std::mem::replace(&mut has_voted[key], true) {
                votes.iter_mut().zip(ballots[key]).for_each(|(votes, vote)| *votes += vote);
            }
        }
        let most = votes.into_iter().max().unwrap_or(0);
        (schemes[votes.iter().position(|&votes| votes == most).unwrap_or(0)], most)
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

/// The same number for a corner however it is twisted.
fn corner_key(colours: [u8; 3]) -> usize {
    let [a, b, c] = colours.map(usize::from);
    (36 * a + 6 * b + c).min(36 * b + 6 * c + a).min(36 * c + 6 * a + b)
}
