//! What can be wrong with the text of a state.

use nom::Offset;

use super::layout::Layout;
use crate::text::{self, Span, plural, visible};
use crate::{Cube, Face, limits};

/// The most characters of a word that a message quotes.
const LONGEST_QUOTE: usize = 40;

/// Text that is not the stickers of one cube.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind}{}", detail.as_ref().map_or(String::new(), |detail| format!(": {detail}")))]
pub struct StateError {
    kind: StateErrorKind,
    span: Span,
    /// What the message has after its cause.
    detail: Option<Box<str>>,
}

/// An error about the stickers as a whole.
impl From<StateErrorKind> for StateError {
    fn from(kind: StateErrorKind) -> Self {
        Self::new(kind, 0..0)
    }
}

impl StateError {
    pub(super) fn new(kind: StateErrorKind, span: Span) -> Self {
        Self { kind, span, detail: None }
    }

    /// An error on the whole line of `text` in which its slice `part` starts.
    pub(super) fn on_line(kind: StateErrorKind, text: &[u8], part: &[u8]) -> Self {
        Self::new(kind, text::line_around(text, text.offset(part)))
    }

    pub(super) fn with_detail(self, detail: &str) -> Self {
        Self { detail: Some(detail.into()), ..self }
    }

    /// The same error, about these bytes.
    pub(super) fn at(self, span: Span) -> Self {
        Self { span, ..self }
    }

    /// The same error in a text that has so many more `bytes` before it.
    pub(super) fn moved(self, bytes: usize) -> Self {
        Self { span: self.span.start + bytes..self.span.end + bytes, ..self }
    }

    /// For a `text` that the user cannot see: a word at fault is quoted, and there is no span.
    pub(super) fn quoting(self, text: &[u8]) -> Self {
        if self.kind != StateErrorKind::ExtraWord {
            return self.at(0..0);
        }
        let word = text::characters(&text[self.span()]).take(LONGEST_QUOTE);
        let word = String::from_iter(word.map(|(_, character)| character));
        self.with_detail(&format!("{word:?}")).at(0..0)
    }

    /// An error of [`Self::quoting`], at its word if that stands within `value`, and else at all of it.
    pub(super) fn placed_in(self, text: &[u8], value: Span) -> Self {
        let word = self.detail.as_deref().unwrap_or_default().as_bytes();
        match memchr::memmem::find(&text[value.clone()], word).filter(|_| !word.is_empty()) {
            Some(at) => Self::new(self.kind, at..at + word.len()).moved(value.start),
            None => self.at(value),
        }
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
        use StateErrorKind::{OtherOrder, OtherOrderOrSlip, TwoLayouts};
        matches!(self.kind, TwoLayouts(..) | OtherOrder(_) | OtherOrderOrSlip { .. })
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
    /// A prime, a brace or a control character.
    #[error("`{}` cannot be a sticker", visible(*.0))]
    NotASticker(char),
    /// Bytes in another encoding, such as Windows-1252.
    #[error("the text is not UTF-8")]
    NotUtf8,
    /// A row of a net that lacks a sticker or has one too many.
    #[error("this row of the net needs {expected} stickers, and has {found}")]
    NetRow {
        /// N for each face that the row crosses.
        expected: usize,
        /// What the row has.
        found: usize,
    },
    /// A net that lacks a row or has one too many.
    #[error("a net with faces {size} wide needs {size} rows for each, and this has {found} in all")]
    NetHeight {
        /// The width of a face.
        size: usize,
        /// The rows that the net has.
        found: usize,
    },
    /// Five faces, or six that do not hang together or that overlap when they are folded.
    #[error("this net does not have six faces that fold into a cube")]
    NoFold,
    /// `{"U": "wwww"`, without its end.
    #[error("this is not JSON")]
    NotJson,
    /// Stickers after a JSON object.
    #[error("this follows the JSON object, and is no part of it")]
    AfterJson,
    /// JSON with more than a million values.
    #[error("the JSON has more values than the limit of a million")]
    TooManyValues,
    /// `{"before": …, "after": …}`, with a cube under each key.
    #[error("this holds several cubes, where one is needed")]
    SeveralCubes,
    /// `[[255, 88, 0], …]`, with three or four numbers for each sticker.
    #[error("these are RGB values: sort them into six colours, and give one name for each sticker")]
    Rgb,
    /// Unknown stickers, among others that are wrong.
    #[error("no solvable cube fits the known stickers: one of them is wrong")]
    NoneFits,
    /// Three edges that are wholly unknown.
    #[error("several solvable cubes fit the known stickers")]
    SeveralFit,
    /// More than 200 unknown stickers, or so many that the search for their colours gave up.
    #[error("too many stickers are unknown to search for their colours")]
    TooManyUnknown,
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
    /// The same, where a slip explains the stickers too, as it does those of a mirrored camera.
    #[error(
        "the stickers fit the order of faces `{order}`, \
         and also the layout `{layout}` after the repair of one slip"
    )]
    OtherOrderOrSlip {
        /// The order in which they have each piece once.
        order: Layout,
        /// The usual layout in which they have repairs, which the error's message lists.
        layout: Layout,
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
        + if below == usize::from(limits::CUBE_SIZE) { ", which is the limit" } else { "" }
}
