//! The questions about a sequence whose answer is one value: its order, its cube, its rewriting.

use super::question::read_state;
use super::question::{Question, SequenceReader};
use crate::cases::Case;
use crate::verify::Reading;
use crate::{Axis, Cube, Error, EvalError, Evaluator, Layout, Sequence, State, Until};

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
    fn answer(&mut self, case: Case<'_>) -> Result<Order, Error> {
        Ok(Order { order: self.evaluator.order(self.reader.read(case)?, self.until)? })
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        Some(&self.reader)
    }
}

impl State {
    /// This cube after `moves`, in the same symbols.
    ///
    /// # Errors
    /// If they turn a layer that it lacks, or have a small letter that is unclear on its size.
    pub fn after(&self, moves: &Sequence) -> Result<Self, EvalError> {
        Ok(self.apply(&Evaluator::new(self.cube()).permutation(moves)?))
    }
}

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
    ) -> Result<Self, Error> {
        Self::to_state(read_state(stickers, layout)?, reading, regrip)
    }

    /// The same for a cube that has been read.
    ///
    /// # Errors
    /// If its text may be two cubes.
    pub fn to_state(start: State, reading: Reading, regrip: bool) -> Result<Self, Error> {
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

    fn answer(&mut self, case: Case<'_>) -> Result<Applied, Error> {
        let permutation = self.evaluator.permutation(self.reader.read(case)?)?;
        Ok(Applied { state: self.start.apply(&permutation) })
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        Some(&self.reader)
    }
}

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
    fn answer(&mut self, case: Case<'_>) -> Result<Rewritten<'_>, Error> {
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

    fn sequences(&self) -> Option<&SequenceReader> {
        Some(&self.reader)
    }
}
