//! Reading, printing and rewriting sequences.

mod grammar;
mod reading;
mod rewrite;
mod rules;
