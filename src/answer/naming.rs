//! How a blindfold solver wants stickers named.

use std::fmt;

use super::error::AnswerError;
use crate::verify::{self, Letters};
use crate::{Cube, Cycles, Sticker};

/// The buffers at which cycles start, and the letters by which stickers go.
#[derive(Clone, Debug, Default)]
pub struct Naming {
    pub(super) buffers: Vec<Sticker>,
    pub(super) letters: Option<Letters>,
}

impl Naming {
    /// Each buffer is the name of a sticker, such as `UFR`, or with `letters` a letter.
    ///
    /// # Errors
    /// If `cube` has no sticker with one of these names.
    pub fn new(
        cube: Cube,
        buffers: &[impl AsRef<str>],
        letters: Option<Letters>,
    ) -> Result<Self, AnswerError> {
        let mut stickers = Vec::new();
        for name in buffers.iter().map(|name| name.as_ref().trim()) {
            let named = verify::buffers(cube, name, letters.as_ref());
            stickers
                .extend(named.ok_or_else(|| AnswerError::NoSticker { cube, name: name.into() })?);
        }
        Ok(Self { buffers: stickers, letters })
    }

    /// The letter of a sticker, or else its name.
    pub fn name(&self, sticker: Sticker) -> std::borrow::Cow<'static, str> {
        match self.letters.as_ref().and_then(|letters| letters.letter(sticker)) {
            Some(letter) => letter.to_string().into(),
            None => sticker.name().into(),
        }
    }
}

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
        for (index, cycle) in self.cycles.iter().enumerate() {
            f.write_str(if index == 0 { "" } else { "; " })?;
            cycle.write_named(f, |sticker| self.naming.name(sticker))?;
        }
        Ok(())
    }
}
