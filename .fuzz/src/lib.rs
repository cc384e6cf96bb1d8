//! What the targets share: every error must render as a short message that is safe to show.

#[allow(dead_code, reason = "only diagnostics are fuzzed")]
#[path = "../../src/report/mod.rs"]
mod report;

use cubeorder::{Error, PocketError};
use report::diagnostic::{Diagnostic, Source};

pub fn check_error(error: impl Into<Error>, text: &[u8]) {
    check(&Diagnostic::of(&error.into(), Source { lines: text, first_line: 1, offset: 0 }));
}

pub fn check_pocket_error(error: &PocketError) {
    check(&Diagnostic::of_pocket(error));
}

fn check(diagnostic: &Diagnostic) {
    let message = diagnostic.render("input", report::Colour::Off);
    assert!(message.len() < 2000, "{message}");
    assert!(!message.chars().any(|shown| shown != '\n' && report::is_unsafe(shown)), "{message:?}");
}
