//! The grammar of stickers, rows and nets. Each rule of `docs/states.md` is a function of its name.

pub(super) mod net;
pub(super) mod row;
mod token;
