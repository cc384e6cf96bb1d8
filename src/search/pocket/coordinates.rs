//! The states of the pocket cube as two small numbers, and what U, R and F do to them.
//!
//! Those three faces reach every state, and leave the corner at DBL alone.

use crate::search::face_turns::{FaceTurn, permutations_of};
use crate::search::options::Metric;
use crate::search::ranks::{arrangement, rank_arrangement, rank_twists, twists};
use crate::state::Sighting;
use crate::{Cube, Face};

const CORNERS: usize = 7;
const ARRANGEMENTS: usize = 5040;
/// The twist of the seventh corner follows from the other six.
const TWISTS: usize = 729;

pub(super) const STATES: usize = ARRANGEMENTS * TWISTS;

const FACES: [Face; 3] = [Face::U, Face::R, Face::F];

/// One of U, U2, U', R, R2, R', F, F2 and F'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn(pub u8);

impl Turn {
    pub(super) const ALL: [Self; 9] =
        [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7), Self(8)];
    const QUARTERS: [Self; 6] = [Self(0), Self(2), Self(3), Self(5), Self(6), Self(8)];

    /// Those that count as one turn.
    pub(super) const fn all_in(metric: Metric) -> &'static [Self] {
        match metric {
            Metric::FaceTurns => &Self::ALL,
            Metric::QuarterTurns => &Self::QUARTERS,
        }
    }

    pub(super) const fn inverse(self) -> Self {
        Self(self.0 + 2 - self.0 % 3 * 2)
    }

    pub(super) const fn face_turn(self) -> FaceTurn {
        (FACES[self.0 as usize / 3], self.0 % 3 + 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    arrangement: u16,
    twists: u16,
}

impl Position {
    pub(super) const SOLVED: Self = Self { arrangement: 0, twists: 0 };

    pub(super) fn new(corners: [Sighting; 8]) -> Self {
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
pub(super) struct Turns {
    arrangements: Vec<[u16; 9]>,
    twists: Vec<[u16; 9]>,
}

impl Turns {
    pub(super) fn new() -> Self {
        let corners = &Cube::POCKET.pieces().orbits[0].pieces[..CORNERS];
        // For each face and place, the place that its corner comes from, and the twist that it gains.
        let mut sources = [[(0, 0); CORNERS]; 3];
        for (sources, turn) in
            sources.iter_mut().zip(permutations_of(Cube::POCKET, FACES.map(|f| [(f, 1)])))
        {
            for (from, corner) in corners.iter().enumerate() {
                let seat = turn.image(corner[0]).seat();
                sources[usize::from(seat.piece)] = (from, seat.side);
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
    pub(super) fn apply(&self, position: Position, Turn(turn): Turn) -> Position {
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
