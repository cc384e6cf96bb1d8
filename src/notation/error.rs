//! What can be wrong with the text of a sequence.

use crate::limits;
use crate::text::{Span, visible};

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
    pub fixes: Vec<Fix>,
}

/// An edit that gives a refused text one clear meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Fix {
    /// The bytes to replace, in the text as it was typed.
    pub span: Span,
    /// What to write there.
    pub replacement: String,
    /// What the text then means, in words that can follow "for": "a repeat", "a rotation".
    pub meaning: &'static str,
}

impl ParseError {
    pub(super) fn new(kind: ParseErrorKind, span: Span, help: Option<String>) -> Self {
        Self(Box::new(Details { kind, span, partner: None, help, fixes: Vec::new() }))
    }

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

    /// How the text can be fixed.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The edits that the help offers, one for each reading. There may be none.
    pub fn fixes(&self) -> &[Fix] {
        &self.0.fixes
    }
}

/// The cause of a [`ParseError`]. Each variant shows a text that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// `R Q`
    #[error("`{}` is not a move", visible(*.0))]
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
    /// `R /* U`
    #[error("this comment is never closed")]
    UnclosedComment,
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
    /// `(R U)^`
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
    /// `(R U) x2`, `R U x6`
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
    /// `F (sexy) F'`
    #[error("this looks like a word, not like moves")]
    Word,
    /// `R U T-perm`
    #[error("this is the name of a case, not moves")]
    CaseName,
    /// `['R', 'Ui']`
    #[error("this looks like a list from a program, not like moves")]
    QuotedList,
    /// `D2 F' # B' R2`
    #[error("this may start a comment, or mark an insertion between moves")]
    Insertion,
    /// `F⇥R U`, or the second comma of `H,M2 U2,M2 U2` in a labelled list.
    #[error("this may divide two cells of a table")]
    TwoCells,
    /// `Rs`
    #[error("this may be two moves, or the old name of a slice move")]
    OldSlice,
    /// `(UF UR UB)`
    #[error("these look like the names of pieces, not like moves")]
    PieceNames,
    /// `R (U F)2` or `R (U (F))`, in [`Notation::Niss`](crate::Notation::Niss).
    #[error("moves on the inverse take no count, and stand in no other group")]
    InverseGroup,
    /// `Sune: R U R' U R U2 R'`, `BD: [R U R', D]`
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
    /// `UF + UB`, `[R, U + F, D]`
    #[error("`+` joins commutators or conjugates, and stands outside all brackets")]
    Plus,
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
    /// Many millions of groups.
    #[error("the sequence needs more than the limit of {} GiB of memory", limits::MEMORY_BYTES >> 30)]
    TooMuchMemory,
}
