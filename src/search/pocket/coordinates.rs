//! The states of the pocket cube as two small numbers, and what U, R and F do to them.
//!
//! Those three faces reach every state, and leave the corner at DBL alone.

use crate::search::face_turns::{FaceTurn, TurnSet, permutations_of};
use crate::search::options::Metric;
use crate::search::ranks::{arrangement, rank_arrangement, rank_twists, twists};
use crate::state::PlacedPiece;
use crate::{Cube, Face};

const CORNERS: usize = 7;
const ARRANGEMENTS: usize = 5040;
/// The twist of the seventh corner follows from the other six.
const TWISTS: usize = 729;

pub(super) const STATES: usize = ARRANGEMENTS * TWISTS;

/// The turns of U, R and F that count as one.
pub(super) const fn turns_in(metric: Metric) -> TurnSet {
    match metric {
        Metric::FaceTurns => TurnSet::URF,
        Metric::QuarterTurns => TurnSet::URF_QUARTERS,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    arrangement: u16,
    twists: u16,
}

impl Position {
    pub(super) const SOLVED: Self = Self { arrangement: 0, twists: 0 };

    pub(super) fn new(corners: [PlacedPiece; 8]) -> Self {
        Self {
            arrangement: rank_arrangement::<CORNERS>(std::array::from_fn(|place| {
                corners[place].piece
            })),
            twists: rank_twists::<CORNERS>(std::array::from_fn(|place| corners[place].twist)),
        }
    }

    #[cfg(test)]
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let of =
            |index| Self { arrangement: (index / TWISTS) as u16, twists: (index % TWISTS) as u16 };
        (0..STATES).map(of)
    }

    /// Below [`STATES`].
    #[inline]
    pub(super) fn index(self) -> usize {
        usize::from(self.arrangement) * TWISTS + usize::from(self.twists)
    }
}

/// Each coordinate after each turn.
pub(super) struct TurnTable {
    arrangements: Vec<[u16; 9]>,
    twists: Vec<[u16; 9]>,
}

impl TurnTable {
    pub(super) fn new() -> Self {
        let corners = &Cube::POCKET.pieces().orbits[0].pieces[..CORNERS];
        // For each face and place, the place that its corner comes from, and the twist that it gains.
        let mut sources = [[(0, 0); CORNERS]; 3];
        for (sources, turn) in sources.iter_mut().zip(permutations_of(
            Cube::POCKET,
            [Face::U, Face::R, Face::F].map(|face| FaceTurn::new(face, 1)),
        )) {
            for (from, corner) in corners.iter().enumerate() {
                let place = turn.image(corner[0]).place();
                sources[usize::from(place.piece)] = (from, place.side);
            }
        }
        Self {
            arrangements: table(ARRANGEMENTS, |rank| {
                let pieces = arrangement::<CORNERS>(rank);
                sources.map(|face| rank_arrangement(face.map(|(from, _)| pieces[from])))
            }),
            twists: table(TWISTS, |rank| {
                let twists = twists::<CORNERS>(rank);
                sources.map(|face| rank_twists(face.map(|(from, gain)| (twists[from] + gain) % 3)))
            }),
        }
    }

    #[inline]
    pub(super) fn apply(&self, position: Position, FaceTurn(turn): FaceTurn) -> Position {
        Position {
            arrangement: self.arrangements[usize::from(position.arrangement)][usize::from(turn)],
            twists: self.twists[usize::from(position.twists)][usize::from(turn)],
        }
    }
}

/// All nine turns, from the three clockwise quarter turns.
fn table(length: usize, quarter_turns: impl Fn(usize) -> [u16; 3]) -> Vec<[u16; 9]> {
    let quarters: Vec<_> = (0..length).map(quarter_turns).collect();
    let row = |once: &[u16; 3]| {
        let twice: [u16; 3] = std::array::from_fn(|face| quarters[usize::from(once[face])][face]);
        let thrice: [u16; 3] = std::array::from_fn(|face| quarters[usize::from(twice[face])][face]);
        std::array::from_fn(|turn| [once, &twice, &thrice][turn % 3][turn / 3])
    };
    quarters.iter().map(row).collect()
}
