//! Inputs made from a seed.

#[path = "../../tests/library/contest_net.rs"]
mod contest_net;

use std::ops::RangeInclusive;

use cubeorder::{Cube, Evaluator};
use fastrand::Rng;

const FACES: [char; 6] = ['U', 'D', 'R', 'L', 'F', 'B'];
const AMOUNTS: [&str; 3] = ["", "'", "2"];

/// The length of a line in BNUOJ 51277.
pub(crate) const CONTEST_LINE: usize = 100_000;

pub(crate) struct Inputs(Rng);

impl Inputs {
    pub(crate) fn new(seed: u64) -> Self {
        Self(Rng::with_seed(seed))
    }

    pub(crate) fn lines(
        &mut self,
        count: usize,
        mut line: impl FnMut(&mut Self) -> String,
    ) -> String {
        (0..count).map(|_| line(self) + "\n").collect()
    }

    /// The same after their count.
    pub(crate) fn cases(&mut self, count: usize, line: impl FnMut(&mut Self) -> String) -> String {
        format!("{count}\n{}", self.lines(count, line))
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.usize(..choices.len())]
    }

    pub(crate) fn letters(&mut self, length: RangeInclusive<usize>) -> String {
        (0..self.0.usize(length)).map(|_| self.pick(&FACES)).collect()
    }

    /// The start of a group, up to its letters.
    fn opening(&mut self) -> String {
        format!("{}({}", self.0.u32(1..=1_000_000_000), self.letters(1..=8))
    }

    /// As many pieces as fit.
    fn fill(&mut self, length: usize, mut piece: impl FnMut(&mut Self) -> String) -> String {
        let mut line = String::new();
        loop {
            match piece(self) {
                next if line.len() + next.len() > length => return line,
                next => line += &next,
            }
        }
    }

    pub(crate) fn groups(&mut self, length: usize) -> String {
        self.fill(length, |inputs| inputs.opening() + ")")
    }

    pub(crate) fn nested_groups(&mut self, length: usize) -> String {
        let flat = self.groups(length);
        flat.replace(')', "") + &")".repeat(flat.matches(')').count())
    }

    pub(crate) fn reused_subtrees(&mut self, length: usize) -> String {
        let subtree = |_| format!("{}{})", self.opening(), self.groups(190));
        let subtrees: Vec<_> = (0..20).map(subtree).collect();
        self.fill(length, |inputs| subtrees[inputs.0.usize(..20)].clone())
    }

    fn moves(
        &mut self,
        length: RangeInclusive<usize>,
        mut name: impl FnMut(&mut Self) -> String,
    ) -> String {
        let moves: Vec<_> =
            (0..self.0.usize(length)).map(|_| name(self) + self.pick(&AMOUNTS)).collect();
        moves.join(" ")
    }

    pub(crate) fn face_turns(&mut self, length: RangeInclusive<usize>) -> String {
        self.moves(length, |inputs| inputs.pick(&FACES).into())
    }

    /// Turns of these `faces`, none of the same face as the one before it.
    pub(crate) fn scramble(&mut self, faces: &str, length: usize) -> String {
        let (faces, mut last) = (Vec::from_iter(faces.chars()), self.0.usize(..faces.len()));
        self.moves(length..=length, |inputs| {
            last = (last + inputs.0.usize(1..faces.len())) % faces.len();
            faces[last].into()
        })
    }

    /// A scramble of outer blocks of any depth.
    pub(crate) fn wide_turns(&mut self, size: usize, length: usize) -> String {
        self.moves(length..=length, |inputs| {
            match (inputs.0.usize(1..=size / 2), inputs.pick(&FACES)) {
                (1, face) => face.into(),
                (2, face) => format!("{face}w"),
                (depth, face) => format!("{depth}{face}w"),
            }
        })
    }

    /// A cell of a blindfold solver's sheet.
    pub(crate) fn commutator(&mut self) -> String {
        let mut part = |length| {
            self.moves(length, |inputs| {
                inputs.pick(&["R", "U", "D", "L", "F", "M", "E", "S"]).into()
            })
        };
        format!("[{}: [{}, {}]]", part(1..=3), part(3..=4), part(1..=1))
    }

    /// A scrambled cube in URFDLB order.
    pub(crate) fn facelets(&mut self, evaluator: &mut Evaluator) -> String {
        let size = evaluator.cube().size();
        let scramble = self.wide_turns(size, 20 * size).parse().expect("it is made to parse");
        evaluator.permutation(&scramble).expect("it fits").facelets()
    }

    /// The same with one sticker changed.
    pub(crate) fn misread(&mut self, evaluator: &mut Evaluator) -> String {
        let (mut facelets, at) = (self.facelets(evaluator), self.0.usize(..24));
        facelets.replace_range(at..=at, &self.pick(&FACES).to_string());
        facelets
    }

    /// Cases of HDU 5292, of which so many in a hundred have a twisted corner.
    pub(crate) fn pocket_nets(&mut self, count: usize, twisted: u32) -> String {
        let mut evaluator = Evaluator::new(Cube::POCKET);
        self.cases(count, |inputs| {
            let mut stickers: Vec<_> = inputs.facelets(&mut evaluator).chars().collect();
            if inputs.0.u32(..100) < twisted {
                (stickers[3], stickers[4], stickers[9]) = (stickers[9], stickers[3], stickers[4]);
            }
            contest_net::net(&stickers)
        })
    }
}
