//! `cubeorder orders`

use clap::Args;
use cubeorder::order_counts;

use super::find;
use crate::cli::options::Format;
use crate::cli::{Console, Failure};
use crate::report::census;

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
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (counts, mut out) = (order_counts(), Vec::new());
        let orders: Vec<_> = counts.iter().map(|count| count.order).collect();
        let shortest = if self.shortest { find::search(&orders)? } else { Vec::new() };
        if self.format.json {
            census::json(&mut out, &counts, &shortest);
        } else {
            census::table(&mut out, &counts, &shortest, console.colour());
        }
        console.write(&out)
    }
}
