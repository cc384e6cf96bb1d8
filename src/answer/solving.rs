//! One solver for all questions and threads.

use std::sync::Arc;

use crate::{Sequence, SolveError, SolveOptions, Solver, State};

/// A [`Solver`] and its options. Clones share its tables.
#[derive(Clone, Debug, Default)]
pub struct Solving {
    pub(super) solver: Arc<Solver>,
    pub(super) options: SolveOptions,
}

impl Solving {
    /// The same tables, with these options.
    #[must_use]
    pub fn with_options(&self, options: SolveOptions) -> Self {
        Self { solver: Arc::clone(&self.solver), options }
    }

    /// Says that about so many more cubes are to be solved: see [`Solver::expect`].
    pub fn expect(&self, cubes: usize) {
        self.solver.expect(cubes);
    }

    pub(super) fn solve(&self, state: &State) -> Result<Sequence, SolveError> {
        self.solver.solve(state, self.options)
    }
}
