//! The one checker, for every size and every reader.
//!
//! A `scheme` gives each colour a face, and a `survey` recognises the pieces through it. For a
//! broken cube, `diagnose` and `misread` name each `fault`, and `repair` undoes one slip.

pub(super) mod corners;
mod diagnose;
pub(super) mod distance;
pub(super) mod fault;
mod misread;
pub(super) mod repair;
pub(super) mod scheme;
pub(super) mod survey;
pub(super) mod verdict;
