//! Puts the outputs of the workers in order.

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::{Condvar, Mutex, MutexGuard};

use cubeorder::Error;
use cubeorder::cases::{Case, Origin};
use cubeorder::report::{Output, Report, Sink};

use crate::cli::console::Console;
use crate::cli::failure::Failure;

/// An output that grows past one of these is written before its portion is finished.
const MOST_OUTPUT_BYTES: usize = 4 << 20;
const MOST_PICTURES: usize = 16;

struct Writer<'a> {
    console: &'a mut Console,
    /// The number of the portion whose output is due.
    due: u64,
    early: BTreeMap<u64, Output>,
    spare: Vec<Output>,
    /// Once writing has failed, there is no point in going on.
    failure: Option<Failure>,
}

pub(super) struct Queue<'a> {
    writer: Mutex<Writer<'a>>,
    advanced: Condvar,
    /// The most outputs that may wait for their turn.
    room: usize,
}

/// A worker's end of the queue.
pub(super) struct WorkerOutput<'a, 'b> {
    output: Output,
    pub portion: u64,
    queue: &'a Queue<'b>,
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker panics")
}

impl<'b> Queue<'b> {
    pub(super) fn new(console: &'b mut Console, room: usize) -> Self {
        let writer =
            Writer { console, due: 0, early: BTreeMap::new(), spare: Vec::new(), failure: None };
        Self { writer: Mutex::new(writer), advanced: Condvar::new(), room }
    }

    pub(super) fn worker_output(&self) -> WorkerOutput<'_, 'b> {
        WorkerOutput { output: Output::default(), portion: 0, queue: self }
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        lock(&self.writer).failure.take()
    }

    /// Calls `write` once the writer is ready for it, unless writing has failed.
    fn write_when(
        &self,
        is_ready: impl Fn(&Writer<'_>) -> bool,
        write: impl FnOnce(&mut Writer<'_>) -> Result<(), Failure>,
    ) -> ControlFlow<()> {
        let must_wait = |writer: &mut Writer<'_>| writer.failure.is_none() && !is_ready(writer);
        let waited = self.advanced.wait_while(lock(&self.writer), must_wait);
        let mut writer = waited.expect("no worker panics");
        if writer.failure.is_none() {
            writer.failure = write(&mut writer).err();
        }
        let has_failed = writer.failure.is_some();
        drop(writer);
        self.advanced.notify_all();
        if has_failed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl WorkerOutput<'_, '_> {
    /// Hands in the rest of the portion's output, and writes all that is due.
    pub(super) fn deliver(&mut self) -> ControlFlow<()> {
        let Self { output, portion, queue } = self;
        let has_room =
            |writer: &Writer<'_>| writer.due == *portion || writer.early.len() < queue.room;
        queue.write_when(has_room, |writer| {
            writer.early.insert(*portion, std::mem::take(output));
            while let Some(mut due) = writer.early.remove(&writer.due) {
                writer.console.deliver(&mut due)?;
                writer.spare.push(due);
                writer.due += 1;
            }
            *output = writer.spare.pop().unwrap_or_default();
            Ok(())
        })
    }

    #[cold]
    fn flush(&mut self) -> ControlFlow<()> {
        let Self { output, portion, queue } = self;
        queue.write_when(|writer| writer.due == *portion, |writer| writer.console.deliver(output))
    }

    /// For the error in an argument that is the name of a file.
    #[cold]
    fn advise_file(&mut self, argument: &[u8]) {
        if str::from_utf8(argument).is_ok_and(|path| Path::new(path).is_file())
            && let Some(error) = self.output.errors.pop()
        {
            let help = "to read the file of this name, pass it with `--file`";
            self.output.errors.push(error.with_help(help));
        }
    }
}

impl Sink for WorkerOutput<'_, '_> {
    #[inline]
    fn output(&mut self) -> &mut Output {
        &mut self.output
    }

    /// Short lines can have very long answers.
    #[inline(always)]
    fn take(&mut self, case: Case<'_>, outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        if outcome.is_err() && matches!(case.origin(), Origin::Alone) {
            self.advise_file(case.input());
        }
        if self.output.text.len() > MOST_OUTPUT_BYTES || self.output.pictures.len() > MOST_PICTURES
        {
            return self.flush();
        }
        ControlFlow::Continue(())
    }
}
