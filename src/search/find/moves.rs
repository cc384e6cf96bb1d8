//! The moves that a search may use.

use std::ops::Range;

use super::error::FindError;
use crate::notation::Amount;
use crate::search::face_turns::{FaceTurn, TurnSet};
use crate::verify::Reading;
use crate::{Axis, Cube, Evaluator, Face, Move, Permutation, Sequence};

/// The most faces, slices and wide turns in a set. Each takes three bits of a [`TurnSet`].
const MOST_MOVES: usize = 21;

/// Faces, slices and wide turns of one cube, each by any amount or only by half turns.
///
/// The order in which they were listed does not matter.
#[derive(Clone, Debug)]
pub struct MoveSet {
    cube: Cube,
    /// The three [`FaceTurn`]s from `3 * n` on are those of move `n`.
    moves: Vec<Move>,
    turns: TurnSet,
}

impl MoveSet {
    /// Reads a list such as `R,U,M`, `R U Rw` or `<U, R2>`.
    ///
    /// # Errors
    /// If it is empty or too long, or if a word is no face, slice or wide turn of the cube.
    pub fn new(reading: Reading, list: &str) -> Result<Self, FindError> {
        let (cube, mut parser) = (reading.cube, reading.parser());
        let mut listed: Vec<Move> = Vec::new();
        let words = list.split(|c: char| c.is_whitespace() || ",<>".contains(c));
        for word in words.filter(|word| !word.is_empty()) {
            let sequence = parser.parse(word).ok().filter(|it| it.check_fits(cube).is_ok());
            let single = sequence.and_then(|sequence| {
                let mut moves = sequence.moves();
                moves.next().filter(|_| moves.next().is_none())
            });
            let single = single
                .filter(|it| it.quarter_turns() != 0 && layers(cube, *it).1.len() < cube.size())
                .ok_or_else(|| FindError::NoMove(cube, word.chars().take(40).collect()))?;
            match listed.iter_mut().find(|other| layers(cube, **other) == layers(cube, single)) {
                Some(same) if same.quarter_turns() == 2 => *same = single,
                Some(_) => {}
                None => listed.push(single),
            }
            if listed.len() > MOST_MOVES {
                return Err(FindError::MoveCount);
            }
        }
        if listed.is_empty() {
            return Err(FindError::MoveCount);
        }
        listed.sort_by_key(|single| {
            let layers = single.layers(cube.size() as u8);
            (layers.len(), layers.start, single.face())
        });
        let is_allowed =
            |turn: &FaceTurn| turn.quarters() == 2 || listed[turn.index() / 3].quarter_turns() != 2;
        let turns = (0..3 * listed.len() as u8).map(FaceTurn).filter(is_allowed).collect();
        let moves = listed.iter().map(|&single| unmistakable(cube, single)).collect();
        Ok(Self { cube, moves, turns })
    }

    /// The six faces.
    pub fn faces(cube: Cube) -> Self {
        Self::of_list(cube, "U R F D L B")
    }

    /// The six faces, and each single layer up to the third.
    pub fn faces_and_slices(cube: Cube) -> Self {
        let slices = match cube.size() {
            2 => "",
            3 => "M E S",
            4 => "2U 2R 2F 2D 2L 2B",
            _ => "2U 2R 2F 2D 2L 2B 3U 3R 3F",
        };
        Self::of_list(cube, &format!("U R F D L B {slices}"))
    }

    fn of_list(cube: Cube, list: &str) -> Self {
        Self::new(Reading { cube, ..Reading::default() }, list).expect("the cube has these moves")
    }

    /// The cube that they turn.
    pub fn cube(&self) -> Cube {
        self.cube
    }

    pub(super) fn turns(&self) -> TurnSet {
        self.turns
    }

    pub(super) fn axis(&self, turn: FaceTurn) -> Axis {
        self.moves[turn.index() / 3].face().axis()
    }

    /// The turns that are worth trying after `turn`. Parallel turns commute, so they keep one order.
    pub(super) fn followers(&self, turn: FaceTurn) -> TurnSet {
        let may_follow = |next: &FaceTurn| {
            self.axis(*next) != self.axis(turn) || next.index() / 3 > turn.index() / 3
        };
        self.turns.filter(may_follow).collect()
    }

    /// Whether `turn` is one of the U face alone.
    pub(super) fn turns_top(&self, turn: FaceTurn) -> bool {
        layers(self.cube, self.moves[turn.index() / 3]) == (Face::U, 0..1)
    }

    /// Each turn of each move, allowed or not, by its number.
    pub(super) fn numbered(&self) -> impl Iterator<Item = FaceTurn> + use<> {
        (0..3 * self.moves.len() as u8).map(FaceTurn)
    }

    /// What each of the [numbered](Self::numbered) turns does.
    pub(super) fn permutations(&self) -> Vec<Permutation> {
        let mut evaluator = Evaluator::new(self.cube);
        let evaluate = |turn| evaluator.permutation(&self.sequence(&[turn])).expect("it fits");
        self.numbered().map(evaluate).collect()
    }

    pub(super) fn sequence(&self, turns: &[FaceTurn]) -> Sequence {
        let written = |turn: &FaceTurn| Move {
            amount: Amount::of_quarters(turn.quarters()),
            ..self.moves[turn.index() / 3]
        };
        turns.iter().map(written).collect()
    }
}

/// The layers that `single` turns, counted from U, R or F.
fn layers(cube: Cube, single: Move) -> (Face, Range<u8>) {
    let size = cube.size() as u8;
    let Range { start, end } = single.layers(size);
    let layers = if single.face().is_head() { start..end } else { size - end..size - start };
    (single.face().axis().head(), layers)
}

/// From 4 layers up, `M` and `r` depend on how small letters are read, so layers get numbers.
fn unmistakable(cube: Cube, single: Move) -> Move {
    let (face, Range { start, end }) = (single.face(), single.layers(cube.size() as u8));
    let name = match (start + 1, end) {
        _ if cube <= Cube::STANDARD => return single,
        (1, 1) => face.to_string(),
        (1, 2) => format!("{face}w"),
        (1, last) => format!("{last}{face}w"),
        (first, last) if first == last => format!("{first}{face}"),
        (first, last) => format!("{first}-{last}{face}w"),
    };
    let sequence = name.parse::<Sequence>().expect("it is tidy notation");
    sequence.moves().next().expect("it is one move")
}
