//! Finds how far a contest file is in step, as its lines come.

use std::io::Read;

use super::batch::PocketCases;
use super::source::{Source, TextCounts, is_sticker};
use crate::cases::chunks::{Chunk, Chunks};
use crate::cases::count::Count;
use crate::cases::error::{CaseError, FileError};
use crate::cases::reader::Reader;
use crate::state::grammar::row::{Item, items};
use crate::text::{self, Span};
use crate::{PocketCube, limits};

const STICKERS: usize = PocketCube::STICKERS;

/// Reads a file of HDU 5292: perhaps a count, then 24 colours for each case.
///
/// A case with eight real corners is passed on at once. Any other waits until a later case, or the
/// end of the file, shows that no colour is missing or extra.
pub struct PocketFile<'r> {
    chunks: Chunks<'r>,
    chunk: Chunk,
    /// The text of the cases that wait, and of one that has begun.
    pending: Source,
    /// The stickers in it.
    stickers: usize,
    /// The cases that have been passed on.
    cases: u64,
    line_ends: u64,
    count: Option<Count>,
    /// The line of the first case past the count, or else of the last case.
    border: u64,
    /// Whether the count or a sticker has been seen.
    has_begun: bool,
    /// Whether a line past the limit has ended the reading.
    has_long_line: bool,
}

impl Reader for PocketFile<'_> {
    type Batch = PocketCases;

    fn next_batch(&mut self, batch: &mut PocketCases) -> Result<bool, FileError> {
        (batch.cases_before, batch.cases, batch.last_flaw) = (self.cases, 0, None);
        if self.has_long_line {
            return Err(FileError::LineTooLong(self.line_ends + 1));
        } else if self.chunks.has_ended {
            return self.finish(batch);
        }
        let mut chunk = std::mem::take(&mut self.chunk);
        self.chunks.fill(&mut chunk)?;
        self.read(chunk.text(), batch);
        self.chunk = chunk;
        Ok(true)
    }
}

impl<'r> PocketFile<'r> {
    /// A reader of `input`.
    pub fn new(input: impl Read + Send + 'r) -> Self {
        Self {
            chunks: Chunks::new(input),
            chunk: Chunk::default(),
            pending: Source::default(),
            stickers: 0,
            cases: 0,
            line_ends: 0,
            count: None,
            border: 0,
            has_begun: false,
            has_long_line: false,
        }
    }

    /// Takes the next whole `lines`, and fills `batch` with the cases that are now ready.
    fn read(&mut self, mut lines: &[u8], batch: &mut PocketCases) {
        if lines.len() > limits::TEXT_BYTES
            && let Some(long) = text::lines(lines).find(|line| line.len() > limits::TEXT_BYTES)
        {
            (lines, self.has_long_line) = (&lines[..long.start], true);
        }
        let waiting = self.stickers / STICKERS;
        self.append(lines);

        let ends_in_step = self.chunks.has_ended
            && !self.has_long_line
            && self.stickers.is_multiple_of(STICKERS)
            && self.check_count().is_ok();
        if ends_in_step {
            self.pass_on(self.stickers / STICKERS, self.pending.text.len(), batch);
        } else if let Some((cases, end)) = self.last_real_case(waiting) {
            self.pass_on(cases, end, batch);
        }
    }

    /// The first case that still waits comes as an error, and then the count is checked.
    fn finish(&mut self, batch: &mut PocketCases) -> Result<bool, FileError> {
        if self.stickers == 0 || self.pending.text.is_empty() {
            return self.check_count().map(|()| false);
        }
        let case = self.cases + 1;
        batch.last_flaw = Some(match self.stickers {
            found @ ..STICKERS => CaseError::CutShort { case, found: found as u8 },
            _ => CaseError::OutOfStep { case },
        });
        (batch.source, batch.cases) = (std::mem::take(&mut self.pending), 1);
        Ok(true)
    }

    /// Cases can be counted only if the file has whole ones.
    fn check_count(&self) -> Result<(), FileError> {
        let found = self.cases + (self.stickers / STICKERS) as u64;
        let count = self.count.filter(|_| self.stickers.is_multiple_of(STICKERS));
        count.map_or(Ok(()), |count| count.check(found, Some(self.border)))
    }

    fn append(&mut self, mut lines: &[u8]) {
        if self.stickers == 0 {
            // Nothing waits, so blank lines and comments need not pile up.
            self.pending.clear(self.line_ends);
        }
        if !self.has_begun {
            lines = self.read_count(lines);
        }
        let begun = |reader: &Self| reader.cases + reader.stickers.div_ceil(STICKERS) as u64;
        let (before, counts) = (begun(self), self.pending.append(lines));
        self.stickers += counts.stickers;
        self.line_ends += counts.line_ends;

        let after = begun(self);
        if let Some(count) = self.count.filter(|count| before <= count.cases && after > before) {
            let earlier = ((after - 1).min(count.cases) - self.cases) as usize;
            let at = self.pending.back(self.pending.text.len(), self.stickers - earlier * STICKERS);
            self.border = self.line_ends + 1 - TextCounts::of(&self.pending.text[at..]).line_ends;
        }
    }

    /// Takes a count from the first line that holds anything, and returns what follows it.
    fn read_count<'a>(&mut self, lines: &'a [u8]) -> &'a [u8] {
        let is_filled =
            |line: &Span| items(&lines[line.clone()]).any(|item| !matches!(item, Item::Quote(_)));
        let Some(line) = text::lines(lines).find(is_filled) else { return lines };
        self.has_begun = true;
        let number = self.line_ends + 1 + text::line_ends(&lines[..line.start]);
        let Some((count, rest)) = Count::starting(number, &lines[line.clone()]) else {
            return lines;
        };
        let (text, tail) = lines[line.start..].split_at(line.len() - rest.len());
        (self.count, self.line_ends) = (Some(count), number - 1);
        self.pending.text.extend_from_slice(text);
        (self.pending.start, self.pending.lines_before) = (text.len(), self.line_ends);
        tail
    }

    /// How many pending cases there are up to the last with eight real corners, and where that
    /// one ends. The first `waiting` cases are known to lack them.
    fn last_real_case(&self, waiting: usize) -> Option<(usize, usize)> {
        let (plain, whole) = (self.pending.plain(), self.stickers / STICKERS);
        if whole == waiting {
            return None;
        }
        let mut at = self.pending.back(plain.len(), self.stickers % STICKERS + 1) + 1;
        (waiting + 1..=whole).rev().find_map(|cases| {
            at = self.pending.back(at, 1) + 1;
            let (end, mut listed, mut lacking) = (at, [0; STICKERS], STICKERS);
            while lacking > 0 {
                at -= 1;
                listed[lacking - 1] = plain[at];
                lacking -= usize::from(is_sticker(plain[at]));
            }
            PocketCube::new(|position| listed[position]).has_real_corners().then_some((cases, end))
        })
    }

    /// Gives the first pending `cases`, which stand before `end`, to `batch`.
    fn pass_on(&mut self, cases: usize, end: usize, batch: &mut PocketCases) {
        std::mem::swap(&mut self.pending, &mut batch.source);
        let lines_before = self.line_ends - TextCounts::of(&batch.source.text[end..]).line_ends;
        self.pending.copy_from(&batch.source, end, lines_before);
        batch.cases = cases;
        self.cases += cases as u64;
        self.stickers -= cases * STICKERS;
    }
}
