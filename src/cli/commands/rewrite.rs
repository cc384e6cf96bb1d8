//! `cubeorder rewrite`

use clap::Args;
use cubeorder::{Axis, Error, Evaluator};

use super::sequences::{self, Reader};
use crate::cli::batch::{self, Case, Framing, Job, Redirect, Reply};
use crate::cli::console::Messages;
use crate::cli::options::{SequenceOptions, one_of};
use crate::cli::{Console, Failure};
use crate::report::diagnostic::Diagnostic;

/// Print a sequence in tidy standard notation: inverted, mirrored, expanded or simplified
///
/// The options combine, and apply in the order regrip, invert, mirror, expand, simplify.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder rewrite \"RUR’U’\"
  cubeorder rewrite --invert --mirror \"R U R' U R U2 R'\"
  cubeorder rewrite --expand --simplify \"[R: [R U R', D]]\"")]
pub(in crate::cli) struct Rewrite {
    #[command(flatten)]
    options: SequenceOptions,

    #[command(flatten)]
    steps: Steps,
}

#[derive(Args, Clone, Copy)]
struct Steps {
    /// Write the sequence that undoes it
    #[arg(long)]
    invert: bool,

    /// Reflect it in the plane of a slice
    #[arg(
        long,
        value_name = "SLICE",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "M",
        ignore_case = true,
        value_parser = one_of(&[
            ("M", Axis::X, "left to right, the default"),
            ("E", Axis::Y, "top to bottom"),
            ("S", Axis::Z, "front to back"),
        ]),
    )]
    mirror: Option<Axis>,

    /// Write out repeats, commutators and conjugates
    #[arg(long)]
    expand: bool,

    /// Merge and cancel moves, also across others on the same axis, and reduce amounts
    #[arg(long)]
    simplify: bool,
}

impl Rewrite {
    pub(super) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let SequenceOptions { input, batch, reading, regrip, until: _ } = self.options;
        if let (Some(Axis::X), [plane, moves]) = (self.steps.mirror, &input[..])
            && let Some(plane @ ("M" | "E" | "S")) = plane.to_str()
            && moves.as_encoded_bytes().contains(&b' ')
        {
            let misuse =
                Diagnostic::new(format_args!("`{plane}` may be the mirror's plane, or a move"));
            let help = format!("write `--mirror={plane}`, or put the move in the quotes");
            return Err(Failure::Usage(misuse.with_help(help)));
        }
        let (reader, evaluator) = (Reader::new(&reading), Evaluator::new(reading.size));
        batch::run(
            Rewriter { reader, evaluator, regrip, steps: self.steps },
            &input,
            &batch,
            console,
        )
    }
}

#[derive(Clone)]
struct Rewriter {
    reader: Reader,
    evaluator: Evaluator,
    regrip: bool,
    steps: Steps,
}

impl Job for Rewriter {
    const FRAMING: Framing = Framing::Lines;
    const COLUMNS: &[&str] = &["rewritten"];
    const REDIRECT: Redirect = sequences::redirect;

    #[inline]
    fn answer(
        &mut self,
        case: Case<'_>,
        reply: Reply<'_, '_>,
        messages: &mut Messages,
    ) -> Result<(), Error> {
        let sequence = self.reader.read(case, messages)?;
        sequence.check_fits(self.evaluator.cube())?;
        if self.regrip {
            self.evaluator.regrip(sequence)?;
        }
        if self.steps.invert {
            sequence.invert();
        }
        if let Some(axis) = self.steps.mirror {
            sequence.mirror(axis);
        }
        if self.steps.expand {
            *sequence = sequence.expanded()?;
        }
        if self.steps.simplify {
            *sequence = sequence.simplified();
        }
        match reply {
            Reply::Text(out) => sequence.write_to(out),
            Reply::Json(object) => object.key("rewritten").plain(|out| sequence.write_to(out)),
            Reply::Cells(cells) => cells.add(|out| sequence.write_to(out)),
        }
        Ok(())
    }
}
