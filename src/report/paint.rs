//! The colours of stickers and of text.

use anstyle::{Ansi256Color, Style};

use crate::Face;

/// Whether output may hold terminal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    /// Plain text.
    Off,
    /// With a terminal's colour codes.
    On,
}

impl Colour {
    fn style(self, style: Style) -> Style {
        if self == Self::On { style } else { Style::new() }
    }

    /// Text takes only weight, not colour, and so reads on light and dark alike.
    pub(super) fn bold(self) -> Style {
        self.style(Style::new().bold())
    }

    pub(super) fn dim(self) -> Style {
        self.style(Style::new().dimmed())
    }
}

/// The colour of a sticker. All are light enough for black letters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Paint {
    /// Its name, such as `white`.
    pub name: &'static str,
    terminal: u8,
    /// As CSS has it.
    pub hex: &'static str,
}

/// The Western scheme, by [`Face`].
pub(super) const PAINTS: [Paint; 6] = [
    Paint { name: "white", terminal: 253, hex: "#f4f4f4" },
    Paint { name: "red", terminal: 203, hex: "#f2615c" },
    Paint { name: "green", terminal: 41, hex: "#4cc970" },
    Paint { name: "yellow", terminal: 226, hex: "#ffe14d" },
    Paint { name: "orange", terminal: 214, hex: "#ffa640" },
    Paint { name: "blue", terminal: 75, hex: "#64a5f5" },
];

impl Paint {
    /// The colour that a word or an initial names: `w`, `Wh` or `white`.
    pub(super) fn named(word: &str) -> Option<Self> {
        PAINTS.into_iter().find(|paint| paint.name.starts_with(&word.to_lowercase()))
    }

    /// The colour of the face with this letter, in the Western scheme with white on top.
    pub fn of_face(letter: char) -> Option<Self> {
        Face::of_letter(letter).map(|face| PAINTS[face as usize])
    }

    pub(super) fn style(self) -> Style {
        const BLACK: Ansi256Color = Ansi256Color(16);
        Style::new().fg_color(Some(BLACK.into())).bg_color(Some(Ansi256Color(self.terminal).into()))
    }
}
