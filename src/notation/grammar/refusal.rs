//! Text that has two readings, and common mistakes.
//!
//! Each parser here ends the reading where it matches, and else lets the next branch try. None
//! succeeds, so each has whatever output the branches beside it have.

use nom::branch::alt;
use nom::bytes::complete::{tag, tag_no_case, take, take_while, take_while1};
use nom::character::complete::{alpha0, alphanumeric1, char, digit0, digit1, one_of, satisfy};
use nom::combinator::{eof, fail, not, opt, peek, recognize, value, verify};
use nom::multi::{many0_count, many1_count};
use nom::sequence::{preceded, terminated};
use nom::{Err, Parser};

use super::run::named_move;
use super::token::{
    blank, block, comment, exponent, face, layers, length, letter_x, line_end, number, prime,
    small, spaces,
};
use super::{Extent, Parsed, Stop, refuse, soft};
use crate::limits;
use crate::notation::error::ParseErrorKind as Kind;
use crate::notation::moves::Style;

/// `R U'`, where the contest grammar is asked for.
pub(super) fn not_contest<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::NotContest, digit1.or(take(1u8))).parse(input)
}

/// `(UF UR UB)`: a whole text that names pieces.
#[inline]
pub(super) fn piece_names<T>(input: &[u8]) -> Parsed<'_, T> {
    let is_between = |byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r' | b',' | b'(' | b')');
    let name = preceded(take_while(is_between), verify(alphanumeric1, is_piece));
    let names = (verify(many1_count(name), |&count| count > 1), take_while(is_between));
    refuse(Kind::PieceNames, (names, peek((blank, eof)))).parse(input)
}

/// `BD: …`, `Ub,…` or `F2L⇥…`: a first word with moves on several axes and no prime, and any names
/// of pieces after it. A lone `X`, `Y` or `Z` is such a word too.
#[inline]
pub(super) fn name<T>(input: &[u8]) -> Parsed<'_, T> {
    let is_name = |word: &[u8]| match word {
        [lone] => matches!(lone, b'X'..=b'Z'),
        _ => axes(word) > 1 && !word.contains(&b'i'),
    };
    let sign = recognize((spaces, one_of(":,")));
    let tab = verify(spaces, |spaces: &[u8]| spaces.contains(&b'\t'));
    let tab = terminated(tab, (not(comment), not(line_end), not(eof)));
    let pieces = many0_count((char(' '), verify(alphanumeric1, is_piece)));
    refuse(Kind::Name, (verify(alphanumeric1, is_name), pieces, peek(sign.or(tab)))).parse(input)
}

fn is_piece(word: &[u8]) -> bool {
    matches!(word, [a, b] | [a, b, _] if a.is_ascii_uppercase() == b.is_ascii_uppercase())
        && word.iter().all(|byte| b"URFDLBurfdlb".contains(byte))
        && axes(word) == word.len()
}

/// How many axes the moves in `word` turn about.
fn axes(word: &[u8]) -> usize {
    let mut seen = [false; 3];
    let moves = word.iter().filter_map(|&byte| named_move(byte));
    moves.for_each(|named| seen[named.face.axis() as usize] = true);
    seen.into_iter().filter(|&seen| seen).count()
}

/// `sexy` and `Fire`: three or more small letters in a row.
pub(super) fn word<T>(input: &[u8]) -> Parsed<'_, T> {
    let letters = take_while1(|byte: u8| byte.is_ascii_lowercase());
    let capital = satisfy(|letter| letter.is_ascii_uppercase());
    refuse(Kind::Word, (opt(capital), verify(letters, |word: &[u8]| word.len() >= 3))).parse(input)
}

/// `U-perm`, `Ga Perm` and `T permutation`
pub(super) fn case_name<T>(input: &[u8]) -> Parsed<'_, T> {
    let case = (satisfy(|letter| letter.is_ascii_alphabetic()), opt(one_of("abcd")));
    let perm = || (tag_no_case("perm"), alpha0);
    refuse(Kind::CaseName, perm().or(preceded((case, opt(one_of("- _"))), perm()))).parse(input)
}

/// The start of `['R', 'Ui']`
pub(super) fn quoted_list<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::QuotedList, (one_of("(["), spaces, one_of("'\""), peek(alphanumeric1)))
        .parse(input)
}

/// The `#` of `D2 F' # B' R2`, with nothing but `moves` after it on its line.
pub(super) fn insertion<'a, T>(
    moves: impl Parser<&'a [u8], Error = Stop>,
) -> impl FnMut(&'a [u8]) -> Parsed<'a, T> {
    let end = alt((value((), eof), line_end, value((), tag("//"))));
    refuse(
        Kind::Insertion,
        (peek(comment), take_while1(|byte| byte == b'#'), peek(soft((moves, end)))),
    )
}

/// The first tab between moves, in a whole text that also has a space between moves.
#[cold]
pub(super) fn two_cells<T>(input: &[u8]) -> Parsed<'_, T> {
    let mut no_move = opt(alt((line_end, comment, length)));
    let (mut tab, mut has_space, mut is_after_move) = (None, false, false);
    let mut rest = input;
    while let (next @ [_, after_next @ ..], gap) = spaces(rest)? {
        if let (after, Some(())) = no_move.parse(next)? {
            // A comment may stand between two moves.
            is_after_move &= next.starts_with(b"/*");
            rest = after;
            continue;
        }
        if is_after_move {
            let at = gap.iter().position(|&byte| byte == b'\t');
            tab = tab.or(at.map(|at| Extent::between(&rest[at..], &rest[at + 1..])));
            has_space |= at.is_none() && !gap.is_empty();
        }
        (rest, is_after_move) = (after_next, true);
    }
    match tab {
        Some(tab) if has_space => Err(Err::Failure(Stop(Kind::TwoCells, tab))),
        _ => fail().parse(input),
    }
}

/// `Rs`, which once meant `R L'`.
pub(super) fn old_slice<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::OldSlice, (face, char('s'))).parse(input)
}

/// `UFv`
pub(super) fn tilted_rotation<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::TiltedRotation, (face, face, char('v'))).parse(input)
}

/// `[r]`, which once meant `x`.
#[inline]
pub(super) fn old_rotation<T>(input: &[u8]) -> Parsed<'_, T> {
    let turn = (small, opt(prime), digit0, opt(prime));
    refuse(Kind::RotationOrWide, (char('['), spaces, turn, spaces, char(']'))).parse(input)
}

/// The `x6` of `R U x6`.
pub(super) fn x_as_times<T>(input: &[u8]) -> Parsed<'_, T> {
    let count = verify(number, |&count| count >= 3);
    refuse(Kind::RepeatOrRotation, (letter_x, count, not(prime))).parse(input)
}

/// What follows the bracket in `(R U)x2`, `(R U) x2` and `(R U)2x`.
pub(super) fn x_after_bracket<T>(input: &[u8]) -> Parsed<'_, T> {
    let kind = Kind::RepeatOrRotation;
    alt((
        preceded(opt(prime), refuse(kind, (letter_x, number, opt(prime)))),
        preceded((opt(prime), spaces), refuse(kind, (letter_x, number, not(prime)))),
        preceded(
            (opt(prime), number),
            refuse(kind, (letter_x, peek(eof.or(recognize(char(' ')))))),
        ),
    ))
    .parse(input)
}

/// The digits of `y3Rw` or `y2-3r`, which could as well be the layers of the next move.
///
/// `U2Rw` and `U3R` pass: nobody writes `2Rw`, and unspaced face turns are common.
#[inline(always)]
pub(super) fn amount_or_layers<T>(input: &[u8]) -> Parsed<'_, T> {
    if let [_, b' ' | b'\'', ..] = input {
        return fail().parse(input);
    }
    let next_move = verify((layers, block), |&((first, last), next)| {
        last.is_some() || first > 2 && next.style != Style::Capital
    });
    refuse(Kind::AmountOrLayers, next_move).parse(input)
}

/// The `2F` of `(R U)*2F`, which could as well be a factor.
pub(super) fn count_or_layers<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::AmountOrLayers, (layers, block)).parse(input)
}

/// `0R`, `3-2r` and `65R`
pub(super) fn bad_layers<T>(input: &[u8]) -> Parsed<'_, T> {
    let too_deep =
        verify(layers, |&(first, last)| last.unwrap_or(first) > limits::CUBE_SIZE.into());
    let too_deep = refuse(Kind::LayerTooDeep, (too_deep, block));
    alt((too_deep, refuse(Kind::BadLayers, (layers, block)))).parse(input)
}

/// `R U 2'` and `R''`
pub(super) fn stray_amount<T>(input: &[u8]) -> Parsed<'_, T> {
    alt((refuse(Kind::StrayNumber, layers), refuse(Kind::StrayPrime, one_of("'`")))).parse(input)
}

/// The sign of `(R U)^`
#[inline]
pub(super) fn missing_count<T>(input: &[u8]) -> Parsed<'_, T> {
    refuse(Kind::MissingCount, char('^')).parse(input)
}

/// The sign of `R U*6` and of `R U*`, where no product is meant.
pub(super) fn stray_times<T>(input: &[u8]) -> Parsed<'_, T> {
    let factor = satisfy(|next| next.is_ascii_alphabetic() || next == '(' || next == '[');
    alt((
        refuse(Kind::RepeatOfWhat, (char('*'), peek((spaces, exponent)))),
        refuse(Kind::EmptySide, (char('*'), not((blank, factor)))),
    ))
    .parse(input)
}
