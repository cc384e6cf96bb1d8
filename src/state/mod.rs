//! Cubes given as stickers, and whether turning can solve them.
//!
//! `grammar` finds the stickers in a text and `json` those in a value. `read` numbers their colours,
//! `picture` and `fold` make a cube of a net, `choose` settles the layout, and `check` gives
//! verdicts and repairs.
//!
//! A malformed state is an error. An unsolvable one is a [`Verdict`] with reasons.

mod check;
mod choose;
mod error;
mod fold;
pub(crate) mod grammar;
mod json;
mod landmarks;
mod layout;
mod pattern;
mod picture;
mod pocket;
mod read;
mod stickers;
mod symbols;

pub use check::Verdict;
pub(crate) use check::fault::FaultList;
pub use check::fault::{Fault, FaultKind};
pub use check::repair::Repair;
pub(crate) use check::repair::RepairList;
pub(crate) use check::survey::PlacedPiece;
pub use error::{StateError, StateErrorKind};
pub(crate) use json::listed_cubes;
pub use layout::{Layout, LayoutError};
pub use pocket::PocketCube;
pub use stickers::State;
