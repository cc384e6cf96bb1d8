//! Move sequences as text and as a syntax tree. `grammar.md` states the language.
//!
//! [`parser`] chooses a reading, [`grammar`] turns the text into items, and [`builder`] turns the
//! items into an [`ast`]. Nothing here knows a cube: where the number of layers matters, the caller
//! passes it.

mod advice;
mod amount;
mod ascii;
mod ast;
mod builder;
mod count;
mod error;
mod expand;
mod generators;
mod grammar;
mod moves;
mod parser;
mod print;
mod rewrite;
mod signs;
mod simplify;
mod spans;
mod tree;

pub(crate) use amount::Amount;
pub use ast::Sequence;
pub(crate) use ast::{Node, NodeId, Slice};
pub use count::MoveCounts;
pub use error::{Fix, ParseError, ParseErrorKind};
pub use expand::{ExpandError, Moves};
pub(crate) use generators::generators;
pub use moves::{Lowercase, Move};
pub(crate) use moves::{PlainMove, Style, Styles};
pub use parser::{Notation, Parser};
pub(crate) use spans::WrittenKind;
