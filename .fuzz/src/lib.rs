//! What the targets share: input in pieces, and errors that must be short and safe to show.

use std::io::{self, Read};
use std::ops::ControlFlow;

use cubeorder::answer::{Choice, Reading};
use cubeorder::cases::{Case, CaseReader, FileError, Framing, Reader, Sheet};
use cubeorder::report::{Colour, Diagnostic, Output, Report, Runnable, Runner, Sink, Style};
use cubeorder::report::{escape_controls, run_audit};
use cubeorder::verify::{AuditOptions, Auditor};
use cubeorder::{Cube, Error, Lowercase, Notation};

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

/// Checks each error as it comes.
#[derive(Default)]
struct Checked(Output);

impl Sink for Checked {
    fn output(&mut self) -> &mut Output {
        &mut self.0
    }

    fn take(&mut self, case: Case<'_>, outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        outcome.err().into_iter().for_each(|error| check_error(error.clone(), case));
        ControlFlow::Continue(())
    }
}

/// All that a run has to say.
pub fn findings(question: impl Runnable, reader: Result<impl Reader, FileError>) -> String {
    let (style, mut sink) = (Style::default(), Checked::default());
    let reader = reader.map_err(|error| Diagnostic::of(&error.into(), None, style.front));
    let outcome = reader.and_then(|reader| Runner { question, style }.run(reader, &mut sink));
    let errors = sink.0.errors.iter().chain(outcome.as_ref().err()).map(check);
    String::from_utf8_lossy(&sink.0.text).into_owned() + &String::from_iter(errors)
}

/// Audits the sheets, and checks the errors and that the report has no control characters.
pub fn check_audit(sheets: Result<Vec<Sheet>, FileError>) {
    let auditor = Auditor::new(&AuditOptions::default()).unwrap();
    let (style, mut output) = (Style::default(), Output::default());
    let sheets = sheets.map_err(|error| Diagnostic::of(&error.into(), None, style.front));
    let outcome = sheets.and_then(|sheets| run_audit(&sheets, &auditor, style, &mut output));
    output.errors.iter().chain(outcome.as_ref().err()).for_each(|error| _ = check(error));
    let report = String::from_utf8_lossy(&output.text);
    assert_eq!(escape_controls(&report, &['\n']), report);
}

/// Calls `visit` on each case, and checks that they are the same when the text comes in pieces.
pub fn check_cases(text: &[u8], framing: Framing, mut visit: impl FnMut(Case<'_>)) {
    let describe = |reader: CaseReader<'_>, visit: &mut dyn FnMut(Case<'_>)| -> String {
        let batches = reader.batches().map(|batch| match batch {
            Ok(cases) => {
                cases.iter().inspect(|&case| visit(case)).map(|it| format!("{it:?}")).collect()
            }
            Err(error) => error.to_string(),
        });
        batches.collect()
    };
    let whole = describe(CaseReader::new(text, framing), &mut visit);
    assert_eq!(describe(CaseReader::new(InPieces(text), framing), &mut |_| {}), whole);
}

pub fn check_error(error: impl Into<Error>, case: Case<'_>) {
    check(&Diagnostic::of(&error.into(), Some(case), Style::default().front));
}

fn check(diagnostic: &Diagnostic) -> String {
    let message = diagnostic.render("input", Colour::Off);
    assert!(message.len() < 10_000 && escape_controls(&message, &['\n']) == message, "{message:?}");
    message
}
