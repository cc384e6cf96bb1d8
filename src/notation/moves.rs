//! Single moves, and the amounts of moves and groups.

use std::ops::{Neg, Range};

use crate::face::{Axis, Face};
use crate::limits;

/// A count and a direction, kept as written: `R2'` is not `R2`, and `R5` is not `R`.
// Packed, so that a node of the tree fits 16 bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(C, packed)]
pub(crate) struct Amount {
    count: u64,
    inverse: bool,
}

impl Amount {
    pub(crate) const ONCE: Self = Self::new(1, false);

    pub(crate) const fn new(count: u64, inverse: bool) -> Self {
        Self { count, inverse: inverse && count != 0 }
    }

    /// The usual way to write so many clockwise quarter turns: `R0`, `R`, `R2` or `R'`.
    pub(crate) const fn of_quarters(quarters: u8) -> Self {
        match quarters % 4 {
            3 => Self::new(1, true),
            count => Self::new(count as u64, false),
        }
    }

    pub(crate) const fn count(self) -> u64 {
        self.count
    }

    pub(crate) const fn is_inverse(self) -> bool {
        self.inverse
    }

    /// The same amount, forwards and below `period`, for something that `period` repeats undo.
    #[inline]
    pub(crate) const fn modulo(self, period: u64) -> u64 {
        let count = if self.count < period { self.count } else { self.count % period };
        if self.inverse && count != 0 { period - count } else { count }
    }

    /// Clockwise quarter turns, below 4.
    pub(crate) const fn quarters(self) -> u8 {
        self.modulo(4) as u8
    }

    /// The same turn, written with a prime: `x2'` for `x2`, and `x'` for `x3`.
    pub(crate) const fn primed(self) -> Self {
        Self::new(4 - self.modulo(4), true)
    }

    pub(crate) const fn inverted_if(self, invert: bool) -> Self {
        Self::new(self.count, self.inverse != invert)
    }

    pub(crate) fn checked_mul(self, other: Self) -> Option<Self> {
        Some(Self::new(self.count.checked_mul(other.count)?, self.inverse != other.inverse))
    }
}

impl Neg for Amount {
    type Output = Self;

    fn neg(self) -> Self {
        self.inverted_if(true)
    }
}

/// What a small letter without a layer number means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lowercase {
    /// `r` is `Rw`, `M` is the middle layer and `m` all inner layers.
    Wide,
    /// `r` is `2R`, `m` is the middle layer and `M` all inner layers.
    Slice,
    /// `r` is `2R`, and both `M` and `m` are the middle layer.
    Single,
    /// `r` is `R'`, and `m` is `M'`.
    Inverse,
}

impl Lowercase {
    /// What is meant by `written`, spelled in the wide tradition.
    pub(super) const fn meaning(self, written: Move) -> Move {
        let capital = written.with_style(Style::Capital);
        match (self, written.style, written.prefix) {
            (Self::Slice | Self::Single, Style::Small, Prefix::None) => {
                Move { prefix: Prefix::Layer(2), ..capital }
            }
            (Self::Slice | Self::Single, Style::Inner, _) => written.with_style(Style::Slice),
            (Self::Slice, Style::Slice, _) => written.with_style(Style::Inner),
            (Self::Inverse, Style::Small, Prefix::None) => capital.inverted_if(true),
            (Self::Inverse, Style::Inner, _) => written.with_style(Style::Slice).inverted_if(true),
            _ => written,
        }
    }
}

/// How a move is spelled, which says what layers it takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Style {
    /// `R`, `2R`, `2-3R`
    Capital,
    /// `Rw`, `3Rw`, `2-3Rw`
    Wide,
    /// `r`, `3r`, `2-3r`
    Small,
    /// `M`, `E`, `S`
    Slice,
    /// `m`, `e`, `s`
    Inner,
    /// `x`, `y`, `z`
    Rotation,
    /// `Rv`
    FaceRotation,
}

impl Style {
    pub(super) const ALL: [Self; 7] = [
        Self::Capital,
        Self::Wide,
        Self::Small,
        Self::Slice,
        Self::Inner,
        Self::Rotation,
        Self::FaceRotation,
    ];

    /// The letter of the move of this style that turns as `face` does, if there is one.
    pub(super) const fn letter(self, face: Face) -> Option<u8> {
        let letters = match self {
            Self::Capital | Self::Wide | Self::FaceRotation => b"URFDLB",
            Self::Small => b"urfdlb",
            Self::Slice => b"  SEM ",
            Self::Inner => b"  sem ",
            Self::Rotation => b"yxz   ",
        };
        match letters[face as usize] {
            b' ' => None,
            letter => Some(letter),
        }
    }
}

/// A set of styles, one bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Styles(pub u8);

impl Styles {
    pub(super) const ALL: Self = Self((1 << Style::ALL.len()) - 1);

    pub(crate) const fn of(style: Style) -> Self {
        Self(1 << style as u8)
    }

    /// Those of `r` and `m`.
    pub(super) const SMALL: Self = Self(Self::of(Style::Small).0 | Self::of(Style::Inner).0);

    pub(super) const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The plain moves of these styles.
    pub(crate) fn moves(self) -> impl Iterator<Item = PlainMove> {
        let styles = (0..Style::ALL.len() as u8).filter(move |style| self.0 >> style & 1 == 1);
        let codes = |style| style * PlainMove::STYLE_STEP..(style + 1) * PlainMove::STYLE_STEP;
        styles.flat_map(codes).map(PlainMove)
    }
}

/// The layer numbers before a move's letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Prefix {
    None,
    Layer(u8),
    Range(u8, u8),
}

impl Prefix {
    /// The layers `first` or `first-last`, if some cube has them.
    #[inline]
    pub(super) fn new((first, last): (u64, Option<u64>)) -> Option<Self> {
        let deepest = last.unwrap_or(first);
        (0 < first && first <= deepest && deepest <= limits::CUBE_SIZE.into()).then_some(match last
        {
            None => Self::Layer(first as u8),
            Some(last) => Self::Range(first as u8, last as u8),
        })
    }
}

/// One move of a [`Sequence`](crate::Sequence), such as `R'`, `3Rw2` or `x`. It prints in tidy
/// notation, and two moves are equal if they print alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) prefix: Prefix,
    pub(crate) style: Style,
    /// The face whose direction it takes: L for `M`, R for `x`.
    pub(crate) face: Face,
    pub(crate) amount: Amount,
}

impl Move {
    /// The face whose direction it takes: L for `M`, and R for `x`.
    pub const fn face(self) -> Face {
        self.face
    }

    /// Its number, as written: 1 for `R'`, and 2 for `R2` and `R2'`.
    pub const fn count(self) -> u64 {
        self.amount.count()
    }

    /// Whether it turns anticlockwise.
    pub const fn is_inverse(self) -> bool {
        self.amount.is_inverse()
    }

    /// The clockwise quarter turns that it comes to, from 0 to 3.
    pub const fn quarter_turns(self) -> u8 {
        self.amount.quarters()
    }

    pub(crate) const fn new(style: Style, face: Face, amount: Amount) -> Self {
        Self { prefix: Prefix::None, style, face, amount }
    }

    /// The fewest layers that a cube needs for this move.
    pub(crate) const fn least_size(self) -> u8 {
        match (self.prefix, self.style) {
            (Prefix::Layer(last) | Prefix::Range(_, last), _) => last,
            (_, Style::Slice | Style::Inner) => 3,
            _ => 2,
        }
    }

    /// The layers that it turns, counted from its face from 0, on a cube that is large enough.
    pub(crate) const fn layers(self, size: u8) -> Range<u8> {
        match (self.style, self.prefix) {
            (_, Prefix::Range(first, last)) => first - 1..last,
            (Style::Capital, Prefix::Layer(layer)) => layer - 1..layer,
            (_, Prefix::Layer(last)) => 0..last,
            (Style::Capital, _) => 0..1,
            (Style::Wide | Style::Small, _) => 0..2,
            (Style::Slice, _) if size % 2 == 1 => size / 2..size / 2 + 1,
            (Style::Slice | Style::Inner, _) => 1..size - 1,
            (Style::Rotation | Style::FaceRotation, _) => 0..size,
        }
    }

    /// Whether it is a small letter whose meaning depends on [`Lowercase`].
    pub(crate) const fn is_bare_small(self) -> bool {
        matches!((self.prefix, self.style), (Prefix::None, Style::Small | Style::Inner))
    }

    pub(super) const fn with_style(self, style: Style) -> Self {
        Self { style, ..self }
    }

    pub(super) const fn with_amount(self, amount: Amount) -> Self {
        Self { amount, ..self }
    }

    pub(super) const fn inverted_if(self, invert: bool) -> Self {
        self.with_amount(self.amount.inverted_if(invert))
    }

    /// As seen in a mirror that lies across `axis`.
    pub(super) fn mirrored(self, axis: Axis) -> Self {
        if self.face.axis() != axis {
            self.inverted_if(true)
        } else if self.style.letter(self.face.opposite()).is_some() {
            Self { face: self.face.opposite(), ..self.inverted_if(true) }
        } else {
            // A slice or a rotation in the mirror's own plane is its own image.
            self
        }
    }
}

/// A move without layer numbers, turned once or twice, in one byte: nearly every move written.
///
/// The byte is a sum of steps for the style, the face, a `2` and a prime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct PlainMove(pub u8);

impl PlainMove {
    pub(super) const PRIME_STEP: u8 = 1;
    pub(super) const TWICE_STEP: u8 = 2;
    const FACE_STEP: u8 = 4;
    pub(super) const STYLE_STEP: u8 = 6 * Self::FACE_STEP;

    pub(super) const fn clockwise(style: Style, face: Face) -> Self {
        Self(style as u8 * Self::STYLE_STEP + face as u8 * Self::FACE_STEP)
    }

    #[inline]
    pub(super) fn new(of: Move) -> Option<Self> {
        let twice = match (of.prefix, of.amount.count()) {
            (Prefix::None, 1) => 0,
            (Prefix::None, 2) => Self::TWICE_STEP,
            _ => return None,
        };
        let prime = u8::from(of.amount.is_inverse()) * Self::PRIME_STEP;
        Some(Self(Self::clockwise(of.style, of.face).0 + twice + prime))
    }

    pub(super) const fn inverse(self) -> Self {
        Self(self.0 ^ Self::PRIME_STEP)
    }

    #[inline]
    pub(crate) const fn unpack(self) -> Move {
        let count = if self.0 & Self::TWICE_STEP == 0 { 1 } else { 2 };
        Move::new(
            Style::ALL[(self.0 / Self::STYLE_STEP) as usize],
            Face::ALL[(self.0 % Self::STYLE_STEP / Self::FACE_STEP) as usize],
            Amount::new(count, self.0 & Self::PRIME_STEP != 0),
        )
    }
}
