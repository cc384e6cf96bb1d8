//! Finds every solvable cube that one slip of a scanner explains.

use std::fmt;

use super::survey::{Laws, Survey};
use crate::cube::Orbit;
use crate::state::stickers::State;
use crate::state::symbols::Colours;
use crate::{Face, Sticker};

/// A solvable cube that differs from a broken one by one slip. It prints as its message.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Repair {
    message: String,
    facelets: String,
    #[cfg_attr(feature = "serde", serde(skip))]
    stickers: Vec<Sticker>,
    #[cfg_attr(feature = "serde", serde(skip))]
    state: State,
}

impl Repair {
    /// What to change, such as `change UF from o to r`.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The repaired cube, as face letters in URFDLB order.
    pub fn facelets(&self) -> &str {
        &self.facelets
    }

    /// The stickers that change.
    pub fn stickers(&self) -> &[Sticker] {
        &self.stickers
    }

    /// The repaired cube, in the symbols of the broken one.
    pub fn state(&self) -> &State {
        &self.state
    }
}

impl fmt::Display for Repair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// A change that undoes one slip.
#[derive(Clone, Copy)]
enum Change {
    Recolour(Sticker, u8),
    Exchange(Sticker, Sticker),
    /// By so many quarter turns clockwise.
    TurnFace(Face, u8),
}

impl State {
    /// Every solvable cube that one slip explains: one misread sticker, two stickers that were
    /// taken for each other, or one face that was scanned turned. Several repairs are
    /// alternatives. A solvable cube has none.
    ///
    /// ```
    /// let scan: cubeorder::State = "wwww rrrr gggg yyyy oroo bbbb".parse()?;
    /// assert_eq!(scan.repairs()[0].message(), "change LUF from r to o");
    /// # Ok::<(), cubeorder::StateError>(())
    /// ```
    #[inline]
    pub fn repairs(&self) -> Vec<Repair> {
        if self.is_solvable() { Vec::new() } else { self.find_repairs() }
    }

    fn find_repairs(&self) -> Vec<Repair> {
        let (mut repairs, mut colours) = (Vec::<Repair>::new(), self.colours().clone());
        for change in self.changes_to_try() {
            change.make(self, &mut colours);
            if Survey::laws_if_intact(self.cube(), &colours) == Some(Laws::default())
                && repairs.iter().all(|known| *known.state.colours() != colours)
            {
                repairs.push(self.repair(change, colours.clone()));
            }
            colours.copy_from_slice(self.colours());
        }
        repairs
    }

    /// At most about a thousand on any size, because the colours of each orbit must be equally
    /// many: a slip leaves at most two orbits uneven, and shows there which colours it touched.
    fn changes_to_try(&self) -> Vec<Change> {
        let orbits = self.cube().pieces().orbits.iter();
        let uneven: Vec<_> = orbits.filter_map(|orbit| self.surplus(orbit)).take(3).collect();
        match &uneven[..] {
            [] => {
                let turns = Face::ALL.map(|face| [1, 2, 3].map(|by| Change::TurnFace(face, by)));
                self.exchanges_within_an_orbit().into_iter().chain(turns.concat()).collect()
            }
            [(places, lacking)] => {
                places.iter().map(|&at| Change::Recolour(at, *lacking)).collect()
            }
            [(firsts, _), (seconds, _)] => firsts
                .iter()
                .flat_map(|&a| seconds.iter().map(move |&b| Change::Exchange(a.min(b), a.max(b))))
                .collect(),
            _ => Vec::new(),
        }
    }

    /// If an orbit is uneven, its stickers of a colour that is too common, and a colour it lacks.
    fn surplus(&self, orbit: &Orbit) -> Option<(Vec<Sticker>, u8)> {
        let colour = |place: Sticker| self.colours()[place.index()];
        let mut counts = [0; 6];
        stickers_of(orbit).for_each(|place| counts[usize::from(colour(place))] += 1);
        let share = orbit.pieces.len() * orbit.kind.stickers() / 6;
        let common = (0..6).find(|&colour| counts[usize::from(colour)] > share)?;
        let lacking = (0..6).find(|&colour| counts[usize::from(colour)] < share)?;
        Some((stickers_of(orbit).filter(|&place| colour(place) == common).collect(), lacking))
    }

    /// Such an exchange leaves other orbits as they are, so it must be in the first faulty one, or
    /// among the fixed centres, which give the scheme.
    fn exchanges_within_an_orbit(&self) -> Vec<Change> {
        let survey = self.survey();
        let faulty = match self.laws() {
            // Another real corner never differs by one sticker, so only edges can be repaired so.
            Some(laws) => survey.orbits.get(1).filter(|_| laws.twist == 0),
            None => survey.orbits.iter().find(|orbit| survey.missing_in(orbit) > 0),
        };
        let mut changes = Vec::new();
        for orbit in faulty.into_iter().chain(survey.fixed_centres()) {
            for first in stickers_of(orbit) {
                let differs = |second: &Sticker| {
                    first < *second
                        && survey.colours[first.index()] != survey.colours[second.index()]
                };
                let seconds = stickers_of(orbit).filter(differs);
                changes.extend(seconds.map(|second| Change::Exchange(first, second)));
            }
        }
        changes
    }

    fn repair(&self, change: Change, colours: Colours) -> Repair {
        let differs = |place: &Sticker| colours[place.index()] != self.colours()[place.index()];
        let stickers = self.cube().stickers().filter(differs).collect();
        let state = self.recoloured(colours);
        let message = match change {
            Change::Recolour(place, _) => {
                format!("change {place} from {} to {}", self.symbol(place), state.symbol(place))
            }
            Change::Exchange(a, b) => {
                format!("exchange {} at {a} and {} at {b}", self.symbol(a), self.symbol(b))
            }
            Change::TurnFace(face, quarters) => {
                let way =
                    ["a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];
                format!("give the scan of face {face} {}", way[usize::from(quarters - 1)])
            }
        };
        Repair { message, facelets: state.facelets().expect("it is solvable"), stickers, state }
    }
}

impl Change {
    /// Changes `colours`, which are those of `state`.
    fn make(self, state: &State, colours: &mut [u8]) {
        match self {
            Self::Recolour(place, colour) => colours[place.index()] = colour,
            Self::Exchange(first, second) => colours.swap(first.index(), second.index()),
            Self::TurnFace(face, quarters) => {
                let (cube, area) = (state.cube(), state.cube().size().pow(2));
                for from in (face as usize * area..).take(area) {
                    let to = Sticker::new(cube, from).around()[usize::from(quarters)];
                    colours[to.index()] = state.colours()[from];
                }
            }
        }
    }
}

fn stickers_of(orbit: &Orbit) -> impl Iterator<Item = Sticker> {
    orbit.pieces.iter().flat_map(|piece| &piece[..orbit.kind.stickers()]).copied()
}
