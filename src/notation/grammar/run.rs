//! A leaf parser that takes many plain moves at once, without a branch for each.

use nom::Parser;
use nom::combinator::fail;

use super::Parsed;
use crate::face::Face;
use crate::notation::moves::{Move, PlainMove, Style, Styles};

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

/// A run of more bytes comes as several items.
const MOST: usize = 255;

/// Where a run gathers its moves, which are numbered from 1.
pub(super) struct Slots([PlainMove; MOST + 1]);

impl Slots {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self([PlainMove(0); _])
    }
}

/// A short cut for many `turn`s like `R U2 Rw' x`, and the spaces after them. It leaves a last move
/// that goes on in a way that the table does not know, like `R3` or `R'2`. It ends before
/// a move that has none of the `styles`.
// Apart from its caller, its loop has the registers to itself.
#[inline(never)]
pub(super) fn run<'a>(
    input: &'a [u8],
    styles: Styles,
    Slots(slots): &mut Slots,
    moves: &mut Vec<PlainMove>,
) -> Parsed<'a, ()> {
    let window = &input[..input.len().min(MOST)];
    let (mut allowed, mut current, mut count) = (class::LETTER, 0, 0);
    let (wanted, mut taken) = (u16::from(styles.0) | !u16::from(u8::MAX), 0);
    for &byte in window {
        let role = &ROLES[usize::from(byte)];
        if role.class & allowed & wanted == 0 {
            break;
        }
        (allowed, taken) = (role.next, taken + 1);
        (current, count) = ((current & role.keep) + role.step, count + usize::from(role.starts));
        slots[count & MOST] = PlainMove(current);
    }
    let unfinished = match input.split_at(taken) {
        (_, [] | [b'(' | b')' | b']' | b',' | b':' | b'/' | b'\n', ..]) | ([.., b' '], _) => 0,
        // The refusal of `UFv` must see both letters.
        (_, [b'v', ..]) => 2,
        (_, &[next, ..])
            if ROLES[usize::from(next)].class & allowed & class::LETTER & !wanted != 0 =>
        {
            0
        }
        _ => 1,
    };
    for _ in 0..count.min(unfinished) {
        taken = input[..taken].iter().rposition(|&byte| named_move(byte).is_some()).unwrap_or(0);
        count -= 1;
    }
    if count == 0 {
        return fail().parse(input);
    }
    moves.extend_from_slice(&slots[1..=count]);
    Ok((&input[taken..], ()))
}
