//! The solver for both sizes.

mod grip;

use std::fmt;
use std::sync::OnceLock;

use grip::Grip;

use super::face_turns::{FaceTurn, sequence_of};
use super::options::{Metric, SolveOptions};
use super::pocket::PocketSolver;
use super::two_phase::TwoPhaseSolver;
use super::work::{Announced, Next, SolveProgress};
use crate::state::PlacedPiece;
use crate::{Cube, Face, Sequence, State};

/// Finds face turns that solve a 2×2×2 or a 3×3×3 as it is held.
///
/// It owns its tables. It builds small ones when they are first needed, and larger ones once its
/// searches have lost as much time as that takes. Keep one solver for all states, and share it
/// between threads. A state gets the same solution whatever came before it.
///
/// ```
/// use cubeorder::{SolveOptions, Solver};
///
/// let state = "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB".parse()?;
/// assert_eq!(Solver::new().solve(&state, SolveOptions::default())?.to_string(), "R'");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Default)]
pub struct Solver {
    pocket: OnceLock<PocketSolver>,
    standard: OnceLock<TwoPhaseSolver>,
    announced: Announced,
}

/// Why a state got no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    /// No turns solve it. [`State::check`] says why.
    #[error("this cube cannot be solved")]
    Unsolvable,
    /// It is a 4×4×4 or larger.
    #[error("solutions are for the 2×2×2 and the 3×3×3, and this cube is a {0}")]
    TooLarge(Cube),
    /// [`Metric::QuarterTurns`], for a 3×3×3.
    #[error("quarter turns are counted only for the 2×2×2, and this cube is a 3×3×3")]
    QuarterTurns,
    /// A 2×2×2 with the pattern of a 3×3×3.
    #[error("this cube is a {cube}, and the pattern is a {pattern}")]
    PatternSize {
        /// The size of the cube.
        cube: Cube,
        /// The size of the pattern.
        pattern: Cube,
    },
    /// A pattern with a twisted corner, or with red and orange the other way round.
    #[error("no turns lead to the pattern: it is unsolvable, or in another colour scheme")]
    PatternUnreachable,
    /// A 3×3×3 with white on top, and a pattern with yellow on top.
    #[error("the pattern is held another way than this cube, and face turns move no centre")]
    PatternHeldOtherwise,
    /// The search was told to stop before it had a solution.
    #[error("the search was stopped before it found a solution")]
    Cancelled,
}

impl Solver {
    /// A solver with no tables yet.
    pub const fn new() -> Self {
        Self { pocket: OnceLock::new(), standard: OnceLock::new(), announced: Announced::new() }
    }

    /// Says that about so many more `cubes` are to be solved. The work that they are expected to lose
    /// counts in advance, so a long list gets the large tables with its first cube.
    pub fn expect(&self, cubes: usize) {
        self.announced.add(cubes);
    }

    /// A solution within the limit of `options`. It is a shortest one for a 2×2×2, where it turns
    /// only U, R and F if it may, and for a 3×3×3 that is at most 8 moves from solved.
    ///
    /// # Errors
    /// If the cube is unsolvable or larger than a 3×3×3, or if the options are not for its size.
    pub fn solve(&self, state: &State, options: SolveOptions) -> Result<Sequence, SolveError> {
        self.solve_watched(state, options, &mut until_first_solution)
    }

    /// Looks for ever shorter solutions, until `watch` says to stop or the best is proved shortest.
    ///
    /// `watch` is called after each solution, and every few milliseconds of search. A long search
    /// builds larger tables by itself, and makes no call while it does.
    ///
    /// # Errors
    /// As for [`Self::solve`], and if `watch` says to stop before there is a solution.
    pub fn solve_watched(
        &self,
        state: &State,
        options: SolveOptions,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Result<Sequence, SolveError> {
        self.search(state, None, options, watch)
    }

    /// Face turns that make `pattern` of `state`, sticker for sticker.
    ///
    /// Colours are matched by their symbols if the two have the same six. Otherwise they are matched
    /// by the centres, or on a 2×2×2 by the corner at DBL, so a pattern may be in face letters.
    ///
    /// # Errors
    /// As for [`Self::solve`], and if no face turns lead to the pattern.
    pub fn solve_to(
        &self,
        state: &State,
        pattern: &State,
        options: SolveOptions,
    ) -> Result<Sequence, SolveError> {
        self.search(state, Some(pattern), options, &mut until_first_solution)
    }

    pub(crate) fn search(
        &self,
        state: &State,
        pattern: Option<&State>,
        options: SolveOptions,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Result<Sequence, SolveError> {
        if state.cube() > Cube::STANDARD {
            return Err(SolveError::TooLarge(state.cube()));
        }
        if state.cube() == Cube::STANDARD && options.metric == Metric::QuarterTurns {
            return Err(SolveError::QuarterTurns);
        }
        let mut pieces = state.solvable_pieces().ok_or(SolveError::Unsolvable)?;
        let mut end = None;
        if let Some(pattern) = pattern {
            let (seen, grip) = seen_from(state, pattern)?;
            pieces = seen.solvable_pieces().ok_or(SolveError::PatternUnreachable)?;
            end = Some(grip);
        }
        self.solve_pieces(pieces, end, options, watch).ok_or(SolveError::Cancelled)
    }

    /// Solves a 3×3×3, or if there are no edges a 2×2×2, which may have to `end` in one grip.
    /// `None` if the search was cancelled.
    pub(super) fn solve_pieces(
        &self,
        (corners, edges): ([PlacedPiece; 8], Option<[PlacedPiece; 12]>),
        end: Option<Grip>,
        options: SolveOptions,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Sequence> {
        if let Some(edges) = edges {
            let (solver, most) =
                (self.standard.get_or_init(TwoPhaseSolver::new), options.max_moves);
            solver.look_ahead(&self.announced, most);
            let turns = match options.without {
                Some(face) => solver.solve_without(corners, edges, face, most, watch),
                None => solver.solve(corners, edges, most, watch),
            };
            return turns.map(sequence_of);
        }
        let solver = self.pocket.get_or_init(PocketSolver::new);
        let (mut solution, at_least) = solver.solve(corners, options.metric, &self.announced);
        let mut length = at_least;
        if end.is_some() || options.without.is_some() {
            let turns =
                solution.moves().filter_map(|it| FaceTurn::new(it.face(), it.quarter_turns()));
            let turns = grip::by_other_faces(&Vec::from_iter(turns), options, end);
            length = grip::length(&turns, options.metric);
            solution = sequence_of(turns);
        }
        watch(SolveProgress { best: Some(length), at_least });
        Some(solution)
    }
}

/// A cube whose solution leads from `state` to `pattern`, and the grip in which that must end.
fn seen_from(state: &State, pattern: &State) -> Result<(State, Grip), SolveError> {
    if state.cube() != pattern.cube() {
        return Err(SolveError::PatternSize { cube: state.cube(), pattern: pattern.cube() });
    }
    let seen = state.seen_from(pattern).ok_or(SolveError::PatternUnreachable)?;
    let grip = seen.home_faces().filter(|&grip| grip::is_possible(grip));
    let grip = grip.ok_or(SolveError::PatternUnreachable)?;
    if state.cube().is_odd() && grip != Face::ALL {
        return Err(SolveError::PatternHeldOtherwise);
    }
    Ok((seen, grip))
}

pub(super) fn until_first_solution(progress: SolveProgress) -> Next {
    if progress.best.is_some() { Next::Stop } else { Next::Continue }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
