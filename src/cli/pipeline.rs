//! Answers chunks on all cores, and writes the answers in the order of the input.
//!
//! Each worker reads a chunk for itself, so that it is warm in its cache, answers it, and leaves
//! the output in a queue. Whoever finds the next output there writes it.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use super::Failure;
use super::console::Messages;
use super::input::{Chunk, Input};

/// Less input is answered in less time than threads take to start.
const PARALLEL_FROM_BYTES: usize = 96 << 10;

/// More workers would only wait for the reader.
const MOST_WORKERS: usize = 8;

/// An output that grows past this is written before its chunk is finished.
const MOST_OUTPUT_BYTES: usize = 4 << 20;

/// The answers to one chunk.
#[derive(Debug, Default)]
pub(super) struct Output {
    pub text: Vec<u8>,
    pub messages: Messages,
    /// For input with a count of cases: what each line that may be a case gave.
    pub ledger: super::batch::Ledger,
}

/// What is done with the input, in three steps.
pub(super) struct Stages<'a, Batch, Worker> {
    /// Finds the cases in each chunk in turn.
    pub frame: &'a mut (dyn FnMut(&Chunk, &mut Batch) -> Result<(), Failure> + Send),
    /// Makes what answers them, once for each thread.
    pub worker: &'a (dyn Fn() -> Worker + Sync),
    /// Takes each output in turn.
    pub write: &'a mut (dyn FnMut(&mut Output) -> Result<(), Failure> + Send),
}

struct Reader<'a, Batch> {
    input: Input,
    frame: &'a mut (dyn FnMut(&Chunk, &mut Batch) -> Result<(), Failure> + Send),
    chunks: u64,
    /// Set once no more is to be read.
    outcome: Option<Result<(), Failure>>,
}

struct Writer<'a> {
    write: &'a mut (dyn FnMut(&mut Output) -> Result<(), Failure> + Send),
    /// The number of the chunk whose output is due.
    due: u64,
    early: BTreeMap<u64, Output>,
    spare: Vec<Output>,
    failure: Option<Failure>,
}

struct Queue<'a> {
    writer: Mutex<Writer<'a>>,
    advanced: Condvar,
}

/// A worker's end of the queue.
pub(super) struct Outlet<'a, 'b> {
    pub output: Output,
    chunk: u64,
    queue: &'a Queue<'b>,
}

/// Writing has failed, so there is no point in going on.
pub(super) struct Closed;

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker panics")
}

pub(super) fn run<Batch, Worker>(
    input: Input,
    stages: Stages<'_, Batch, Worker>,
) -> Result<(), Failure>
where
    Batch: Default,
    Worker: FnMut(&Chunk, &mut Batch, &mut Outlet<'_, '_>) -> Result<(), Closed>,
{
    let Stages { frame, worker, write } = stages;
    let reader = Mutex::new(Reader { input, frame, chunks: 0, outcome: None });
    let writer = Writer { write, due: 0, early: BTreeMap::new(), spare: Vec::new(), failure: None };
    let queue = Queue { writer: Mutex::new(writer), advanced: Condvar::new() };

    let work = |on_large_input: &mut dyn FnMut()| {
        let (mut chunk, mut batch, mut answer) = (Chunk::default(), Batch::default(), worker());
        let mut outlet = Outlet { output: Output::default(), chunk: 0, queue: &queue };
        while let Some((number, is_large)) = Reader::next(&reader, &mut chunk, &mut batch) {
            if is_large {
                on_large_input();
            }
            outlet.chunk = number;
            if answer(&chunk, &mut batch, &mut outlet).and_then(|()| outlet.deliver()).is_err() {
                break;
            }
        }
    };
    std::thread::scope(|scope| {
        let mut helpers = None;
        work(&mut || {
            helpers.get_or_insert_with(|| {
                let cores = std::thread::available_parallelism().map_or(1, usize::from);
                // A thread that cannot be had only leaves more for the others.
                let start =
                    |_| _ = std::thread::Builder::new().spawn_scoped(scope, || work(&mut || {}));
                (1..cores.min(MOST_WORKERS)).for_each(start);
            });
        });
    });
    let failure = lock(&queue.writer).failure.take();
    failure.map_or_else(|| lock(&reader).outcome.take().unwrap_or(Ok(())), Err)
}

impl<Batch> Reader<'_, Batch> {
    /// Reads and frames a chunk. Returns its number, and whether the input has proved large.
    fn next(shared: &Mutex<Self>, chunk: &mut Chunk, batch: &mut Batch) -> Option<(u64, bool)> {
        let reader = &mut *lock(shared);
        if reader.outcome.is_some() {
            return None;
        }
        if let Err(failure) = reader.input.fill(chunk).and_then(|()| (reader.frame)(chunk, batch)) {
            reader.outcome = Some(Err(failure));
            return None;
        }
        reader.outcome = chunk.is_last.then_some(Ok(()));
        reader.chunks += 1;
        Some((reader.chunks - 1, reader.input.bytes_read > PARALLEL_FROM_BYTES && !chunk.is_last))
    }
}

impl<'a, 'b> Outlet<'a, 'b> {
    /// To be called after each answer: short lines can have very long ones.
    #[inline]
    pub(super) fn relieve(&mut self) -> Result<(), Closed> {
        if self.output.text.len() < MOST_OUTPUT_BYTES {
            return Ok(());
        }
        let outcome = self.wait_until(|writer| writer.due == self.chunk)?.pass_on(&mut self.output);
        self.queue.advanced.notify_all();
        outcome
    }

    /// Hands in the rest of the chunk's output, and writes all that is due.
    fn deliver(&mut self) -> Result<(), Closed> {
        let mut writer =
            self.wait_until(|writer| writer.due == self.chunk || writer.early.len() < 2)?;
        writer.early.insert(self.chunk, std::mem::take(&mut self.output));
        let outcome = writer.pass_on_due();
        self.output = writer.spare.pop().unwrap_or_default();
        drop(writer);
        self.queue.advanced.notify_all();
        outcome
    }

    fn wait_until(
        &self,
        is_ready: impl Fn(&Writer<'_>) -> bool,
    ) -> Result<MutexGuard<'a, Writer<'b>>, Closed> {
        let must_wait = |writer: &mut Writer<'_>| writer.failure.is_none() && !is_ready(writer);
        let writer = self
            .queue
            .advanced
            .wait_while(lock(&self.queue.writer), must_wait)
            .map_err(|_| Closed)?;
        if writer.failure.is_some() { Err(Closed) } else { Ok(writer) }
    }
}

impl Writer<'_> {
    fn pass_on(&mut self, output: &mut Output) -> Result<(), Closed> {
        self.failure = (self.write)(output).err();
        output.text.clear();
        if self.failure.is_some() { Err(Closed) } else { Ok(()) }
    }

    fn pass_on_due(&mut self) -> Result<(), Closed> {
        while let Some(mut output) = self.early.remove(&self.due) {
            self.pass_on(&mut output)?;
            self.spare.push(output);
            self.due += 1;
        }
        Ok(())
    }
}
