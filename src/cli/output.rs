//! What some cases have to say, until it is their turn.

use cubeorder::answer::Note;
use cubeorder::cases::Case;
use cubeorder::report::{self, Diagnostic, Front};

/// After so many messages, the others are only counted.
pub(super) const MOST_MESSAGES: usize = 20;

#[derive(Debug, Default)]
pub(super) struct Output {
    pub text: Vec<u8>,
    pub errors: Vec<Diagnostic>,
    pub error_count: usize,
    /// The first note. A run gives only one.
    pub note: Option<String>,
    /// Whether `verify` has said NO.
    pub has_wrong: bool,
}

impl Output {
    /// Counts an error, and describes it if it may still be shown.
    pub(super) fn error(&mut self, describe: impl FnOnce() -> Diagnostic) {
        self.error_count += 1;
        if self.errors.len() < MOST_MESSAGES {
            self.errors.push(describe());
        }
    }

    #[inline]
    pub(super) fn note(&mut self, note: Option<Note>, case: Case<'_>, is_in_list: bool) {
        if let (Some(note), None) = (note, &self.note) {
            self.note = Some(report::note(note, case, is_in_list, Front::Command));
        }
    }
}
