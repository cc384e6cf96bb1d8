//! The nom parsers for the items of a sequence. They match ASCII only.

use nom::Parser;
use nom::branch::alt;
use nom::bytes::complete::{take_till, take_while};
use nom::character::complete::{char, digit1, one_of};
use nom::combinator::{fail, opt, peek};
use nom::sequence::{delimited, preceded, terminated};

use super::error::{Parsed, Stop};
use super::moves::Prefix;
use super::{Amount, Move, ParseErrorKind as Kind, Style, run};
use crate::{limits, text};

/// Spaces and comments, if any.
#[inline]
pub(super) fn gap(mut input: &[u8]) -> Parsed<'_, ()> {
    loop {
        input = take_while(|byte: u8| byte.is_ascii_whitespace())(input)?.0;
        if !text::starts_comment(input) {
            return Ok((input, ()));
        }
        input = comment(input)?.0;
    }
}

/// The rest of the line.
pub(super) fn comment(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_till(|byte| byte == b'\n' || byte == b'\r')(input)
}

fn spaces(input: &[u8]) -> Parsed<'_, &[u8]> {
    take_while(|byte| byte == b' ' || byte == b'\t')(input)
}

#[inline(always)]
pub(super) fn number(input: &[u8]) -> Parsed<'_, u64> {
    /// So many digits cannot overflow, and need no check after each.
    const SAFE_DIGITS: usize = 19;
    let (rest, digits) = digit1(input)?;
    if digits.len() <= SAFE_DIGITS {
        return Ok((rest, digits.iter().fold(0, |sum, digit| 10 * sum + u64::from(digit - b'0'))));
    }
    let too_large = |_: nom::Err<()>| Stop::until(Kind::CountTooLarge, input, rest).fail();
    nom::character::complete::u64(input).or_else(too_large)
}

#[inline]
fn prime(input: &[u8]) -> Parsed<'_, bool> {
    Ok(match input {
        [b'\'' | b'`' | b'i', rest @ ..] => (rest, true),
        _ => (input, false),
    })
}

/// `3(`, `3[`, `3*(` or `3x(`, up to the bracket.
pub(super) fn prefix_count(input: &[u8]) -> Parsed<'_, u64> {
    let times = opt((spaces, one_of("*xX"), spaces));
    terminated(number, (times, peek(one_of("([")))).parse(input)
}

/// An amount as it was written.
#[derive(Clone, Copy)]
pub(super) struct Suffix<'a> {
    pub amount: Amount,
    /// The input from its digits on, if it ends in bare digits, which the next item could claim.
    pub loose_digits: Option<&'a [u8]>,
}

/// `2`, `'`, `2'`, `'2` or nothing.
#[inline]
fn bare_amount(input: &[u8]) -> Parsed<'_, Suffix<'_>> {
    let (digits, before) = prime(input)?;
    let (rest, count) = opt(number).parse(digits)?;
    let (rest, after) = if before { (rest, false) } else { prime(rest)? };
    let amount = Amount::new(count.unwrap_or(1), before || after);
    Ok((rest, Suffix { amount, loose_digits: (count.is_some() && !after).then_some(digits) }))
}

fn exponent(input: &[u8]) -> Parsed<'_, Amount> {
    let signed = || (opt(char('-')), number).map(|(minus, n)| Amount::new(n, minus.is_some()));
    let braced = delimited(char('{'), signed(), char('}'));
    alt((signed(), braced, delimited(char('('), signed(), char(')')))).parse(input)
}

/// `^2`, `^-1` or `*3`.
fn multiplier(input: &[u8]) -> Parsed<'_, Amount> {
    let (rest, _) = one_of("^*")(input)?;
    preceded(spaces, exponent).parse(rest).or_else(|error| match error {
        nom::Err::Error(_) => Stop::new(Kind::MissingCount, input).fail(),
        failure => Err(failure),
    })
}

/// A bare amount, then perhaps a multiplier, which `sign` finds.
#[inline]
fn amount<'a>(input: &'a [u8], sign: fn(&[u8]) -> Option<&[u8]>) -> Parsed<'a, Suffix<'a>> {
    let (rest, bare) = bare_amount(input)?;
    let Some(sign) = sign(rest) else { return Ok((rest, bare)) };
    let (rest, factor) = multiplier(sign)?;
    match bare.amount.checked_mul(factor) {
        Some(amount) => Ok((rest, Suffix { amount, loose_digits: None })),
        None => Stop::until(Kind::CountTooLarge, input, rest).fail(),
    }
}

/// What follows a closing bracket. A prefix count has already given the group an amount.
pub(super) fn group_amount(input: &[u8], has_prefix_count: bool) -> Parsed<'_, Suffix<'_>> {
    if let (letter @ [b'x' | b'X', ..], before) = spaces(input)?
        && !has_prefix_count
        && let (rest, Some(count)) = opt(|at| times(at, !before.is_empty())).parse(letter)?
    {
        return Ok((rest, Suffix { amount: Amount::new(count, false), loose_digits: None }));
    }
    let (rest, suffix) = amount(input, |rest| {
        Some(rest.trim_ascii_start()).filter(|sign| matches!(sign, [b'^' | b'*', ..]))
    })?;
    // In `(R U)2x` and `(R U)'x3`, the x may as well mean "times".
    if let [b'x' | b'X', after @ ..] = rest
        && rest.len() < input.len()
    {
        let (end, count) = opt(number).parse(after)?;
        let stands_alone = suffix.loose_digits.is_some() && matches!(end, [] | [b' ', ..]);
        if count.map_or(stands_alone, |count| count > 2) {
            return Stop::until(Kind::RepeatOrRotation, rest, end).fail();
        }
    }
    Ok((rest, suffix))
}

/// `x3` or `x 3` as a repeat. Fails softly where it is a rotation, and for good where it may be both.
fn times(input: &[u8], after_space: bool) -> Parsed<'_, u64> {
    let (rest, (_, gap, count)) = (one_of("xX"), spaces, number).parse(input)?;
    let (end, has_prime) = prime(rest)?;
    let is_repeat = if gap.is_empty() {
        match (after_space, count, has_prime) {
            (false, 3.., false) => true,
            (true, 2, _) | (true, _, true) => false,
            _ => return Stop::until(Kind::RepeatOrRotation, input, end).fail(),
        }
    } else {
        // In `x 3Rw` and `x 3(R U)` the number belongs to what follows.
        !matches!(rest, [b'(' | b'[' | b'-' | b'*' | b'A'..=b'Z' | b'a'..=b'z', ..])
    };
    if is_repeat { Ok((rest, count)) } else { fail().parse(input) }
}

/// `3` or `2-3`, not yet checked.
fn layer_numbers(input: &[u8]) -> Parsed<'_, (u64, Option<u64>)> {
    (number, opt(preceded(char('-'), number))).parse(input)
}

/// A move's letter, with its `w` or `v`.
#[inline]
fn family(input: &[u8]) -> Parsed<'_, Move> {
    let letter = input.split_first().and_then(|(&byte, rest)| Some((rest, run::letter(byte)?)));
    let Some((rest, plain)) = letter else { return fail().parse(input) };
    let named = plain.unpack();
    Ok(match (named.style, rest) {
        (Style::Capital, [b'w' | b'W', rest @ ..]) => (rest, Move { style: Style::Wide, ..named }),
        (Style::Capital, [b'v', rest @ ..]) => (rest, Move { style: Style::FaceRotation, ..named }),
        _ => (rest, named),
    })
}

/// Any move, with its layers and its amount.
pub(super) fn any_move(input: &[u8]) -> Parsed<'_, (Move, Suffix<'_>)> {
    let (letter, numbers) = opt(layer_numbers).parse(input)?;
    let (rest, named) = match (numbers, family(letter)) {
        (None, named) => named?,
        (_, Ok(named)) if matches!(named.1.style, Style::Capital | Style::Wide | Style::Small) => {
            named
        }
        _ => return Stop::until(Kind::StrayNumber, input, letter).fail(),
    };
    let prefix = match numbers {
        None => Prefix::None,
        Some((first, last)) if first == 0 || last.is_some_and(|last| last < first) => {
            return Stop::until(Kind::BadLayers, input, rest).fail();
        }
        Some((first, last)) if last.unwrap_or(first) > u64::from(limits::CUBE_SIZE) => {
            return Stop::until(Kind::LayerTooDeep, input, rest).fail();
        }
        Some((layer, None)) => Prefix::Layer(layer as u8),
        Some((first, Some(last))) => Prefix::Range(first as u8, last as u8),
    };
    let (rest, suffix) = amount(rest, |rest| rest.starts_with(b"^").then_some(rest))?;
    Ok((rest, (Move { prefix, amount: suffix.amount, ..named }, suffix)))
}

/// Refuses digits that could as well be the layers of the next move, as in `y3Rw` or `y2-3r`.
///
/// `U2Rw` and `U3R` pass: nobody writes `2Rw`, and unspaced face turns are common.
pub(super) fn not_layers(digits: &[u8]) -> Parsed<'_, ()> {
    match (layer_numbers, family).parse(digits) {
        Ok((rest, ((first, last), next)))
            if last.is_some() || first > 2 && matches!(next.style, Style::Wide | Style::Small) =>
        {
            Stop::until(Kind::AmountOrLayers, digits, rest).fail()
        }
        _ => Ok((digits, ())),
    }
}
