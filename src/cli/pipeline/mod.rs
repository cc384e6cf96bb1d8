//! Answers a file on all cores, and writes the answers in the order of the input.
//!
//! Each worker reads a batch for itself, so that it is warm in its cache, answers it, and leaves
//! the output in a queue. Whoever finds the next output there writes it.

mod queue;
mod source;
mod workers;

pub(super) use queue::Outlet;
pub(super) use source::Pace;
pub(super) use workers::run;
