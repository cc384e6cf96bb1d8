//! Shortest solutions of the pocket cube.
//!
//! A search from the state meets a ball of known distances around the solved cube. A small ball
//! is ready at once; a large one pays when there are many states.

mod ball;
mod coordinates;

use std::sync::OnceLock;

use ball::{Ball, LargeStore, SmallStore};
use coordinates::{Position, TurnTable};

use super::face_turns::{FaceTurn, sequence_of};
use super::options::Metric;
use super::work::{Announced, LostWork};
use crate::Sequence;
use crate::state::PlacedPiece;

/// The positions that a usual cube tries on its way to the small ball, by metric. They are a little
/// above the mean, so that a list gets the large ball at its start or not at all.
const LOST_BY_A_CUBE: [usize; 2] = [15_000, 38_000];

/// Positions that take about as long as building the large ball.
const BUILD_AFTER: usize = 8_000_000;

pub(super) struct PocketSolver {
    turns: TurnTable,
    /// By metric.
    balls: [Balls; 2],
}

#[derive(Default)]
struct Balls {
    small: OnceLock<Ball<SmallStore>>,
    large: OnceLock<Ball<LargeStore>>,
    lost: LostWork,
}

impl PocketSolver {
    pub(super) fn new() -> Self {
        Self { turns: TurnTable::new(), balls: Default::default() }
    }

    /// A shortest sequence of U, R and F, and its length in `metric`.
    pub(super) fn solve(
        &self,
        corners: [PlacedPiece; 8],
        metric: Metric,
        announced: &Announced,
    ) -> (Sequence, usize) {
        let (turns, start) = (&self.turns, Position::new(corners));
        let Balls { small, large, lost } = &self.balls[metric as usize];
        let is_large_due = || {
            lost.foresee(announced.take_one(), LOST_BY_A_CUBE[metric as usize]).end > BUILD_AFTER
        };
        let path = if large.get().is_some() || is_large_due() {
            large.get_or_init(|| Ball::new(turns, metric)).solve(turns, start)
        } else {
            let small = small.get_or_init(|| Ball::new(turns, metric));
            let path = small.solve(turns, start);
            lost.add(small.work_for(path.len()));
            path
        };
        // Two quarter turns of one face are written as a half turn.
        let written = path.chunk_by(FaceTurn::eq).map(|same| match *same {
            [turn] => turn,
            _ => same[0].half(),
        });
        (sequence_of(written), path.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether the large ball is there after so many `cubes`, of which `announced` were announced.
    fn grows(corners: [PlacedPiece; 8], announced: usize, cubes: usize) -> bool {
        let (solver, list) = (PocketSolver::new(), Announced::new());
        list.add(announced);
        (0..cubes).for_each(|_| drop(solver.solve(corners, Metric::FaceTurns, &list)));
        solver.balls[Metric::FaceTurns as usize].large.get().is_some()
    }

    #[test]
    fn the_ball_grows_with_the_work_that_is_lost_or_announced() {
        let solved = std::array::from_fn(|piece| PlacedPiece { piece: piece as u8, twist: 0 });
        let mut swapped = solved;
        swapped.swap(0, 1);
        assert!(!grows(solved, 0, 1000), "solved cubes lose nothing");
        assert!(!grows(swapped, 10, 10));
        assert!(grows(swapped, 0, 1000));
        assert!(grows(swapped, 1000, 1));
    }
}
