//! Work without the interpreter's lock, which Ctrl-C can stop and a fork waits for.
//!
//! The library builds each table once, and other threads wait for the one that builds it. The child
//! of a fork would wait for ever, as it lacks that thread. So a fork waits until all work has ended
//! or come to a [`pause`], and holds new work back meanwhile.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::thread::sleep;
use std::time::{Duration, Instant};

use cubeorder::Next;
use pyo3::exceptions::PySystemExit;
use pyo3::marker::Ungil;
use pyo3::prelude::*;

/// Threads that work without the lock, and threads that are forking. Both rise only under the lock.
static WORKING: AtomicUsize = AtomicUsize::new(0);
static FORKING: AtomicUsize = AtomicUsize::new(0);

const NAP: Duration = Duration::from_millis(1);

/// Taking the lock from a busy thread costs 5 ms, so a search does it only this often.
const TIME_BETWEEN_PAUSES: Duration = Duration::from_millis(50);

/// Counts its thread as working, until the work returns or panics.
struct Working;

impl Drop for Working {
    fn drop(&mut self) {
        WORKING.fetch_sub(1, SeqCst);
    }
}

fn start_working(py: Python<'_>) {
    while FORKING.load(SeqCst) > 0 {
        py.detach(|| sleep(NAP));
    }
    WORKING.fetch_add(1, SeqCst);
}

/// Does `work` while other Python threads run.
pub(crate) fn run<T: Ungil + Send>(py: Python<'_>, work: impl FnOnce() -> T + Send) -> T {
    start_working(py);
    py.detach(|| {
        let _working = Working;
        work()
    })
}

/// Lets Ctrl-C stop a search within [`run`].
pub(crate) struct Signals {
    last_pause: Instant,
    raised: PyResult<()>,
}

impl Signals {
    pub(crate) fn new() -> Self {
        Self { last_pause: Instant::now(), raised: Ok(()) }
    }

    /// Whether the search may go on.
    pub(crate) fn poll(&mut self) -> Next {
        if self.raised.is_ok() && self.last_pause.elapsed() >= TIME_BETWEEN_PAUSES {
            (self.raised, self.last_pause) = (pause(), Instant::now());
        }
        if self.raised.is_ok() { Next::Continue } else { Next::Stop }
    }

    /// What a signal handler has raised.
    pub(crate) fn finish(self) -> PyResult<()> {
        self.raised
    }
}

/// Within [`run`], takes the lock for a moment to let signal handlers run, and gives what they raise.
fn pause() -> PyResult<()> {
    WORKING.fetch_sub(1, SeqCst);
    let signals = Python::try_attach(|py| {
        let signals = py.check_signals();
        start_working(py);
        signals
    });
    signals.unwrap_or_else(|| {
        // The interpreter is ending, and this is one of its daemon threads.
        WORKING.fetch_add(1, SeqCst);
        Err(PySystemExit::new_err(()))
    })
}

#[pyfunction]
pub(crate) fn before_fork() {
    FORKING.fetch_add(1, SeqCst);
    while WORKING.load(SeqCst) > 0 {
        sleep(NAP);
    }
}

#[pyfunction]
pub(crate) fn after_fork_in_parent() {
    // It is 0 if the package was imported while this fork was under way.
    FORKING.store(FORKING.load(SeqCst).saturating_sub(1), SeqCst);
}

#[pyfunction]
pub(crate) fn after_fork_in_child() {
    FORKING.store(0, SeqCst);
}
