//! A file for each command: its options, its help, and the question that it asks.

pub(super) mod apply;
pub(super) mod check;
pub(super) mod check_pocket;
pub(super) mod eval;
pub(super) mod explain;
pub(super) mod group;
pub(super) mod manuals;
pub(super) mod orders;
pub(super) mod rewrite;
pub(super) mod scramble;
pub(super) mod solve;
pub(super) mod verify;
