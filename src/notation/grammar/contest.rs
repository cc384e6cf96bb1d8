//! The contest grammar.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{eof, value};
use nom::sequence::{delimited, terminated};

use super::combinator::{Parsed, Take, each};
use super::refusal::not_contest;
use super::run::{Faces, faces};
use super::token::{blank, gap, line_end, number};

#[derive(Clone, Copy)]
pub(crate) enum ContestItem {
    Faces(Faces),
    /// The start of a group, and how often it is done.
    Repeat(u64),
    /// The end of a group.
    Closing,
    Gap,
}

use ContestItem::{Closing, Gap, Repeat};

/// `contest = blank { contest_item } blank ;`
#[inline]
pub(crate) fn contest<'a>(input: &'a [u8], taker: &mut impl Take<ContestItem>) -> Parsed<'a, ()> {
    delimited(blank, each(contest_item, taker), (blank, eof)).parse(input)
}

/// `contest_item = faces | number "(" | ")" ;`
#[inline(always)]
fn contest_item(input: &[u8]) -> Parsed<'_, ContestItem> {
    let repeat = terminated(number, char('(')).map(Repeat);
    alt((value(Closing, char(')')), repeat, faces.map(ContestItem::Faces))).parse(input)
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
fn spaced_item(input: &[u8]) -> Parsed<'_, ContestItem> {
    let repeat = terminated(number, (blank, char('('))).map(Repeat);
    alt((contest_item, repeat, value(Gap, gap.or(line_end)))).parse(input)
}
