//! `cubeorder eval`

use clap::Args;
use cubeorder::{Error, Evaluator, Until};

use super::sequences::{self, Reader};
use crate::cli::batch::{self, Case, Framing, Job, Redirect, Reply};
use crate::cli::console::Messages;
use crate::cli::options::SequenceOptions;
use crate::cli::{Console, Failure};
use crate::report::Put;

/// Print how often a sequence must be repeated to restore the cube
///
/// A file or standard input holds one sequence a line. A first line that is a bare number is the
/// count of cases.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder eval \"2(RU)F\"
  cubeorder eval --size 4 --until solved \"Rw U\"
  cubeorder eval --file algs.csv --column alg")]
pub(in crate::cli) struct Eval {
    #[command(flatten)]
    options: SequenceOptions,
}

impl Eval {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let SequenceOptions { input, batch, reading, until, regrip } = self.options;
        let evaluator = Evaluator::new(reading.size).with_regrip(regrip);
        batch::run(
            Order { reader: Reader::new(&reading), evaluator, until },
            &input,
            &batch,
            console,
        )
    }
}

#[derive(Clone)]
struct Order {
    reader: Reader,
    evaluator: Evaluator,
    until: Until,
}

impl Job for Order {
    const FRAMING: Framing = Framing::Lines;
    const COLUMNS: &[&str] = &["order"];
    const REDIRECT: Redirect = sequences::redirect;

    #[inline]
    fn answer(
        &mut self,
        case: Case<'_>,
        reply: Reply<'_, '_>,
        messages: &mut Messages,
    ) -> Result<(), Error> {
        let order = self.evaluator.order(self.reader.read(case, messages)?, self.until)?;
        match reply {
            Reply::Text(out) => out.put_number(order),
            Reply::Json(object) => object.key("order").number(order),
            Reply::Cells(cells) => cells.add(|out| out.put_number(order)),
        }
        Ok(())
    }
}
