//! One solver for all threads, whose tables grow when that pays.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::{Cube, Sequence, SolveError, SolveOptions, Solver, State};

/// A [`Solver`] and its options. Clones share its tables, and count the cubes that they solve: the
/// large tables are built once there are enough. They change no solution.
#[derive(Clone, Default)]
pub struct Solving {
    shared: Arc<Shared>,
    pub(super) options: SolveOptions,
}

#[derive(Default)]
struct Shared {
    solver: Solver,
    /// Cubes that were announced, and 2×2×2 and 3×3×3 cubes that have come.
    expected: AtomicUsize,
    seen: [AtomicUsize; 2],
}

impl Solving {
    /// The same tables, with these options.
    #[must_use]
    pub fn with_options(&self, options: SolveOptions) -> Self {
        Self { shared: Arc::clone(&self.shared), options }
    }

    /// Says that about so many more cubes are to be solved.
    pub fn expect(&self, cubes: usize) {
        let expected = &self.shared.expected;
        expected.store(expected.load(Relaxed).saturating_add(cubes), Relaxed);
    }

    /// The solver, for one more cube of this size.
    pub(super) fn solver_for(&self, cube: Cube) -> &Solver {
        let Shared { solver, expected, seen } = &*self.shared;
        if let Some(seen) = seen.get(cube.size() - Cube::POCKET.size()) {
            let enough = Solver::large_tables_pay_from(cube, self.options);
            if expected.load(Relaxed) >= enough || seen.fetch_add(1, Relaxed) >= enough {
                solver.prepare_for_many(cube, self.options.metric);
            }
        }
        solver
    }

    pub(super) fn solve(&self, state: &State) -> Result<Sequence, SolveError> {
        self.solver_for(state.cube()).solve(state, self.options)
    }
}
