//! What this grammar adds to nom: a small error, a way to hand on items, and a way to refuse text.

use nom::error::{ErrorKind, ParseError};
use nom::{Err, IResult, Parser};

use crate::notation::error::ParseErrorKind as Kind;
use crate::notation::moves::PlainMove;
use crate::text::Span;

/// A stretch of the text. It counts from the end, because a parser sees only what is left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Place {
    start: u32,
    end: u32,
}

impl Place {
    /// What a parser has taken from `input`, if it left `rest`.
    pub(crate) const fn between(input: &[u8], rest: &[u8]) -> Self {
        Self { start: input.len() as u32, end: rest.len() as u32 }
    }

    pub(crate) const fn first_byte(self) -> Self {
        Self { end: self.start.saturating_sub(1), ..self }
    }

    pub(crate) const fn last_byte(self) -> Self {
        Self { start: self.end + 1, ..self }
    }

    pub(crate) const fn after_first_byte(self) -> Self {
        Self { start: self.start - 1, ..self }
    }

    pub(crate) const fn bytes_before(self, count: usize) -> Self {
        Self { start: self.start + count as u32, end: self.start }
    }

    pub(crate) const fn through(self, last: Self) -> Self {
        Self { end: last.end, ..self }
    }

    pub(crate) const fn span(self, text: &[u8]) -> Span {
        text.len() - self.start as usize..text.len() - self.end as usize
    }
}

/// Why and where the reading stopped. Every branch that does not match makes one, so it is small.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stop(pub Kind, pub Place);

impl ParseError<&[u8]> for Stop {
    fn from_error_kind(input: &[u8], _: ErrorKind) -> Self {
        // The character is filled in later, from the text as it was typed.
        Self(Kind::Unexpected(' '), Place::between(input, input).first_byte())
    }

    fn append(_: &[u8], _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, Stop>;

/// Whatever receives the items of a text. It may stop the reading.
pub(crate) trait Take<Item> {
    fn take(&mut self, item: Item, place: Place) -> Result<(), Stop>;

    /// The list that the leaf parsers append plain moves to.
    fn moves(&mut self) -> &mut Vec<PlainMove>;

    /// Whether it takes many moves as one item.
    fn takes_runs(&self) -> bool {
        true
    }
}

/// Hands what was `parsed` from `input` to `taker`. Each branch of a rule does this for itself, so
/// that it is compiled for its one kind of item.
#[inline(always)]
pub(super) fn give<'a, Item>(
    taker: &mut impl Take<Item>,
    input: &'a [u8],
    parsed: Parsed<'a, Item>,
) -> Parsed<'a, ()> {
    let (rest, item) = parsed?;
    taker.take(item, Place::between(input, rest)).map_err(Err::Failure)?;
    Ok((rest, ()))
}

/// Ends the whole reading where `mistake` matches. Elsewhere the next branch is tried.
#[inline(always)]
pub(super) fn refuse<'a, T>(
    kind: Kind,
    mut mistake: impl Parser<&'a [u8], Error = Stop>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    move |input| {
        let (rest, _) = mistake.parse(input)?;
        Err(Err::Failure(Stop(kind, Place::between(input, rest))))
    }
}
