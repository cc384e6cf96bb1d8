//! `cubeorder find`

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use clap::Args;
use cubeorder::{ImpossibleOrder, Sequence, shortest_of_orders};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::cli::options::Format;
use crate::cli::{Console, Failure};
use crate::report::diagnostic::Diagnostic;
use crate::report::json;

/// A search that ends sooner shows no progress.
const PATIENCE: Duration = Duration::from_secs(1);

/// Print a shortest sequence of 3×3×3 face turns with exactly this order
///
/// An exhaustive search proves it shortest.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder find 1260
  cubeorder find 11 --json")]
pub(in crate::cli) struct Find {
    /// One of the 73 orders that `cubeorder orders` lists
    order: u64,

    #[command(flatten)]
    format: Format,
}

impl Find {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (shortest, mut out) = (search(&[self.order])?.swap_remove(0), Vec::new());
        if self.format.json {
            json::line(&mut out, |object| {
                object.key("order").number(self.order);
                object.key("shortest").plain(|out| shortest.write_to(out));
            });
        } else {
            shortest.write_to(&mut out);
            out.push(b'\n');
        }
        console.write(&out)
    }
}

/// Searches, with a progress bar on a terminal once it has taken a while.
pub(super) fn search(orders: &[u64]) -> Result<Vec<Sequence>, Diagnostic> {
    let style = ProgressStyle::with_template("{msg} {bar:30} {pos}/{len} {elapsed}");
    let bar = &ProgressBar::hidden().with_style(style.expect("the template is valid"));
    let found = std::thread::scope(|scope| {
        // One step of the search can itself take longer than that, so a thread keeps the time.
        let (_searching, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            if ended.recv_timeout(PATIENCE) == Err(RecvTimeoutError::Timeout) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.enable_steady_tick(Duration::from_millis(200));
            }
        });
        shortest_of_orders(orders, |progress| {
            bar.set_length(progress.total as u64);
            bar.set_position(progress.done as u64);
            bar.set_message(format!("trying {} turns", progress.length));
        })
    });
    bar.finish_and_clear();
    found.map_err(|error| Diagnostic::new(&error).with_help(neighbours(&error)))
}

fn neighbours(error: &ImpossibleOrder) -> String {
    match (error.below, error.above) {
        (Some(below), Some(above)) => format!("the nearest orders are {below} and {above}"),
        (below, above) => format!("the nearest order is {}", below.or(above).unwrap_or(1)),
    }
}
