//! What can be wrong with the text of a state.

use nom::Offset;

use super::layout::Layout;
use crate::text::{self, Span, plural, visible};
use crate::{Cube, Face, limits};

/// Text that is not the stickers of one cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct StateError {
    pub(super) kind: StateErrorKind,
    pub(super) span: Span,
}

impl StateError {
    /// An error on the whole line of `text` in which its slice `part` starts.
    pub(super) fn on_line(kind: StateErrorKind, text: &[u8], part: &[u8]) -> Self {
        Self { kind, span: text::line_around(text, text.offset(part)) }
    }

    /// The cause.
    pub fn kind(&self) -> StateErrorKind {
        self.kind
    }

    /// The bytes at fault.
    pub fn span(&self) -> Span {
        self.span.clone()
    }

    /// Whether the text has each piece of a cube once, and only its [`Layout`] is in doubt.
    pub fn is_about_layout(&self) -> bool {
        matches!(self.kind, StateErrorKind::TwoLayouts(..) | StateErrorKind::OtherOrder(_))
    }
}

/// The cause of a [`StateError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StateErrorKind {
    /// A number of stickers that is not 6·N², such as 53.
    #[error("no cube has {} sticker{}: {}", .0, plural(*.0), nearest_sizes(*.0))]
    StickerCount(usize),
    /// One line with the N² stickers of a single face, such as 9.
    #[error("no cube has {0} stickers: this may be only one face")]
    OneFace(usize),
    /// The rarest of more than six words, or a word of more than 40 bytes.
    #[error("this word is not one of the six colours of the cube")]
    ExtraWord,
    /// The rarest of more than six symbols.
    #[error("`{0}` is one symbol too many: a cube has six colours")]
    ExtraSymbol(char),
    /// A prime or a control character.
    #[error("`{}` cannot be a sticker", visible(*.0))]
    NotASticker(char),
    /// Bytes in another encoding, such as Windows-1252.
    #[error("the text is not UTF-8")]
    NotUtf8,
    /// A row of a net that lacks a sticker or has one too many.
    #[error("this row of the net needs {expected} stickers, and has {found}")]
    NetRow {
        /// N, or 4·N in the middle band.
        expected: usize,
        /// What the row has.
        found: usize,
    },
    /// A net that lacks a row or has one too many.
    #[error("a net with faces {size} wide needs {} rows, and this has {found}", 3 * .size)]
    NetHeight {
        /// The width of a face.
        size: usize,
        /// The rows that the net has.
        found: usize,
    },
    /// A word before a colon that names no face, such as `white:`.
    #[error("this label names no face: use `U R F D L B`, or `up right front down left back`")]
    UnknownLabel,
    /// Stickers before the first label.
    #[error("these stickers have no label, and later ones have")]
    NoLabel,
    /// Two labels for one face.
    #[error("face {0} is given twice")]
    RepeatedFace(Face),
    /// Labels for fewer than six faces.
    #[error("face {0} is missing")]
    MissingFace(Face),
    /// A labelled face that lacks a sticker or has one too many.
    #[error("face {face} needs {expected} stickers like the others, and has {found}")]
    FaceSize {
        /// The face.
        face: Face,
        /// What most faces have.
        expected: usize,
        /// What this one has.
        found: usize,
    },
    /// Stickers that have each piece once in two layouts, which give different answers.
    #[error("the stickers fit both the layout `{0}` and `{1}`, and the answers differ")]
    TwoLayouts(Layout, Layout),
    /// Stickers that have each piece once only in an order of faces that is not a usual one.
    #[error("the stickers fit none of the usual layouts, but fit the order of faces `{0}`")]
    OtherOrder(Layout),
    /// More than [`limits::TEXT_BYTES`] of text.
    #[error("the state is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20)]
    TooLong,
}

fn nearest_sizes(stickers: usize) -> String {
    let below = (stickers / 6).isqrt().min(limits::CUBE_SIZE.into());
    let cubes = [below, below.max(1) + 1].into_iter().filter_map(|size| Cube::new(size).ok());
    let sizes: Vec<_> =
        cubes.map(|cube| format!("the {cube} has {}", cube.sticker_count())).collect();
    sizes.join(" and ")
        + if below == usize::from(limits::CUBE_SIZE) { ", which is the limit" } else { "" }
}
