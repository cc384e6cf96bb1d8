//! Move sequences as text and as a syntax tree. `grammar.md` states the language.
//!
//! Nothing here knows a cube. Where the number of layers matters, the caller passes it.

mod amount;
mod ascii;
mod ast;
mod builder;
mod contest;
mod count;
mod error;
mod expand;
mod mend;
mod moves;
mod parser;
mod print;
mod rewrite;
mod run;
mod separators;
mod simplify;
mod standard;
mod token;

pub(crate) use amount::Amount;
pub use ast::Sequence;
pub(crate) use ast::{Node, NodeId, Slice};
pub use count::MoveCounts;
pub use error::{ParseError, ParseErrorKind};
pub use expand::ExpandError;
pub(crate) use moves::{Move, PlainMove, Style, Styles};
pub use parser::{Notation, Parser};
