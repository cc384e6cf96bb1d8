//! The grammar in nom. Each rule of `grammar.md` is a function of that name, with its EBNF above it.
//!
//! The rules match ASCII, yield items and know nothing of the tree. None is recursive: an opening
//! and a closing are items of their own, so nesting needs no call stack.
//!
//! This file has what the grammar adds to nom: a small error, a way to hand on items, and a way to
//! refuse text.

pub(super) mod contest;
pub(super) mod generators;
mod refusal;
pub(super) mod run;
mod short_cut;
pub(super) mod standard;
#[cfg(test)]
mod tests;
pub(super) mod token;

use nom::combinator::fail;
use nom::error::{ErrorKind, ParseError};
use nom::sequence::preceded;
use nom::{Err, IResult, Parser};

use super::error::ParseErrorKind as Kind;
use super::moves::{Amount, Move, PlainMove, Styles};
use crate::face::Face;
use crate::text::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SequenceItem {
    Turn(Move),
    /// A bracket, and the count before it.
    Opening(Shape, Option<u64>),
    Closing(Shape, Repeats),
    Sign(Sign),
    Product,
    LineEnd,
    /// Something that turns nothing.
    Gap,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Shape {
    Round,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sign {
    Colon,
    Comma,
    Slash,
    Plus,
}

/// What follows a closing bracket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Repeats {
    /// `x3`, which may be a rotation if the group has a count already.
    Times(u64),
    Amount(Amount),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ContestItem {
    Face(Face),
    /// The start of a group, and how often it is done.
    Repeat(u64),
    /// The end of a group.
    Closing,
    Gap,
}

/// A stretch of the text. It counts from the end, because a parser sees only what is left.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Extent {
    start: u32,
    end: u32,
}

impl Extent {
    /// What a parser has taken from `input`, if it left `rest`.
    pub(crate) const fn between(input: &[u8], rest: &[u8]) -> Self {
        Self { start: input.len() as u32, end: rest.len() as u32 }
    }

    /// The bytes of the text that come after it.
    pub(crate) const fn bytes_after(self) -> usize {
        self.end as usize
    }

    /// Those, and its own.
    pub(crate) const fn bytes_from_start(self) -> usize {
        self.start as usize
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
pub(crate) struct Stop(pub Kind, pub Extent);

impl ParseError<&[u8]> for Stop {
    fn from_error_kind(input: &[u8], _: ErrorKind) -> Self {
        // The character is filled in later, from the text as it was typed.
        Self(Kind::Unexpected(' '), Extent::between(input, input).first_byte())
    }

    fn append(_: &[u8], _: ErrorKind, other: Self) -> Self {
        other
    }
}

pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, Stop>;

/// Whatever receives the items of a text. It may stop the reading.
pub(crate) trait Take<T> {
    fn take(&mut self, item: T, extent: Extent) -> Result<(), Stop>;
}

/// Whatever also takes many plain moves at once, with no item and no extent for each.
pub(crate) trait TakeRuns {
    /// The styles of the moves that may come that way now.
    fn run_styles(&self) -> Styles;

    /// The list that they are appended to.
    fn moves(&mut self) -> &mut Vec<PlainMove>;

    /// Notes that moves have been appended, and that `rest` follows them.
    fn end_run(&mut self, rest: &[u8]);
}

/// `{ rule }`, with each item handed to `taker`. The `short_cut` is tried first, and hands on what it
/// reads by itself. Neither may match empty text.
#[inline(always)]
fn each<'a, T, K: Take<T>>(
    taker: &mut K,
    mut short_cut: impl FnMut(&'a [u8], &mut K) -> Parsed<'a, ()>,
    mut rule: impl Parser<&'a [u8], Output = T, Error = Stop>,
) -> impl Parser<&'a [u8], Output = (), Error = Stop> {
    // `many0` would make a call for each item, which costs as much as to read most of them.
    #[inline(always)]
    move |mut input: &'a [u8]| {
        while !input.is_empty() {
            (input, ()) = match short_cut(input, taker) {
                Err(Err::Error(_)) => match rule.parse(input) {
                    Err(Err::Error(_)) => break,
                    parsed => give(taker, input, parsed)?,
                },
                outcome => outcome?,
            };
        }
        Ok((input, ()))
    }
}

/// Hands what was `parsed` from `input` to `taker`. Each short cut does this for itself, so that it
/// is compiled for its one kind of item.
#[inline(always)]
fn give<'a, T>(taker: &mut impl Take<T>, input: &'a [u8], parsed: Parsed<'a, T>) -> Parsed<'a, ()> {
    let (rest, item) = parsed?;
    taker.take(item, Extent::between(input, rest)).map_err(Err::Failure)?;
    Ok((rest, ()))
}

/// `rule`, which is not even tried unless the first byte is one that it can start with.
#[inline(always)]
fn starting<'a, T>(
    is_first: impl Fn(&u8) -> bool,
    rule: impl Parser<&'a [u8], Output = T, Error = Stop>,
) -> impl Parser<&'a [u8], Output = T, Error = Stop> {
    let first = move |input: &'a [u8]| match input.first() {
        Some(byte) if is_first(byte) => Ok((input, ())),
        _ => fail().parse(input),
    };
    preceded(first, rule)
}

/// Ends the whole reading where `mistake` matches. Elsewhere the next branch is tried.
#[inline(always)]
fn refuse<'a, T>(
    kind: Kind,
    mut mistake: impl Parser<&'a [u8], Error = Stop>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    move |input| {
        let (rest, _) = mistake.parse(input)?;
        Err(Err::Failure(Stop(kind, Extent::between(input, rest))))
    }
}

/// Lets the next branch try, where `rule` would refuse the whole text.
fn soft<'a, T>(
    mut rule: impl Parser<&'a [u8], Output = T, Error = Stop>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    move |input| match rule.parse(input) {
        Err(Err::Failure(stop)) => Err(Err::Error(stop)),
        outcome => outcome,
    }
}
