//! What a verifier is told once, for all sequences.

use super::letters::Letters;
use crate::{Cube, Lowercase, Notation, Sticker};

/// How to read sequences and labels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The cube that is turned.
    pub cube: Cube,
    /// The notation of all sequences, the scramble too.
    pub notation: Notation,
    /// What small letters mean.
    pub lowercase: Option<Lowercase>,
    /// The letters of labels, headers and messages. Without them, labels and headers are read as
    /// Speffz, and messages name stickers in full.
    pub letters: Option<Letters>,
    /// Where letter pairs and cycles start. Stickers of another size of cube are passed over.
    pub buffers: Vec<Sticker>,
}
