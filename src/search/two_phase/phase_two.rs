//! Phase two solves an oriented cube with the ten turns that keep it oriented. Only the places of
//! the pieces are left to see, which makes 8! · 8! · 4! / 2 positions.

use super::phase::{Phase, best_symmetries};
use super::stickers::{FIRST_SLICE_EDGE, SYMMETRIES, Shape, Stickers};
use crate::perm::{Halves, Simd, dispatch, level};
use crate::search::face_turns::{FaceTurn, Path, TURNS, TurnSet};
use crate::search::ranks::{arrangement, rank_arrangement};

const CORNER_ARRANGEMENTS: usize = 40_320;

/// Where the words of a position start: the edges of U and D, those of the slice, and the corners.
const LAYER_EDGES: usize = 0;
const SLICE_EDGES: usize = FIRST_SLICE_EDGE as usize;
const CORNERS: usize = Halves::POINTS;

/// Ranks the corners in two look-ups. In dictionary order, the rank is a number that depends on the
/// first four corners, plus the rank below 24 of the last four among themselves.
struct CornerRanks(Vec<[u16; 2]>);

impl CornerRanks {
    /// For the first and the last four corners, their three bits each, drawn together.
    #[inline(always)]
    fn indices(corners: u64) -> [usize; 2] {
        let together = corners | corners >> 13;
        [together as usize & 0x3f3f, (together >> 32) as usize & 0x3f3f]
    }

    fn new() -> Self {
        let mut parts = vec![[0; 2]; 0x4000];
        for rank in (0..CORNER_ARRANGEMENTS).step_by(24) {
            let corners = arrangement::<8>(rank);
            let order = rank_arrangement::<4>(std::array::from_fn(|place| corners[place]));
            parts[Self::indices(u64::from_le_bytes(corners))[0]] = [rank as u16, order];
        }
        Self(parts)
    }

    #[inline(always)]
    fn rank(&self, position: &Halves) -> usize {
        let [first, last] = Self::indices(position.word(CORNERS));
        usize::from(self.0[first][0] + self.0[last][1])
    }
}

/// A position is a [`Stickers::arrangement`], and a turn is one shuffle of it.
pub(super) struct PhaseTwo {
    turns: [Halves; TURNS],
    /// Each symmetry, and its inverse.
    symmetries: [[Halves; 2]; SYMMETRIES],
    ranks: CornerRanks,
    /// By the rank of the corners.
    best_symmetries: Vec<u16>,
}

impl PhaseTwo {
    pub(super) fn new(shape: &Shape) -> Self {
        let symmetries = shape.symmetries.map(|by| [by.forth.arrangement(), by.back.arrangement()]);
        let ranks = CornerRanks::new();
        let best_symmetries = best_symmetries(CORNER_ARRANGEMENTS, |rank| {
            let seen = Halves::new(&[], &arrangement::<8>(rank));
            let mut sources = [0; SYMMETRIES];
            dispatch!(level(), simd => for (source, [forth, back]) in sources.iter_mut().zip(&symmetries) {
                *source = ranks.rank(&back.then(simd, &seen).then(simd, forth));
            });
            sources
        });
        Self {
            turns: shape.turns.map(|turn| turn.arrangement()),
            symmetries,
            ranks,
            best_symmetries,
        }
    }

    /// The arrangement of a cube that goes through `before`, `middle` and `after`.
    #[inline]
    pub(super) fn arrangement(
        &self,
        before: Option<FaceTurn>,
        middle: &Halves,
        after: Path,
    ) -> Halves {
        dispatch!(level(), simd => {
            let mut sources = self.goal();
            for turn in after.backwards() {
                sources = sources.then(simd, &self.turns[turn.index()]);
            }
            sources = sources.then(simd, middle);
            match before {
                Some(turn) => sources.then(simd, &self.turns[turn.index()]),
                None => sources,
            }
        })
    }
}

impl Phase for PhaseTwo {
    type Position = Halves;

    const TURNS: TurnSet = TurnSet::ORIENTED;
    const LAST_TURNS: TurnSet = TurnSet::ORIENTED;
    const RADII: [usize; 3] = [7, 9, 10];

    #[inline(always)]
    fn goal(&self) -> Halves {
        Stickers::SOLVED.arrangement()
    }

    #[inline(always)]
    fn turned<S: Simd>(&self, simd: S, position: &Halves, turn: FaceTurn) -> Halves {
        self.turns[turn.index()].then(simd, position)
    }

    #[inline(always)]
    fn best_symmetries(&self, position: &Halves) -> u16 {
        self.best_symmetries[self.ranks.rank(position)]
    }

    /// Each byte holds an edge of U or D in three bits, a corner in three, and a slice edge in two.
    #[inline(always)]
    fn key_through<S: Simd>(&self, simd: S, position: &Halves, symmetry: usize) -> u64 {
        let [forth, back] = &self.symmetries[symmetry];
        let seen = forth.then(simd, position).then(simd, back);
        seen.word(LAYER_EDGES)
            | seen.word(CORNERS) << 3
            | (seen.word(SLICE_EDGES) & 0x0303_0303) << 6
    }

    #[inline(always)]
    fn unpack(&self, key: u64) -> Halves {
        let bytes = key.to_le_bytes();
        let edges: [u8; 12] = std::array::from_fn(|place| match place {
            ..SLICE_EDGES => bytes[place] & 7,
            _ => FIRST_SLICE_EDGE + (bytes[place - SLICE_EDGES] >> 6),
        });
        Halves::new(&edges, &bytes.map(|byte| byte >> 3 & 7))
    }
}
