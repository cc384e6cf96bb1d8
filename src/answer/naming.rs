//! Cycles as a blindfold solver wants them named.

use std::fmt;

use crate::Cycles;
pub use crate::verify::Naming;

/// Cycles, and the names for their stickers. They print as [`Cycles`] do.
#[derive(Clone, Debug)]
pub struct NamedCycles<'a> {
    /// The cycles.
    pub cycles: Cycles,
    /// The names.
    pub naming: &'a Naming,
}

impl fmt::Display for NamedCycles<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cycles.write_named(f, |sticker| self.naming.name(sticker))
    }
}
