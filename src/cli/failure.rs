//! What ends a run early.

use std::fmt::Display;
use std::io;

use cubeorder::answer::AnswerError;
use cubeorder::cases::FileError;
use cubeorder::report::{Diagnostic, Front};

#[derive(Debug)]
pub(super) enum Failure {
    /// Standard output takes no more.
    Write(io::Error),
    /// The input cannot be read to its end.
    Input(FileError),
    /// Options that do not go together, in a way that clap cannot see.
    Usage(Diagnostic),
    Fatal(Diagnostic),
}

impl Failure {
    pub(super) fn usage(message: impl ToString, help: impl ToString) -> Self {
        Self::Usage(Diagnostic::new(message).with_help(help))
    }

    /// An option whose value the library refuses.
    pub(super) fn option(error: AnswerError) -> Self {
        Self::Usage(Diagnostic::of_option(&error, Front::Command))
    }
}

/// Something failed that was to be done with the file called `name`.
pub(super) fn cannot(verb: &str, name: impl Display, error: &io::Error) -> Diagnostic {
    Diagnostic::new(format_args!("cannot {verb} {name}: {error}"))
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fatal(diagnostic)
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error)
    }
}
