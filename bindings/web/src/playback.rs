//! What does the cube look like part of the way through a sequence, or after some repeats?

use cubeorder::{Cube, Error, Evaluator, Move, Permutation, Sequence};

/// A sequence that is done to a cube, move by move and repeat by repeat.
#[derive(Clone, Debug)]
pub struct Playback {
    sequence: Sequence,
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
    /// If the sequence does not fit `cube`.
    pub fn new(cube: Cube, sequence: &Sequence, regrip: bool) -> Result<Self, Error> {
        let (mut evaluator, mut sequence) = (Evaluator::new(cube), sequence.clone());
        sequence.tidy_for(cube)?;
        if regrip {
            evaluator.regrip(&mut sequence)?;
        }
        let moves: Vec<_> = sequence.moves().take(Self::MOST_MOVES + 1).collect();
        let mut steps: Vec<_> = moves.iter().map(Move::to_string).collect();
        if let Some(rest) = steps.get_mut(Self::MOST_MOVES) {
            *rest = Self::REST.into();
        }
        Ok(Self { whole: evaluator.permutation(&sequence)?, sequence, moves, steps })
    }

    /// The steps of one repeat: its moves, written out.
    pub fn moves(&self) -> &[String] {
        &self.steps
    }

    /// What so many whole repeats do, and then so many of [`Self::moves`], or all of them.
    ///
    /// # Errors
    /// If the work is past the evaluator's limits.
    pub fn permutation(&self, repeats: u64, moves: usize) -> Result<Permutation, Error> {
        let begun = Evaluator::new(self.whole.cube()).permutation(&self.begun(moves))?;
        Ok(self.whole.pow(repeats) * begun)
    }

    /// The same as a text, in standard notation.
    pub fn text(&self, repeats: u64, moves: usize) -> String {
        let (whole, begun) = (&self.sequence, self.begun(moves));
        match repeats {
            0 => begun.to_string(),
            _ if moves >= self.moves.len() => format!("({whole}){}", repeats + 1),
            _ => format!("({whole}){repeats} {begun}"),
        }
    }

    fn begun(&self, moves: usize) -> Sequence {
        if moves < self.moves.len() {
            self.moves[..moves].iter().copied().collect()
        } else {
            self.sequence.clone()
        }
    }
}
