//! The grammar in nom. Each rule of `grammar.md` is a function of that name, with its EBNF above it.
//!
//! The rules match ASCII, yield items and know nothing of the tree. None is recursive: an opening
//! and a closing are items of their own, so nesting needs no call stack.

pub(super) mod combinator;
pub(super) mod contest;
mod faces;
mod refusal;
pub(super) mod run;
pub(super) mod standard;
pub(super) mod token;
