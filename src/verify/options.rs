//! What a verifier is told once: how sequences are read, and how stickers are named.

use std::borrow::Cow;

use super::letters::Letters;
use super::stickers::one_of_each_orbit;
use crate::{Cube, Lowercase, Notation, Parser, Sticker};

/// How sequences are read, and on which cube.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Reading {
    /// The cube that they turn.
    pub cube: Cube,
    /// What digits and round brackets mean.
    pub notation: Notation,
    /// What small letters mean. From 4 layers up there is no default.
    pub lowercase: Option<Lowercase>,
}

impl Reading {
    /// A parser that reads so.
    pub fn parser(self) -> Parser {
        Parser::new(self.notation).with_lowercase(self.lowercase)
    }
}

/// The buffers at which cycles start, and the letters by which stickers go.
///
/// Without letters, labels and headers are read as Speffz, and messages name stickers in full.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub(crate) buffers: Vec<Sticker>,
    pub(crate) letters: Option<Letters>,
}

/// A buffer that is no sticker, such as `UD`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the {cube} cube has no sticker `{name}` for a buffer")]
#[non_exhaustive]
pub struct BufferError {
    /// The cube that is turned.
    pub cube: Cube,
    /// The name as it was given.
    pub name: String,
}

impl Naming {
    /// Each buffer is the name of a sticker, such as `UFR`. With `letters` it may be a letter, which
    /// means one sticker of each orbit. `U` is then a letter, as a fixed centre is nobody's buffer.
    ///
    /// # Errors
    /// If `cube` has no sticker with one of these names.
    pub fn new(
        cube: Cube,
        buffers: &[impl AsRef<str>],
        letters: Option<Letters>,
    ) -> Result<Self, BufferError> {
        let mut stickers = Vec::new();
        for name in buffers.iter().map(|name| name.as_ref().trim()) {
            let named = match (&letters, name.parse::<char>()) {
                (Some(letters), Ok(letter)) => {
                    one_of_each_orbit(cube).map(|other| letters.target_for(other, letter)).collect()
                }
                _ => cube.sticker(name).map(|sticker| vec![sticker]),
            };
            stickers.extend(named.ok_or_else(|| BufferError { cube, name: name.into() })?);
        }
        Ok(Self { buffers: stickers, letters })
    }

    /// The stickers at which letter pairs and cycles start.
    pub fn buffers(&self) -> &[Sticker] {
        &self.buffers
    }

    /// The letter of a sticker, or else its name.
    pub fn name(&self, sticker: Sticker) -> Cow<'static, str> {
        match self.letters.as_ref().and_then(|letters| letters.letter(sticker)) {
            Some(letter) => letter.to_string().into(),
            None => sticker.name().into(),
        }
    }

    /// The letters in which labels and headers are read.
    pub(super) fn scheme(&self) -> &Letters {
        self.letters.as_ref().unwrap_or(&Letters::SPEFFZ)
    }
}
