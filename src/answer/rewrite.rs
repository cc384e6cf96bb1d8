//! How else can this sequence be written?

use super::error::AnswerError;
use super::question::Question;
use super::reading::{Reading, SequenceReader, reads_sequences};
use crate::cases::Case;
use crate::{Axis, Evaluator, Sequence};

/// What to do to a sequence, in the order of the fields. With none, it is only tidied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Steps {
    /// Append the rotation that undoes the leftover one.
    pub regrip: bool,
    /// Give the sequence that undoes it.
    pub invert: bool,
    /// Reflect it in a mirror across this axis.
    pub mirror: Option<Axis>,
    /// Write out repeats, commutators and conjugates.
    pub expand: bool,
    /// Merge and cancel moves.
    pub simplify: bool,
}

/// Asks for a sequence in tidy notation.
#[derive(Clone, Debug, Default)]
pub struct Rewrite {
    reader: SequenceReader,
    evaluator: Evaluator,
    steps: Steps,
}

/// The answer of [`Rewrite`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Rewritten<'a> {
    /// The sequence after all steps.
    pub rewritten: &'a Sequence,
}

impl Rewrite {
    /// The question with these options.
    pub fn new(reading: Reading, steps: Steps) -> Self {
        Self {
            reader: SequenceReader::new(reading),
            evaluator: Evaluator::new(reading.cube),
            steps,
        }
    }
}

impl Question for Rewrite {
    type Answer<'a> = Rewritten<'a>;

    #[inline]
    fn answer(&mut self, case: Case<'_>) -> Result<Rewritten<'_>, AnswerError> {
        let sequence = self.reader.read(case)?;
        sequence.tidy_for(self.evaluator.cube())?;
        if self.steps.regrip {
            self.evaluator.regrip(sequence)?;
        }
        if self.steps.invert {
            sequence.invert();
        }
        if let Some(axis) = self.steps.mirror {
            sequence.mirror(axis);
        }
        if self.steps.expand {
            *sequence = sequence.expanded()?;
        }
        if self.steps.simplify {
            *sequence = sequence.simplified();
        }
        Ok(Rewritten { rewritten: sequence })
    }

    reads_sequences!();
}
