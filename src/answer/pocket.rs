//! Can this cube of a contest file be solved?

use super::solving::Solving;
use crate::{Fault, PocketCase, Sequence};

/// Asks whether the cubes of a [`PocketFile`](crate::cases::PocketFile) can be solved.
#[derive(Clone, Default)]
pub struct CheckPocket {
    /// With this, each YES gets a shortest solution, and each NO its reasons.
    pub explaining: Option<Solving>,
}

/// The answer of [`CheckPocket`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct PocketVerdict {
    /// The number of the case, from 1.
    pub case: u64,
    /// The line on which it starts.
    pub line: u64,
    /// Whether it can be solved.
    pub solvable: bool,
    /// The reasons against, if they were asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub faults: Option<Vec<Fault>>,
    /// A shortest solution, if it was asked for and there is one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub solution: Option<Sequence>,
}

impl CheckPocket {
    /// Answers one case.
    #[inline]
    pub fn answer(&self, case: &PocketCase) -> PocketVerdict {
        let (solvable, faults, solution) = match &self.explaining {
            None => (case.is_solvable(), None, None),
            Some(solving) => {
                let state = case.state();
                match solving.solve(&state) {
                    Ok(solution) => (true, Some(Vec::new()), Some(solution)),
                    Err(_) => (false, Some(state.check().faults().into()), None),
                }
            }
        };
        PocketVerdict { case: case.number, line: case.line, solvable, faults, solution }
    }
}
