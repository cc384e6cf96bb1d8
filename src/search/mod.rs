//! Questions that take a search or a count. All is computed from the cube model on each run.

mod census;
mod face_turns;
mod find;
mod group;
mod options;
mod pocket;
mod ranks;
mod scramble;
mod shortest;
mod solver;
mod syllable;
pub(crate) mod threads;
mod two_phase;
mod walk;
mod work;

pub use census::{ImpossibleOrder, OrderCount, order_counts};
pub use find::{CommutatorFinder, FindError, FindOptions, FindProgress, Finder, Found, MoveSet};
pub use group::{Group, GroupError};
pub use options::{MaxMoves, MaxMovesError, Metric, SolveOptions};
pub use scramble::Scrambler;
pub use shortest::{Progress, shortest_of_orders};
pub use solver::{SolveError, Solver};
pub use work::{Next, SolveProgress};
