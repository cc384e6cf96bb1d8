//! Shortest solutions of the pocket cube.
//!
//! A search from the state meets a ball of known distances around the solved cube. A small ball
//! is ready at once; a large one pays when there are many states.

mod ball;
mod coordinates;
mod store;

use std::sync::OnceLock;

use ball::Ball;
use coordinates::{Position, Turns};
use store::{LargeStore, SmallStore};

use super::face_turns::sequence_of;
use super::options::Metric;
use crate::Sequence;
use crate::state::Sighting;

pub(super) struct PocketSolver {
    turns: Turns,
    /// By metric.
    small: [OnceLock<Ball<SmallStore>>; 2],
    large: [OnceLock<Ball<LargeStore>>; 2],
}

impl PocketSolver {
    pub(super) fn new() -> Self {
        Self { turns: Turns::new(), small: Default::default(), large: Default::default() }
    }

    pub(super) fn prepare_for_many(&self, metric: Metric) {
        self.large[metric as usize].get_or_init(|| Ball::new(&self.turns, metric));
    }

    /// A shortest sequence of U, R and F, and its length in `metric`.
    pub(super) fn solve(&self, corners: [Sighting; 8], metric: Metric) -> (Sequence, usize) {
        let (turns, start) = (&self.turns, Position::new(corners));
        let path = match self.large[metric as usize].get() {
            Some(ball) => ball.solve(turns, start),
            None => self.small[metric as usize]
                .get_or_init(|| Ball::new(turns, metric))
                .solve(turns, start),
        };
        // Two quarter turns of one face are written as a half turn.
        let faces = path.chunk_by(|first, second| first == second).map(|turns| {
            let (face, quarters) = turns[0].face_turn();
            (face, quarters * turns.len() as u8)
        });
        (sequence_of(faces), path.len())
    }
}
