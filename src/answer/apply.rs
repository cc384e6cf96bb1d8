//! What does the cube look like after this sequence?

use super::check::read_state;
use super::error::AnswerError;
use super::question::Question;
use super::reading::{Reading, SequenceReader, reads_sequences};
use crate::cases::Case;
use crate::{Cube, Evaluator, Layout, State};

/// Asks for the stickers after a sequence.
#[derive(Clone, Debug)]
pub struct Apply {
    reader: SequenceReader,
    evaluator: Evaluator,
    start: State,
}

/// The answer of [`Apply`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Applied {
    /// The cube, which prints in URFDLB order and in the symbols of the start.
    pub state: State,
}

impl Apply {
    /// Starts from a solved cube, in face letters. With `regrip`, the leftover rotation is undone.
    pub fn new(reading: Reading, regrip: bool) -> Self {
        Self::starting_from(State::solved(reading.cube), reading, regrip)
    }

    /// Starts from the cube with these stickers, whose size replaces that of `reading`.
    ///
    /// # Errors
    /// If the stickers are no cube, or may be two.
    pub fn to(
        stickers: Case<'_>,
        layout: Option<Layout>,
        reading: Reading,
        regrip: bool,
    ) -> Result<Self, AnswerError> {
        let start = read_state(stickers, layout)?;
        start.require_one_cube()?;
        Ok(Self::starting_from(start, reading, regrip))
    }

    /// The cube that is turned.
    pub fn cube(&self) -> Cube {
        self.start.cube()
    }

    fn starting_from(start: State, reading: Reading, regrip: bool) -> Self {
        let reader = SequenceReader::new(Reading { cube: start.cube(), ..reading });
        Self { reader, evaluator: Evaluator::new(start.cube()).with_regrip(regrip), start }
    }
}

impl Question for Apply {
    type Answer<'a> = Applied;

    fn answer(&mut self, case: Case<'_>) -> Result<Applied, AnswerError> {
        let permutation = self.evaluator.permutation(self.reader.read(case)?)?;
        Ok(Applied { state: self.start.apply(&permutation) })
    }

    reads_sequences!();
}
