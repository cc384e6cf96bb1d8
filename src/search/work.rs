//! The library has no clock, so searches count their work in positions. That decides when a caller
//! hears of a search, and when a table grows: once as much work has been lost as building it takes.

use std::cell::{Cell, RefCell};
use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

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

/// The positions that a larger table would have saved, in all searches so far.
#[derive(Default)]
pub(super) struct LostWork(AtomicUsize);

impl LostWork {
    /// Counts `positions`, and returns the count before and after. Each count is in the range of
    /// one call only, so one thread builds a table while the others go on.
    pub(super) fn add(&self, positions: usize) -> Range<usize> {
        let before = self.0.fetch_add(positions, Relaxed);
        before..before.saturating_add(positions)
    }

    /// The count now, and after `cubes` more that lose so many positions `each`.
    pub(super) fn foresee(&self, cubes: usize, each: usize) -> Range<usize> {
        let now = self.0.load(Relaxed);
        now..now.saturating_add(cubes.saturating_mul(each))
    }
}

/// Cubes that are still to come. Their size and options show only when one of them is solved.
#[derive(Default)]
pub(super) struct Announced(AtomicUsize);

impl Announced {
    pub(super) const fn new() -> Self {
        Self(AtomicUsize::new(0))
    }

    pub(super) fn add(&self, cubes: usize) {
        _ = self.0.fetch_update(Relaxed, Relaxed, |before| Some(before.saturating_add(cubes)));
    }

    /// How many they are. One is taken off, as its search will count what it really loses.
    pub(super) fn take_one(&self) -> usize {
        self.0.fetch_update(Relaxed, Relaxed, |before| before.checked_sub(1)).unwrap_or(0)
    }
}
