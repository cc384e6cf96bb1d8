//! What a command does with one case, and what all commands do around that.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Mutex;

use cubeorder::Error;

use super::Framing;
use super::table::Cells;
use crate::cli::console::Messages;
use crate::cli::options::Format;
use crate::cli::pipeline::Output;
use crate::report::diagnostic::{Diagnostic, Source, span_of};
use crate::report::{Put, json};

/// One sequence or state.
#[derive(Clone, Copy)]
pub(in crate::cli) struct Case<'a> {
    pub text: &'a [u8],
    pub source: Source<'a>,
    /// Whether there may be others, whose answers must stay in step with the input.
    pub is_in_batch: bool,
}

impl<'a> Case<'a> {
    #[inline]
    pub(in crate::cli) fn new(line: u64, text: &'a [u8], is_in_batch: bool) -> Self {
        Self { text, source: Source { lines: text, first_line: line, offset: 0 }, is_in_batch }
    }

    /// How a note on its reading starts: it names the line only if there may be others.
    pub(in crate::cli) fn was_read(&self) -> String {
        match self.is_in_batch {
            true => format!("line {} was read", self.source.first_line),
            false => "read".into(),
        }
    }
}

/// Where an answer goes, which says what form it takes.
pub(in crate::cli) enum Reply<'a, 'b> {
    /// Without a final line end.
    Text(&'a mut Vec<u8>),
    Json(&'a mut json::Object<'b>),
    /// One for each of [`Job::COLUMNS`].
    Cells(&'a mut Cells<'b>),
}

/// Gives advice for text that failed because it is meant for another command.
pub(in crate::cli) type Redirect = fn(&[u8]) -> Option<&'static str>;

/// A command that answers case after case. Each thread has a clone.
pub(in crate::cli) trait Job: Clone + Send + Sync {
    const FRAMING: Framing;

    /// The columns that it adds to a table.
    const COLUMNS: &[&str];
    const REDIRECT: Redirect;

    /// Answers a case. It writes nothing unless it succeeds.
    fn answer(
        &mut self,
        case: Case<'_>,
        reply: Reply<'_, '_>,
        messages: &mut Messages,
    ) -> Result<(), Error>;

    fn cases_of(arguments: &[OsString]) -> Vec<Vec<u8>> {
        vec![joined(arguments)]
    }

    fn describe(error: &Error, case: Case<'_>) -> Diagnostic {
        let diagnostic = Diagnostic::of(error, case.source);
        let names_file = || {
            !case.is_in_batch
                && str::from_utf8(case.text).is_ok_and(|path| Path::new(path).is_file())
        };
        match Self::REDIRECT(case.text) {
            _ if names_file() => {
                diagnostic.with_help("to read the file of this name, pass it with `--file`")
            }
            Some(advice) => diagnostic.with_help(advice),
            None => diagnostic,
        }
    }
}

pub(in crate::cli) fn joined(arguments: &[OsString]) -> Vec<u8> {
    arguments.join(" ".as_ref()).into_encoded_bytes()
}

/// A job, and the form of its lines.
#[derive(Clone)]
pub(super) struct Answerer<J> {
    pub job: J,
    pub format: Format,
}

impl<J: Job> Answerer<J> {
    /// Appends the line for one case.
    #[inline]
    pub(super) fn answer(&mut self, case: Case<'_>, output: &mut Output) {
        let Output { text, messages, .. } = output;
        let outcome = if self.format.json {
            self.answer_in_json(case, text, messages)
        } else {
            self.job.answer(case, Reply::Text(text), messages)
        };
        if let Err(error) = outcome {
            messages.error(|| J::describe(&error, case));
            match (self.format.json, case.is_in_batch) {
                (true, _) => {}
                (false, true) => text.put("error"),
                (false, false) => return,
            }
        }
        text.push(b'\n');
    }

    fn answer_in_json(
        &mut self,
        case: Case<'_>,
        text: &mut Vec<u8>,
        messages: &mut Messages,
    ) -> Result<(), Error> {
        json::object(text, |object| {
            object.key("line").number(case.source.first_line);
            // A line past the limit was never read whole.
            let is_whole = case.text.len() <= cubeorder::limits::TEXT_BYTES;
            object.key("input").text(if is_whole { case.text } else { &case.text[..100] });
            self.job.answer(case, Reply::Json(object), messages).inspect_err(|error| {
                object.key("error").text(error.to_string());
                let (line, column, _) = case.source.locate(&span_of(error));
                if line != case.source.first_line {
                    object.key("error_line").number(line);
                }
                object.key("column").number(column);
            })
        })
    }
}

/// Keeps something of a run's case, if the run turns out to have just one.
pub(in crate::cli) struct Only<T>(Mutex<(usize, Option<T>)>);

impl<T> Only<T> {
    pub(in crate::cli) const fn new() -> Self {
        Self(Mutex::new((0, None)))
    }

    pub(in crate::cli) fn offer(&self, make: impl FnOnce() -> T) {
        if let Ok((count, kept)) = self.0.lock().as_deref_mut() {
            *count += 1;
            *kept = (*count == 1).then(make);
        }
    }

    /// What was kept, or else the number of cases.
    pub(in crate::cli) fn take(self) -> Result<T, usize> {
        let (count, kept) = self.0.into_inner().unwrap_or((0, None));
        kept.ok_or(count)
    }
}
