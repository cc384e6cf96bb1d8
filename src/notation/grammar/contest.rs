//! The contest grammar.

use nom::Parser;
use nom::branch::alt;
use nom::character::complete::char;
use nom::combinator::{eof, value};
use nom::sequence::{preceded, terminated};

use super::refusal::not_contest;
use super::standard::{no_false_gap, no_insertion};
use super::token::{blank, face, gap, line_end, number, spaces};
use super::{ContestItem, Parsed, Take, TakeRuns, each, short_cut};

/// `contest = blank { contest_item } blank ;`
#[inline]
pub(crate) fn contest<'a>(
    input: &'a [u8],
    taker: &mut (impl Take<ContestItem> + TakeRuns),
) -> Parsed<'a, ()> {
    // Only a closure is sure to be compiled into the loop.
    let items = each(
        taker,
        #[inline(always)]
        |input, taker| short_cut::contest_items(input, taker),
        contest_item,
    );
    let end = value((), eof).or(value((), (spaces, no_insertion, blank, eof)));
    value((), (blank, items, end)).parse(input)
}

/// `contest_item = face | number "(" | ")" ;`
#[inline(always)]
pub(super) fn contest_item(input: &[u8]) -> Parsed<'_, ContestItem> {
    alt((
        face.map(|named| ContestItem::Face(named.face)),
        terminated(number, char('(')).map(ContestItem::Repeat),
        value(ContestItem::Closing, char(')')),
    ))
    .parse(input)
}

/// `spaced_contest = { spaced_item } ;`
pub(crate) fn spaced_contest<'a>(
    input: &'a [u8],
    taker: &mut (impl Take<ContestItem> + TakeRuns),
) -> Parsed<'a, ()> {
    let items = each(
        taker,
        #[inline(always)]
        |input, taker| short_cut::contest_items(input, taker),
        preceded(no_false_gap(input), spaced_item),
    );
    value((), (blank, items, eof.or(not_contest))).parse(input)
}

/// `spaced_item = contest_item | number blank "(" | gap | line_end ;`
#[inline(always)]
fn spaced_item(input: &[u8]) -> Parsed<'_, ContestItem> {
    alt((
        contest_item,
        terminated(number, (blank, char('('))).map(ContestItem::Repeat),
        value(ContestItem::Gap, gap),
        value(ContestItem::Gap, (line_end, blank)),
    ))
    .parse(input)
}
