//! What the targets share: input in pieces, and errors that must be short and safe to show.

use std::io::{self, Read};

use cubeorder::answer::{AnswerError, Choice, Reading};
use cubeorder::cases::{Case, CaseReader, Framing, Reader};
use cubeorder::report::{Colour, Diagnostic, Front, escape_controls};
use cubeorder::{Cube, Lowercase, Notation};

/// Gives its text in reads of 1 to 8 bytes, as the text itself decides.
pub struct InPieces<'a>(pub &'a [u8]);

impl Read for InPieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.first().map_or(0, |byte| 1 + (usize::from(*byte) + self.0.len()) % 8);
        self.0.read(&mut buffer[..length])
    }
}

/// The options that one byte of the input chooses.
pub fn reading(choice: u8) -> Reading {
    let [size, notation, lowercase] = [0, 2, 4].map(|shift| usize::from(choice >> shift & 3));
    Reading {
        cube: Cube::new(2 + size).unwrap(),
        notation: Notation::CHOICES[notation].1,
        lowercase: Lowercase::CHOICES.get(lowercase).map(|choice| choice.1),
    }
}

/// All that `reader` finds, as `describe` puts it.
pub fn findings<R: Reader>(reader: R, mut describe: impl FnMut(&R::Batch) -> String) -> String {
    let batches = reader.batches().map(|batch| match batch {
        Ok(batch) => describe(&batch),
        Err(error) => check(&Diagnostic::of_file(&error, Front::Command)),
    });
    batches.collect()
}

/// Calls `visit` on each case, and checks that they are the same when the text comes in pieces.
pub fn check_cases(text: &[u8], framing: Framing, mut visit: impl FnMut(Case<'_>)) {
    let describe = |case: Case<'_>| format!("{case:?}");
    let whole = findings(CaseReader::new(text, framing), |cases| {
        cases.iter().inspect(|&case| visit(case)).map(describe).collect()
    });
    let pieces = CaseReader::new(InPieces(text), framing);
    assert_eq!(findings(pieces, |cases| cases.iter().map(describe).collect()), whole);
}

pub fn check_error(error: impl Into<AnswerError>, case: Case<'_>) {
    check(&Diagnostic::of(&error.into(), case, Front::Command));
}

pub fn check(diagnostic: &Diagnostic) -> String {
    let message = diagnostic.render("input", Colour::Off);
    assert!(message.len() < 10_000 && escape_controls(&message, &['\n']) == message, "{message:?}");
    message
}
