//! How a caller follows a search, and ends it. The library has no clock, so it counts work.

use std::cell::{Cell, RefCell};
use std::ops::ControlFlow;

/// Positions between two calls of the caller: a millisecond or two.
const POSITIONS_BETWEEN_CALLS: usize = 250_000;

/// How far the search for a solution has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SolveProgress {
    /// The length of the best solution so far.
    pub best: Option<usize>,
    /// No solution is shorter than this.
    pub at_least: usize,
}

/// What a search is to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Look for a solution, or for a shorter one.
    Continue,
    /// End with the best solution so far.
    Stop,
}

/// The caller's function, shared by the parts of one search.
pub(super) struct Watcher<'a> {
    watch: RefCell<&'a mut dyn FnMut(SolveProgress) -> Next>,
    pub progress: Cell<SolveProgress>,
    positions: Cell<usize>,
}

impl<'a> Watcher<'a> {
    pub(super) fn new(watch: &'a mut dyn FnMut(SolveProgress) -> Next) -> Self {
        Self { watch: RefCell::new(watch), progress: Cell::default(), positions: Cell::new(0) }
    }

    /// Calls the caller now.
    pub(super) fn report(&self) -> ControlFlow<()> {
        self.positions.set(0);
        match self.watch.borrow_mut()(self.progress.get()) {
            Next::Continue => ControlFlow::Continue(()),
            Next::Stop => ControlFlow::Break(()),
        }
    }

    /// Counts `positions` as looked at, and calls the caller if that is due.
    #[inline]
    pub(super) fn count(&self, positions: usize) -> ControlFlow<()> {
        self.positions.set(self.positions.get() + positions);
        if self.positions.get() < POSITIONS_BETWEEN_CALLS {
            return ControlFlow::Continue(());
        }
        self.report()
    }
}
