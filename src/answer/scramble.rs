//! Which turns give a random cube?

use super::solving::Solving;
use crate::{Cube, Scrambler, Sequence};

/// Asks for scrambles. They are for practice: competitions must use the official program.
#[derive(Clone)]
pub struct Scramble {
    scrambler: Scrambler,
    solving: Solving,
}

/// The answer of [`Scramble`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Scrambled {
    /// The turns.
    pub scramble: Sequence,
}

impl Scramble {
    /// The list of scrambles that `seed` gives on any machine.
    pub fn new(cube: Cube, seed: u64, solving: &Solving) -> Self {
        Self { scrambler: Scrambler::new(cube, seed), solving: solving.clone() }
    }

    /// The scramble at `index` in the list, from 0.
    pub fn answer(&self, index: u64) -> Scrambled {
        Scrambled { scramble: self.scrambler.scramble(index, &self.solving.solver) }
    }
}
