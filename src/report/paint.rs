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

impl Paint {
    /// The Western scheme, by [`Face`].
    pub const ALL: [Self; 6] = [
        Self { name: "white", terminal: 253, hex: "#f4f4f4" },
        Self { name: "red", terminal: 203, hex: "#f2615c" },
        Self { name: "green", terminal: 41, hex: "#4cc970" },
        Self { name: "yellow", terminal: 226, hex: "#ffe14d" },
        Self { name: "orange", terminal: 214, hex: "#ffa640" },
        Self { name: "blue", terminal: 75, hex: "#64a5f5" },
    ];

    /// The colour that a word or an initial names: `w`, `Wh` or `white`.
    pub fn named(word: &str) -> Option<Self> {
        Paint::ALL.into_iter().find(|paint| paint.name.starts_with(&word.to_lowercase()))
    }

    /// The colour of the face with this letter, in the Western scheme with white on top.
    pub fn of_face(letter: char) -> Option<Self> {
        Face::of_letter(letter).map(|face| Paint::ALL[face as usize])
    }

    pub(super) fn style(self) -> Style {
        const BLACK: Ansi256Color = Ansi256Color(16);
        Style::new().fg_color(Some(BLACK.into())).bg_color(Some(Ansi256Color(self.terminal).into()))
    }
}
