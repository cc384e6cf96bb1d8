//! Standard output and standard error, and what the run has to say on them.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};

use super::pipeline::Output;
use super::{BAD_USAGE, Failure};
use crate::report::diagnostic::Diagnostic;
use crate::report::{Colour, defused};

/// After so many messages, the others are only counted.
const MOST_MESSAGES: usize = 20;

/// Something that is said once in a run, however often it applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Note {
    ContestReading,
    FinalRotation,
    Layout(cubeorder::Layout),
    RivalLayout,
    UnknownLayout,
    OneGenerator,
    OtherCommand,
}

/// What some cases have to say on standard error.
#[derive(Debug, Default)]
pub(super) struct Messages {
    errors: Vec<Diagnostic>,
    error_count: usize,
    /// With no text, a note is not to be given.
    notes: Vec<(Note, Option<String>)>,
}

impl Messages {
    /// Counts an error, and describes it if it may still be shown.
    pub(super) fn error(&mut self, describe: impl FnOnce() -> Diagnostic) {
        self.error_count += 1;
        if self.errors.len() < MOST_MESSAGES {
            self.errors.push(describe());
        }
    }

    #[inline]
    pub(super) fn wants(&self, note: Note) -> bool {
        self.notes.iter().all(|&(given, _)| given != note)
    }

    #[inline]
    pub(super) fn note(&mut self, note: Note, text: impl FnOnce() -> String) {
        if self.wants(note) {
            self.notes.push((note, Some(text())));
        }
    }

    pub(super) fn suppress(&mut self, note: Note) {
        if self.wants(note) {
            self.notes.push((note, None));
        }
    }
}

pub(super) struct Console {
    /// What errors call the input.
    pub input_name: String,
    error_count: usize,
    noted: Vec<Note>,
}

fn colour_of(choice: ColorChoice) -> Colour {
    if choice == ColorChoice::Never { Colour::Off } else { Colour::On }
}

impl Console {
    pub(super) fn new() -> Self {
        Self { input_name: "<arguments>".into(), error_count: 0, noted: Vec::new() }
    }

    /// Whether answers may be coloured.
    pub(super) fn colour(&self) -> Colour {
        colour_of(AutoStream::choice(&io::stdout()))
    }

    pub(super) fn is_terminal(&self) -> bool {
        io::stdout().is_terminal()
    }

    pub(super) fn has_errors(&self) -> bool {
        self.error_count > 0
    }

    /// Writes answers at once.
    pub(super) fn write(&mut self, text: &[u8]) -> Result<(), Failure> {
        let mut out = AutoStream::always(io::stdout().lock());
        out.write_all(text).and_then(|()| out.flush()).map_err(Failure::Write)
    }

    pub(super) fn deliver(&mut self, output: &mut Output) -> Result<(), Failure> {
        let outcome = self.write(&output.text);
        self.report(&mut output.messages);
        outcome
    }

    /// Shows the messages, and empties them but for which notes are not wanted again.
    pub(super) fn report(&mut self, messages: &mut Messages) {
        for (note, text) in &mut messages.notes {
            if let Some(text) = text.take().filter(|_| !self.noted.contains(note)) {
                self.noted.push(*note);
                self.say(&format!("note: {}", defused(&text, &[])));
            }
        }
        for error in messages.errors.drain(..).take(MOST_MESSAGES.saturating_sub(self.error_count))
        {
            self.show(&error);
        }
        self.error_count += std::mem::take(&mut messages.error_count);
    }

    /// Writes a line to standard error. If that fails, there is nowhere left to say so.
    pub(super) fn say(&self, line: &str) {
        _ = AutoStream::always(io::stderr().lock()).write_all(format!("{line}\n").as_bytes());
    }

    fn show(&self, error: &Diagnostic) {
        self.say(&error.render(&self.input_name, colour_of(AutoStream::choice(&io::stderr()))));
    }

    pub(super) fn finish(self, outcome: Result<(), Failure>) -> ExitCode {
        if let more @ 1.. = self.error_count.saturating_sub(MOST_MESSAGES) {
            self.say(&format!("error: {more} more not shown, {} in all", self.error_count));
        }
        let is_misuse = matches!(outcome, Err(Failure::Usage(_)));
        let fatal = match outcome {
            Ok(()) => None,
            // The reader has all that it wanted.
            Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Err(Failure::Write(error)) => {
                Some(Diagnostic::new(format_args!("cannot write the output: {error}")))
            }
            Err(Failure::Usage(diagnostic) | Failure::Fatal(diagnostic)) => Some(diagnostic),
        };
        fatal.iter().for_each(|fatal| self.show(fatal));
        ExitCode::from(if is_misuse {
            BAD_USAGE
        } else {
            u8::from(fatal.is_some() || self.has_errors())
        })
    }
}
