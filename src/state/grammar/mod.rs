//! The grammar of stickers, rows and nets. Each rule of `grammar.md` is a function of that name, with
//! its EBNF above it.

pub(super) mod net;
pub(super) mod row;
mod token;
