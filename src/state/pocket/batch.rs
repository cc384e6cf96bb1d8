//! Reads the cases of a stretch of a file that is known to be in step.

use std::sync::Arc;

use super::error::{PocketError, PocketErrorKind as Kind};
use super::source::{
    COLOUR_OF, POSITIONS, STICKERS, SYMBOLS, Source, TextCounts, UNKNOWN, is_sticker,
};
use crate::Cube;
use crate::state::check::corners::twist_if_real;
use crate::state::layout::Layout;
use crate::state::stickers::State;
use crate::state::symbols::{Colours, Symbols};
use crate::text::{self, Span};

/// One case of a contest file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PocketCase {
    /// Its number, from 1.
    pub number: u64,
    /// The line on which it starts, from 1.
    pub line: u64,
    /// In URFDLB order.
    colours: [u8; STICKERS],
    is_solvable: bool,
}

impl PocketCase {
    /// Whether turning can make each face one colour. This is known without its [`State`].
    #[inline]
    pub fn is_solvable(&self) -> bool {
        self.is_solvable
    }

    /// Its cube.
    #[inline]
    pub fn state(&self) -> State {
        let colours = Colours::from_slice(&self.colours);
        State::new(Cube::POCKET, colours, Symbols::of_letters(SYMBOLS), Layout::Urfdlb)
    }
}

/// Cases that are ready for their answers. A [`PocketReader`](crate::PocketReader) fills it, and
/// most of the work is left to whoever iterates over it, on any thread.
#[derive(Clone, Debug, Default)]
pub struct PocketBatch {
    pub(super) source: Source,
    pub(super) cases_before: u64,
    pub(super) cases: usize,
    /// What is wrong with the file after these cases.
    pub(super) errors: Vec<PocketError>,
}

impl PocketBatch {
    /// The number of its cases.
    pub fn len(&self) -> usize {
        self.cases
    }

    /// Whether it has no case. It may still have an error.
    pub fn is_empty(&self) -> bool {
        self.cases == 0
    }

    /// Each case or its error, in order, and then any errors that end the file.
    pub fn iter(&self) -> impl Iterator<Item = Result<PocketCase, PocketError>> + '_ {
        let cases = Cases::new(&self.source, self.cases_before).take(self.cases);
        cases.chain(self.errors.iter().cloned().map(Err))
    }
}

/// Where the stickers of a case stand, counted from the end of the case before it.
#[derive(Default)]
struct Spacing<'a> {
    /// The case that it was taken from.
    model: &'a [u8],
    places: [usize; STICKERS],
    /// The line ends before the first sticker, and before the last.
    line_ends: [u64; 2],
}

impl<'a> Spacing<'a> {
    /// That of the case at the start of `plain`, which has at least one sticker.
    /// A case that is cut short repeats its first sticker.
    fn of(plain: &'a [u8]) -> Self {
        let first = plain.iter().position(|&byte| is_sticker(byte)).unwrap_or(0);
        let (mut places, mut found, mut at) = ([first; STICKERS], 0, first);
        while found < STICKERS && at < plain.len() {
            // Each byte is written down, and kept only if it is a sticker: there is no branch to miss.
            places[found] = at;
            found += usize::from(is_sticker(plain[at]));
            at += 1;
        }
        places[found..].fill(first);
        let line_ends = [first, at].map(|end| TextCounts::of(&plain[..end]).line_ends);
        Self { model: &plain[..at], places, line_ends }
    }

    /// Whether the case at the start of `plain` is spaced in the same way, as nearly all are.
    #[inline]
    fn fits(&self, plain: &[u8]) -> bool {
        // All stickers become one byte, and each kind of white space keeps its own.
        let shape = |byte: u8| byte.min(b' ' + 1);
        let bytes = plain.iter().zip(self.model);
        let difference = bytes.fold(0, |any, (&byte, &model)| any | shape(byte) ^ shape(model));
        difference == 0 && (1..=plain.len()).contains(&self.model.len())
    }
}

/// The cases of a source. It does not know where they end.
pub(super) struct Cases<'a> {
    source: &'a Source,
    spacing: Spacing<'a>,
    /// Where the latest case ends, with its number and its last line.
    end: usize,
    number: u64,
    line: u64,
    /// The line of the latest error, which its neighbours share: a file may be one long line.
    shown: (Span, Arc<[u8]>),
}

impl<'a> Cases<'a> {
    pub(super) fn new(source: &'a Source, cases_before: u64) -> Self {
        let (end, line) = (source.start, source.lines_before + 1);
        let (spacing, shown) = Default::default();
        Self { source, spacing, end, number: cases_before, line, shown }
    }

    /// Why the latest case, which lacks eight real corners, can get no verdict, if that is so.
    #[cold]
    fn refusal(&mut self) -> Option<PocketError> {
        let (case, plain) = (self.number, &self.source.plain()[self.start()..]);
        let listed = self.spacing.places.map(|place| COLOUR_OF[usize::from(plain[place])]);
        if let Some(index) = listed.iter().position(|&colour| colour == UNKNOWN) {
            let rest = &self.source.text[self.start() + self.spacing.places[index]..];
            let (span, symbol) = text::characters(rest).next()?;
            return Some(self.error(Kind::Letter { case, symbol }, index, span.end));
        }
        let fits =
            |layout: &Layout| twist_if_real(&layout.corners(Cube::POCKET, &listed)).is_some();
        let layout = Layout::ALL.into_iter().find(fits)?;
        Some(self.error(Kind::OtherLayout { case, layout }, 0, 1))
    }

    fn start(&self) -> usize {
        self.end - self.spacing.model.len()
    }

    /// An error at `length` bytes from one sticker of the latest case.
    pub(super) fn error(&mut self, kind: Kind, sticker: usize, length: usize) -> PocketError {
        let (text, at) = (&self.source.text, self.start() + self.spacing.places[sticker]);
        if !self.shown.0.contains(&at) {
            let line = text::line_around(text, at);
            self.shown = (line.clone(), text[line].into());
        }
        let line = self.line - TextCounts::of(&text[at..self.end]).line_ends;
        let column = at - self.shown.0.start;
        PocketError::new(kind, line, Arc::clone(&self.shown.1), column..column + length)
    }
}

impl Iterator for Cases<'_> {
    type Item = Result<PocketCase, PocketError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let plain = &self.source.plain()[self.end..];
        if !self.spacing.fits(plain) {
            self.spacing = Spacing::of(plain);
        }
        let Spacing { model, ref places, line_ends } = self.spacing;
        let line = self.line + line_ends[0];
        self.end += model.len();
        self.line += line_ends[1];
        self.number += 1;

        let mut colours = [0; STICKERS];
        for (colour, position) in colours.iter_mut().zip(POSITIONS) {
            *colour = COLOUR_OF[usize::from(plain[places[position]])];
        }
        let twist = twist_if_real(&colours);
        if twist.is_none()
            && let Some(error) = self.refusal()
        {
            return Some(Err(error));
        }
        Some(Ok(PocketCase { number: self.number, line, colours, is_solvable: twist == Some(0) }))
    }
}
