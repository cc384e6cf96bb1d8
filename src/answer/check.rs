//! Can this cube be solved?

use super::question::Question;
use super::question::read_state;
use super::solve::Solving;
use crate::Error;
use crate::cases::{Case, Origin};
use crate::{Cube, Fault, Layout, Repair, Sequence, State, Verdict};

/// Asks whether a cube can be solved, and if not, why.
#[derive(Clone, Default)]
pub struct Check {
    /// The order of the stickers. Without it, the stickers must show their order.
    pub layout: Option<Layout>,
    /// For the solution of a 2×2×2.
    pub solving: Solving,
    /// Whether to give the facelets of a solvable cube, and those of every way to follow a fault
    /// such as "flip any one edge". The text of an answer shows neither.
    pub gives_facelets: bool,
}

/// The answer of [`Check`].
#[derive(Clone, Debug)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Checked {
    /// The number of layers.
    pub size: usize,
    /// The order in which the stickers were read.
    pub layout: Layout,
    /// Whether it can be solved, and the faults.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub verdict: Verdict,
    /// A shortest solution of a solvable 2×2×2.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub solution: Option<Sequence>,
    /// A solvable cube as face letters in URFDLB order, if they were asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub facelets: Option<String>,
    /// For a broken cube, every solvable cube that one slip explains.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub repairs: Option<Vec<Repair>>,
}

impl Check {
    /// Answers for a cube that has been read.
    ///
    /// # Errors
    /// If its text may be two cubes, and the answer would be about one of them.
    #[inline(always)]
    pub fn answer_state(&self, state: State) -> Result<Checked, Error> {
        let verdict = state.into_verdict();
        let (state, is_solvable) = (verdict.state(), verdict.is_solvable());
        let is_pocket = is_solvable && state.cube() == Cube::POCKET;
        let solution = is_pocket.then(|| self.solving.solve(state).ok()).flatten();
        let facelets = (is_solvable && self.gives_facelets).then(|| state.facelets()).flatten();
        let repairs = (!is_solvable && (self.gives_facelets || !state.has_each_piece_once()))
            .then(|| state.repairs());
        // Two layouts can share a verdict, but not what is said beyond it.
        if is_pocket || facelets.is_some() || repairs.iter().any(|repairs| !repairs.is_empty()) {
            state.require_one_cube()?;
        }
        let (size, layout) = (state.cube().size(), state.layout());
        Ok(Checked { size, layout, verdict, solution, facelets, repairs })
    }
}

impl Question for Check {
    type Answer<'a> = Checked;

    #[inline]
    fn answer(&mut self, case: Case<'_>) -> Result<Checked, Error> {
        self.answer_state(read_state(case, self.layout)?)
    }

    fn expect(&self, cases: usize) {
        self.solving.expect(cases);
    }
}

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
    /// Whether it can be solved.
    pub solvable: bool,
    /// The reasons against, if they were asked for.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub faults: Option<Vec<Fault>>,
    /// A shortest solution, if it was asked for and there is one.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub solution: Option<Sequence>,
}

impl Question for CheckPocket {
    type Answer<'a> = PocketVerdict;

    #[inline]
    fn answer(&mut self, case: Case<'_>) -> Result<PocketVerdict, Error> {
        case.text()?;
        let Origin::Net(_, cube) = case.origin() else { return Err(Error::NoContestNet) };
        let Some(solving) = &self.explaining else {
            return Ok(PocketVerdict {
                solvable: cube.is_solvable(),
                faults: None,
                solution: None,
            });
        };
        let state = cube.state();
        let solution = solving.solve(&state).ok();
        let faults = if solution.is_some() { Vec::new() } else { state.check().faults().into() };
        Ok(PocketVerdict { solvable: solution.is_some(), faults: Some(faults), solution })
    }

    fn expect(&self, cases: usize) {
        self.explaining.iter().for_each(|solving| solving.expect(cases));
    }
}
