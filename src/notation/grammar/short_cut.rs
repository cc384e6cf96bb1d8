//! Leaf parsers that are tried before the rules. Each reads some common text quickly, to the same
//! effect as the rules, and leaves all other text to them.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};
use nom::Parser;
use nom::combinator::fail;

use super::run::{Slots, named_move, run};
use super::token::short_number;
use super::{ContestItem, Parsed, Repeats, SequenceItem, Shape, Sign, Take, TakeRuns, give};
use crate::face::Face;
use crate::notation::moves::{Amount, Move, PlainMove, Prefix, Style, Styles};

const CAPITALS: Styles = Styles::of(Style::Capital);

/// The start of a text that cannot be a name: a [`scramble`], or nothing before a square bracket.
#[inline(always)]
pub(super) fn start<'a>(input: &'a [u8], taker: &mut impl TakeRuns) -> Parsed<'a, ()> {
    if input.starts_with(b"[") {
        return Ok((input, ()));
    }
    if !taker.run_styles().meets(CAPITALS) {
        return fail().parse(input);
    }
    let (rest, ()) = scramble(input, taker.moves())?;
    taker.end_run(rest);
    Ok((rest, ()))
}

/// One `item` or several. The first byte says which short cut is worth a try.
#[inline(always)]
pub(super) fn items<'a>(
    input: &'a [u8],
    slots: &mut Slots,
    taker: &mut (impl Take<SequenceItem> + TakeRuns),
) -> Parsed<'a, ()> {
    match input {
        [b' ', rest @ ..] => Ok((rest, ())),
        [b':', rest @ ..] => give(taker, input, Ok((rest, SequenceItem::Sign(Sign::Colon)))),
        [b',', rest @ ..] => give(taker, input, Ok((rest, SequenceItem::Sign(Sign::Comma)))),
        [b'(' | b'[', ..] => give(taker, input, bare_opening(input)),
        [b')' | b']', ..] => give(taker, input, bare_closing(input)),
        [first, ..] if first.is_ascii_alphanumeric() => {
            if first.is_ascii_alphabetic()
                && let Ok((rest, ())) = run(input, taker.run_styles(), slots, taker.moves())
            {
                taker.end_run(rest);
                return Ok((rest, ()));
            }
            give(taker, input, lone_turn(input))
        }
        _ => fail().parse(input),
    }
}

/// One `contest_item` or several, likewise.
#[inline(always)]
pub(super) fn contest_items<'a>(
    input: &'a [u8],
    taker: &mut (impl Take<ContestItem> + TakeRuns),
) -> Parsed<'a, ()> {
    match input {
        [b'A'..=b'Z', ..] => faces(input, taker),
        [b')', rest @ ..] => give(taker, input, Ok((rest, ContestItem::Closing))),
        _ => give(taker, input, short_repeat(input)),
    }
}

/// A [`short_number`] and the `(` after it.
#[inline(always)]
fn short_repeat(input: &[u8]) -> Parsed<'_, ContestItem> {
    match short_number(input)? {
        ([b'(', rest @ ..], count) => Ok((rest, ContestItem::Repeat(count))),
        _ => fail().parse(input),
    }
}

/// An `opening` with no count, which can be neither `(3f)` nor `[r]`.
#[inline(always)]
pub(super) fn bare_opening(input: &[u8]) -> Parsed<'_, SequenceItem> {
    let shape = match input {
        [b'(', b'A'..=b'Z', ..] => Shape::Round,
        [b'[', b'A'..=b'[', ..] => Shape::Square,
        _ => return fail().parse(input),
    };
    Ok((&input[1..], SequenceItem::Opening(shape, None)))
}

/// A `closing` that no count can follow.
#[inline(always)]
pub(super) fn bare_closing(input: &[u8]) -> Parsed<'_, SequenceItem> {
    let (shape, rest) = match input {
        [b')', rest @ ..] => (Shape::Round, rest),
        [b']', rest @ ..] => (Shape::Square, rest),
        _ => return fail().parse(input),
    };
    match rest {
        [] | [b')' | b']' | b',' | b':', ..] | [b' ', b'A'..=b'W' | b'(' | b'[', ..] => {
            Ok((rest, SequenceItem::Closing(shape, Repeats::Amount(Amount::ONCE))))
        }
        _ => fail().parse(input),
    }
}

/// A `turn` like `M'` or `3Rw2` that ends in a space, a sign or a closing bracket.
#[inline(always)]
pub(super) fn lone_turn(input: &[u8]) -> Parsed<'_, SequenceItem> {
    let (mut rest, prefix) = match short_number(input) {
        Ok((rest, layer)) => (rest, Prefix::new((layer, None))),
        Err(_) => (input, Some(Prefix::None)),
    };
    let named = rest.split_off_first().and_then(|&letter| named_move(letter));
    let (Some(prefix), Some(named)) = (prefix, named) else { return fail().parse(input) };
    let mut skip = |byte: u8| rest.strip_prefix(&[byte]).map(|after| rest = after).is_some();
    let style = match named.style {
        Style::Capital if skip(b'w') => Style::Wide,
        Style::Capital | Style::Small => named.style,
        _ if prefix == Prefix::None => named.style,
        _ => return fail().parse(input),
    };
    let amount = Amount::new(1 + u64::from(skip(b'2')), skip(b'\''));
    match rest {
        [] | [b' ' | b',' | b':' | b')' | b']', ..] => {
            Ok((rest, SequenceItem::Turn(Move { prefix, style, amount, ..named })))
        }
        _ => fail().parse(input),
    }
}

/// Each `face` of a row like `RUUF`, sixteen at a time.
#[inline(always)]
fn faces<'a>(input: &'a [u8], taker: &mut impl TakeRuns) -> Parsed<'a, ()> {
    if !taker.run_styles().meets(CAPITALS) {
        return fail().parse(input);
    }
    let moves = taker.moves();
    let (start, mut taken) = (moves.len(), 0);
    // Most runs are too short to pay for a call into the best instruction set.
    dispatch!(level(Level::baseline()), simd => loop {
        let bytes = match (input.len() - taken, input.last_chunk()) {
            // A padded copy would have to reach memory before it could be loaded.
            (left @ 1..16, Some(&last)) => (u128::from_le_bytes(last) >> (8 * (16 - left))).to_le_bytes(),
            _ => window(&input[taken..]),
        };
        let (codes, letters) = face_codes(simd, u8x16::load_array(simd, bytes));
        moves.extend_from_slice(&codes.to_array().map(PlainMove));
        if letters as u16 != u16::MAX {
            break taken += letters.trailing_ones() as usize;
        }
        taken += 16;
    });
    moves.truncate(start + taken);
    if taken == 0 {
        return fail().parse(input);
    }
    taker.end_run(&input[taken..]);
    Ok((&input[taken..], ()))
}

/// Many `turn`s like `R U2 F' `, each of which ends in a space or ends the text.
#[inline(always)]
fn scramble<'a>(input: &'a [u8], moves: &mut Vec<PlainMove>) -> Parsed<'a, ()> {
    const WINDOW: usize = 64;
    let mut rest = input;
    dispatch!(level(Level::new()), simd => while !rest.is_empty() {
        let bytes: [u8; WINDOW + 1] = window(rest);
        let here = u8x64::from_slice(simd, &bytes[..WINDOW]);
        let next = u8x64::from_slice(simd, &bytes[1..]);
        let (codes, mut letters) = face_codes(simd, here);
        let (twice, prime) = (next.simd_eq(b'2'), next.simd_eq(b'\''));
        let codes = twice.select(codes + PlainMove::TWICE_STEP, codes);
        let codes = prime.select(codes + PlainMove::PRIME_STEP, codes).to_array();

        let spaces = here.simd_eq(b' ').to_bitmask();
        letters &= spaces << 1 | 1;
        let amounts = (letters & (twice | prime).to_bitmask()) << 1;
        let known = (letters | amounts | spaces).trailing_ones();
        let Some(last_space) = (spaces & !u64::MAX.unbounded_shl(known)).checked_ilog2() else { break };
        letters &= !(u64::MAX << last_space);

        // To take many at once is quicker than to guess where the letters end.
        let end = moves.len() + letters.count_ones() as usize;
        while letters != 0 {
            moves.extend((0..WINDOW / 4).map(|_| {
                let code = codes[letters.trailing_zeros() as usize % WINDOW];
                letters &= letters.wrapping_sub(1);
                PlainMove(code)
            }));
        }
        moves.truncate(end);
        rest = rest.get(last_space as usize + 1..).unwrap_or_default();
        if known < u64::BITS {
            break;
        }
    });
    if rest.len() == input.len() { fail().parse(input) } else { Ok((rest, ())) }
}

/// The first bytes, and spaces past the end.
#[inline(always)]
fn window<const N: usize>(input: &[u8]) -> [u8; N] {
    input.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [b' '; N];
        padded[..input.len()].copy_from_slice(input);
        padded
    })
}

/// The [`PlainMove`] of each byte that names a face, and a bit for each that does.
#[inline(always)]
fn face_codes<S: Simd, V: SimdInt<S, Element = u8>>(simd: S, bytes: V) -> (V, u64) {
    let mut codes = V::splat(simd, u8::MAX);
    for face in Face::ALL {
        let others = V::splat(simd, !PlainMove::clockwise(Style::Capital, face).0);
        codes ^= bytes.simd_eq(face.letter() as u8).select(others, V::splat(simd, 0));
    }
    (codes, !codes.simd_eq(u8::MAX).to_bitmask())
}

/// The instruction set to use. Unit tests force each in turn.
#[inline(always)]
fn level(usual: Level) -> Level {
    #[cfg(test)]
    let (usual, _) = (crate::perm::level(), usual);
    usual
}
