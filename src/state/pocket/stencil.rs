//! The nom parser for a case that is spaced exactly like the one before it, as nearly all are.

use nom::bytes::complete::take;
use nom::combinator::map_opt;
use nom::{IResult, Parser};

use super::shape::Shape;
use super::{COLOUR_OF, POSITIONS, STICKERS, UNKNOWN};
use crate::text;

/// Longer cases are not worth a stencil.
const MOST_BYTES: usize = 255;

/// What every byte above the space is reduced to.
const HOLE: u8 = b' ' + 1;

/// The white space of a case, with holes for its stickers.
#[derive(Clone, Debug, Default)]
pub(super) struct Stencil {
    pattern: Vec<u8>,
    /// The holes, in URFDLB order.
    holes: [u8; STICKERS],
    pub shape: Shape,
    pub lines: u64,
    /// The line within it that has the first sticker, from 1.
    pub first_line: u64,
}

impl Stencil {
    /// Takes the spacing of `case`, if that is whole lines of 24 stickers and white space.
    pub(super) fn cut(&mut self, case: &[u8], shape: Shape) {
        let is_plain =
            |&byte: &u8| byte.is_ascii_whitespace() || COLOUR_OF[usize::from(byte)] != UNKNOWN;
        if case.len() > MOST_BYTES || !case.ends_with(b"\n") || !case.iter().all(is_plain) {
            return;
        }
        let holes: Vec<_> =
            (0..=u8::MAX).zip(case).filter(|&(_, &byte)| byte >= HOLE).map(|(at, _)| at).collect();
        if holes.len() == STICKERS {
            *self = Self {
                pattern: case.iter().map(|&byte| byte.min(HOLE)).collect(),
                holes: POSITIONS.map(|position| holes[position]),
                shape,
                lines: text::line_ends(case),
                first_line: 1 + text::line_ends(&case[..usize::from(holes[0])]),
            };
        }
    }

    /// The colours of the case at the start of `input`, in URFDLB order.
    #[inline]
    pub(super) fn parse<'a>(&self, input: &'a [u8]) -> IResult<&'a [u8], [u8; STICKERS], ()> {
        let through_holes = |case: &[u8]| {
            let bytes = case.iter().zip(&self.pattern);
            let misfit =
                bytes.fold(0, |misfit, (&byte, pattern)| misfit | byte.min(HOLE) ^ pattern);
            if case.is_empty() || misfit != 0 {
                return None;
            }
            let colours = self.holes.map(|hole| COLOUR_OF[usize::from(case[usize::from(hole)])]);
            (colours.iter().fold(0, |all, colour| all | colour) & UNKNOWN == 0).then_some(colours)
        };
        map_opt(take(self.pattern.len()), through_holes).parse(input)
    }
}
