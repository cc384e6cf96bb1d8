//! The one checker, for every size and every reader.
//!
//! A `scheme` gives each colour a face, and a `survey` recognises the pieces through it. For a
//! broken cube, `diagnose` names each `fault`, and `repair` undoes one slip. `fill` finds the
//! colours of unknown stickers.

pub(super) mod corners;
mod diagnose;
pub(super) mod fault;
pub(super) mod fill;
pub(super) mod repair;
pub(super) mod scheme;
pub(super) mod survey;

use std::fmt;

use diagnose::Diagnosis;
use fault::{Fault, FaultList};

use super::layout::Layout;
use super::stickers::State;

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
        self.clone().into_verdict()
    }

    #[inline]
    pub(crate) fn into_verdict(self) -> Verdict {
        let faults = if self.is_solvable() { Box::default() } else { self.faults().into() };
        Verdict { state: self, faults }
    }

    fn faults(&self) -> Vec<Fault> {
        if let Some(laws) = self.laws() {
            return laws.faults(self.cube()).collect();
        }
        Diagnosis { survey: self.survey(), symbols: self.symbols() }.faults()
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
        if self.is_solvable() {
            return f.write_str("YES");
        }
        write!(f, "NO: {}", FaultList(&self.faults))?;
        self.state.layout_to_mention().map_or(Ok(()), |it| write!(f, "; read in the layout `{it}`"))
    }
}
