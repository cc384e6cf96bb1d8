//! Every goal in one form: from one of some cubes, solve a stage. A search needs that form, and so
//! does a goal that asks for only a part of the cube.

use std::sync::LazyLock;

use super::case::LastLayerCase;
use super::colours::{rotation_back, rotations, top_turns};
use super::stage::Stage;
use crate::{Cube, Permutation, Sticker};

/// A sequence is right if it takes one of the starts to the ending.
#[derive(Clone, Debug)]
pub(crate) struct Target {
    pub starts: Vec<Permutation>,
    pub ending: Ending,
}

/// What must hold after a right sequence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ending {
    pub stage: Stage,
    /// Whether the cube may be held in another way.
    pub may_rotate: bool,
    /// Whether turns of U before and after the sequence are free.
    pub is_case: bool,
}

impl Target {
    /// To solve `start`. The stage has the colours that its faces show as `start` is held, so a
    /// scramble that ends with `z2` gets the other cross.
    pub(super) fn of_scramble(start: &Permutation, stage: Stage) -> Self {
        let keeps_names = stage != Stage::whole(start.cube()) && stage.keeps_centres(start);
        let start = if keeps_names { start.clone() } else { rotation_back(start) * start };
        Self { starts: vec![start], ending: Ending { stage, may_rotate: true, is_case: false } }
    }

    pub(super) fn of_cycles(start: &Permutation, stage: Stage) -> Self {
        let ending = Ending { stage, may_rotate: false, is_case: false };
        Self { starts: vec![start.clone()], ending }
    }

    /// To solve `case`, as seen from any side.
    pub(super) fn of_case(case: LastLayerCase, stage: Stage) -> Self {
        static PLL: LazyLock<Vec<(LastLayerCase, Permutation)>> = LazyLock::new(arrangements);
        static OLL: LazyLock<Vec<(LastLayerCase, Permutation)>> = LazyLock::new(orientations);
        let (all, stage) =
            if case.is_pll() { (&*PLL, stage) } else { (&*OLL, stage.without_last_places()) };
        let starts = all.iter().filter(|(own, _)| *own == case).map(|(_, done)| done.inverse());
        Self { starts: starts.collect(), ending: Ending { stage, may_rotate: true, is_case: true } }
    }

    /// The fewest pieces of the stage that `done` leaves unsolved.
    pub(super) fn unsolved(&self, done: &Permutation) -> Vec<Sticker> {
        let unsolved = self.rests(done).map(|rest| self.ending.stage.unsolved(&rest).collect());
        unsolved.min_by_key(Vec::len).expect("a goal has a start")
    }

    pub(super) fn is_met_by(&self, done: &Permutation) -> bool {
        self.rests(done).any(|rest| self.ending.stage.unsolved(&rest).next().is_none())
    }

    /// Each way to see what is left over after `done`.
    fn rests(&self, done: &Permutation) -> impl Iterator<Item = Permutation> {
        let Ending { stage, may_rotate, .. } = self.ending;
        self.starts.iter().flat_map(move |start| {
            let rest = start * done;
            let ways_back = if may_rotate && stage.cube() == Cube::POCKET {
                rotations(Cube::POCKET)
            } else if may_rotate && !stage.keeps_centres(&rest) {
                std::slice::from_ref(rotation_back(&rest))
            } else {
                &rotations(stage.cube())[..1]
            };
            ways_back.iter().flat_map(move |back| {
                let held = &rest * back;
                self.ending.last_turns().iter().map(move |turn| &held * turn)
            })
        })
    }
}

impl Ending {
    fn last_turns(self) -> &'static [Permutation] {
        &top_turns(self.stage.cube())[..if self.is_case { 4 } else { 1 }]
    }

    /// What may be left over after a right sequence, apart from the pieces outside the stage. The
    /// first is the identity.
    pub(crate) fn leftovers(self) -> impl Iterator<Item = Permutation> {
        let cube = self.stage.cube();
        let counts = move |rotation: &&Permutation| {
            let is_seen = cube == Cube::POCKET || !self.stage.keeps_centres(rotation);
            rotation.is_identity() || self.may_rotate && is_seen
        };
        let rotations = rotations(cube).iter().filter(counts);
        rotations
            .flat_map(move |rotation| self.last_turns().iter().map(move |turn| turn * rotation))
    }
}

/// The case that is solved by taking the corners and then the edges of the last layer to these
/// `places`, with these `twists`; and that permutation.
fn last_layer(places: [usize; 8], twists: [usize; 8]) -> Option<(LastLayerCase, Permutation)> {
    let pieces = [0, 2, 8, 6, 1, 5, 7, 3].map(|at| Sticker::new(Cube::STANDARD, at).piece());
    let mut images = Vec::new();
    for ((from, place), twist) in pieces.iter().zip(places).zip(twists) {
        let to = pieces[place].iter().cycle().skip(twist);
        images.extend(from.iter().copied().zip(to.copied()));
    }
    let done = Permutation::of_images(Cube::STANDARD, &images);
    Some((LastLayerCase::of(&done)?, done))
}

/// Each PLL from each side. A last turn of U is free, so the first corner stays.
fn arrangements() -> Vec<(LastLayerCase, Permutation)> {
    let lists = (0..256).map(|digits| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    let orders: Vec<_> = lists.filter(|list| (0..4).all(|place| list.contains(&place))).collect();
    let mut all = Vec::new();
    for &[a, b, c, d] in orders.iter().filter(|corners| corners[0] == 0) {
        for [e, f, g, h] in orders.iter().map(|edges| edges.map(|place| place + 4)) {
            all.extend(last_layer([a, b, c, d, e, f, g, h], [0; 8]));
        }
    }
    all
}

/// Each OLL from each side. The last twist and the last flip follow from the others.
fn orientations() -> Vec<(LastLayerCase, Permutation)> {
    let mut all = Vec::new();
    for [a, b, c] in (0..27).map(|digits| [digits % 3, digits / 3 % 3, digits / 9]) {
        for [e, f, g] in (0..8).map(|digits| [digits % 2, digits / 2 % 2, digits / 4]) {
            let twists = [a, b, c, (6 - a - b - c) % 3, e, f, g, (e + f + g) % 2];
            all.extend(last_layer(std::array::from_fn(|place| place), twists));
        }
    }
    all
}
