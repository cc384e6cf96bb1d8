//! The contest grammar.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{eof, value};
use nom::multi::many0_count;
use nom::sequence::{delimited, terminated};

use super::combinator::{Parsed, Take, give};
use super::faces::faces;
use super::refusal::not_contest;
use super::token::{blank, gap, line_end, number};

#[derive(Clone, Copy)]
pub(crate) enum ContestItem {
    Faces,
    /// The start of a group, and how often it is done.
    Repeat(u64),
    /// The end of a group.
    Closing,
}

use ContestItem::{Closing, Faces, Repeat};

/// `contest = blank { contest_item } blank ;`
#[inline]
pub(crate) fn contest<'a>(input: &'a [u8], taker: &mut impl Take<ContestItem>) -> Parsed<'a, ()> {
    let items = many0_count(
        #[inline(always)]
        |input| contest_item(input, taker),
    );
    delimited(blank, items, (blank, eof)).map(drop).parse(input)
}

/// `contest_item = faces | number "(" | ")" ;`
#[inline(always)]
fn contest_item<'a>(input: &'a [u8], taker: &mut impl Take<ContestItem>) -> Parsed<'a, ()> {
    match input.first() {
        Some(b'A'..) => {
            let (rest, ()) = faces(input, taker.moves())?;
            give(taker, input, Ok((rest, Faces)))
        }
        Some(b'0'..) => give(taker, input, terminated(number, char('(')).map(Repeat).parse(input)),
        _ => give(taker, input, value(Closing, char(')')).parse(input)),
    }
}

/// `spaced_contest = { spaced_item } ;`
pub(crate) fn spaced_contest<'a>(
    input: &'a [u8],
    taker: &mut impl Take<ContestItem>,
) -> Parsed<'a, ()> {
    (many0_count(|input| spaced_item(input, taker)), eof.or(not_contest)).map(drop).parse(input)
}

/// `spaced_item = contest_item | number blank "(" | gap | line_end ;`
#[inline(always)]
fn spaced_item<'a>(input: &'a [u8], taker: &mut impl Take<ContestItem>) -> Parsed<'a, ()> {
    match terminated(number, (blank, char('('))).map(Repeat).parse(input) {
        Err(nom::Err::Error(_)) => {
            alt((|input| contest_item(input, taker), gap, line_end)).parse(input)
        }
        repeat => give(taker, input, repeat),
    }
}
