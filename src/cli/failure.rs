//! What ends a run early, and how the command words its advice.

use std::fmt::Display;
use std::io;

use cubeorder::Error;
use cubeorder::cases::FileError;
use cubeorder::report::{Diagnostic, Front, Setting, Tool};

#[derive(Debug)]
pub(super) enum Failure {
    /// Standard output takes no more.
    Write(io::Error),
    /// The input cannot be read to its end.
    Input(FileError),
    /// Options that do not go together, in a way that clap cannot see.
    Usage(Diagnostic),
    Fatal(Diagnostic),
    /// All was read, and `verify` has said NO.
    Wrong,
}

impl Failure {
    pub(super) fn usage(message: impl ToString, help: impl ToString) -> Self {
        Self::Usage(Diagnostic::new(message).with_help(help))
    }

    /// An option whose value the library refuses.
    pub(super) fn option(error: Error) -> Self {
        Self::Usage(Diagnostic::of(&error, None, &Flags))
    }
}

/// Something failed that was to be done with the file called `name`.
pub(super) fn cannot(verb: &str, name: impl Display, error: &impl Display) -> Diagnostic {
    Diagnostic::new(format_args!("cannot {verb} {name}: {error}"))
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fatal(diagnostic)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Fatal(Diagnostic::of(&error, None, &Flags))
    }
}

impl From<FileError> for Failure {
    fn from(error: FileError) -> Self {
        Self::Input(error)
    }
}

/// The command as a front: its options are flags.
pub(super) struct Flags;

impl Front for Flags {
    fn setting(&self, Setting { option, value }: &Setting) -> String {
        format!("`--{option} {value}`")
    }

    fn tool(&self, tool: Tool) -> Option<&'static str> {
        Some(match tool {
            Tool::Stickers | Tool::Repairs => "`cubeorder check`",
            Tool::Moves => "`cubeorder eval` or `cubeorder solve --scramble`",
            Tool::ContestNets => "`cubeorder check-pocket`",
            Tool::Column => "`--column NAME`",
            Tool::Labelled => "`--labelled`",
            Tool::Whole => "`--whole`",
            Tool::Workbooks => "`--column NAME` and `verify`",
            Tool::Regrip => "--regrip",
            Tool::AllCycles => "--json",
        })
    }
}
