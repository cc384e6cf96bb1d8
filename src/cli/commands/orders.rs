//! `cubeorder find` and `cubeorder orders`

use clap::Args;
use cubeorder::report::{self, Diagnostic, Front, json};
use cubeorder::{Progress, answer};

use crate::cli::{console::Console, failure::Failure, options::Format, progress};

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
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let found = watch(console, |report| answer::find(self.order, report));
        let found = found.map_err(|error| Diagnostic::of_option(&error, Front::Command))?;
        console.answer(&found, self.format.json)
    }
}

/// List the 73 orders of the 3×3×3, each with the number of states that have it
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder orders
  cubeorder orders --shortest --json")]
pub(in crate::cli) struct Orders {
    /// Add a shortest sequence of face turns for each
    #[arg(long)]
    shortest: bool,

    #[command(flatten)]
    format: Format,
}

impl Orders {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (rows, mut out) =
            (watch(console, |report| answer::census(self.shortest, report)), Vec::new());
        match self.format.json {
            true => rows.iter().for_each(|row| json::line(&mut out, row)),
            false => report::census(&mut out, &rows, console.colour()),
        }
        console.write(&out)
    }
}

fn watch<T>(console: &mut Console, search: impl FnOnce(&mut dyn FnMut(Progress)) -> T) -> T {
    progress::watch(console, "{msg} {bar:30} {pos}/{len} {elapsed}", |_, bar| {
        search(&mut |progress| {
            if let Some(bar) = &bar {
                bar.set_length(progress.total as u64);
                bar.set_position(progress.done as u64);
                bar.set_message(format!("trying {} turns", progress.length));
            }
        })
    })
}
