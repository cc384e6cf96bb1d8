//! The colours of stickers and of text.

use anstyle::{Ansi256Color, Style};
use cubeorder::Face;

/// Whether output may hold terminal colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Off,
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
#[derive(Clone, Copy)]
pub(super) struct Paint {
    /// The first letter of its name.
    pub initial: char,
    terminal: u8,
    pub hex: &'static str,
}

/// The Western scheme, by [`Face`].
pub(super) const PAINTS: [Paint; 6] = [
    Paint { initial: 'w', terminal: 253, hex: "#f4f4f4" },
    Paint { initial: 'r', terminal: 203, hex: "#f2615c" },
    Paint { initial: 'g', terminal: 41, hex: "#4cc970" },
    Paint { initial: 'y', terminal: 226, hex: "#ffe14d" },
    Paint { initial: 'o', terminal: 214, hex: "#ffa640" },
    Paint { initial: 'b', terminal: 75, hex: "#64a5f5" },
];

impl Paint {
    /// The colour of the face with this letter.
    pub(super) fn of_face(letter: char) -> Option<Self> {
        let face = Face::ALL.iter().position(|face| face.letter().eq_ignore_ascii_case(&letter));
        face.map(|face| PAINTS[face])
    }

    pub(super) fn style(self) -> Style {
        const BLACK: Ansi256Color = Ansi256Color(16);
        Style::new().fg_color(Some(BLACK.into())).bg_color(Some(Ansi256Color(self.terminal).into()))
    }
}
