//! The contest grammar.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{eof, value};
use nom::sequence::{delimited, terminated};

use super::combinator::{Parsed, Take, each};
use super::faces::faces;
use super::refusal::not_contest;
use super::token::{blank, gap, line_end, number};
use crate::notation::moves::PlainMove;

#[derive(Clone, Copy)]
pub(crate) enum ContestItem {
    Faces,
    /// The start of a group, and how often it is done.
    Repeat(u64),
    /// The end of a group.
    Closing,
    Gap,
}

use ContestItem::{Closing, Faces, Gap, Repeat};

/// `contest = blank { contest_item } blank ;`
#[inline]
pub(crate) fn contest<'a>(input: &'a [u8], taker: &mut impl Take<ContestItem>) -> Parsed<'a, ()> {
    let items = each(
        #[inline(always)]
        |input, moves| contest_item(input, moves),
        taker,
    );
    delimited(blank, items, (blank, eof)).parse(input)
}

/// `contest_item = faces | number "(" | ")" ;`
#[inline(always)]
fn contest_item<'a>(input: &'a [u8], moves: &mut Vec<PlainMove>) -> Parsed<'a, ContestItem> {
    match input.first() {
        Some(b'A'..) => value(Faces, |input| faces(input, moves)).parse(input),
        Some(b'0'..) => terminated(number, char('(')).map(Repeat).parse(input),
        _ => value(Closing, char(')')).parse(input),
    }
}

/// `spaced_contest = { spaced_item } ;`
pub(crate) fn spaced_contest<'a>(
    input: &'a [u8],
    taker: &mut impl Take<ContestItem>,
) -> Parsed<'a, ()> {
    terminated(each(spaced_item, taker), eof.or(not_contest)).parse(input)
}

/// `spaced_item = contest_item | number blank "(" | gap | line_end ;`
#[inline(always)]
fn spaced_item<'a>(input: &'a [u8], moves: &mut Vec<PlainMove>) -> Parsed<'a, ContestItem> {
    let repeat = terminated(number, (blank, char('('))).map(Repeat);
    alt((|input| contest_item(input, moves), repeat, value(Gap, gap.or(line_end)))).parse(input)
}
