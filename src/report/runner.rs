//! The one way from cases to their output.

use std::ops::{ControlFlow, Range};

use super::advice::note;
use super::answers::Report;
use super::diagnostic::Diagnostic;
use super::output::{Picture, Printable, Sink};
use super::style::{Format, Pictures, Style};
use crate::Error;
use crate::answer::Question;
use crate::cases::{Batch, Case, Entry, Reader};

/// A question whose answers can be written.
pub trait Runnable: for<'a> Question<Answer<'a>: Printable> + 'static {}

impl<Q: for<'a> Question<Answer<'a>: Printable> + 'static> Runnable for Q {}

/// Takes cases through a question: it writes their answers, their errors and a note, and counts
/// them. Threads can share out the batches, each with a clone.
#[derive(Clone)]
pub struct Runner<Q> {
    /// What is asked.
    pub question: Q,
    /// How the answers are written.
    pub style: Style,
}

impl<Q: Runnable> Runner<Q> {
    /// Answers all that `reader` reads, unless the sink ends the run.
    ///
    /// # Errors
    /// If the input cannot be read to its end, or is of another kind.
    pub fn run(&mut self, reader: impl Reader, sink: &mut impl Sink) -> Result<(), Diagnostic> {
        for batch in reader.batches() {
            let front = self.style.front;
            let batch = batch.map_err(|error| Diagnostic::of(&error.into(), None, front))?;
            self.admit(&batch)?;
            if self.answer(&batch, 0..batch.count(), sink).is_break() {
                break;
            }
        }
        Ok(())
    }

    /// Looks at a batch before any of it is answered. Batches must come in order.
    ///
    /// # Errors
    /// If its first line shows that the other lines would be misread.
    pub fn admit(&self, batch: &impl Batch) -> Result<(), Diagnostic> {
        self.question.expect(batch.count());
        let Some((reader, first)) = self.question.sequences().zip(batch.first_of_list()) else {
            return Ok(());
        };
        let outcome = reader.check_first_line(first);
        outcome.map_err(|error| Diagnostic::of(&error, Some(first), self.style.front))
    }

    /// Answers some entries of a batch that was admitted, and says whether the sink wants more.
    pub fn answer(
        &mut self,
        batch: &impl Batch,
        range: Range<usize>,
        sink: &mut impl Sink,
    ) -> ControlFlow<()> {
        batch.visit(
            range,
            #[inline(always)]
            |entry| match entry {
                Entry::Case(case) => self.answer_case(case, sink),
                Entry::Row(row) => {
                    if self.style.format == Format::Text {
                        row.write(&mut sink.output().text, Q::Answer::COLUMNS, |_| {});
                    }
                    ControlFlow::Continue(())
                }
            },
        )
    }

    #[inline(always)]
    fn answer_case(&mut self, case: Case<'_>, sink: &mut impl Sink) -> ControlFlow<()> {
        let Self { question, style } = self;
        let next = report(case, question.answer(case).as_ref(), style, sink);
        if let Some(found) = question.note() {
            sink.output().note.get_or_insert_with(|| note(&found, case, style.front));
        }
        next
    }
}

#[inline(always)]
fn report(
    case: Case<'_>,
    outcome: Result<&impl Printable, &Error>,
    style: &mut Style,
    sink: &mut impl Sink,
) -> ControlFlow<()> {
    sink.output().record(case, outcome, *style);
    if style.pictures != Pictures::None
        && let Some(text) = outcome.ok().and_then(|answer| answer.picture(*style))
    {
        let label = String::from_utf8_lossy(case.label().unwrap_or_default()).into();
        sink.output().pictures.push(Picture { line: case.line(), label, text });
        if style.pictures == Pictures::First {
            style.pictures = Pictures::None;
        }
    }
    sink.take(case, outcome)
}
