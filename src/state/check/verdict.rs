//! Whether a state can be solved, with the reasons against.

use std::fmt;

use super::diagnose::Diagnosis;
use super::fault::{Fault, FaultList};
use crate::state::layout::Layout;
use crate::state::stickers::State;

/// Whether a [`State`] can be solved, and if not, why. It prints as `YES`, or `NO: ` and the faults.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Verdict {
    state: State,
    faults: Box<[Fault]>,
}

impl State {
    /// Whether it can be solved, with every reason against that can be found.
    #[inline]
    pub fn check(&self) -> Verdict {
        let faults = if self.is_solvable() { Box::default() } else { self.faults().into() };
        Verdict { state: self.clone(), faults }
    }

    fn faults(&self) -> Vec<Fault> {
        if let Some(laws) = self.laws() {
            return laws.faults(self.cube()).collect();
        }
        let diagnosis = Diagnosis { survey: self.survey(), symbols: self.symbols() };
        let mut faults = Vec::from_iter(diagnosis.colour_count());
        faults.extend(diagnosis.faults());
        faults.sort_by_key(Fault::kind);
        faults
    }
}

impl Verdict {
    /// Whether there is no fault.
    pub fn is_solvable(&self) -> bool {
        self.faults.is_empty()
    }

    /// The reasons why it cannot be solved, by kind.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// The layout in which the stickers were read.
    pub fn layout(&self) -> Layout {
        self.state.layout()
    }

    /// The state that was checked.
    pub fn state(&self) -> &State {
        &self.state
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_solvable() {
            true => f.write_str("YES"),
            false => write!(f, "NO: {}", FaultList(&self.faults)),
        }
    }
}
