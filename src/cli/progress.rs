//! Shows the progress of a search that takes a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::console::Console;

/// A search that ends sooner shows no progress.
pub(super) const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);

/// Runs `search`. If standard error is a terminal, it gets a bar, which is shown after a second.
pub(super) fn watch<T>(
    console: &mut Console,
    template: &str,
    search: impl FnOnce(&mut Console) -> T,
) -> T {
    if !io::stderr().is_terminal() {
        return search(console);
    }
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    let bar = &ProgressBar::hidden().with_style(style);
    console.progress = Some(bar.clone());
    let found = thread::scope(|scope| {
        // One step of a search can itself take over a second, so a thread keeps the time.
        let (_searching, ended) = mpsc::channel::<()>();
        let is_running =
            move |time: Duration| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
        _ = thread::Builder::new().spawn_scoped(scope, move || {
            if is_running(PATIENCE) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
                bar.tick();
                while is_running(TICK) {
                    bar.tick();
                }
            }
        });
        search(console)
    });
    bar.finish_and_clear();
    console.progress = None;
    found
}
