//! Starts the workers, and keeps their memory together within that of one.

use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use cubeorder::cases::{Batch, Reader};

use super::queue::{Closed, Outlet, Queue, lock};
use super::source::{Pace, Portion, Source};
use crate::cli::console::Console;
use crate::cli::failure::Failure;

/// More workers would only wait for the reader, unless the cases are slow.
const MOST_QUICK_WORKERS: usize = 8;

/// A batch this large has a line that may need much memory. It is answered while nothing more is
/// read, and its worker's memory is then given back.
const HUGE_BYTES: usize = 2 << 20;

/// Answers all that `reader` reads. `inspect` sees each batch first, in order. `new_worker` makes
/// what answers some cases of a batch, once for each thread.
pub(in crate::cli) fn run<R: Reader, W>(
    reader: R,
    pace: Pace,
    mut inspect: impl FnMut(&R::Batch) -> Result<(), Failure> + Send,
    new_worker: impl Fn() -> W + Sync,
    console: &mut Console,
) -> Result<(), Failure>
where
    W: FnMut(&R::Batch, Range<usize>, &mut Outlet<'_, '_>) -> Result<(), Closed>,
{
    let source = Mutex::new(Source::new(reader, &mut inspect, pace));
    // One hard cube is not to hold up the others.
    let queue = Queue::new(console, if pace == Pace::Quick { 2 } else { 256 });

    let work = |start_others: &mut dyn FnMut()| -> Result<(), Closed> {
        let (mut portion, mut answer, mut outlet) =
            (Portion::<R::Batch>::default(), new_worker(), queue.outlet());
        loop {
            let mut source = lock(&source);
            if !source.next(&mut portion) {
                return Ok(());
            }
            let (is_large, is_huge) = (source.is_large(), portion.batch.bytes() > HUGE_BYTES);
            let held = is_huge.then_some(source);
            if is_large && !is_huge {
                start_others();
            }
            outlet.portion = portion.number;
            answer(&portion.batch, portion.range.clone(), &mut outlet)?;
            outlet.deliver()?;
            if held.is_some() {
                answer = new_worker();
            }
        }
    };
    thread::scope(|scope| {
        let mut has_started = false;
        _ = work(&mut || {
            if !std::mem::replace(&mut has_started, true) {
                let cores = thread::available_parallelism().map_or(1, usize::from);
                for _ in 1..if pace == Pace::Quick { cores.min(MOST_QUICK_WORKERS) } else { cores }
                {
                    // A thread that cannot be had only leaves more for the others.
                    _ = thread::Builder::new().spawn_scoped(scope, || _ = work(&mut || {}));
                }
            }
        });
    });
    let outcome = lock(&source).outcome.take();
    queue.failure().map_or(outcome.unwrap_or(Ok(())), Err)
}
