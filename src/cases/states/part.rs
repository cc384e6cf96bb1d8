//! The answer of each form of state to one more line.

/// What a line is to the state under way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Inside,
    Last,
    Outside,
}
