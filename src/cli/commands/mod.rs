//! The commands: their options, their help, and the questions that they ask.

pub(super) mod cubes;
pub(super) mod find;
pub(super) mod groups;
pub(super) mod manuals;
pub(super) mod sequences;
pub(super) mod solve;
pub(super) mod verify;
