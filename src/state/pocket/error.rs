//! What can be wrong with a contest file of pocket cubes.

use std::sync::Arc;

use super::shape::Row;
use crate::limits;
use crate::text::Span;

/// A case that cannot be read, or a count that does not fit. It keeps the line at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}")]
pub struct PocketError {
    kind: PocketErrorKind,
    line: u64,
    text: Arc<[u8]>,
    span: Span,
}

impl PocketError {
    pub(super) fn new(kind: PocketErrorKind, row: &Row, span: Span) -> Box<Self> {
        Box::new(Self { kind, line: row.number, text: Arc::clone(&row.text), span })
    }

    /// The cause.
    pub fn kind(&self) -> PocketErrorKind {
        self.kind
    }

    /// The number of the line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// That line.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// The bytes at fault within [`PocketError::text`].
    pub fn span(&self) -> Span {
        self.span.clone()
    }
}

/// The cause of a [`PocketError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PocketErrorKind {
    /// A symbol other than `w y o r g b`.
    #[error("case {case}: `{}` is not one of the colours `w y o r g b`", .symbol.escape_debug())]
    Letter {
        /// The number of the case.
        case: u64,
        /// The symbol; U+FFFD for bytes that are not UTF-8.
        symbol: char,
    },
    /// A case that is cut short, or a net with a sticker too few or too many.
    #[error("case {case} needs 24 stickers, and has {found}")]
    StickerCount {
        /// The number of the case.
        case: u64,
        /// The stickers that it has.
        found: usize,
    },
    /// Rows of 2, 2, 8, 8, 2 and 2 stickers, whose B would be taken for a part of L and D.
    #[error("case {case} has B beside R, and this net needs it below D")]
    Cross {
        /// The number of the case.
        case: u64,
    },
    /// More or fewer cases than the count says.
    #[error("the count is {count}, but {}", describe(*.count, *.found, *.line))]
    Count {
        /// What the file announces.
        count: u64,
        /// The cases that follow.
        found: u64,
        /// The line of the first case too many, or else of the last case.
        line: u64,
    },
    /// A line of more than [`limits::TEXT_BYTES`].
    #[error("the line is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20)]
    TooLong,
}

fn describe(count: u64, found: u64, line: u64) -> String {
    match found {
        0 => "0 cases follow".into(),
        _ if found < count => {
            format!("the input ends with case {found}, which starts on line {line}")
        }
        _ => format!("the input has {found}: case {} starts on line {line}", count + 1),
    }
}
