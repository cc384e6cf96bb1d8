//! Move sequences as text and as a syntax tree. `grammar.md` states the language.
//!
//! [`parser`] chooses a reading, [`grammar`] turns the text into items, and [`builder`] turns the
//! items into an [`ast`]. Nothing here knows a cube: where the number of layers matters, the caller
//! passes it.

mod advice;
mod ascii;
mod ast;
mod builder;
mod edit;
mod error;
mod expand;
mod grammar;
mod moves;
mod parser;
mod print;
mod rewrite;
mod sequence;
mod signs;
mod simplify;
mod spans;
mod tree;
mod walk;

pub use ast::Sequence;
pub(crate) use ast::{Ast, Node, NodeId, Slice};
pub(crate) use edit::Editor;
pub use error::{Fix, ParseError, ParseErrorKind};
pub(crate) use expand::count_moves;
pub use expand::{ExpandError, MoveCounts, Moves};
pub(crate) use moves::{Amount, PlainMove, Style, Styles};
pub use moves::{Lowercase, Move};
pub use parser::{Notation, Parser};
pub(crate) use parser::{check_one_cell, filled_span, generators};
pub(crate) use rewrite::{remove_small_letters, respell};
pub(crate) use spans::{Written, WrittenKind};
