//! Puts the outputs of the workers in order.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::output::Output;

/// An output that grows past this is written before its portion is finished.
const MOST_OUTPUT_BYTES: usize = 4 << 20;

struct Writer<'a> {
    console: &'a mut Console,
    /// The number of the portion whose output is due.
    due: u64,
    early: BTreeMap<u64, Output>,
    spare: Vec<Output>,
    failure: Option<Failure>,
}

pub(super) struct Queue<'a> {
    writer: Mutex<Writer<'a>>,
    advanced: Condvar,
    /// The most outputs that may wait for their turn.
    room: usize,
}

/// A worker's end of the queue.
pub(in crate::cli) struct Outlet<'a, 'b> {
    pub output: Output,
    pub(super) portion: u64,
    queue: &'a Queue<'b>,
}

/// Writing has failed, so there is no point in going on.
pub(in crate::cli) struct Closed;

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no worker panics")
}

impl<'b> Queue<'b> {
    pub(super) fn new(console: &'b mut Console, room: usize) -> Self {
        let writer =
            Writer { console, due: 0, early: BTreeMap::new(), spare: Vec::new(), failure: None };
        Self { writer: Mutex::new(writer), advanced: Condvar::new(), room }
    }

    pub(super) fn outlet(&self) -> Outlet<'_, 'b> {
        Outlet { output: Output::default(), portion: 0, queue: self }
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        lock(&self.writer).failure.take()
    }

    fn wait_until(
        &self,
        is_ready: impl Fn(&Writer<'_>) -> bool,
    ) -> Result<MutexGuard<'_, Writer<'b>>, Closed> {
        let must_wait = |writer: &mut Writer<'_>| writer.failure.is_none() && !is_ready(writer);
        let writer = self.advanced.wait_while(lock(&self.writer), must_wait).map_err(|_| Closed)?;
        if writer.failure.is_some() { Err(Closed) } else { Ok(writer) }
    }
}

impl Outlet<'_, '_> {
    /// To be called after each answer: short lines can have very long ones.
    #[inline]
    pub(in crate::cli) fn flush_if_large(&mut self) -> Result<(), Closed> {
        if self.output.text.len() < MOST_OUTPUT_BYTES {
            return Ok(());
        }
        let outcome =
            self.queue.wait_until(|writer| writer.due == self.portion)?.write(&mut self.output);
        self.queue.advanced.notify_all();
        outcome
    }

    /// Hands in the rest of the portion's output, and writes all that is due.
    pub(super) fn deliver(&mut self) -> Result<(), Closed> {
        let Self { output, portion, queue } = self;
        let mut writer =
            queue.wait_until(|writer| writer.due == *portion || writer.early.len() < queue.room)?;
        writer.early.insert(*portion, std::mem::take(output));
        let outcome = writer.write_due();
        *output = writer.spare.pop().unwrap_or_default();
        drop(writer);
        queue.advanced.notify_all();
        outcome
    }
}

impl Writer<'_> {
    fn write(&mut self, output: &mut Output) -> Result<(), Closed> {
        self.failure = self.console.deliver(output).err();
        if self.failure.is_some() { Err(Closed) } else { Ok(()) }
    }

    fn write_due(&mut self) -> Result<(), Closed> {
        while let Some(mut output) = self.early.remove(&self.due) {
            self.write(&mut output)?;
            self.spare.push(output);
            self.due += 1;
        }
        Ok(())
    }
}
