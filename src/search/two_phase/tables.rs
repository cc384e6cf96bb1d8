//! The balls of a phase, and when each is built.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::ball::Ball;
use super::phase::Phase;

/// Positions outside the small and the middle ball that take about as long as building the next.
const BUILD_AFTER: [usize; 2] = [6_000_000, 60_000_000];

/// A phase, and those of its balls that have been built.
pub(super) struct Tables<P> {
    pub phase: P,
    /// One for each of [`Phase::RADII`].
    balls: [OnceLock<Ball>; 3],
    /// The positions that a larger ball would have saved, in all searches so far.
    outside: AtomicUsize,
}

impl<P: Phase> Tables<P> {
    pub(super) fn new(phase: P) -> Self {
        Self { phase, balls: Default::default(), outside: AtomicUsize::new(0) }
    }

    fn build(&self, size: usize) -> &Ball {
        self.balls[size].get_or_init(|| Ball::new(&self.phase, P::RADII[size]))
    }

    pub(super) fn build_large(&self) {
        self.build(2);
    }

    pub(super) fn has_large(&self) -> bool {
        self.balls[2].get().is_some()
    }

    /// The largest ball that is ready, or else the smallest.
    pub(super) fn ball(&self) -> &Ball {
        self.balls.iter().rev().find_map(OnceLock::get).unwrap_or_else(|| self.build(0))
    }

    /// Counts `positions` that a larger ball would have saved, and builds it once as much time has
    /// been lost as that takes. Other threads go on with the ball that they have.
    pub(super) fn count_outside(&self, positions: usize) {
        if !self.has_large() {
            let before = self.outside.fetch_add(positions, Relaxed);
            let is_passed = |limit: &usize| (before..before + positions).contains(limit);
            if let Some(smaller) = BUILD_AFTER.iter().position(is_passed) {
                self.build(smaller + 1);
            }
        }
    }
}
