//! The one search for paths to a goal, which both the solver and the finder use.
//!
//! It meets in the middle: a [`Ball`] holds the positions near the goal, and a [`Walker`] goes from
//! the start until it is in the ball.

mod ball;
mod filter;
mod puzzle;
mod walker;

pub(super) use ball::Ball;
pub(super) use filter::{Filter, Slots};
pub(super) use puzzle::{Node, Puzzle};
pub(super) use walker::Walker;
