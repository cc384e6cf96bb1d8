//! Standard output and standard error, and the exit status.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use anstream::{AutoStream, ColorChoice};
use cubeorder::Error;
use cubeorder::answer::Note;
use cubeorder::cases::{Case, FileError};
use cubeorder::report::escape_controls;
use cubeorder::report::{self, Colour, Diagnostic, Output, Printable, Style, Totals};
use indicatif::ProgressBar;

use super::failure::{Failure, Flags, cannot};
use super::pictures::Folder;

#[derive(Clone, Copy)]
pub(super) enum ExitStatus {
    Answered,
    BadInput,
    BadUsage,
    Wrong,
}

impl From<ExitStatus> for ExitCode {
    fn from(status: ExitStatus) -> Self {
        Self::from(status as u8)
    }
}

#[derive(Default)]
pub(super) struct Console {
    /// What errors call the input.
    pub input_name: String,
    /// It counts the cases, and makes way for all that is written.
    pub progress: Option<ProgressBar>,
    /// Whether the answers repeat the input, whose control characters must not reach a terminal.
    pub repeats_input: bool,
    /// Where pictures go. Without it, the last one is kept.
    pub folder: Option<Folder>,
    pub totals: Totals,
    picture: Option<String>,
    error_count: usize,
    has_noted: bool,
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

    /// Writes an answer that is about no one case.
    pub(super) fn answer(&self, answer: &impl Printable, style: Style) -> Result<(), Failure> {
        let mut output = Output::default();
        output.answer(answer, style);
        self.write(&output.text)
    }

    /// Reads the sequence or the state that an option gives. Its error or its note points into it.
    pub(super) fn read_option<T>(
        &mut self,
        option: &str,
        text: &OsStr,
        read: impl FnOnce(Case<'_>) -> Result<(T, Option<Note>), Error>,
    ) -> Result<T, Failure> {
        let case = Case::new(1, text.as_encoded_bytes());
        let (value, note) = read(case).map_err(|error| {
            self.input_name = format!("<{option}>");
            Diagnostic::of(&error, Some(case), &Flags)
        })?;
        self.note(note.map(|note| report::note(&note, case, &Flags)));
        Ok(value)
    }

    /// Writes all that `output` holds, and empties it.
    pub(super) fn deliver(&mut self, output: &mut Output) -> Result<(), Failure> {
        let outcome = self.write(&output.text);
        output.text.clear();
        for picture in std::mem::take(&mut output.pictures) {
            match &mut self.folder {
                Some(folder) => folder.add(&picture).unwrap_or_else(|error| output.error(|| error)),
                None => self.picture = Some(picture.text),
            }
        }
        self.note(output.note.take());
        let room = Output::MOST_ERRORS.saturating_sub(self.error_count);
        output.errors.drain(..).take(room).for_each(|error| self.show(&error));
        self.error_count += std::mem::take(&mut output.error_count);
        self.totals += std::mem::take(&mut output.totals);
        self.progress.iter().for_each(|bar| bar.set_position(self.totals.all()));
        outcome
    }

    /// The picture of a run that had just one case.
    pub(super) fn only_picture(&mut self) -> Option<String> {
        self.picture.take().filter(|_| self.totals.all() == 1)
    }

    /// A run gives only its first note.
    fn note(&mut self, note: Option<String>) {
        if let Some(note) = note.filter(|_| !self.has_noted) {
            self.has_noted = true;
            self.say(&format!("note: {}", escape_controls(&note, &[])));
        }
    }

    /// Writes a line to standard error. If that fails, there is nowhere left to say so.
    pub(super) fn say(&self, line: &str) {
        _ = self.write_to(AutoStream::always(io::stderr()), format!("{line}\n").as_bytes());
    }

    fn show(&self, error: &Diagnostic) {
        self.say(&error.render(&self.input_name, colour_of(AutoStream::choice(&io::stderr()))));
    }

    pub(super) fn finish(self, outcome: Result<(), Failure>) -> ExitStatus {
        if let more @ 1.. = self.error_count.saturating_sub(Output::MOST_ERRORS) {
            self.say(&format!("error: {more} more not shown, {} in all", self.error_count));
        }
        let unless_errors = |status| if self.has_errors() { ExitStatus::BadInput } else { status };
        let fatal = match outcome {
            Ok(()) => return unless_errors(ExitStatus::Answered),
            Err(Failure::Wrong) => return unless_errors(ExitStatus::Wrong),
            // The reader has all that it wanted.
            Err(Failure::Write(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                return unless_errors(ExitStatus::Answered);
            }
            Err(Failure::Usage(diagnostic)) => {
                self.show(&diagnostic);
                return ExitStatus::BadUsage;
            }
            Err(Failure::Write(error)) => cannot("write", "the output", &error),
            Err(Failure::Input(FileError::Read(error))) => cannot("read", &self.input_name, &error),
            Err(Failure::Input(error)) => Diagnostic::of(&error.into(), None, &Flags),
            Err(Failure::Fatal(diagnostic)) => diagnostic,
        };
        self.show(&fatal);
        ExitStatus::BadInput
    }
}
