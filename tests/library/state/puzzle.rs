//! A cube to tamper with, and to write down in many ways.

use cubeorder::{Evaluator, FaultKind, Layout, State, Verdict};
use proptest::prelude::*;

use crate::model::{self, FACES, Model};
use crate::{cube, parse, tree};

/// Stickers in URFDLB order.
#[derive(Clone, Debug)]
pub(super) struct Puzzle {
    pub size: usize,
    pub stickers: Vec<char>,
}

impl Puzzle {
    pub(super) fn solved(size: usize) -> Self {
        Self { size, stickers: Model::identity(size).facelets() }
    }

    /// A solved cube after `moves`, in face letters.
    pub(super) fn after(size: usize, moves: &str) -> Self {
        let permutation = Evaluator::new(cube(size)).permutation(&parse(moves)).unwrap();
        Self { size, stickers: State::from(&permutation).to_string().chars().collect() }
    }

    /// Face letters as the symbols of `palette`, which has those of URFDLB.
    pub(super) fn painted(&self, palette: &str) -> Self {
        let paint = |&letter| palette.chars().nth("URFDLB".find(letter).unwrap()).unwrap();
        Self { size: self.size, stickers: self.stickers.iter().map(paint).collect() }
    }

    /// The stickers of the face with this small letter.
    pub(super) fn face(&self, letter: char) -> &[char] {
        self.stickers.chunks(self.size * self.size).nth("urfdlb".find(letter).unwrap()).unwrap()
    }

    /// The rows of the unfolded cross.
    pub(super) fn rows(&self) -> Vec<Vec<char>> {
        let across = |faces: &str, row: usize| {
            let part = |face| &self.face(face)[row * self.size..][..self.size];
            faces.chars().flat_map(part).copied().collect()
        };
        let rows = |faces| (0..self.size).map(move |row| across(faces, row));
        ["u", "lfrb", "d"].into_iter().flat_map(rows).collect()
    }

    /// On one line, in the layout of this name.
    pub(super) fn written(&self, layout: &str) -> String {
        match layout {
            "net" => self.rows().concat().into_iter().collect(),
            faces => faces.chars().flat_map(|face| self.face(face)).collect(),
        }
    }

    pub(super) fn state(&self) -> State {
        State::parse_in(String::from_iter(&self.stickers), Layout::Urfdlb).unwrap()
    }

    pub(super) fn check(&self) -> Verdict {
        let state = self.state();
        assert_eq!(state.is_solvable(), state.check().is_solvable());
        state.check()
    }

    pub(super) fn kinds(&self) -> Vec<FaultKind> {
        self.check().faults().iter().map(|fault| fault.kind()).collect()
    }

    /// Moves the colour at each of `places` to the next.
    pub(super) fn cycle(&mut self, places: &[usize]) {
        places.iter().for_each(|&place| self.stickers.swap(places[0], place));
    }

    /// Turns the piece with this sticker clockwise in its place.
    pub(super) fn twist(&mut self, sticker: usize) {
        self.cycle(&model::piece(self.size, sticker));
    }

    /// Exchanges two pieces so that these two stickers change places.
    pub(super) fn swap(&mut self, stickers: [usize; 2]) {
        let [first, second] = stickers.map(|sticker| model::piece(self.size, sticker));
        first.into_iter().zip(second).for_each(|(a, b)| self.stickers.swap(a, b));
    }

    /// The first four are on U.
    pub(super) fn corner(&self, index: usize) -> usize {
        let (area, last) = (self.size * self.size, self.size - 1);
        index / 4 % 6 * area + [0, last, area - 1 - last, area - 1][index % 4]
    }

    /// Of an odd cube.
    pub(super) fn middle_edge(&self, index: usize) -> usize {
        index % 6 * self.size * self.size + self.size / 2
    }
}

/// Scrambled, held any way, and in any colour scheme.
pub(super) fn scrambled(sizes: impl Strategy<Value = usize>) -> impl Strategy<Value = Puzzle> {
    let palettes =
        prop::sample::select(&["URFDLB", "wrgyob", "WYROGB", "012345", "🟥🟧🟨🟩🟦⬜"][..]);
    let palette =
        palettes.prop_flat_map(|palette| Just(Vec::from_iter(palette.chars())).prop_shuffle());
    let scramble = sizes.prop_flat_map(|size| (Just(size), tree::scramble(size, 0..40)));
    (scramble, palette).prop_map(|((size, scramble), palette)| {
        let paint = |letter| palette[FACES.iter().position(|&face| face == letter).unwrap()];
        Puzzle { size, stickers: scramble.model(size).facelets().into_iter().map(paint).collect() }
    })
}
