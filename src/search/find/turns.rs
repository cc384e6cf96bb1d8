//! A set of moves, in the form that the walk needs.

use super::labels::{pair_of, twisting};
use super::moves::MoveSet;
use crate::Permutation;
use crate::perm::Twisting;
use crate::search::face_turns::{FaceTurn, Path, TurnSet};

/// Room for the number of any turn, so that looking one up needs no check.
const NUMBERS: usize = 64;

/// No path is longer, however few the turns.
const LONGEST: usize = 64;

pub(super) struct Turns {
    pub moves: MoveSet,
    /// By the number of a turn, as the next three are.
    pub permutations: Vec<Permutation>,
    twistings: [Twisting; NUMBERS],
    followers: [TurnSet; NUMBERS],
    /// Its digit in a path. Fewer turns have narrower digits, as they need longer paths.
    digits: [u8; NUMBERS],
    digit_bits: u32,
    /// For each length that a path can have, the number of paths.
    paths: Vec<u64>,
}

impl Turns {
    pub(super) fn new(moves: &MoveSet) -> Self {
        let (all, permutations) = (moves.turns(), moves.permutations());
        let mut twistings = [Twisting::default(); NUMBERS];
        let (mut followers, mut digits) = ([all; NUMBERS], [0; NUMBERS]);
        for (digit, turn) in (0..).zip(all) {
            twistings[turn.index()] = twisting(&pair_of(&permutations[turn.index()]));
            (followers[turn.index()], digits[turn.index()]) = (moves.followers(turn), digit);
        }
        let digit_bits = all.len().max(2).next_power_of_two().ilog2();

        // For each turn, the paths of some length that start with it.
        let mut starting = [1; NUMBERS];
        let total = |starting: &[u64; NUMBERS], first: TurnSet| {
            first.map(|turn| starting[turn.index()]).fold(0, u64::saturating_add)
        };
        let mut paths = vec![1];
        while paths.len() <= LONGEST.min(Path::capacity(digit_bits)) && total(&starting, all) > 0 {
            paths.push(total(&starting, all));
            starting = std::array::from_fn(|number| {
                if number < permutations.len() { total(&starting, followers[number]) } else { 0 }
            });
        }
        Self { moves: moves.clone(), permutations, twistings, followers, digits, digit_bits, paths }
    }

    /// The most turns in a path.
    pub(super) fn longest(&self) -> usize {
        self.paths.len() - 1
    }

    /// The number of paths of this `length`.
    pub(super) fn paths(&self, length: usize) -> u64 {
        self.paths.get(length).copied().unwrap_or(0)
    }

    /// About how many ways there are to go on for `length` turns after some turn.
    pub(super) fn continuations(&self, length: usize) -> u64 {
        self.paths((length + 1).min(self.longest())).div_ceil(self.paths(1))
    }

    #[inline(always)]
    pub(super) fn twisting(&self, turn: FaceTurn) -> &Twisting {
        &self.twistings[turn.index() % NUMBERS]
    }

    #[inline(always)]
    pub(super) fn extended(&self, path: Path, turn: FaceTurn) -> (Path, TurnSet) {
        let number = turn.index() % NUMBERS;
        (path.then_digit(self.digits[number], self.digit_bits), self.followers[number])
    }

    /// The turns of a `path` of this `length`.
    pub(super) fn of_path(&self, path: Path, length: usize) -> Vec<FaceTurn> {
        let turn = |digit| self.moves.turns().nth(digit).expect("each digit is that of a turn");
        (0..length).rev().map(|later| turn(path.digit(later, self.digit_bits))).collect()
    }
}
