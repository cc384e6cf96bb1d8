//! What does this sequence do?

use super::sequence::Repeating;
use crate::Error;
use std::fmt;

use super::question::Question;
use super::question::SequenceReader;
use crate::Cycles;
use crate::cases::Case;
use crate::verify::LastLayerCase;
use crate::verify::Naming;
use crate::verify::Reading;
use crate::{Effect, Evaluator, MoveCounts, Sequence};

/// Asks for all that a sequence does.
#[derive(Clone, Debug, Default)]
pub struct Explain {
    reader: SequenceReader,
    evaluator: Evaluator,
    repeating: Repeating,
    naming: Naming,
}

/// The answer of [`Explain`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Explanation<'a> {
    /// How the text was read.
    pub sequence: &'a Sequence,
    /// The fewest repeats that bring the cube back.
    pub order: u64,
    /// The leftover rotation of the sequence as it was written.
    pub rotation: Sequence,
    /// What becomes of a solved cube, as face letters in URFDLB order.
    pub facelets: String,
    /// Its length.
    pub moves: MoveCounts,
    /// Where the pieces go.
    pub cycles: NamedCycles<'a>,
    /// The case of the last layer that it solves, if it keeps the first two layers.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub case: Option<LastLayerCase>,
    /// The options that the order was found with.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub repeating: Repeating,
    /// The effect of the sequence as it was written.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub written: Effect,
    #[cfg_attr(feature = "serde", serde(skip))]
    regripped: Option<Effect>,
}

impl Explanation<'_> {
    /// The effect that is explained: with the leftover rotation undone, if the options ask so.
    pub fn effect(&self) -> &Effect {
        self.regripped.as_ref().unwrap_or(&self.written)
    }

    /// The orders of the cycles, each once. Their least common multiple restores every sticker.
    pub fn cycle_orders(&self) -> Vec<u64> {
        let mut orders = Vec::new();
        for order in self.cycles.cycles.iter().map(|cycle| cycle.order()) {
            if !orders.contains(&order) {
                orders.push(order);
            }
        }
        orders
    }
}

impl Explain {
    /// The question with these options.
    pub fn new(reading: Reading, repeating: Repeating, naming: Naming) -> Self {
        let evaluator = Evaluator::new(reading.cube);
        Self { reader: SequenceReader::new(reading), evaluator, repeating, naming }
    }
}

impl Question for Explain {
    type Answer<'a> = Explanation<'a>;

    fn answer(&mut self, case: Case<'_>) -> Result<Explanation<'_>, Error> {
        let Self { reader, evaluator, repeating, naming } = self;
        let sequence = reader.read(case)?;
        sequence.tidy_for(evaluator.cube())?;
        let written = evaluator.effect(sequence)?;
        let regripped = repeating.regrip.then(|| written.regripped());
        let effect = regripped.as_ref().unwrap_or(&written);
        let facelets = effect.facelets();
        // A case leaves one face whole, which is quick to see and rules out nearly all else.
        let is_whole = |face: &[u8]| face.iter().all(|&letter| letter == face[0]);
        let may_be_case = facelets.as_bytes().chunks(facelets.len() / 6).any(is_whole);
        Ok(Explanation {
            order: effect.order(repeating.until),
            rotation: if written.is_rotated() { written.rotation() } else { Sequence::default() },
            facelets,
            moves: sequence.move_counts(evaluator.cube())?,
            cycles: NamedCycles { cycles: effect.cycles(repeating.until, &naming.buffers), naming },
            case: may_be_case.then(|| LastLayerCase::solved_by(&written)).flatten(),
            repeating: *repeating,
            sequence,
            written,
            regripped,
        })
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        Some(&self.reader)
    }
}

/// Cycles, and the names for their stickers. They print as [`Cycles`] do.
#[derive(Clone, Debug)]
pub struct NamedCycles<'a> {
    /// The cycles.
    pub cycles: Cycles,
    /// The names.
    pub naming: &'a Naming,
}

impl fmt::Display for NamedCycles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cycles.write_named(f, |sticker| self.naming.name(sticker))
    }
}
