//! One sequence or state, and where it stands.

use std::fmt;

use super::error::CaseError;
use super::table::TableRow;
use crate::PocketCube;
use crate::text::{self, LineKind, Span};

/// The text of one sequence or state, with its place in the input.
#[derive(Clone, Copy, Debug)]
pub struct Case<'a> {
    /// The whole lines that hold it.
    pub(crate) lines: &'a [u8],
    pub(crate) line: u64,
    pub(crate) text: &'a [u8],
    /// Where `text` starts in `lines`.
    pub(crate) offset: usize,
    pub(crate) label: Option<&'a [u8]>,
    pub(crate) flaw: Option<CaseError>,
    pub(crate) origin: Origin<'a>,
}

/// What kind of input a case comes from, which says how its answer is written.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub enum Origin<'a> {
    /// It is all of the input.
    #[default]
    Alone,
    /// A line of a list, whose answers must stay in step with it.
    Line,
    /// The same below a count, which shows that it is contest input.
    CountedLine,
    /// A row of a table, which is written back.
    Row(&'a TableRow<'a>),
    /// A cell of a sheet, on this tab if it is in a workbook.
    Cell(Option<&'a str>, Address),
    /// The net with this number, from 1, in a contest file.
    Net(u64, &'a PocketCube),
    /// No input: only its line counts, as the number of a scramble.
    Number,
}

/// The place of a cell. It prints as a spreadsheet has it: `E15`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Address {
    /// From 0.
    pub row: usize,
    /// From 0.
    pub column: usize,
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rests = std::iter::successors(Some(self.column), |rest| (rest / 26).checked_sub(1));
        let letters = Vec::from_iter(rests.map(|rest| char::from(b'A' + (rest % 26) as u8)));
        write!(f, "{}{}", String::from_iter(letters.iter().rev()), self.row + 1)
    }
}

impl<'a> Case<'a> {
    /// The case `text`, which starts on this line.
    #[inline]
    pub fn new(line: u64, text: &'a [u8]) -> Self {
        Self { lines: text, line, text, offset: 0, label: None, flaw: None, origin: Origin::Alone }
    }

    /// Takes the text up to the first colon, comma or tab as its label. Around a comma, the label
    /// and the text may stand in quotes, as in CSV.
    #[must_use]
    #[inline(always)]
    pub fn labelled(self) -> Self {
        match split_label(self.text) {
            Some((label, text, flaw)) => Self { label: Some(label), flaw, ..self.part(text) },
            None => self.flawed(CaseError::NoLabel),
        }
    }

    /// Whether a comma ends its label and no quotes hold its text, so that another comma in it
    /// may start a third cell.
    #[inline]
    pub(crate) fn may_have_cells(&self) -> bool {
        self.label.is_some()
            && matches!(self.origin, Origin::Alone | Origin::Line)
            && self.lines[..self.offset].trim_ascii_end().ends_with(b",")
    }

    /// The line on which it starts, from 1. In a workbook, its row.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Its label, in a labelled list or beside a column of labels.
    pub fn label(&self) -> Option<&'a [u8]> {
        self.label
    }

    /// What kind of input it comes from.
    pub fn origin(&self) -> Origin<'a> {
        self.origin
    }

    /// The name of its tab, in a workbook.
    pub fn tab(&self) -> Option<&'a str> {
        match self.origin {
            Origin::Row(row) => row.tab(),
            Origin::Cell(tab, _) => tab,
            _ => None,
        }
    }

    /// The text, even if it cannot be trusted.
    pub fn input(&self) -> &'a [u8] {
        self.text
    }

    /// The text to answer.
    ///
    /// # Errors
    /// If its line or row cannot be trusted.
    #[inline]
    pub fn text(&self) -> Result<&'a [u8], CaseError> {
        self.flaw.map_or(Ok(self.text), Err)
    }

    /// The line and the column, from 1, of the byte `at` of its text.
    pub fn locate(&self, at: usize) -> (u64, usize) {
        let before = &self.lines[..self.offset + at];
        let start = text::line_start(self.lines, before.len());
        (self.line + text::line_ends(before), 1 + text::characters(&before[start..]).count())
    }

    /// A stretch of its text, as a case in the same place.
    pub(crate) fn part(self, span: Span) -> Self {
        Self { offset: self.offset + span.start, text: &self.text[span], ..self }
    }

    pub(super) fn flawed(self, flaw: CaseError) -> Self {
        Self { flaw: Some(flaw), ..self }
    }
}

/// The label of `line`, the span of its text, and what is wrong with that.
// Apart from its caller, it costs the loop over a plain list nothing.
#[inline(never)]
fn split_label(line: &[u8]) -> Option<(&[u8], Span, Option<CaseError>)> {
    let at_first_sign = || {
        let end = memchr::memchr3(b':', b',', b'\t', line)?;
        Some((line[..end].trim_ascii(), &line[end..]))
    };
    let in_quotes = quoted(line.trim_ascii_start()).filter(|(_, after)| after.starts_with(b","));
    let (label, after) = in_quotes.or_else(at_first_sign)?;
    let rest = after[1..].trim_ascii_start();
    let mut text = line.len() - rest.len()..line.len();
    if after.starts_with(b",") && rest.starts_with(b"\"") {
        match quoted(rest) {
            None => return Some((label, text, Some(CaseError::OpenQuote))),
            Some((cell, after)) if LineKind::of(after) != LineKind::Text => {
                text = text.start + 1..text.start + 1 + cell.len();
            }
            // More cells follow, which whoever reads the text refuses.
            Some(_) => {}
        }
    }
    let flaw =
        (LineKind::of(&line[text.clone()]) != LineKind::Text).then_some(CaseError::OnlyLabel);
    Some((label, text, flaw))
}

/// What stands in the quotes that `text` starts with, and what follows them after any spaces. A
/// quote that is written twice does not end them.
fn quoted(text: &[u8]) -> Option<(&[u8], &[u8])> {
    let inside = text.strip_prefix(b"\"")?;
    let mut quotes = memchr::memchr_iter(b'"', inside);
    loop {
        let end = quotes.next()?;
        if inside.get(end + 1) != Some(&b'"') {
            return Some((&inside[..end], inside[end + 1..].trim_ascii_start()));
        }
        quotes.next();
    }
}

impl<'a> From<&'a str> for Case<'a> {
    fn from(text: &'a str) -> Self {
        Self::new(1, text.as_bytes())
    }
}
