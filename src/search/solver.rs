//! The solver for both sizes.

use std::fmt;
use std::sync::OnceLock;

use super::face_turns::sequence_of;
use super::options::SolveOptions;
use super::pocket::PocketSolver;
use super::two_phase::TwoPhaseSolver;
use super::work::{Announced, Next, SolveProgress};
use crate::state::PlacedPiece;
use crate::{Cube, Sequence, State};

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
    /// only U, R and F, and for a 3×3×3 that is at most 8 moves from solved.
    ///
    /// # Errors
    /// If the cube is unsolvable, or larger than a 3×3×3.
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
        if state.cube() > Cube::STANDARD {
            return Err(SolveError::TooLarge(state.cube()));
        }
        let (corners, edges) = state.solvable_pieces().ok_or(SolveError::Unsolvable)?;
        self.solve_pieces(corners, edges, options, watch).ok_or(SolveError::Cancelled)
    }

    /// Solves a 3×3×3, or a 2×2×2 if there are no `edges`. `None` if the search was cancelled.
    pub(super) fn solve_pieces(
        &self,
        corners: [PlacedPiece; 8],
        edges: Option<[PlacedPiece; 12]>,
        options: SolveOptions,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Option<Sequence> {
        match edges {
            Some(edges) => {
                let solver = self.standard.get_or_init(TwoPhaseSolver::new);
                solver.look_ahead(&self.announced, options.max_moves);
                solver.solve(corners, edges, options.max_moves, watch).map(sequence_of)
            }
            None => {
                let solver = self.pocket.get_or_init(PocketSolver::new);
                let (solution, length) = solver.solve(corners, options.metric, &self.announced);
                watch(SolveProgress { best: Some(length), at_least: length });
                Some(solution)
            }
        }
    }
}

pub(super) fn until_first_solution(progress: SolveProgress) -> Next {
    if progress.best.is_some() { Next::Stop } else { Next::Continue }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}
