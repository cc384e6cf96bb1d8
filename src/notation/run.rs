//! The nom parsers that take a whole run of plain moves at once, by table and without branches.

use super::error::Parsed;
use super::{PlainMove, Sequence, Style, Styles};
use crate::Face;

/// Classes of bytes, as bits. A letter, or the `w` after it, has the bit of its style.
mod class {
    use super::{Style, Styles};

    pub(super) const fn of(style: Style) -> u16 {
        Styles::of(style).0 as u16
    }

    pub(super) const WIDE: u16 = of(Style::Wide);
    pub(super) const LETTER: u16 = Styles::ALL.0 as u16 & !WIDE;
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
            let wide = if matches!(style, Style::Capital) { class::WIDE } else { 0 };
            let role = suffix(class::of(style), amount | wide, PlainMove::clockwise(style, face).0);
            roles[letter as usize] = Role { keep: 0, starts: 1, ..role };
            if matches!(style, Style::Rotation) {
                roles[letter.to_ascii_uppercase() as usize] = roles[letter as usize];
            }
        }
        index += 1;
    }
    roles[b'w' as usize] = suffix(class::WIDE, amount, PlainMove::STYLE_STEP);
    roles[b'2' as usize] = suffix(class::TWICE, class::PRIME, PlainMove::TWICE_STEP);
    roles[b'\'' as usize] = suffix(class::PRIME, 0, PlainMove::PRIME_STEP);
    roles[b' ' as usize] = suffix(class::SPACE, 0, 0);
    roles
};

/// The move that this byte names.
#[inline]
pub(super) fn letter(byte: u8) -> Option<PlainMove> {
    let role = &ROLES[usize::from(byte)];
    (role.starts == 1).then_some(PlainMove(role.step))
}

/// Appends moves like `R U2 Rw' x` to `sequence`, and returns their styles. It leaves a last move
/// that goes on in a way that the table does not know, like `R3`, `R'2` or `R2(`.
#[inline]
pub(super) fn standard<'a>(input: &'a [u8], sequence: &mut Sequence) -> Parsed<'a, Styles> {
    const STRETCH: usize = 127;
    let (mut taken, mut allowed, mut seen) = (0, class::FRESH, 0);
    // Slot 0 holds the move that the stretch before left unfinished, if there was one.
    let mut slots = [PlainMove(0); STRETCH + 1];
    let (mut first, mut last, mut current) = (1, 0, 0);
    loop {
        let stretch = &input[taken..input.len().min(taken + STRETCH)];
        let length = stretch.iter().position(|&byte| {
            let role = &ROLES[usize::from(byte)];
            if role.class & allowed == 0 {
                return true;
            }
            (allowed, seen) = (role.next, seen | role.class);
            current = (current & role.keep) + role.step;
            last += usize::from(role.starts);
            slots[last & STRETCH] = PlainMove(current);
            false
        });
        taken += length.unwrap_or(stretch.len());
        if length.is_some() || taken == input.len() {
            break;
        }
        if last >= first {
            sequence.moves.extend_from_slice(&slots[first..last]);
            (slots[0], first, last) = (slots[last], 0, 0);
        }
    }

    let (run, rest) = input.split_at(taken);
    let is_whole = match (run.last(), rest.first()) {
        (None | Some(b' '), _) | (_, None | Some(b')' | b']' | b',' | b':' | b'/' | b'\n')) => true,
        (Some(&end), Some(b'(')) => end != b'2',
        _ => false,
    };
    if !is_whole {
        taken = run.iter().rposition(|&byte| letter(byte).is_some()).unwrap_or(0);
    }
    sequence.moves.extend_from_slice(&slots[first..last + usize::from(is_whole)]);
    let styles = Styles(seen as u8);
    sequence.styles.0 |= styles.0;
    Ok((&input[taken..], styles))
}

/// Appends the letters `U D R L F B` at the start of `input` to `sequence`.
#[inline]
pub(super) fn contest<'a>(mut input: &'a [u8], sequence: &mut Sequence) -> Parsed<'a, ()> {
    const WIDTH: usize = 16;
    const NO_MOVE: u8 = u8::MAX;
    sequence.styles.0 |= Styles::of(Style::Capital).0;
    loop {
        let bytes = input.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; WIDTH];
            padded[..input.len()].copy_from_slice(input);
            padded
        });
        // Comparisons in place of a lookup let the compiler do all bytes at once.
        let mut codes = [NO_MOVE; WIDTH];
        for face in Face::ALL {
            let code = PlainMove::clockwise(Style::Capital, face).0;
            for (slot, byte) in codes.iter_mut().zip(bytes) {
                *slot &= if byte == face.letter() as u8 { code } else { NO_MOVE };
            }
        }
        sequence.moves.extend_from_slice(&codes.map(PlainMove));
        let strangers = u128::from_le_bytes(codes) & u128::from_le_bytes([0x80; WIDTH]);
        if strangers != 0 {
            let letters = strangers.trailing_zeros() as usize / 8;
            sequence.moves.truncate(sequence.moves.len() - (WIDTH - letters));
            return Ok((&input[letters..], ()));
        }
        input = &input[WIDTH..];
    }
}
