//! The grammar of stickers, rows and nets. Each rule of `grammar.md` is a function of that name, with
//! its EBNF above it.

pub(crate) mod net;
pub(crate) mod row;
mod token;
