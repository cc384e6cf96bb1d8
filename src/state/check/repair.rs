//! Finds every solvable cube that one slip of a scanner explains.

use std::fmt;

use super::corners::turns_to_real_corners;
use super::survey::{Laws, Survey};
use crate::cube::Orbit;
use crate::state::layout::Layout;
use crate::state::stickers::State;
use crate::state::symbols::Colours;
use crate::{Face, Sticker};

/// More repairs than this are only counted.
const MOST_LISTED: usize = 4;

/// A solvable cube that differs from a broken one by one slip. It prints as its message.
///
/// It assumes that there was only that slip. After several, it is most likely another cube.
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

/// Prints the first few repairs as alternatives.
pub(crate) struct RepairList<'a>(pub &'a [Repair]);

impl fmt::Display for RepairList<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, repair) in self.0.iter().take(MOST_LISTED).enumerate() {
            f.write_str(if index == 0 { "" } else { ", or " })?;
            repair.fmt(f)?;
        }
        f.write_str(if self.0.len() > MOST_LISTED { ", or others" } else { "" })
    }
}

/// A change that undoes one slip.
#[derive(Clone, Copy)]
enum Change {
    Recolour(Sticker, u8),
    Exchange(Sticker, Sticker),
    /// Each face by so many quarter turns clockwise.
    TurnFaces([u8; 6]),
    MirrorLeftToRight,
    MirrorTopToBottom,
}

impl State {
    /// Every solvable cube that one slip explains: one misread sticker, two stickers that were
    /// taken for each other, faces that were scanned turned, or a camera that mirrors every face.
    /// Several repairs are alternatives. A solvable cube has none.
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

    /// Whether a broken cube has any.
    pub(in crate::state) fn has_repair(&self) -> bool {
        let mut changed = self.changes_to_try().into_iter().map(|change| change.make(self));
        changed.any(|colours| self.is_solvable_as(&colours))
    }

    fn is_solvable_as(&self, colours: &[u8]) -> bool {
        Survey::laws_if_intact(self.cube(), colours) == Some(Laws::default())
    }

    fn find_repairs(&self) -> Vec<Repair> {
        let (mut repairs, mut made) = (Vec::<Repair>::new(), Vec::new());
        for change in self.changes_to_try() {
            if made.iter().any(|&smaller| change.includes(smaller)) {
                continue;
            }
            let colours = change.make(self);
            if self.is_solvable_as(&colours) {
                made.push(change);
                if repairs.iter().all(|known| *known.state.colours() != colours) {
                    repairs.push(self.repair(change, colours));
                }
            }
        }
        repairs
    }

    /// At most a few thousand on any size, because the colours of each orbit must be equally
    /// many: a slip leaves at most two orbits uneven, and shows there which colours it touched.
    fn changes_to_try(&self) -> Vec<Change> {
        let orbits = self.cube().pieces().orbits.iter();
        let uneven: Vec<_> = orbits.filter_map(|orbit| self.surplus(orbit)).take(3).collect();
        match &uneven[..] {
            [] => {
                let mirrors = vec![Change::MirrorLeftToRight, Change::MirrorTopToBottom];
                [self.exchanges_within_an_orbit(), mirrors, self.turns_of_faces()].concat()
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

    /// Those that leave real corners, with the fewest faces first.
    fn turns_of_faces(&self) -> Vec<Change> {
        let turn_all = |quarters| Change::TurnFaces([quarters; 6]).make(self);
        let (turned, area) = ([1, 2].map(turn_all), self.cube().size().pow(2));
        // A face that looks the same after a turn has fewer turns to try.
        let periods = Face::ALL.map(|face| {
            let span = face as usize * area..(face as usize + 1) * area;
            let is_same = |colours: &Colours| colours[span.clone()] == self.colours()[span.clone()];
            turned.iter().position(is_same).map_or(4, |index| index as u8 + 1)
        });
        let corners = Layout::Urfdlb.corners(self.cube(), self.colours());
        let mut ways = turns_to_real_corners(&corners, periods);
        ways.sort_by_key(|way| (way.iter().filter(|&&by| by != 0).count(), way.map(|by| by == 0)));
        ways.into_iter().map(Change::TurnFaces).collect()
    }

    /// If an orbit is uneven, its stickers of a colour that is too common, and a colour it lacks.
    fn surplus(&self, orbit: &Orbit) -> Option<(Vec<Sticker>, u8)> {
        let colour = |place: Sticker| self.colours()[place.index()];
        let mut counts = [0; 6];
        orbit.stickers().for_each(|place| counts[usize::from(colour(place))] += 1);
        let share = orbit.pieces.len() * orbit.kind.stickers() / 6;
        let common = (0..6).find(|&colour| counts[usize::from(colour)] > share)?;
        let lacking = (0..6).find(|&colour| counts[usize::from(colour)] < share)?;
        Some((orbit.stickers().filter(|&place| colour(place) == common).collect(), lacking))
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
            for first in orbit.stickers() {
                let differs = |second: &Sticker| {
                    first < *second
                        && survey.colours[first.index()] != survey.colours[second.index()]
                };
                let seconds = orbit.stickers().filter(differs);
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
            Change::TurnFaces(turns) => {
                let way =
                    ["a quarter turn clockwise", "a half turn", "a quarter turn anticlockwise"];
                let turned = Face::ALL.into_iter().zip(turns).filter(|&(_, by)| by != 0);
                let parts = turned.map(|(face, by)| format!("{face} {}", way[usize::from(by - 1)]));
                format!("give the scan of face {}", Vec::from_iter(parts).join(" and of face "))
            }
            Change::MirrorLeftToRight => "mirror the scan of every face from left to right".into(),
            Change::MirrorTopToBottom => "mirror the scan of every face from top to bottom".into(),
        };
        Repair { message, facelets: state.facelets().expect("it is solvable"), stickers, state }
    }
}

impl Change {
    /// The colours of `state` after it.
    fn make(self, state: &State) -> Colours {
        let (mut colours, size) = (Colours::from_slice(state.colours()), state.cube().size());
        match self {
            Self::Recolour(place, colour) => colours[place.index()] = colour,
            Self::Exchange(first, second) => colours.swap(first.index(), second.index()),
            Self::TurnFaces(turns) => {
                for (face, quarters) in colours.chunks_mut(size * size).zip(turns) {
                    turn(face, size, quarters);
                }
            }
            Self::MirrorLeftToRight => mirror(&mut colours, size),
            Self::MirrorTopToBottom => {
                mirror(&mut colours, size);
                colours.chunks_mut(size * size).for_each(|face| turn(face, size, 2));
            }
        }
        colours
    }

    /// Whether it turns faces as `other` does, and perhaps more of them, for which there is no need.
    fn includes(self, other: Self) -> bool {
        let (Self::TurnFaces(own), Self::TurnFaces(other)) = (self, other) else { return false };
        own.into_iter().zip(other).all(|(own, other)| other == 0 || own == other)
    }
}

/// Reverses each row.
fn mirror(rows: &mut [u8], size: usize) {
    rows.chunks_mut(size).for_each(<[u8]>::reverse);
}

/// Turns one face clockwise. A quarter turn is a mirror in the diagonal, and then one of each row.
fn turn(face: &mut [u8], size: usize, quarters: u8) {
    if quarters % 2 == 1 {
        for row in 0..size {
            (0..row).for_each(|column| face.swap(row * size + column, column * size + row));
        }
        mirror(face, size);
    }
    if quarters >= 2 {
        face.reverse();
    }
}
