//! Shortest solutions of the pocket cube.
//!
//! A search from the state meets a ball of known distances around the solved cube. A small ball
//! is ready at once; a large one is built when enough states have come to pay for it.

mod ball;
mod coordinates;

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use ball::Ball;
use coordinates::{Position, Turn};

use super::sequence_of;
use crate::{Sequence, State};

/// About as many solutions from the small ball as take the time of building the large one.
const SOLUTIONS_BEFORE_LARGE_BALL: u32 = 1000;

/// What counts as one turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// Any turn of a face: `R2` is one.
    #[default]
    FaceTurns,
    /// A quarter turn of a face: `R2` is two.
    QuarterTurns,
}

impl Metric {
    #[inline]
    fn turns(self) -> &'static [Turn] {
        match self {
            Self::FaceTurns => &Turn::ALL,
            Self::QuarterTurns => &Turn::QUARTERS,
        }
    }

    /// Of the small ball and of the large one.
    fn radii(self) -> [usize; 2] {
        match self {
            Self::FaceTurns => [5, 9],
            Self::QuarterTurns => [7, 11],
        }
    }

    fn ball(self) -> &'static Ball {
        static BALLS: [[OnceLock<Ball>; 2]; 2] = [const { [const { OnceLock::new() }; 2] }; 2];
        static SOLUTIONS: [AtomicU32; 2] = [const { AtomicU32::new(0) }; 2];
        let balls = &BALLS[self as usize];
        balls[1].get().unwrap_or_else(|| {
            let solutions = SOLUTIONS[self as usize].fetch_add(1, Ordering::Relaxed);
            let size = usize::from(solutions >= SOLUTIONS_BEFORE_LARGE_BALL);
            balls[size].get_or_init(|| Ball::new(self, self.radii()[size], |_| {}))
        })
    }
}

/// A shortest sequence of U, R and F that gives each face of a pocket cube one colour, as the cube
/// is held. `None` if the state is unsolvable, or of another size.
///
/// ```
/// use cubeorder::{Metric, solve_pocket};
///
/// let state = "UFUF RRRR FDFD DBDB LLLL UBUB".parse()?;
/// assert_eq!(solve_pocket(&state, Metric::FaceTurns).unwrap().to_string(), "R'");
/// # Ok::<(), cubeorder::StateError>(())
/// ```
pub fn solve_pocket(state: &State, metric: Metric) -> Option<Sequence> {
    let (corners, _) = state.solvable_pieces().filter(|_| state.cube() == crate::Cube::POCKET)?;
    let start = Position::new(corners);
    let path = metric.ball().solve(start);
    // Two quarter turns of one face are written as a half turn.
    let faces = path.chunk_by(|first, second| first == second);
    Some(sequence_of(faces.map(|turns| {
        let (face, quarters) = turns[0].face_turn();
        (face, quarters * turns.len() as u8)
    })))
}
