//! Finds how far a contest file is in step, as its lines come.

use std::sync::Arc;

use super::batch::{Cases, PocketBatch};
use super::error::{PocketError, PocketErrorKind as Kind};
use super::source::{COLOUR_OF, POSITIONS, STICKERS, Source, TextCounts, is_sticker};
use crate::limits;
use crate::state::check::corners::twist_if_real;
use crate::state::grammar::row::{Item, items};
use crate::text::{self, Span};

/// Reads a contest file of pocket cubes in pieces.
///
/// A case is the next 24 colours. One with eight real corners is passed on at once. Any other waits
/// until a later case, or the end of the file, shows that no colour is missing or extra.
///
/// ```
/// use cubeorder::{PocketBatch, PocketReader};
///
/// let mut batch = PocketBatch::default();
/// PocketReader::default().read(b"1\nwgwg oogyrr oogyrr ybyb bwbw", true, &mut batch);
/// assert!(batch.iter().all(|case| case.is_ok_and(|case| case.is_solvable())));
/// ```
#[derive(Clone, Debug, Default)]
pub struct PocketReader {
    /// The text of the cases that wait, and of one that has begun.
    pending: Source,
    /// The stickers in it.
    stickers: usize,
    /// The cases that have been passed on.
    cases: u64,
    line_ends: u64,
    count: Option<Count>,
    /// Whether the count or a sticker has been seen.
    has_begun: bool,
    has_ended: bool,
}

/// The number of cases that a file announces.
#[derive(Clone, Debug)]
struct Count {
    cases: u64,
    line: u64,
    text: Arc<[u8]>,
    /// The line of the first case too many, or else of the last case.
    border_line: u64,
}

impl PocketReader {
    /// Takes the next whole `lines`, and refills `batch` with the cases that are now ready.
    /// How a file is cut into pieces changes nothing, if no piece ends between CR and LF.
    pub fn read(&mut self, lines: &[u8], is_last: bool, batch: &mut PocketBatch) {
        (batch.cases_before, batch.cases) = (self.cases, 0);
        batch.errors.clear();
        if self.has_ended {
            return;
        }
        let is_too_long = |line: &Span| line.len() > limits::TEXT_BYTES;
        let too_long = is_too_long(&(0..lines.len())).then(|| text::lines(lines).find(is_too_long));
        let too_long = too_long.flatten();
        let waiting = self.stickers / STICKERS;
        self.append(&lines[..too_long.as_ref().map_or(lines.len(), |line| line.start)]);

        let all = self.cases + (self.stickers / STICKERS) as u64;
        let ends_in_step = is_last
            && too_long.is_none()
            && self.stickers.is_multiple_of(STICKERS)
            && self.count.as_ref().is_none_or(|count| count.cases == all);
        if ends_in_step {
            self.pass_on(self.stickers / STICKERS, self.pending.text.len(), batch);
        } else if let Some((cases, end)) = self.last_real_case(waiting) {
            self.pass_on(cases, end, batch);
        }

        self.has_ended = is_last || too_long.is_some();
        if let Some(line) = too_long {
            let error =
                PocketError::new(Kind::TooLong, self.line_ends + 1, lines[line].into(), 0..0);
            batch.errors.push(error);
        } else if is_last {
            batch.errors.extend(self.unanswered_case().into_iter().chain(self.wrong_count()));
        }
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
        if let Some(count) =
            self.count.as_mut().filter(|count| before <= count.cases && after > before)
        {
            let earlier = ((after - 1).min(count.cases) - self.cases) as usize;
            let at = self.pending.back(self.pending.text.len(), self.stickers - earlier * STICKERS);
            count.border_line =
                self.line_ends + 1 - TextCounts::of(&self.pending.text[at..]).line_ends;
        }
    }

    /// Takes a count from the first line that holds anything, and returns what follows it.
    fn read_count<'a>(&mut self, lines: &'a [u8]) -> &'a [u8] {
        let is_filled =
            |line: &Span| items(&lines[line.clone()]).any(|item| !matches!(item, Item::Quote(_)));
        let Some(line) = text::lines(lines).find(is_filled) else { return lines };
        self.has_begun = true;
        let Some((cases, rest)) = text::leading_count(&lines[line.clone()]) else { return lines };
        let (head, tail) = lines.split_at(line.end - rest.len());
        self.line_ends += TextCounts::of(head).line_ends;
        let text = &head[line.start..];
        self.count =
            Some(Count { cases, line: self.line_ends + 1, text: text.into(), border_line: 0 });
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
                listed[lacking - 1] = COLOUR_OF[usize::from(plain[at])];
                lacking -= usize::from(is_sticker(plain[at]));
            }
            twist_if_real(&POSITIONS.map(|position| listed[position])).map(|_| (cases, end))
        })
    }

    /// Gives the first pending `cases`, which stand before `end`, to `batch`.
    fn pass_on(&mut self, cases: usize, end: usize, batch: &mut PocketBatch) {
        std::mem::swap(&mut self.pending, &mut batch.source);
        let lines_before = self.line_ends - TextCounts::of(&batch.source.text[end..]).line_ends;
        self.pending.copy_from(&batch.source, end, lines_before);
        batch.cases = cases;
        self.cases += cases as u64;
        self.stickers -= cases * STICKERS;
    }

    /// The error of the first case that still waits at the end of the file.
    fn unanswered_case(&self) -> Option<PocketError> {
        let case = self.cases + 1;
        let kind = match self.stickers {
            0 => return None,
            found @ ..STICKERS => Kind::StickerCount { case, found },
            _ => Kind::OutOfStep { case },
        };
        let mut cases = Cases::new(&self.pending, self.cases);
        let explains_better = |error: &PocketError| {
            self.stickers >= STICKERS || matches!(error.kind(), Kind::Letter { .. })
        };
        Some(cases.next()?.err().filter(explains_better).unwrap_or_else(|| cases.error(kind, 0, 1)))
    }

    /// Cases can be counted only if the file has whole ones.
    fn wrong_count(&self) -> Option<PocketError> {
        let count = self.count.as_ref().filter(|_| self.stickers.is_multiple_of(STICKERS))?;
        let found = self.cases + (self.stickers / STICKERS) as u64;
        let kind = Kind::Count { count: count.cases, found, line: count.border_line };
        let text = Arc::clone(&count.text);
        (found != count.cases)
            .then(|| PocketError::new(kind, count.line, text, 0..count.text.len()))
    }
}
