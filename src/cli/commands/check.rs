//! `cubeorder check`

use std::ffi::OsString;

use clap::Args;
use cubeorder::MaxMoves;
use cubeorder::answer::{self, Checked};
use cubeorder::cases::{Case, Framing};
use cubeorder::report::marked_net;

use crate::cli::options::{Files, LayoutOption, MetricOption};
use crate::cli::{
    console::Console, failure::Failure, job::Job, output::Output, single::SingleCase,
};

/// Tell whether a cube of any size can be solved, and if not, why and how to repair it
///
/// A state is 6·N² stickers in any six symbols or words: an argument, a line of a file, an unfolded
/// cross, faces with labels such as `U:`, or a JSON object. A solvable 2×2×2 gets a shortest solution.
#[derive(Args)]
#[command(after_help = AFTER_HELP)]
pub(in crate::cli) struct Check {
    /// The stickers; arguments that are not each a whole state are joined
    #[arg(value_name = "STATE")]
    input: Vec<OsString>,

    #[command(flatten)]
    layout: LayoutOption,

    #[command(flatten)]
    metric: MetricOption,

    #[command(flatten)]
    files: Files,
}

const AFTER_HELP: &str = "\
The stickers of a 3×3×3 in URFDLB order:
               1  2  3
           U   4  5  6
               7  8  9
    L         F         R         B
    37 38 39  19 20 21  10 11 12  46 47 48
    40 41 42  22 23 24  13 14 15  49 50 51
    43 44 45  25 26 27  16 17 18  52 53 54
              28 29 30
           D  31 32 33
              34 35 36

Examples:
  cubeorder check UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB
  cubeorder check wgwg rrrr gygy ybyb oooo wbwb
  cubeorder check --file scans.txt --json";

impl Check {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let question = answer::Check {
            layout: self.layout.layout,
            solving: self.metric.solving(MaxMoves::default()),
            gives_facelets: self.files.format.json,
        };
        let single = SingleCase::new();
        let keep =
            |answer: &Checked, _: Case<'_>, _: &mut Output| single.offer(|| answer.verdict.clone());
        let mut job = Job::new(question, &self.files);
        job.framing = Framing::States;
        if console.is_terminal() && !self.files.format.json && self.files.column.is_none() {
            job = job.observed_by(&keep);
        }
        job.run(&self.input, console)?;

        let mut net = Vec::new();
        if let (Ok(verdict), false) = (single.take(), console.has_errors()) {
            marked_net(&mut net, &verdict, console.colour());
        }
        console.write(&net)
    }
}
