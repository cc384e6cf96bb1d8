//! Holds a file to its count of cases, T.
//!
//! Blank lines are skipped, unless fewer than T lines have text: then the first T lines are the
//! cases. So from the first blank line on, answers wait in both forms until one is ruled out. They
//! wait on disk once they are many, which keeps memory flat.

use std::io::{self, Read, Seek, Write};

use cubeorder::text::Span;
use tempfile::SpooledTempFile;

use crate::cli::pipeline::Output;
use crate::cli::{Console, Failure};
use crate::report::diagnostic::{Diagnostic, Source};

const MOST_HELD_IN_MEMORY: usize = 1 << 20;

/// A first line that is a bare number.
#[derive(Clone, Copy, Debug)]
pub(in crate::cli) struct Count {
    pub cases: u64,
    pub line: u64,
}

/// Which parts of an output answer blank lines.
#[derive(Debug, Default)]
pub(in crate::cli) struct Ledger {
    pub(super) count: Option<Count>,
    /// For each blank line, the cases since the one before it, and its answer.
    blanks: Vec<(u64, Span)>,
    /// The cases after the last blank line.
    cases: u64,
}

impl Ledger {
    #[inline]
    pub(super) fn add_case(&mut self) {
        self.cases += 1;
    }

    pub(super) fn add_blank(&mut self, answer: Span) {
        self.blanks.push((std::mem::take(&mut self.cases), answer));
    }
}

#[derive(Default)]
pub(super) struct Tally {
    /// Lines with text.
    cases: u64,
    /// Lines with text, and blank ones.
    lines: u64,
    /// Whether a line with text stands beyond the first T lines.
    overflows: bool,
    /// The answers that wait, without and with those of blank lines.
    held: Option<[SpooledTempFile; 2]>,
}

const WITHOUT_BLANKS: usize = 0;
const WITH_BLANKS: usize = 1;

impl Tally {
    pub(super) fn write(
        &mut self,
        output: &mut Output,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let Some(count) = output.ledger.count else { return console.deliver(output) };
        let Ledger { blanks, cases, .. } = std::mem::take(&mut output.ledger);
        output.ledger.count = Some(count);

        // What comes before the first blank line is the same in both forms.
        let first_blank = blanks.first().map_or(output.text.len(), |(_, answer)| answer.start);
        let mut written = if self.held.is_none() { first_blank } else { 0 };
        console.write(&output.text[..written])?;
        let mut forms = [Vec::new(), Vec::new()];
        let end = output.text.len();
        for (cases, blank) in blanks.into_iter().map(|(n, at)| (n, Some(at))).chain([(cases, None)])
        {
            (self.cases, self.lines) = (self.cases + cases, self.lines + cases);
            self.overflows |= cases > 0 && self.lines > count.cases;
            let answers = &output.text[written..blank.as_ref().map_or(end, |blank| blank.start)];
            forms.iter_mut().for_each(|form| form.extend_from_slice(answers));
            if let Some(blank) = blank {
                (self.lines, written) = (self.lines + 1, blank.end);
                if self.lines <= count.cases {
                    forms[WITH_BLANKS].extend_from_slice(&output.text[blank]);
                }
            }
        }

        if self.overflows || self.cases >= count.cases {
            self.release(WITHOUT_BLANKS, console)?;
            console.write(&forms[WITHOUT_BLANKS])?;
        } else if self.lines > self.cases {
            let new = || [(); 2].map(|()| SpooledTempFile::new(MOST_HELD_IN_MEMORY));
            let mut spools = self.held.get_or_insert_with(new).iter_mut().zip(&forms);
            spools.try_for_each(|(spool, form)| spool.write_all(form)).map_err(spool_failure)?;
        }
        console.report(&mut output.messages);
        Ok(())
    }

    pub(super) fn finish(
        mut self,
        count: Option<Count>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let Some(Count { cases, line }) = count.filter(|count| count.cases != self.cases) else {
            return Ok(());
        };
        if self.cases < cases && self.lines >= cases && !self.overflows {
            return self.release(WITH_BLANKS, console);
        }
        self.release(WITHOUT_BLANKS, console)?;
        let noun = if self.cases == 1 { "sequence follows" } else { "sequences follow" };
        let (text, message) =
            (cases.to_string(), format!("the count is {cases}, but {} {noun}", self.cases));
        let source = Source { lines: text.as_bytes(), first_line: line, offset: 0 };
        let error = Diagnostic::new(message).at(source, 0..text.len(), None);
        Err(error.with_help("correct the count, or leave it out").into())
    }

    fn release(&mut self, form: usize, console: &mut Console) -> Result<(), Failure> {
        let Some(mut held) = self.held.take() else { return Ok(()) };
        let (spool, mut buffer) = (&mut held[form], vec![0; 64 << 10]);
        spool.rewind().map_err(spool_failure)?;
        loop {
            match spool.read(&mut buffer).map_err(spool_failure)? {
                0 => return Ok(()),
                length => console.write(&buffer[..length])?,
            }
        }
    }
}

fn spool_failure(error: io::Error) -> Failure {
    Failure::file("use", "a temporary file", &error)
}
