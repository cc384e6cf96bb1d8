//! The small rules, which both grammars and the refusals are made of.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_till, take_until};
use nom::character::complete::{char, digit1, one_of, space0, u64};
use nom::combinator::{eof, fail, opt, peek, rest, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};

use super::run::named_move;
use super::{Extent, Parsed, refuse, starting};
use crate::notation::error::ParseErrorKind as Kind;
use crate::notation::moves::{Amount, Move, Style};
use crate::text;

/// `blank = { gap | line_end } ;`
#[inline(always)]
pub(crate) fn blank(input: &[u8]) -> Parsed<'_, ()> {
    match input {
        [..=b' ' | b'#' | b'/', ..] => value((), many0_count(gap.or(line_end))).parse(input),
        _ => Ok((input, ())),
    }
}

/// What stands between the [`blank`]s at the two ends of `input`.
pub(crate) fn filled(input: &[u8]) -> Extent {
    let start = blank(input).map_or(input, |(start, ())| start);
    let mut rest = start;
    while let Ok(([_, after @ ..], ())) = blank(rest) {
        rest = after;
    }
    Extent::between(start, rest)
}

/// `gap = " " | "\t" | "\f" | comment ;`
#[inline]
pub(super) fn gap(input: &[u8]) -> Parsed<'_, ()> {
    value((), one_of(" \t\x0c")).or(comment).parse(input)
}

/// `line_end = "\n" | "\r" ;`
#[inline]
pub(super) fn line_end(input: &[u8]) -> Parsed<'_, ()> {
    value((), one_of("\n\r")).parse(input)
}

/// `comment = ( "//" | "#" ) ? the rest of the line ? | "/*" ? any text ? "*/" ;`
///
/// A space, another `#` or the end of the line must follow the `#`.
#[inline]
pub(crate) fn comment(input: &[u8]) -> Parsed<'_, ()> {
    let line = preceded(verify(peek(rest), text::starts_comment), rest_of_line);
    let block = delimited(tag("/*"), take_until("*/"), tag("*/"));
    value((), alt((line, block, refuse(Kind::UnclosedComment, tag("/*"))))).parse(input)
}

pub(super) fn rest_of_line(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_till(|byte| byte == b'\n' || byte == b'\r').parse(input)
}

/// `length = "(" number metric [ "*" ] ")" ;`
#[inline(always)]
pub(crate) fn length(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char('('), number, metric, opt(char('*')), char(')'))).parse(input)
}

/// A [`length`] that ends its line, as it must: elsewhere `(3f)` is a move in brackets.
#[inline(always)]
pub(super) fn last_length(input: &[u8]) -> Parsed<'_, ()> {
    terminated(length, peek((many0_count(gap), line_end.or(value((), eof))))).parse(input)
}

/// `metric = spaces ( "HTM" | "FTM" | "QTM" | "STM" | "ETM" | "moves" ) | "f" | "q" ;`
fn metric(input: &[u8]) -> Parsed<'_, ()> {
    let words = ["HTM", "FTM", "QTM", "STM", "ETM", "moves"].map(tag);
    value((), (spaces, alt(words))).or(value((), one_of("fq"))).parse(input)
}

/// `number = "0".."9" { "0".."9" } ;`
#[inline(always)]
pub(super) fn number(input: &[u8]) -> Parsed<'_, u64> {
    starting(u8::is_ascii_digit, short_number.or(long_number)).parse(input)
}

/// A short cut for a `number` with so few digits that it cannot overflow.
#[inline(always)]
pub(super) fn short_number(input: &[u8]) -> Parsed<'_, u64> {
    const MOST_DIGITS: usize = u64::MAX.ilog10() as usize;
    let digits = input.iter().take_while(|byte| byte.is_ascii_digit());
    let add = |(length, sum): (usize, u64), digit: &u8| {
        (length + 1, sum.wrapping_mul(10).wrapping_add((digit - b'0').into()))
    };
    match digits.fold((0, 0), add) {
        (length @ 1..=MOST_DIGITS, sum) => Ok((&input[length..], sum)),
        _ => fail().parse(input),
    }
}

#[cold]
#[inline(never)]
pub(super) fn long_number(input: &[u8]) -> Parsed<'_, u64> {
    u64.or(refuse(Kind::CountTooLarge, digit1)).parse(input)
}

/// ``prime = "'" | "`" | "i" ;``
#[inline(always)]
pub(super) fn prime(input: &[u8]) -> Parsed<'_, char> {
    one_of("'`i").parse(input)
}

/// `exponent = signed | "{" signed "}" | "(" signed ")" ;`
pub(super) fn exponent(input: &[u8]) -> Parsed<'_, Amount> {
    let within = |open, close| delimited(char(open), signed, char(close));
    alt((signed, within('{', '}'), within('(', ')'))).parse(input)
}

/// `signed = [ "-" ] number ;`
fn signed(input: &[u8]) -> Parsed<'_, Amount> {
    (opt(char('-')), number).map(|(minus, count)| Amount::new(count, minus.is_some())).parse(input)
}

/// `layers = number [ "-" number ] ;`
#[inline(always)]
pub(super) fn layers(input: &[u8]) -> Parsed<'_, (u64, Option<u64>)> {
    (number, opt(preceded(char('-'), number))).parse(input)
}

/// `block = face [ "w" | "W" ] | small ;`
#[inline(always)]
pub(super) fn block(input: &[u8]) -> Parsed<'_, Move> {
    let widen = |(face, w): (Move, Option<_>)| w.map_or(face, |_| face.with_style(Style::Wide));
    (face, opt(one_of("wW"))).map(widen).or(small).parse(input)
}

/// `face = "U" | "D" | "R" | "L" | "F" | "B" ;`
#[inline(always)]
pub(super) fn face(input: &[u8]) -> Parsed<'_, Move> {
    letter(input, &[Style::Capital])
}

/// `small = "u" | "d" | "r" | "l" | "f" | "b" ;`
#[inline(always)]
pub(super) fn small(input: &[u8]) -> Parsed<'_, Move> {
    letter(input, &[Style::Small])
}

/// `slice = "M" | "E" | "S" | "m" | "e" | "s" ;`
#[inline(always)]
pub(super) fn slice(input: &[u8]) -> Parsed<'_, Move> {
    letter(input, &[Style::Slice, Style::Inner])
}

/// `rotation = "x" | "y" | "z" | "X" | "Y" | "Z" | face "v" ;`
#[inline(always)]
pub(super) fn rotation(input: &[u8]) -> Parsed<'_, Move> {
    let by_face = (face, char('v')).map(|(face, _)| face.with_style(Style::FaceRotation));
    by_face.or(|input| letter(input, &[Style::Rotation])).parse(input)
}

/// `letter_x = "x" | "X" ;`
#[inline(always)]
pub(super) fn letter_x(input: &[u8]) -> Parsed<'_, char> {
    one_of("xX").parse(input)
}

/// A letter that names a move in one of these styles.
#[inline(always)]
fn letter<'a>(input: &'a [u8], styles: &[Style]) -> Parsed<'a, Move> {
    match input.first().and_then(|&byte| named_move(byte)) {
        Some(named) if styles.contains(&named.style) => Ok((&input[1..], named)),
        _ => fail().parse(input),
    }
}

/// `spaces = { " " | "\t" } ;`
#[inline(always)]
pub(super) fn spaces(input: &[u8]) -> Parsed<'_, &[u8]> {
    space0(input)
}
