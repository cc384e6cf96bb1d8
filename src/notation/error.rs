//! What can be wrong with the text of a sequence.

use crate::limits;
use crate::text::Span;

/// Text that is no sequence, or that could be read in two ways.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.kind)]
pub struct ParseError(pub(super) Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Details {
    pub kind: ParseErrorKind,
    pub span: Span,
    pub partner: Option<Span>,
    pub help: Option<String>,
}

impl ParseError {
    /// The cause.
    pub fn kind(&self) -> ParseErrorKind {
        self.0.kind
    }

    /// The bytes at fault.
    pub fn span(&self) -> Span {
        self.0.span.clone()
    }

    /// The opening bracket that a mismatched one was to close.
    pub fn partner(&self) -> Option<Span> {
        self.0.partner.clone()
    }

    /// How the text can be mended.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }
}

/// The cause of a [`ParseError`]. Each variant shows a text that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// `R Q`
    #[error("`{}` is not a move", .0.escape_debug())]
    Unexpected(char),
    /// Bytes in another encoding, such as Windows-1252.
    #[error("the text is not UTF-8")]
    NotUtf8,
    /// `R U'`, where the contest grammar is asked for.
    #[error("the contest grammar has only `U D R L F B` and `N(…)`")]
    NotContest,
    /// `(R U`
    #[error("this bracket is never closed")]
    Unclosed,
    /// `R U)`
    #[error("this bracket was never opened")]
    Unopened,
    /// `[R, U)`
    #[error("this bracket does not match the one that is open")]
    Mismatched,
    /// `R U 2'`
    #[error("this number belongs to no move or group")]
    StrayNumber,
    /// `R''`
    #[error("this prime belongs to no move or group")]
    StrayPrime,
    /// `(R U)*`
    #[error("a count must follow this sign")]
    MissingCount,
    /// `0R`, `3-2r`
    #[error("layers are numbered from 1, and a range runs from the outside in")]
    BadLayers,
    /// `65R`
    #[error("this layer is past the limit of {} layers", limits::CUBE_SIZE)]
    LayerTooDeep,
    /// `3(R2(U))F'`
    #[error("these digits may be an amount, or may repeat the group after them")]
    AmountOrRepeat,
    /// `y3Rw`
    #[error("these digits may be an amount, or the layers of the move after them")]
    AmountOrLayers,
    /// `(R U)x2`
    #[error("this may be a repeat or a rotation")]
    RepeatOrRotation,
    /// `R U R' U'*6`
    #[error("this may repeat the last move, or all moves before it")]
    RepeatOfWhat,
    /// `[r]`
    #[error("a small letter in square brackets may be a rotation or a wide turn")]
    RotationOrWide,
    /// `UFv`
    #[error("this may be two moves, or a rotation about an edge or a corner")]
    TiltedRotation,
    /// `Sune: R U R' U R U2 R'`
    #[error("this looks like a name, not like moves")]
    Name,
    /// `R U R' / F U F'`
    #[error("`A/B` needs a single quarter turn as A, and no other `/` or `,` beside it")]
    Slash,
    /// `(U/U') R U R'`
    #[error("two moves on one axis with `/` between them look like alternatives")]
    Alternatives,
    /// `[R, U, F]`
    #[error("a commutator has only one comma")]
    Commas,
    /// `R U,`
    #[error("one side of this sign has no moves")]
    EmptySide,
    /// `(R U)99999999999999999999`
    #[error("this count is past the limit of {}", u64::MAX)]
    CountTooLarge,
    /// More than [`limits::NESTING`] open brackets.
    #[error("brackets are nested past the limit of {} levels", limits::NESTING)]
    TooDeep,
    /// More than [`limits::TEXT_BYTES`] of text.
    #[error("the sequence is longer than the limit of {} MiB", limits::TEXT_BYTES >> 20)]
    TooLong,
    /// Tens of millions of groups.
    #[error("the sequence needs more than the limit of {} GiB of memory", limits::MEMORY_BYTES >> 30)]
    TooMuchMemory,
}

/// An error inside the grammar: small, and with places as slices of the input, as nom has them.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stop<'a> {
    pub kind: ParseErrorKind,
    /// The input from the fault on.
    pub at: &'a [u8],
    pub length: usize,
    /// Where the partner of a bracket stands.
    pub partner: Option<u32>,
}

pub(super) type Parsed<'a, T> = nom::IResult<&'a [u8], T, Stop<'a>>;

impl<'a> Stop<'a> {
    /// The fault is the first byte of `at`.
    pub(super) const fn new(kind: ParseErrorKind, at: &'a [u8]) -> Self {
        Self { kind, at, length: 1, partner: None }
    }

    /// The fault runs from `at` up to `rest`.
    pub(super) const fn until(kind: ParseErrorKind, at: &'a [u8], rest: &'a [u8]) -> Self {
        Self { kind, at, length: at.len() - rest.len(), partner: None }
    }

    /// Ends the parse: no alternative is tried.
    pub(super) const fn fail<T>(self) -> Result<T, nom::Err<Self>> {
        Err(nom::Err::Failure(self))
    }
}

impl<'a> nom::error::ParseError<&'a [u8]> for Stop<'a> {
    fn from_error_kind(at: &'a [u8], _: nom::error::ErrorKind) -> Self {
        // The character is filled in later, from the text as it was typed.
        Self::new(ParseErrorKind::Unexpected(' '), at)
    }

    fn append(_: &'a [u8], _: nom::error::ErrorKind, other: Self) -> Self {
        other
    }
}
