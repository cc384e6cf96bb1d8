//! What can be wrong with a contest file of pocket cubes.

use std::sync::Arc;

use crate::limits;
use crate::state::layout::Layout;
use crate::text::{Span, visible};

/// A case that cannot be read, or a count that does not fit. It keeps the line at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.kind)]
pub struct PocketError(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: PocketErrorKind,
    line: u64,
    text: Arc<[u8]>,
    span: Span,
}

impl PocketError {
    pub(super) fn new(kind: PocketErrorKind, line: u64, text: Arc<[u8]>, span: Span) -> Self {
        Self(Box::new(Details { kind, line, text, span }))
    }

    /// The number of the case that gets this error in place of a verdict, if it is about one.
    pub fn case(&self) -> Option<u64> {
        match self.0.kind {
            PocketErrorKind::Letter { case, .. }
            | PocketErrorKind::StickerCount { case, .. }
            | PocketErrorKind::OutOfStep { case }
            | PocketErrorKind::OtherLayout { case, .. } => Some(case),
            PocketErrorKind::Count { .. } | PocketErrorKind::TooLong => None,
        }
    }

    /// The cause.
    pub fn kind(&self) -> PocketErrorKind {
        self.0.kind
    }

    /// The number of the line at fault, from 1.
    pub fn line(&self) -> u64 {
        self.0.line
    }

    /// That line.
    pub fn text(&self) -> &[u8] {
        &self.0.text
    }

    /// The bytes at fault within [`PocketError::text`].
    pub fn span(&self) -> Span {
        self.0.span.clone()
    }
}

/// The cause of a [`PocketError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum PocketErrorKind {
    /// A symbol other than `w y o r g b`.
    #[error("case {case}: `{}` is not one of the colours `w y o r g b`", visible(*.symbol))]
    Letter {
        /// The number of the case.
        case: u64,
        /// The symbol; U+FFFD for bytes that are not UTF-8.
        symbol: char,
    },
    /// A last case that is cut short.
    #[error("case {case} needs 24 stickers, and has {found}")]
    StickerCount {
        /// The number of the case.
        case: u64,
        /// The stickers that it has.
        found: usize,
    },
    /// A case without eight real corners, after which nothing shows that the file is in step.
    /// The cases after it get no verdict.
    #[error(
        "case {case} is not a real cube, and the file has the wrong number of colours: \
         one is probably missing or extra here"
    )]
    OutOfStep {
        /// The number of the case.
        case: u64,
    },
    /// A case that is a real cube only in a layout of [`State`](crate::State), such as the cross.
    #[error("case {case} is a cube in the layout `{layout}`, and not as the net U / L F R / D / B")]
    OtherLayout {
        /// The number of the case.
        case: u64,
        /// The layout that fits.
        layout: Layout,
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
    /// A line of more than [`limits::TEXT_BYTES`]. Nothing after it is read.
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
