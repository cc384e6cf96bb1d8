//! How often must this sequence be repeated?

use super::error::AnswerError;
use super::question::Question;
use super::reading::{Reading, SequenceReader, reads_sequences};
use crate::cases::Case;
use crate::{Evaluator, Until};

/// How a sequence is repeated, and for how long.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Repeating {
    /// What counts as being back at the start.
    pub until: Until,
    /// Whether the leftover rotation is undone after each repeat, as a cuber does.
    pub regrip: bool,
}

/// Asks for the order of a sequence.
#[derive(Clone, Debug, Default)]
pub struct Eval {
    reader: SequenceReader,
    evaluator: Evaluator,
    until: Until,
}

/// The answer of [`Eval`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Order {
    /// The fewest repeats that bring the cube back.
    pub order: u64,
}

impl Eval {
    /// The question with these options.
    pub fn new(reading: Reading, Repeating { until, regrip }: Repeating) -> Self {
        let evaluator = Evaluator::new(reading.cube).with_regrip(regrip);
        Self { reader: SequenceReader::new(reading), evaluator, until }
    }
}

impl Question for Eval {
    type Answer<'a> = Order;

    #[inline]
    fn answer(&mut self, case: Case<'_>) -> Result<Order, AnswerError> {
        Ok(Order { order: self.evaluator.order(self.reader.read(case)?, self.until)? })
    }

    reads_sequences!();
}
