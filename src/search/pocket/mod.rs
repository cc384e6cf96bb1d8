//! Shortest solutions of the pocket cube.
//!
//! A search from the state meets a ball of known distances around the solved cube. A small ball
//! is ready at once; a large one pays when there are many states.

mod ball;
mod coordinates;

use std::sync::OnceLock;

use ball::Ball;
use coordinates::{Position, Turns};

use super::face_turns::sequence_of;
use super::options::Metric;
use crate::Sequence;
use crate::state::Sighting;

const SMALL: usize = 0;
const LARGE: usize = 1;

pub(super) struct PocketSolver {
    turns: Turns,
    /// By metric and size.
    balls: [[OnceLock<Ball>; 2]; 2],
}

impl PocketSolver {
    pub(super) fn new() -> Self {
        Self { turns: Turns::new(), balls: Default::default() }
    }

    pub(super) fn prepare_for_many(&self, metric: Metric) {
        self.ball(metric, LARGE);
    }

    fn ball(&self, metric: Metric, size: usize) -> &Ball {
        let build = || Ball::new(&self.turns, metric, Ball::radii(metric)[size], |_| {});
        self.balls[metric as usize][size].get_or_init(build)
    }

    /// A shortest sequence of U, R and F, and its length in `metric`.
    pub(super) fn solve(&self, corners: [Sighting; 8], metric: Metric) -> (Sequence, usize) {
        let large = self.balls[metric as usize][LARGE].get();
        let ball = large.unwrap_or_else(|| self.ball(metric, SMALL));
        let path = ball.solve(&self.turns, Position::new(corners));
        // Two quarter turns of one face are written as a half turn.
        let faces = path.chunk_by(|first, second| first == second).map(|turns| {
            let (face, quarters) = turns[0].face_turn();
            (face, quarters * turns.len() as u8)
        });
        (sequence_of(faces), path.len())
    }
}
