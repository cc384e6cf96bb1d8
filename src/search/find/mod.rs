//! Sequences that meet a goal of [`verify`](crate::verify). `docs/find.md` gives the outline.

mod commutator;
mod cores;
mod error;
mod finder;
mod labels;
mod moves;
mod options;
mod reach;
mod round;
mod search;
mod store;
mod tables;
mod turns;

pub use commutator::CommutatorFinder;
pub use error::FindError;
pub use finder::Finder;
pub use moves::MoveSet;
pub use options::{FindOptions, FindProgress, Found};
