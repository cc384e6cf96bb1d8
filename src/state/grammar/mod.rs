//! The grammar of stickers, rows and nets. Each function has its rule above it, in EBNF.

pub(super) mod net;
pub(super) mod row;
mod token;
