//! Files whose cases are whole lines.

use std::io::{Cursor, Read, Seek, Write};
use std::ops::{ControlFlow, Range};

use super::case::{Case, Origin};
use super::chunks::{Chunk, Chunks};
use super::count::{Count, Spool};
use super::error::FileError;
use super::reader::{Batch, Entry, Reader};
use super::states::StateSplitter;
use crate::limits;
use crate::text::{self, LineKind, Span};

/// Where one case of a file ends and the next begins. Blank lines and comments are no cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Framing {
    /// A case on each line, perhaps after a count.
    Lines,
    /// A case on each line, and no count, since a number such as `27` is the name of a case.
    Names,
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
    chunk: Chunk,
    /// The first line of each, and where it stands in the chunk.
    spans: Vec<(u64, Span)>,
    origin: Origin<'static>,
    is_labelled: bool,
    starts_list: bool,
}

impl Cases {
    /// A case for each text, as the arguments of a command give them.
    pub fn of_texts(texts: &[&[u8]], is_labelled: bool) -> Self {
        let mut chunk = Chunk::default();
        let spans = (1..).zip(texts).map(|(line, text)| (line, chunk.push(text))).collect();
        let origin = if texts.len() > 1 { Origin::Line } else { Origin::Alone };
        Self { chunk, spans, origin, is_labelled, starts_list: false }
    }

    /// The cases in the order of the file.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Case<'_>> {
        self.range(0..self.count())
    }

    #[inline]
    fn range(&self, range: Span) -> impl ExactSizeIterator<Item = Case<'_>> {
        let text = self.chunk.text();
        self.spans[range].iter().map(move |(line, span)| {
            let case = Case { origin: self.origin, ..Case::new(*line, &text[span.clone()]) };
            if self.is_labelled { case.labelled() } else { case }
        })
    }
}

impl Batch for Cases {
    fn count(&self) -> usize {
        self.spans.len()
    }

    fn bytes(&self) -> usize {
        self.chunk.text().len()
    }

    #[inline]
    fn visit(
        &self,
        range: Span,
        visit: impl FnMut(Entry<'_>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.range(range).map(Entry::Case).try_for_each(visit)
    }

    fn first_of_list(&self) -> Option<Case<'_>> {
        self.iter().next().filter(|_| self.starts_list)
    }
}

/// A case with no text for each number, which is its line.
impl Reader for Range<u64> {
    type Batch = Cases;

    fn next_batch(&mut self, cases: &mut Cases) -> Result<bool, FileError> {
        let spans = self.by_ref().take(u16::MAX.into()).map(|number| (number, 0..0)).collect();
        *cases = Cases { spans, origin: Origin::Number, ..Cases::default() };
        Ok(cases.count() > 0)
    }
}

/// Reads sequences or states from UTF-8 text.
pub struct CaseReader<'r> {
    chunks: Chunks<'r>,
    framing: Framing,
    /// The number of the next line.
    line: u64,
    found: u64,
    count: Option<Count>,
    is_at_first_blank: bool,
    spool: Box<dyn Spool + 'r>,
    splitter: StateSplitter,
    /// The lines that the splitter is given.
    state_lines: Chunk,
}

impl<'r> CaseReader<'r> {
    /// A reader of `input`.
    pub fn new(input: impl Read + Send + 'r, framing: Framing) -> Self {
        Self {
            chunks: Chunks::new(input),
            framing,
            line: 1,
            found: 0,
            count: None,
            is_at_first_blank: false,
            spool: Box::new(Cursor::new(Vec::new())),
            splitter: StateSplitter::default(),
            state_lines: Chunk::default(),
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
            count.look_ahead(self.found, &mut self.chunks, spool)?;
        }
        self.chunks.fill(&mut cases.chunk)?;
        let text = cases.chunk.text();
        for span in text::lines(text) {
            let case = match (LineKind::of(&text[span.clone()]), &self.count) {
                (LineKind::Text, None) if self.found == 0 && self.framing == Framing::Lines => {
                    let count = Count::starting(self.line, &text[span.clone()]);
                    let count = count.filter(|(_, rest)| LineKind::of(rest) != LineKind::Text);
                    self.count = count.map(|(count, _)| count);
                    self.count.is_none().then_some(span)
                }
                (LineKind::Text, _) => Some(span),
                (LineKind::Blank, Some(count)) if self.found < count.cases => {
                    let Some(is_case) = count.has_blank_cases else {
                        self.chunks.put_back(Cursor::new(text[span.start..].to_vec()));
                        self.is_at_first_blank = true;
                        break;
                    };
                    is_case.then_some(0..0)
                }
                _ => None,
            };
            if let Some(span) = case {
                cases.spans.push((self.line, span));
                self.found += 1;
            }
            self.line += 1;
        }
        Ok(())
    }

    fn read_states(&mut self, cases: &mut Cases) -> Result<(), FileError> {
        self.chunks.fill(&mut self.state_lines)?;
        cases.chunk.clear();
        let mut found = |line: u64, state: &[u8]| cases.spans.push((line, cases.chunk.push(state)));
        let text = self.state_lines.text();
        for span in text::lines(text) {
            self.splitter.push(self.line, &text[span], &mut found);
            self.line += 1;
        }
        if self.chunks.has_ended {
            self.splitter.finish(found);
        }
        Ok(())
    }
}

impl Reader for CaseReader<'_> {
    type Batch = Cases;

    fn next_batch(&mut self, cases: &mut Cases) -> Result<bool, FileError> {
        cases.spans.clear();
        if self.chunks.has_ended {
            return self
                .count
                .map_or(Ok(()), |count| count.check(self.found, None))
                .map(|()| false);
        }
        cases.starts_list = self.framing == Framing::Lines && self.found == 0;
        match self.framing {
            Framing::Lines | Framing::Names | Framing::Labelled => self.read_lines(cases)?,
            Framing::States => self.read_states(cases)?,
            Framing::Whole => {
                self.chunks.fill_whole(&mut cases.chunk, limits::TEXT_BYTES)?;
                cases.spans.push((1, 0..cases.chunk.text().len()));
            }
        }
        cases.is_labelled = self.framing == Framing::Labelled;
        cases.origin = match self.framing {
            Framing::Whole => Origin::Alone,
            _ if self.count.is_some() => Origin::CountedLine,
            _ => Origin::Line,
        };
        Ok(true)
    }
}
