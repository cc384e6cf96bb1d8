//! Can this cube be solved?

use super::error::AnswerError;
use super::question::Question;
use super::reading::looks_like_moves;
use super::solving::Solving;
use crate::cases::Case;
use crate::{Cube, Layout, PocketBatch, PocketReader, Repair, Sequence, State, Verdict};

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

/// Reads a state in a layout that is given, or else in the one that it shows.
#[inline]
pub(super) fn read_state(case: Case<'_>, layout: Option<Layout>) -> Result<State, AnswerError> {
    let text = case.text()?;
    let state =
        layout.map_or_else(|| State::parse(text), |layout| State::parse_in(text, layout))?;
    match state.has_each_piece_once() {
        true => Ok(state),
        false if text.contains(&b'2') && looks_like_moves(text) => Err(AnswerError::Moves),
        false if layout.is_none() && state.cube() == Cube::POCKET && is_contest_net(text) => {
            Err(AnswerError::ContestNet)
        }
        false => Ok(state),
    }
}

/// Whether the text is a real cube as a case of HDU 5292.
fn is_contest_net(text: &[u8]) -> bool {
    let mut batch = PocketBatch::default();
    PocketReader::default().read(text, true, &mut batch);
    batch.iter().flatten().any(|case| case.state().has_each_piece_once())
}

impl Question for Check {
    type Answer<'a> = Checked;

    #[inline]
    fn answer(&mut self, case: Case<'_>) -> Result<Checked, AnswerError> {
        let state = read_state(case, self.layout)?;
        let verdict = state.check();
        let is_solvable = verdict.is_solvable();
        let is_pocket = is_solvable && state.cube() == Cube::POCKET;
        let solution = is_pocket.then(|| self.solving.solve(&state).ok()).flatten();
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

    fn expect(&self, cases: usize) {
        self.solving.expect(cases);
    }
}
