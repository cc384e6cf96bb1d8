//! Answers a file on all cores, and writes the answers in the order of the input.
//!
//! Each worker reads a batch for itself, so that it is warm in its cache, answers it, and leaves
//! the output in a queue. Whoever finds the next output there writes it.

mod queue;

use std::ops::{ControlFlow, Range};
use std::sync::{Arc, Mutex};
use std::thread;

use cubeorder::cases::{Batch, Reader};
use cubeorder::report::{Runnable, Runner};

use self::queue::{Queue, WorkerOutput, lock};
use super::console::Console;
use super::failure::Failure;

/// Less input is answered in less time than threads take to start.
const PARALLEL_FROM_BYTES: usize = 96 << 10;

/// More workers would only wait for the reader, unless the cases are slow.
const MOST_QUICK_WORKERS: usize = 8;

/// A batch this large has a line that may need much memory. It is answered while nothing more is
/// read, and its worker's memory is then given back.
const HUGE_BYTES: usize = 2 << 20;

/// A short list of searches is cut this finely, so that no worker is left with most of it.
const FEWEST_PORTIONS: usize = 32;

/// How the cases of a job are shared out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pace {
    /// A case takes about as long as reading it, so a worker takes all that it has read.
    Quick,
    /// A case may take a search, so a worker takes at most so many at a time.
    Slow(usize),
    /// The question collects its cases, so the runner that was given must see all.
    Serial,
}

/// Hands out the input, a portion at a time.
struct Source<R: Reader, Q> {
    reader: R,
    /// It admits the batches, and each worker starts from a clone of it.
    runner: Runner<Q>,
    pace: Pace,
    /// What is left of the last batch.
    rest: Option<(Arc<R::Batch>, Range<usize>)>,
    portions: u64,
    bytes: usize,
    /// Set once no more is to be read.
    outcome: Option<Result<(), Failure>>,
}

impl<R: Reader, Q: Runnable> Source<R, Q> {
    /// Makes `batch` that of the next portion, and gives its range in it, if there is one more.
    fn next(&mut self, batch: &mut Arc<R::Batch>) -> Option<Range<usize>> {
        let mut range;
        if let Some(rest) = self.rest.take() {
            (*batch, range) = rest;
        } else {
            if self.outcome.is_none() {
                self.outcome = self.read(batch).map(|more| (!more).then_some(())).transpose();
            }
            range = self.outcome.is_none().then(|| 0..batch.count())?;
        }
        if let Pace::Slow(most) = self.pace {
            let end = range.start + most.min(batch.count().div_ceil(FEWEST_PORTIONS));
            if end < range.end {
                self.rest = Some((Arc::clone(batch), end..range.end));
                range.end = end;
            }
        }
        self.portions += 1;
        Some(range)
    }

    fn read(&mut self, batch: &mut Arc<R::Batch>) -> Result<bool, Failure> {
        if Arc::get_mut(batch).is_none() {
            *batch = Arc::default();
        }
        let batch = Arc::get_mut(batch).expect("no other worker has it");
        if !self.reader.next_batch(batch)? {
            return Ok(false);
        }
        self.runner.admit(batch)?;
        self.bytes = self.bytes.saturating_add(batch.bytes());
        Ok(true)
    }
}

/// Answers portions until there are no more. `start_others` is called once there is work for them.
fn work<R: Reader, Q: Runnable>(
    source: &Mutex<Source<R, Q>>,
    runner: &mut Runner<Q>,
    mut output: WorkerOutput<'_, '_>,
    start_others: &mut dyn FnMut(),
) -> ControlFlow<()> {
    let mut batch = Arc::default();
    loop {
        let mut source = lock(source);
        output.portion = source.portions;
        let Some(range) = source.next(&mut batch) else { return ControlFlow::Continue(()) };
        let is_shared = source.pace != Pace::Serial;
        let is_large = source.bytes > PARALLEL_FROM_BYTES || source.rest.is_some();
        let is_huge = is_shared && range.start == 0 && batch.bytes() > HUGE_BYTES;
        let held = is_huge.then_some(source);
        if is_shared && is_large && !is_huge {
            start_others();
        }
        runner.answer(&*batch, range, &mut output)?;
        output.deliver()?;
        if let Some(source) = held {
            *runner = source.runner.clone();
        }
    }
}

/// Answers all that `reader` reads.
pub(super) fn run<R: Reader, Q: Runnable>(
    reader: R,
    runner: &mut Runner<Q>,
    pace: Pace,
    console: &mut Console,
) -> Result<(), Failure> {
    let (rest, outcome) = (None, None);
    let source =
        Source { reader, runner: runner.clone(), pace, rest, portions: 0, bytes: 0, outcome };
    let source = Mutex::new(source);
    // One hard cube is not to hold up the others.
    let queue = Queue::new(console, if pace == Pace::Quick { 2 } else { 256 });
    let other_worker = || {
        let mut runner = lock(&source).runner.clone();
        _ = work(&source, &mut runner, queue.worker_output(), &mut || {});
    };
    thread::scope(|scope| {
        let mut has_started = false;
        _ = work(&source, runner, queue.worker_output(), &mut || {
            if !std::mem::replace(&mut has_started, true) {
                let most = if pace == Pace::Quick { MOST_QUICK_WORKERS } else { usize::MAX };
                for _ in 1..thread::available_parallelism().map_or(1, usize::from).min(most) {
                    // A thread that cannot be had only leaves more for the others.
                    _ = thread::Builder::new().spawn_scoped(scope, other_worker);
                }
            }
        });
    });
    let outcome = lock(&source).outcome.take();
    queue.failure().map_or(outcome.unwrap_or(Ok(())), Err)
}
