//! Standard output and standard error, and the exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use cubeorder::cases::FileError;
use cubeorder::report::{Colour, Diagnostic, Front, Report, escape_controls, json};
use indicatif::ProgressBar;
use serde::Serialize;

use super::failure::{Failure, cannot};
use super::output::{MOST_MESSAGES, Output};

#[derive(Clone, Copy)]
pub(super) enum Status {
    Answered,
    BadInput,
    BadUsage,
    Wrong,
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

#[derive(Default)]
pub(super) struct Console {
    /// What errors call the input.
    pub input_name: String,
    /// It makes way for all that is written.
    pub progress: Option<ProgressBar>,
    /// Whether the answers repeat the input, whose control characters must not reach a terminal.
    pub repeats_input: bool,
    error_count: usize,
    has_noted: bool,
    has_wrong: bool,
}

fn colour_of(choice: ColorChoice) -> Colour {
    if choice == ColorChoice::Never { Colour::Off } else { Colour::On }
}

impl Console {
    pub(super) fn new() -> Self {
        Self { input_name: "<arguments>".into(), ..Self::default() }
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

    fn write_to(&self, mut stream: impl Write, text: &[u8]) -> io::Result<()> {
        let mut write = || stream.write_all(text).and_then(|()| stream.flush());
        self.progress.as_ref().map(|bar| bar.suspend(&mut write)).unwrap_or_else(write)
    }

    /// Writes answers at once.
    pub(super) fn write(&self, text: &[u8]) -> Result<(), Failure> {
        let escaped = (self.repeats_input && self.is_terminal())
            .then(|| escape_controls(&String::from_utf8_lossy(text), &['\t', '\r', '\n']));
        let text = escaped.as_ref().map_or(text, String::as_bytes);
        self.write_to(AutoStream::always(io::stdout().lock()), text).map_err(Failure::Write)
    }

    /// Writes the only answer of a run.
    pub(super) fn answer(
        &self,
        answer: &(impl Report + Serialize),
        as_json: bool,
    ) -> Result<(), Failure> {
        let mut out = Vec::new();
        match as_json {
            true => json::line(&mut out, answer),
            false => out = (answer.to_text() + "\n").into(),
        }
        self.write(&out)
    }

    /// Writes all that `output` holds, and empties it.
    pub(super) fn deliver(&mut self, output: &mut Output) -> Result<(), Failure> {
        let outcome = self.write(&output.text);
        output.text.clear();
        if let (Some(note), false) = (output.note.take(), self.has_noted) {
            self.has_noted = true;
            self.say(&format!("note: {}", escape_controls(&note, &[])));
        }
        let room = MOST_MESSAGES.saturating_sub(self.error_count);
        output.errors.drain(..).take(room).for_each(|error| self.show(&error));
        self.error_count += std::mem::take(&mut output.error_count);
        self.has_wrong |= output.has_wrong;
        outcome
    }

    /// Writes a line to standard error. If that fails, there is nowhere left to say so.
    pub(super) fn say(&self, line: &str) {
        _ = self.write_to(AutoStream::always(io::stderr()), format!("{line}\n").as_bytes());
    }

    fn show(&self, error: &Diagnostic) {
        self.say(&error.render(&self.input_name, colour_of(AutoStream::choice(&io::stderr()))));
    }

    pub(super) fn finish(self, outcome: Result<(), Failure>) -> Status {
        if let more @ 1.. = self.error_count.saturating_sub(MOST_MESSAGES) {
            self.say(&format!("error: {more} more not shown, {} in all", self.error_count));
        }
        let is_misuse = matches!(outcome, Err(Failure::Usage(_)));
        let fatal = outcome.err().and_then(|failure| match failure {
            // The reader has all that it wanted.
            Failure::Write(error) if error.kind() == io::ErrorKind::BrokenPipe => None,
            Failure::Write(error) => Some(cannot("write", "the output", &error)),
            Failure::Input(FileError::Read(error)) => {
                Some(cannot("read", &self.input_name, &error))
            }
            Failure::Input(error) => Some(Diagnostic::of_file(&error, Front::Command)),
            Failure::Usage(diagnostic) | Failure::Fatal(diagnostic) => Some(diagnostic),
        });
        fatal.iter().for_each(|fatal| self.show(fatal));
        match fatal {
            Some(_) if is_misuse => Status::BadUsage,
            None if !self.has_errors() && self.has_wrong => Status::Wrong,
            None if !self.has_errors() => Status::Answered,
            _ => Status::BadInput,
        }
    }
}
