//! Standard notation.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of, satisfy, space1};
use nom::combinator::{cond, eof, not, opt, success, value, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Parser};

use super::run::Slots;
use super::token::{
    blank, block, exponent, gap, last_length, layers, length, letter_x, line_end, number, prime,
    rotation, slice, spaces,
};
use super::{
    Extent, Parsed, Repeats, SequenceItem, Shape, Sign, Stop, Take, TakeRuns, each, starting,
};
use super::{refusal, short_cut};
use crate::notation::error::ParseErrorKind as Kind;
use crate::notation::moves::{Amount, Lowercase, Move, Prefix};

/// `sequence = { item } ;`
#[inline]
pub(crate) fn sequence<'a, K: Take<SequenceItem> + TakeRuns>(
    input: &'a [u8],
    lowercase: Option<Lowercase>,
    taker: &mut K,
) -> Parsed<'a, ()> {
    let (start, ()) = blank(input)?;
    let no_name = not(alt((refusal::piece_names::<()>, refusal::name)));
    let (rest, ()) = (|input| short_cut::start(input, taker)).or(no_name).parse(start)?;
    if rest.is_empty() {
        return Ok((rest, ()));
    }
    let mut slots = Slots::new();
    let items = each(
        taker,
        #[inline(always)]
        |input, taker| short_cut::items(input, &mut slots, taker),
        preceded(no_doubt(start, lowercase), item),
    );
    value((), (items, eof)).parse(rest)
}

/// Refuses what may be something else than it seems, in the text that begins at `start`.
pub(super) fn no_doubt<'a>(
    start: &'a [u8],
    lowercase: Option<Lowercase>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, ()> {
    let mut no_false_gap = no_false_gap(start);
    move |input| {
        if !input.first().is_some_and(u8::is_ascii_alphabetic) {
            return no_false_gap(input);
        }
        let word = cond(lowercase != Some(Lowercase::Inverse), not(refusal::word::<()>));
        let times = cond(input.len() < start.len(), not(refusal::x_as_times::<()>));
        let old_move = not(alt((refusal::old_slice::<()>, refusal::tilted_rotation)));
        value((), (not(refusal::case_name::<()>), word, times, old_move)).parse(input)
    }
}

/// Refuses a `#` or a tab that may be more than a gap, in the text that begins at `start`. A comment
/// that starts its line must not come here.
pub(super) fn no_false_gap<'a>(start: &'a [u8]) -> impl FnMut(&'a [u8]) -> Parsed<'a, ()> {
    let mut is_first_tab = true;
    move |input| match input {
        [b'#', ..] => no_insertion(input),
        [b'\t', ..] if std::mem::take(&mut is_first_tab) => {
            not(refusal::two_cells::<()>).parse(start).map(|_| (input, ()))
        }
        _ => Ok((input, ())),
    }
}

/// Refuses a `#` with only moves after it on its line.
#[cold]
pub(super) fn no_insertion(input: &[u8]) -> Parsed<'_, ()> {
    let no_turn = || {
        let mark = preceded(not(tag("//")), one_of(" \t#.,:/*+"));
        many0_count(alt((value((), mark), length, value((), opening.or(closing)))))
    };
    let turns = many1_count((no_turn(), not(refusal::word::<()>), turn));
    not(refusal::insertion::<()>((turns, no_turn()))).parse(input)
}

/// `item = turn | time | length | opening | closing | gap | "." | line_end | sign | "*" ;`
pub(super) fn item(input: &[u8]) -> Parsed<'_, SequenceItem> {
    alt((
        starting(u8::is_ascii_alphanumeric, turn).map(SequenceItem::Turn),
        value(SequenceItem::Gap, time),
        value(SequenceItem::Gap, last_length),
        opening,
        closing,
        value(SequenceItem::Gap, gap),
        value(SequenceItem::Gap, char('.')),
        value(SequenceItem::LineEnd, (line_end, many0_count(gap), not(refusal::name::<()>))),
        sign.map(SequenceItem::Sign),
        value(SequenceItem::Product, refusal::stray_times.or(char('*'))),
        starting(u8::is_ascii_digit, refusal::bad_layers),
        refusal::stray_amount,
    ))
    .parse(input)
}

/// `turn = ( layers block | rotation | block | slice ) amount [ power ] ;`
#[inline(always)]
fn turn(input: &[u8]) -> Parsed<'_, Move> {
    let numbered = starting(u8::is_ascii_digit, (layers, block))
        .map_opt(|(layers, block)| Some(Move { prefix: Prefix::new(layers)?, ..block }));
    (alt((numbered, rotation, block, slice)), multiplied(amount, power))
        .map(|(named, amount)| named.with_amount(amount))
        .parse(input)
}

/// `amount = [ number [ prime ] | prime [ number ] ] ;`
#[inline(always)]
fn amount(input: &[u8]) -> Parsed<'_, Amount> {
    let count = || starting(u8::is_ascii_digit, refusal::amount_or_layers.or(number));
    alt((
        (count(), opt(prime)).map(|(count, prime)| Amount::new(count, prime.is_some())),
        preceded(prime, opt(count())).map(|count| Amount::new(count.unwrap_or(1), true)),
        success(Amount::ONCE),
    ))
    .parse(input)
}

/// `power = "^" spaces exponent ;`
#[inline(always)]
fn power(input: &[u8]) -> Parsed<'_, Amount> {
    preceded((char('^'), spaces), exponent).or(refusal::missing_count).parse(input)
}

/// `amount [ factor ]`, as one amount.
#[inline(always)]
fn multiplied<'a>(
    amount: impl Parser<&'a [u8], Output = Amount, Error = Stop>,
    factor: impl Parser<&'a [u8], Output = Amount, Error = Stop>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, Amount> {
    let mut both = (amount, opt(factor));
    move |input| {
        let (rest, (amount, factor)) = both.parse(input)?;
        let product = factor.map_or(Some(amount), |factor| amount.checked_mul(factor));
        let too_large = Err::Failure(Stop(Kind::CountTooLarge, Extent::between(input, rest)));
        Ok((rest, product.ok_or(too_large)?))
    }
}

/// `opening = [ number [ spaces ( "*" | letter_x ) spaces ] ] ( "(" | "[" ) ;`
#[inline(always)]
fn opening(input: &[u8]) -> Parsed<'_, SequenceItem> {
    let count = starting(
        u8::is_ascii_digit,
        terminated(number, opt((spaces, char('*').or(letter_x), spaces))),
    );
    let (round, square) = (value(Shape::Round, char('(')), value(Shape::Square, char('[')));
    let shape = alt((refusal::quoted_list, round, refusal::old_rotation, square));
    (opt(count), shape).map(|(count, shape)| SequenceItem::Opening(shape, count)).parse(input)
}

/// `closing = ( ")" | "]" ) repeats ;`
#[inline(always)]
fn closing(input: &[u8]) -> Parsed<'_, SequenceItem> {
    let shape = value(Shape::Round, char(')')).or(value(Shape::Square, char(']')));
    (shape, repeats).map(|(shape, repeats)| SequenceItem::Closing(shape, repeats)).parse(input)
}

/// `repeats = times | amount [ spaces ( power | "*" spaces exponent ) ] ;`
#[inline(always)]
fn repeats(input: &[u8]) -> Parsed<'_, Repeats> {
    let starred = preceded((char('*'), spaces), refusal::count_or_layers.or(exponent));
    let factor = preceded(spaces, power.or(starred));
    let amount = multiplied(amount, factor).map(Repeats::Amount);
    alt((times.map(Repeats::Times), refusal::x_after_bracket, amount)).parse(input)
}

/// `times = letter_x number | spaces letter_x ( " " | "\t" ) spaces number ;`
#[inline]
fn times(input: &[u8]) -> Parsed<'_, u64> {
    // `x2` and `x3'` may be rotations. In `x 3Rw` and `x 3(R U)`, the number belongs to what follows.
    let next_item = satisfy(|next| next.is_ascii_alphabetic() || "([-*".contains(next));
    alt((
        delimited(letter_x, verify(number, |&count| count >= 3), not(prime)),
        delimited((spaces, letter_x, space1), number, not(next_item)),
    ))
    .parse(input)
}

/// `sign = ":" | "," | "/" | "+" ;`
#[inline(always)]
fn sign(input: &[u8]) -> Parsed<'_, Sign> {
    let sign = |letter, sign| value(sign, char(letter));
    alt((
        sign(':', Sign::Colon),
        sign(',', Sign::Comma),
        sign('/', Sign::Slash),
        sign('+', Sign::Plus),
    ))
    .parse(input)
}

/// `time = "@" "0".."9" { "0".."9" } ;`
fn time(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char('@'), digit1)).parse(input)
}
