//! Two leaf parsers for text that is nothing but face turns. They look at many bytes at once.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64};
use nom::Parser;
use nom::combinator::fail;

use super::combinator::Parsed;
use crate::face::Face;
use crate::notation::moves::{PlainMove, Style};

/// `faces = face { face } ;`
#[inline(always)]
pub(super) fn faces<'a>(input: &'a [u8], moves: &mut Vec<PlainMove>) -> Parsed<'a, ()> {
    let (start, mut taken) = (moves.len(), 0);
    // Most runs are too short to pay for a call into the best instruction set.
    dispatch!(Level::baseline(), simd => loop {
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
    if taken == 0 { fail().parse(input) } else { Ok((&input[taken..], ())) }
}

/// A short cut for `turn`s like `R U2 F' `, each of which ends in a space or ends the text.
#[inline(always)]
pub(super) fn scramble<'a>(input: &'a [u8], moves: &mut Vec<PlainMove>) -> Parsed<'a, ()> {
    const WINDOW: usize = 64;
    let mut rest = input;
    dispatch!(Level::new(), simd => while !rest.is_empty() {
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
