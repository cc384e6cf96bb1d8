//! What can be wrong with the text of a state.

use crate::text::Span;
use crate::{Cube, limits};

/// Text that is not the stickers of any cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct StateError {
    pub(super) kind: StateErrorKind,
    pub(super) span: Span,
}

impl StateError {
    /// The cause.
    pub fn kind(&self) -> StateErrorKind {
        self.kind
    }

    /// The bytes at fault.
    pub fn span(&self) -> Span {
        self.span.clone()
    }
}

/// The cause of a [`StateError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StateErrorKind {
    /// A number of stickers that is not 6·N², such as 53.
    #[error("no cube has {} sticker{}: {}", .0, if *.0 == 1 { "" } else { "s" }, nearest_sizes(*.0))]
    StickerCount(usize),
    /// The rarest of more than six symbols.
    #[error("`{0}` is one symbol too many: a cube has six colours")]
    ExtraSymbol(char),
    /// A prime or a control character.
    #[error("`{}` cannot be a sticker", if *.0 == '\'' { "'".into() } else { .0.escape_debug().to_string() })]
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
        + if below == limits::CUBE_SIZE.into() { ", which is the limit" } else { "" }
}
