//! What ends a run early.

use std::io;

use crate::report::diagnostic::Diagnostic;

#[derive(Debug)]
pub(super) enum Failure {
    /// Standard output takes no more.
    Write(io::Error),
    /// Options that do not go together, in a way that clap cannot see.
    Usage(Diagnostic),
    Fatal(Diagnostic),
}

impl Failure {
    /// Something failed that was to be done with the file called `name`.
    pub(super) fn file(verb: &str, name: &str, error: &io::Error) -> Self {
        Diagnostic::new(format_args!("cannot {verb} {name}: {error}")).into()
    }
}

impl From<Diagnostic> for Failure {
    fn from(diagnostic: Diagnostic) -> Self {
        Self::Fatal(diagnostic)
    }
}
