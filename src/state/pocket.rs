//! A pocket cube as HDU 5292 lists it: the net U / L F R / D / B, in the colours `w y o r g b`.

use super::check::corners::twist_if_real;
use super::layout::Layout;
use super::stickers::State;
use super::symbols::{Colours, Symbols};
use crate::{Cube, Face};

const SYMBOLS: [u8; 6] = *b"wyorgb";

/// Stands for a symbol that is no colour.
const NO_COLOUR: u8 = 7;

const COLOUR_OF: [u8; 256] = {
    let (mut colours, mut colour) = ([NO_COLOUR; 256], 0);
    while colour < SYMBOLS.len() {
        colours[SYMBOLS[colour] as usize] = colour as u8;
        colours[SYMBOLS[colour].to_ascii_uppercase() as usize] = colour as u8;
        colour += 1;
    }
    colours
};

/// Where the net lists each sticker of URFDLB order.
const POSITIONS: [usize; PocketCube::STICKERS] = {
    let (mut positions, mut at) = ([0; PocketCube::STICKERS], 0);
    while at < PocketCube::STICKERS {
        let frame = Layout::Tall.frame(Cube::POCKET, Face::ALL[at / 4]);
        positions[at] = frame.position(at / 2 % 2, at % 2);
        at += 1;
    }
    positions
};

/// The cube of one case of a contest file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PocketCube {
    /// In URFDLB order.
    colours: [u8; Self::STICKERS],
    /// The sum of the twists, if it has eight real corners.
    twist: Option<u8>,
}

impl PocketCube {
    pub(crate) const STICKERS: usize = 24;

    /// `letter` gives the letter at each position of the net.
    #[inline(always)]
    pub(crate) fn new(letter: impl Fn(usize) -> u8) -> Self {
        let mut colours = [0; Self::STICKERS];
        for (colour, position) in colours.iter_mut().zip(POSITIONS) {
            *colour = COLOUR_OF[usize::from(letter(position))];
        }
        Self { colours, twist: twist_if_real(&colours) }
    }

    pub(crate) fn is_colour(letter: u8) -> bool {
        COLOUR_OF[usize::from(letter)] != NO_COLOUR
    }

    /// The layout of a [`State`] in which these letters have eight real corners.
    pub(crate) fn other_layout(letters: [u8; Self::STICKERS]) -> Option<Layout> {
        let listed = letters.map(|letter| COLOUR_OF[usize::from(letter)]);
        let fits =
            |layout: &Layout| twist_if_real(&layout.corners(Cube::POCKET, &listed)).is_some();
        Layout::ALL.into_iter().find(fits)
    }

    #[inline]
    pub(crate) fn has_real_corners(&self) -> bool {
        self.twist.is_some()
    }

    /// Whether turning can make each face one colour. This is known without its [`State`].
    #[inline]
    pub fn is_solvable(&self) -> bool {
        self.twist == Some(0)
    }

    /// Its stickers.
    #[inline]
    pub fn state(&self) -> State {
        let colours = Colours::from_slice(&self.colours);
        State::new(Cube::POCKET, colours, Symbols::of_letters(SYMBOLS), Layout::Urfdlb)
    }
}
