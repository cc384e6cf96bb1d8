//! Files whose cases are whole lines.

use std::io::{Cursor, Read, Seek, Write};

use super::case::Case;
use super::count::{Count, Spool};
use super::error::FileError;
use super::pieces::{Piece, Pieces};
use super::reader::{Batch, Reader};
use crate::limits;
use crate::state::StateSplitter;
use crate::text::{self, LineKind, Span};

/// Where one case of a file ends and the next begins. Blank lines and comments are no cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// A case on each line, perhaps after a count.
    Lines,
    /// A label and a case on each line.
    Labelled,
    /// A state on each line, or on several as a net or as labelled faces.
    States,
    /// The file is one case.
    Whole,
}

/// The cases that one read has completed.
#[derive(Clone, Debug, Default)]
pub struct Cases {
    piece: Piece,
    /// The first line of each, and where it stands in the piece.
    places: Vec<(u64, Span)>,
    is_labelled: bool,
    is_counted: bool,
}

impl Cases {
    /// The cases in the order of the file.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Case<'_>> {
        self.range(0..self.count())
    }

    /// Some of them.
    ///
    /// # Panics
    /// If `range` goes past their [`Batch::count`].
    #[inline]
    pub fn range(&self, range: Span) -> impl ExactSizeIterator<Item = Case<'_>> {
        let text = self.piece.text();
        self.places[range].iter().map(move |(line, span)| {
            let case =
                Case { is_counted: self.is_counted, ..Case::new(*line, &text[span.clone()]) };
            if self.is_labelled { case.labelled() } else { case }
        })
    }
}

impl Batch for Cases {
    fn count(&self) -> usize {
        self.places.len()
    }

    fn bytes(&self) -> usize {
        self.piece.text().len()
    }
}

/// Reads sequences or states from UTF-8 text.
pub struct CaseReader<'r> {
    pieces: Pieces<'r>,
    framing: Framing,
    /// The number of the next line.
    line: u64,
    found: u64,
    count: Option<Count>,
    is_at_first_blank: bool,
    spool: Box<dyn Spool + 'r>,
    splitter: StateSplitter,
    /// The lines that the splitter is given.
    state_lines: Piece,
}

impl<'r> CaseReader<'r> {
    /// A reader of `input`.
    pub fn new(input: impl Read + Send + 'r, framing: Framing) -> Self {
        Self {
            pieces: Pieces::new(input),
            framing,
            line: 1,
            found: 0,
            count: None,
            is_at_first_blank: false,
            spool: Box::new(Cursor::new(Vec::new())),
            splitter: StateSplitter::default(),
            state_lines: Piece::default(),
        }
    }

    /// In a file with a count, the lines after a blank one wait until it is clear whether blank
    /// lines are cases. They wait in `spool`, which should be empty, rather than in memory.
    #[must_use]
    pub fn with_spool(self, spool: impl Read + Write + Seek + Send + 'r) -> Self {
        Self { spool: Box::new(spool), ..self }
    }

    fn read_lines(&mut self, cases: &mut Cases) -> Result<(), FileError> {
        if let (Some(count), true) = (&mut self.count, std::mem::take(&mut self.is_at_first_blank))
        {
            let spool = std::mem::replace(&mut self.spool, Box::new(Cursor::new(Vec::new())));
            count.look_ahead(self.found, &mut self.pieces, spool)?;
        }
        self.pieces.fill(&mut cases.piece)?;
        let text = cases.piece.text();
        for span in text::lines(text) {
            let case = match (LineKind::of(&text[span.clone()]), &self.count) {
                (LineKind::Text, None) if self.found == 0 && self.framing == Framing::Lines => {
                    self.count = Count::on_line(self.line, &text[span.clone()]);
                    self.count.is_none().then_some(span)
                }
                (LineKind::Text, _) => Some(span),
                (LineKind::Blank, Some(count)) if self.found < count.cases => {
                    let Some(is_case) = count.has_blank_cases else {
                        self.pieces.put_back(Cursor::new(text[span.start..].to_vec()));
                        self.is_at_first_blank = true;
                        break;
                    };
                    is_case.then_some(0..0)
                }
                _ => None,
            };
            if let Some(span) = case {
                cases.places.push((self.line, span));
                self.found += 1;
            }
            self.line += 1;
        }
        Ok(())
    }

    fn read_states(&mut self, cases: &mut Cases) -> Result<(), FileError> {
        self.pieces.fill(&mut self.state_lines)?;
        cases.piece.clear();
        let mut found =
            |line: u64, state: &[u8]| cases.places.push((line, cases.piece.push(state)));
        let text = self.state_lines.text();
        for span in text::lines(text) {
            self.splitter.push(self.line, &text[span], &mut found);
            self.line += 1;
        }
        if self.pieces.has_ended {
            self.splitter.finish(found);
        }
        Ok(())
    }
}

impl Reader for CaseReader<'_> {
    type Batch = Cases;

    fn next_batch(&mut self, cases: &mut Cases) -> Result<bool, FileError> {
        cases.places.clear();
        if self.pieces.has_ended {
            return self.count.map_or(Ok(()), |count| count.check(self.found)).map(|()| false);
        }
        match self.framing {
            Framing::Lines | Framing::Labelled => self.read_lines(cases)?,
            Framing::States => self.read_states(cases)?,
            Framing::Whole => {
                self.pieces.fill_whole(&mut cases.piece, limits::TEXT_BYTES)?;
                cases.places.push((1, 0..cases.piece.text().len()));
            }
        }
        cases.is_labelled = self.framing == Framing::Labelled;
        cases.is_counted = self.count.is_some();
        Ok(true)
    }
}
