//! Hands out the input, a portion at a time.

use std::ops::Range;
use std::sync::Arc;

use cubeorder::cases::{Batch, Reader};

use crate::cli::failure::Failure;

/// Less input is answered in less time than threads take to start.
const PARALLEL_FROM_BYTES: usize = 96 << 10;

/// How the cases of a job are shared out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::cli) enum Pace {
    /// A case takes about as long as reading it, so a worker takes all that it has read.
    Quick,
    /// A case may take a search, so a worker takes so many at a time.
    Slow(usize),
    /// The cases must be answered one after another.
    Serial,
}

/// Some cases of a batch.
#[derive(Default)]
pub(super) struct Portion<B> {
    pub batch: Arc<B>,
    pub range: Range<usize>,
    pub number: u64,
}

/// Looks at each batch before any of it is answered, and may end the run.
pub(super) type Inspect<'a, B> = dyn FnMut(&B) -> Result<(), Failure> + Send + 'a;

pub(super) struct Source<'a, R: Reader> {
    reader: R,
    inspect: &'a mut Inspect<'a, R::Batch>,
    pace: Pace,
    /// What is left of the last batch.
    rest: Option<(Arc<R::Batch>, Range<usize>)>,
    portions: u64,
    bytes: usize,
    /// Set once no more is to be read.
    pub outcome: Option<Result<(), Failure>>,
}

impl<'a, R: Reader> Source<'a, R> {
    pub(super) fn new(reader: R, inspect: &'a mut Inspect<'a, R::Batch>, pace: Pace) -> Self {
        Self { reader, inspect, pace, rest: None, portions: 0, bytes: 0, outcome: None }
    }

    /// Whether there is work enough for more threads.
    pub(super) fn is_large(&self) -> bool {
        self.pace != Pace::Serial && (self.bytes > PARALLEL_FROM_BYTES || self.rest.is_some())
    }

    /// Refills `portion`, and says whether there was one more.
    pub(super) fn next(&mut self, portion: &mut Portion<R::Batch>) -> bool {
        if let Some(rest) = self.rest.take() {
            (portion.batch, portion.range) = rest;
        } else if self.outcome.is_none() {
            self.outcome =
                self.read(portion).map(|is_filled| (!is_filled).then_some(())).transpose();
        }
        if let (Pace::Slow(most), None) = (self.pace, &self.outcome)
            && portion.range.len() > most
        {
            let end = portion.range.start + most;
            self.rest = Some((Arc::clone(&portion.batch), end..portion.range.end));
            portion.range.end = end;
        }
        (portion.number, self.portions) = (self.portions, self.portions + 1);
        self.outcome.is_none()
    }

    fn read(&mut self, portion: &mut Portion<R::Batch>) -> Result<bool, Failure> {
        if Arc::get_mut(&mut portion.batch).is_none() {
            portion.batch = Arc::default();
        }
        let batch = Arc::get_mut(&mut portion.batch).expect("no other worker has it");
        if !self.reader.next_batch(batch)? {
            return Ok(false);
        }
        (self.inspect)(batch)?;
        (portion.range, self.bytes) = (0..batch.count(), self.bytes.saturating_add(batch.bytes()));
        Ok(true)
    }
}
