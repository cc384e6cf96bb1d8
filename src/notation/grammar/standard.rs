//! Standard notation.

use nom::branch::alt;
use nom::bytes::complete::tag;
use nom::character::complete::{char, digit1, one_of, satisfy, space1};
use nom::combinator::{cond, eof, fail, not, opt, peek, success, value, verify};
use nom::multi::many0_count;
use nom::sequence::{delimited, preceded, terminated};
use nom::{Err, Parser};

use super::combinator::{Parsed, Place, Stop, Take, give};
use super::faces::scramble;
use super::refusal;
use super::run::{Slots, run};
use super::token::{
    blank, block, exponent, gap, layers, letter_x, line_end, number, prime, rotation, slice, spaces,
};
use crate::notation::amount::Amount;
use crate::notation::error::ParseErrorKind as Kind;
use crate::notation::moves::{Lowercase, Move, PlainMove, Prefix, Style, Styles};

#[derive(Clone, Copy)]
pub(crate) enum Item {
    /// Plain moves, which have at most these styles.
    Run(Styles),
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
}

/// What follows a closing bracket.
#[derive(Clone, Copy)]
pub(crate) enum Repeats {
    /// `x3`, which may be a rotation if the group has a count already.
    Times(u64),
    Amount(Amount),
}

/// `sequence = { item } ;`
#[inline]
pub(crate) fn sequence<'a>(
    input: &'a [u8],
    lowercase: Option<Lowercase>,
    taker: &mut impl Take<Item>,
) -> Parsed<'a, ()> {
    let (start, ()) = blank(input)?;
    // Only text that starts with neither a square bracket nor a lone face turn can be a name.
    let (rest, ()) = if start.starts_with(b"[") {
        (start, ())
    } else if taker.takes_runs()
        && let Ok((rest, ())) = scramble(start, taker.moves())
    {
        give(taker, start, Ok((rest, Item::Run(Styles::of(Style::Capital)))))?
    } else {
        not(alt((refusal::name::<()>, refusal::piece_names))).parse(start)?
    };
    if rest.is_empty() {
        return Ok((rest, ()));
    }
    let mut slots = [PlainMove(0); _];
    let items = many0_count(
        #[inline(always)]
        |input: &'a [u8]| item(input, input.len() == start.len(), lowercase, &mut slots, taker),
    );
    (items, eof).map(drop).parse(rest)
}

/// `item = turn | time | opening | closing | sign | "*" | length | line_end | gap | "." ;`
///
/// The first byte chooses the branches that are worth a try.
#[inline(always)]
fn item<'a>(
    input: &'a [u8],
    is_first: bool,
    lowercase: Option<Lowercase>,
    slots: &mut Slots,
    taker: &mut impl Take<Item>,
) -> Parsed<'a, ()> {
    use refusal::{bad_layers, name, stray_amount, stray_times};
    let one_byte = |item| Ok((&input[1..], item));
    let parsed = match input {
        [] => return fail().parse(input),
        [b' ', rest @ ..] => return Ok((rest, ())),
        // The bare brackets of commutators, which need no look for counts.
        [b'[', b'A'..=b'[', ..] => {
            return give(taker, input, one_byte(Item::Opening(Shape::Square, None)));
        }
        [b']'] | [b']', b']', ..] => {
            return give(
                taker,
                input,
                one_byte(Item::Closing(Shape::Square, Repeats::Amount(Amount::ONCE))),
            );
        }
        [b':' | b',', ..] => return give(taker, input, sign(input)),
        [b'A'..=b'Z' | b'a'..=b'z', ..] => {
            if taker.takes_runs()
                && matches!(lowercase, None | Some(Lowercase::Wide))
                && let Ok((rest, styles)) = run(input, slots, taker.moves())
            {
                return give(taker, input, Ok((rest, Item::Run(styles))));
            }
            guarded_turn(input, is_first, lowercase)
        }
        [b'0'..=b'9', ..] => match turn(input) {
            Err(Err::Error(_)) => alt((opening, bad_layers, stray_amount)).parse(input),
            turn => return give(taker, input, turn),
        },
        [b'(' | b'[', ..] => value(Item::Gap, length).or(opening).parse(input),
        [b')' | b']', ..] => closing(input),
        _ => alt((
            value(Item::Gap, alt((gap, time, value((), char('.'))))),
            value(Item::LineEnd, (line_end, many0_count(gap), not(name::<()>))),
            stray_times,
            value(Item::Product, char('*')),
            sign,
            stray_amount,
        ))
        .parse(input),
    };
    give(taker, input, parsed)
}

/// A turn that starts with a letter, unless the letters may mean something else.
fn guarded_turn(input: &[u8], is_first: bool, lowercase: Option<Lowercase>) -> Parsed<'_, Item> {
    let doubts = (
        cond(lowercase != Some(Lowercase::Inverse), not(refusal::word::<()>)),
        cond(!is_first, not(refusal::x_as_times::<()>)),
    );
    let turn = alt((refusal::old_slice, refusal::tilted_rotation, turn));
    preceded(doubts, turn).parse(input)
}

/// `turn = ( layers block | rotation | block | slice ) amount [ power ] ;`
#[inline(always)]
fn turn(input: &[u8]) -> Parsed<'_, Item> {
    let (rest, named) = if let [b'0'..=b'9', ..] = input {
        let (rest, layers) = layers(input)?;
        let ((rest, named), prefix) = (block(rest)?, Prefix::new(layers));
        let Some(prefix) = prefix else { return fail().parse(input) };
        (rest, Move { prefix, ..named })
    } else {
        alt((rotation, block, slice)).parse(input)?
    };
    let (after, amount) = amount(rest)?;
    let (rest, amount) = match after {
        [b'^', ..] => multiplied(self::amount, power)(rest)?,
        _ => (after, amount),
    };
    Ok((rest, Item::Turn(named.with_amount(amount))))
}

/// `amount = [ number [ prime ] | prime [ number ] ] ;`
#[inline(always)]
fn amount(input: &[u8]) -> Parsed<'_, Amount> {
    let count = || refusal::amount_or_layers.or(number);
    let number_first = (count(), opt(prime)).map(|(n, prime)| Amount::new(n, prime.is_some()));
    let prime_first = preceded(prime, opt(count())).map(|n| Amount::new(n.unwrap_or(1), true));
    match input.first() {
        Some(b' ') => Ok((input, Amount::ONCE)),
        Some(b'0'..=b'9') => { number_first }.parse(input),
        _ => prime_first.or(success(Amount::ONCE)).parse(input),
    }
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
        let too_large = Err::Failure(Stop(Kind::CountTooLarge, Place::between(input, rest)));
        Ok((rest, product.ok_or(too_large)?))
    }
}

/// `opening = [ number [ spaces ( "*" | letter_x ) spaces ] ] ( "(" | "[" ) ;`
#[inline(always)]
fn opening(input: &[u8]) -> Parsed<'_, Item> {
    let count = terminated(number, opt((spaces, char('*').or(letter_x), spaces)));
    let (round, square) = (value(Shape::Round, char('(')), value(Shape::Square, char('[')));
    let shape = alt((round, refusal::old_rotation, square));
    (opt(count), shape).map(|(count, shape)| Item::Opening(shape, count)).parse(input)
}

/// `closing = ( ")" | "]" ) repeats ;`
#[inline(always)]
fn closing(input: &[u8]) -> Parsed<'_, Item> {
    let shape = value(Shape::Round, char(')')).or(value(Shape::Square, char(']')));
    (shape, repeats).map(|(shape, repeats)| Item::Closing(shape, repeats)).parse(input)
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

/// `sign = ":" | "," | "/" ;`
#[inline(always)]
fn sign(input: &[u8]) -> Parsed<'_, Item> {
    let sign = |letter, sign| value(Item::Sign(sign), char(letter));
    alt((sign(':', Sign::Colon), sign(',', Sign::Comma), sign('/', Sign::Slash))).parse(input)
}

/// `time = "@" "0".."9" { "0".."9" } ;`
fn time(input: &[u8]) -> Parsed<'_, ()> {
    value((), (char('@'), digit1)).parse(input)
}

/// `length = "(" number metric [ "*" ] ")" ;`
///
/// It must end its line: elsewhere `(3f)` is a move in brackets.
#[inline(always)]
pub(crate) fn length(input: &[u8]) -> Parsed<'_, ()> {
    let last = peek((many0_count(gap), line_end.or(value((), eof))));
    value((), (char('('), number, metric, opt(char('*')), char(')'), last)).parse(input)
}

/// `metric = spaces ( "HTM" | "FTM" | "QTM" | "STM" | "ETM" | "moves" ) | "f" | "q" ;`
fn metric(input: &[u8]) -> Parsed<'_, ()> {
    let words = ["HTM", "FTM", "QTM", "STM", "ETM", "moves"].map(tag);
    value((), (spaces, alt(words))).or(value((), one_of("fq"))).parse(input)
}
