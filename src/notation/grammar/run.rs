//! The two leaf parsers that take many plain moves at once, without a branch for each.

use nom::Parser;
use nom::combinator::fail;

use super::combinator::Parsed;
use crate::face::Face;
use crate::notation::moves::{Move, PlainMove, Style, Styles};

/// Up to `N` plain moves. A longer run comes as several items.
#[derive(Clone, Copy)]
pub(crate) struct Batch<const N: usize> {
    /// Only the first `count` have a meaning.
    pub slots: [PlainMove; N],
    pub count: u8,
    /// At least the styles of the moves.
    pub styles: Styles,
}

pub(crate) type Faces = Batch<16>;
pub(crate) type Run = Batch<32>;

/// Classes of bytes, as bits. A letter, or the `w` after it, has the bit of its style.
mod class {
    use super::{Style, Styles};

    pub(super) const fn of(style: Style) -> u16 {
        Styles::of(style).0 as u16
    }

    pub(super) const WIDE: u16 = of(Style::Wide);
    pub(super) const LETTER: u16 = Styles::ALL.0 as u16 & !WIDE;
    pub(super) const LOWER: u16 = of(Style::Small) | of(Style::Inner) | of(Style::Rotation);
    pub(super) const TWICE: u16 = 1 << 8;
    pub(super) const PRIME: u16 = 1 << 9;
    pub(super) const SPACE: u16 = 1 << 10;
    /// What may come where no move is under way.
    pub(super) const FRESH: u16 = LETTER | SPACE;
}

/// What a byte does within a run.
#[derive(Clone, Copy)]
#[repr(align(8))]
struct Role {
    class: u16,
    /// The classes that may follow it.
    next: u16,
    /// Masks the move so far: a letter drops it, and the rest keep it.
    keep: u8,
    /// What it adds to the [`PlainMove`].
    step: u8,
    /// 1 for a letter.
    starts: u8,
}

const ROLES: [Role; 256] = {
    const fn suffix(class: u16, next: u16, step: u8) -> Role {
        Role { class, next: next | class::FRESH, keep: u8::MAX, step, starts: 0 }
    }
    let amount = class::TWICE | class::PRIME;
    let mut roles = [suffix(0, 0, 0); 256];
    let styles = [Style::Capital, Style::Small, Style::Slice, Style::Inner, Style::Rotation];
    let mut index = 0;
    while index < 6 * styles.len() {
        let (style, face) = (styles[index / 6], Face::ALL[index % 6]);
        if let Some(letter) = style.letter(face) {
            // Letters that may start a word, like `Rs` or `yes`, are left to the refusals.
            let next = match style {
                Style::Capital => class::FRESH & !class::of(Style::Inner) | class::WIDE,
                _ => class::FRESH & !class::LOWER,
            };
            let (class, step) = (class::of(style), PlainMove::clockwise(style, face).0);
            roles[letter as usize] = Role { class, next: next | amount, keep: 0, step, starts: 1 };
            if matches!(style, Style::Rotation) {
                roles[letter.to_ascii_uppercase() as usize] = roles[letter as usize];
            }
        }
        index += 1;
    }
    roles[b'w' as usize] = suffix(class::WIDE, amount, PlainMove::STYLE_STEP);
    roles[b'w' as usize].next &= !class::LOWER;
    roles[b'2' as usize] = suffix(class::TWICE, class::PRIME, PlainMove::TWICE_STEP);
    roles[b'\'' as usize] = suffix(class::PRIME, 0, PlainMove::PRIME_STEP);
    roles[b' ' as usize] = suffix(class::SPACE, 0, 0);
    roles
};

/// The move that this byte names.
#[inline(always)]
pub(crate) fn named_move(byte: u8) -> Option<Move> {
    let role = &ROLES[usize::from(byte)];
    (role.starts == 1).then(|| PlainMove(role.step).unpack())
}

/// A short cut for many `turn`s like `R U2 Rw' x`, and the spaces after them. It leaves a last move
/// that goes on in a way that the table does not know, like `R3` or `R'2`.
#[inline(always)]
pub(super) fn run(input: &[u8]) -> Parsed<'_, Run> {
    let mut slots = [PlainMove(0); 32];
    let (mut allowed, mut seen, mut current, mut last) = (class::LETTER, 0, 0, usize::MAX);
    let end = input.iter().position(|&byte| {
        let role = &ROLES[usize::from(byte)];
        let index = last.wrapping_add(role.starts.into());
        if role.class & allowed == 0 || index >= slots.len() {
            return true;
        }
        (allowed, seen, last) = (role.next, seen | role.class, index);
        current = (current & role.keep) + role.step;
        slots[index] = PlainMove(current);
        false
    });
    let (mut taken, mut count) = (end.unwrap_or(input.len()), last.wrapping_add(1));
    let unfinished = match (&input[..taken], &input[taken..]) {
        (_, [] | [b'(' | b')' | b']' | b',' | b':' | b'/' | b'\n', ..]) | ([.., b' '], _) => 0,
        // The refusal of `UFv` must see both letters.
        (_, [b'v', ..]) => 2,
        _ => 1,
    };
    for _ in 0..count.min(unfinished) {
        taken = input[..taken].iter().rposition(|&byte| named_move(byte).is_some()).unwrap_or(0);
        count -= 1;
    }
    match count {
        0 => fail().parse(input),
        _ => Ok((&input[taken..], Run { slots, count: count as u8, styles: Styles(seen as u8) })),
    }
}

/// `faces = face { face } ;`
#[inline(always)]
pub(super) fn faces(input: &[u8]) -> Parsed<'_, Faces> {
    const NO_MOVE: u8 = u8::MAX;
    let bytes: [u8; 16] = input.first_chunk().copied().unwrap_or_else(|| {
        let mut padded = [0; 16];
        padded[..input.len()].copy_from_slice(input);
        padded
    });
    // Comparisons in place of a lookup let the compiler do all bytes at once.
    let mut codes = [NO_MOVE; 16];
    for face in Face::ALL {
        let code = PlainMove::clockwise(Style::Capital, face).0;
        for (slot, byte) in codes.iter_mut().zip(bytes) {
            *slot &= if byte == face.letter() as u8 { code } else { NO_MOVE };
        }
    }
    let strangers = u128::from_le_bytes(codes) & u128::from_le_bytes([0x80; 16]);
    let (slots, styles) = (codes.map(PlainMove), Styles::of(Style::Capital));
    match strangers.trailing_zeros() as usize / 8 {
        0 => fail().parse(input),
        count => Ok((&input[count..], Faces { slots, count: count as u8, styles })),
    }
}
