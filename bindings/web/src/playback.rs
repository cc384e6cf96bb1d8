//! What does the cube look like part of the way through a sequence, or after some repeats?

use cubeorder::{Error, Evaluator, Move, Permutation, Sequence, State};

/// A sequence that is done to a cube, move by move and repeat by repeat.
#[derive(Clone, Debug)]
pub struct Playback {
    start: State,
    whole: Permutation,
    moves: Vec<Move>,
    steps: Vec<String>,
}

impl Playback {
    /// A longer sequence takes one more step, for all the rest of its moves.
    pub const MOST_MOVES: usize = 500;

    /// What stands for that last step.
    pub const REST: &str = "…";

    /// With `regrip`, each repeat ends with the moves that undo the leftover rotation.
    ///
    /// # Errors
    /// If the sequence does not fit the cube of `start`.
    pub fn new(start: State, sequence: &Sequence, regrip: bool) -> Result<Self, Error> {
        let (mut evaluator, mut sequence) = (Evaluator::new(start.cube()), sequence.clone());
        sequence.tidy_for(start.cube())?;
        if regrip {
            evaluator.regrip(&mut sequence)?;
        }
        let moves: Vec<_> = sequence.moves().take(Self::MOST_MOVES + 1).collect();
        let mut steps: Vec<_> = moves.iter().map(Move::to_string).collect();
        if let Some(rest) = steps.get_mut(Self::MOST_MOVES) {
            *rest = Self::REST.into();
        }
        Ok(Self { whole: evaluator.permutation(&sequence)?, start, moves, steps })
    }

    /// The steps of one repeat: its moves, written out.
    pub fn moves(&self) -> &[String] {
        &self.steps
    }

    /// The cube after so many whole repeats, and then so many of [`Self::moves`], or all of them.
    ///
    /// # Errors
    /// If the work is past the evaluator's limits.
    pub fn state(&self, repeats: u64, moves: usize) -> Result<State, Error> {
        let begun = if moves < self.moves.len() {
            let begun = Sequence::from_iter(self.moves[..moves].iter().copied());
            Evaluator::new(self.start.cube()).permutation(&begun)?
        } else {
            self.whole.clone()
        };
        Ok(self.start.apply(&(self.whole.pow(repeats) * begun)))
    }
}
