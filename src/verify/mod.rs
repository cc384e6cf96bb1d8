//! Whether a sequence does what it is meant to.
