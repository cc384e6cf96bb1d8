//! What cases have to say: their answers as text, their errors, and their totals.

use std::ops::{AddAssign, ControlFlow};

use super::answers::{Report, Status};
use super::diagnostic::Diagnostic;
#[cfg(feature = "serde")]
use super::json;
use super::paint::Colour;
use super::put::Put;
use super::style::{Format, Style};
use crate::Error;
use crate::cases::{Case, Origin, Sheet};

/// An answer that can be written in every [`Format`].
#[cfg(feature = "serde")]
pub trait Printable: Report + serde::Serialize {}
#[cfg(feature = "serde")]
impl<A: Report + serde::Serialize> Printable for A {}

/// An answer that can be written in every [`Format`].
#[cfg(not(feature = "serde"))]
pub trait Printable: Report {}
#[cfg(not(feature = "serde"))]
impl<A: Report> Printable for A {}

/// Where a run leaves what it has to say.
pub trait Sink {
    /// What the run writes to. The sink may pass it on and empty it.
    fn output(&mut self) -> &mut Output;

    /// In an audit, sees each sheet and the line on its tests, before its cells come.
    fn begin_sheet(&mut self, _sheet: &Sheet, _summary: &str) {}

    /// Sees each outcome once it is written, and may end the run.
    fn take(&mut self, _case: Case<'_>, _outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// Keeps all.
impl Sink for Output {
    fn output(&mut self) -> &mut Output {
        self
    }
}

/// What some cases have to say.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Output {
    /// The answers.
    pub text: Vec<u8>,
    /// The first [`Self::MOST_ERRORS`] errors.
    pub errors: Vec<Diagnostic>,
    /// The number of errors, of which some may not be kept.
    pub error_count: usize,
    /// The first note.
    pub note: Option<String>,
    /// The pictures that the style asks for.
    pub pictures: Vec<Picture>,
    /// What has become of the cases.
    pub totals: Totals,
}

/// The picture of an answer.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The line of its case.
    pub line: u64,
    /// The label of its case, or nothing.
    pub label: String,
    /// SVG, or text for a terminal.
    pub text: String,
}

/// The number of cases with each [`Status`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Totals([u64; 5]);

impl Totals {
    /// The cases with this status.
    pub fn of(&self, status: Status) -> u64 {
        self.0[status as usize]
    }

    pub(super) fn count(&mut self, status: Status) {
        self.0[status as usize] += 1;
    }

    /// All cases.
    pub fn all(&self) -> u64 {
        self.0.iter().sum()
    }
}

impl AddAssign for Totals {
    fn add_assign(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(total, more)| *total += more);
    }
}

impl Output {
    /// After so many errors, the others are only counted.
    pub const MOST_ERRORS: usize = 20;

    /// Counts an error, and describes it if it may still be shown.
    pub fn error(&mut self, describe: impl FnOnce() -> Diagnostic) {
        self.error_count += 1;
        if self.errors.len() < Self::MOST_ERRORS {
            self.errors.push(describe());
        }
    }

    /// Writes an answer that is about no one case.
    pub fn answer(&mut self, answer: &impl Printable, style: Style) {
        self.record(Case { origin: Origin::Number, ..Case::from("") }, Ok(answer), style);
    }

    /// Counts the outcome of `case`, and writes it as its origin and the style ask.
    #[inline(always)]
    pub(super) fn record<A: Printable>(
        &mut self,
        case: Case<'_>,
        outcome: Result<&A, &Error>,
        style: Style,
    ) {
        let status = outcome.map_or(Status::Unreadable, Report::status);
        self.totals.count(status);
        if let Err(error) = outcome {
            self.error(|| Diagnostic::of(error, Some(case), style.front));
        }
        match style.format {
            Format::Text => write_text(&mut self.text, case, outcome.ok(), style),
            #[cfg(feature = "serde")]
            Format::Json => json::answer(&mut self.text, case, outcome),
            Format::Silent => {}
        }
    }
}

/// A case with no answer gets `error` in its place, so that the output stays in step with the input.
#[inline(always)]
fn write_text<A: Report>(out: &mut Vec<u8>, case: Case<'_>, answer: Option<&A>, style: Style) {
    let is_paragraph = A::IS_PARAGRAPH && answer.is_some();
    match (case.origin(), case.label()) {
        (Origin::Row(row), _) => {
            return row.write(out, A::COLUMNS, |cells| match answer {
                Some(answer) => answer.cells(cells, Style { colour: Colour::Off, ..style }),
                None => cells.add_text("error"),
            });
        }
        (Origin::Alone, _) if answer.is_none() => return,
        // A sheet has hundreds of cells, of which the few that are not right matter.
        (Origin::Cell(..), _) if answer.is_some_and(|it| it.status() == Status::Right) => return,
        (Origin::Cell(_, address), None) => out.put_fmt(format_args!("{address}: ")),
        (Origin::Cell(_, address), Some(label)) => {
            out.put_escaped(&format!("{address} ({}): ", String::from_utf8_lossy(label)));
        }
        (Origin::Net(number, _), _) => {
            out.put("Case #");
            out.put_number(number);
            out.put(": ");
        }
        (_, Some(label)) => {
            out.put_escaped(&String::from_utf8_lossy(label));
            out.put(if is_paragraph { ":\n" } else { ": " });
        }
        (_, None) => {}
    }
    match answer {
        Some(answer) => answer.write(out, style),
        None => out.put("error"),
    }
    out.push(b'\n');
    if is_paragraph && !matches!(case.origin(), Origin::Alone) {
        out.push(b'\n');
    }
}
