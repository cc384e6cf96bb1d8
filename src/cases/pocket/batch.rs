//! Reads the cases of a stretch of a file that is known to be in step.

use std::ops::ControlFlow;

use super::source::{Source, TextCounts, is_sticker};
use crate::PocketCube;
use crate::cases::case::{Case, Origin};
use crate::cases::error::CaseError;
use crate::cases::reader::{Batch, Entry};
use crate::text::{self, Span};

const STICKERS: usize = PocketCube::STICKERS;

/// The nets that one read has shown to be in step. Most of the work is left to whoever visits them,
/// on any thread.
#[derive(Clone, Debug, Default)]
pub struct PocketCases {
    pub(super) source: Source,
    pub(super) cases_before: u64,
    pub(super) cases: usize,
    /// Why its last case gets no verdict, if the file ends there out of step.
    pub(super) last_flaw: Option<CaseError>,
}

impl Batch for PocketCases {
    fn count(&self) -> usize {
        self.cases
    }

    fn bytes(&self) -> usize {
        self.source.text.len()
    }

    #[inline]
    fn visit(
        &self,
        range: Span,
        mut visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut nets = Nets::new(&self.source);
        (0..range.start).for_each(|_| _ = nets.advance());
        for index in range {
            let (number, line) = (self.cases_before + index as u64 + 1, nets.advance());
            let cube = PocketCube::new(|position| nets.letter(position));
            let flaw = self.last_flaw.filter(|_| index + 1 == self.cases);
            let case = if cube.has_real_corners() && flaw.is_none() {
                Case::new(line, b"")
            } else {
                nets.doubtful_case(number, line, flaw)
            };
            visit(Entry::Case(Case { origin: Origin::Net(number, &cube), ..case }))?;
        }
        ControlFlow::Continue(())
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

/// Steps through the nets of a source. It does not know where they end.
struct Nets<'a> {
    source: &'a Source,
    spacing: Spacing<'a>,
    /// The source from the latest net on, as [`Source::plain`] has it.
    plain: &'a [u8],
    /// The line on which that net ends.
    line: u64,
    /// The line of the latest flaw, which its neighbours share: a file may be one long line.
    shown: Span,
}

impl<'a> Nets<'a> {
    fn new(source: &'a Source) -> Self {
        let (plain, line) = (&source.plain()[source.start..], source.lines_before + 1);
        Self { source, spacing: Spacing::default(), plain, line, shown: 0..0 }
    }

    /// Goes on to the next net, and gives the line on which it starts.
    #[inline(always)]
    fn advance(&mut self) -> u64 {
        self.plain = &self.plain[self.spacing.model.len()..];
        if !self.spacing.fits(self.plain) {
            self.spacing = Spacing::of(self.plain);
        }
        let first = self.line + self.spacing.line_ends[0];
        self.line += self.spacing.line_ends[1];
        first
    }

    #[inline(always)]
    fn letter(&self, position: usize) -> u8 {
        self.plain[self.spacing.places[position]]
    }

    /// The latest net, which lacks real corners or has the flaw of a last case. If it can get no
    /// verdict, its text is the sticker to look at.
    #[cold]
    fn doubtful_case(&mut self, case: u64, line: u64, last_flaw: Option<CaseError>) -> Case<'a> {
        let (text, letters) = (&self.source.text, std::array::from_fn(|at| self.letter(at)));
        let start = text.len() - self.plain.len();
        let unknown = letters.iter().position(|&letter| !PocketCube::is_colour(letter));
        let at = start + self.spacing.places[unknown.unwrap_or(0)];
        let (span, symbol) = text::characters(&text[at..]).next().unwrap_or_default();
        let flaw = match (unknown, last_flaw) {
            (Some(_), _) => Some(CaseError::NoColour { case, symbol }),
            (None, Some(CaseError::CutShort { .. })) => last_flaw,
            _ => PocketCube::other_layout(letters)
                .map(|layout| CaseError::OtherLayout { case, layout })
                .or(last_flaw),
        };
        let Some(flaw) = flaw else { return Case::new(line, b"") };
        if !self.shown.contains(&at) {
            self.shown = text::line_around(text, at);
        }
        let line =
            self.line - TextCounts::of(&text[at..start + self.spacing.model.len()]).line_ends;
        let column = at - self.shown.start;
        Case::new(line, &text[self.shown.clone()]).part(column..column + span.end).flawed(flaw)
    }
}
