//! Reading, printing and rewriting sequences.

mod grammar;
mod rewrite;
