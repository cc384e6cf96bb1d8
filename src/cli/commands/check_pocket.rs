//! `cubeorder check-pocket`

use std::ops::Range;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::cases::{Batch, PocketCases, PocketFile};
use cubeorder::report::{self, Diagnostic, Front, json};
use cubeorder::{MaxMoves, answer};

use crate::cli::options::{Format, MetricOption};
use crate::cli::pipeline::{self, Outlet, Pace};
use crate::cli::{console::Console, failure::Failure, input::Input};

/// Tell which 2×2×2 cubes of a contest file (HDU 5292) can be solved
///
/// The file holds a count, which may be left out, and then 24 of the colours `w y o r g b` for each
/// case. White space and letter case are free.
#[derive(Args)]
#[command(after_help = "\
The net of a case, with B upside down:
        U U
        U U
    L L F F R R
    L L F F R R
        D D
        D D
        B B
        B B

Examples:
  cubeorder check-pocket nets.txt
  cubeorder check-pocket --explain --metric qtm < nets.txt")]
pub(in crate::cli) struct CheckPocket {
    /// The file; `-` is standard input, which is also the default
    #[arg(value_name = "FILE", value_hint = ValueHint::FilePath)]
    path: Option<PathBuf>,

    /// The same as FILE
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "path")]
    file: Option<PathBuf>,

    /// Add a shortest solution to each YES, and the reasons to each NO
    #[arg(long)]
    explain: bool,

    #[command(flatten)]
    metric: MetricOption,

    #[command(flatten)]
    format: Format,
}

impl CheckPocket {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let input = Input::open(self.path.as_deref().or(self.file.as_deref()), console)?.text()?;
        let solving = self.metric.solving(MaxMoves::default());
        let question = answer::CheckPocket { explaining: self.explain.then(|| solving.clone()) };
        let inspect = |cases: &PocketCases| {
            solving.expect(cases.count());
            Ok(())
        };
        let answer = |cases: &PocketCases, _: Range<usize>, outlet: &mut Outlet<'_, '_>| {
            cases.iter().try_for_each(|case| {
                let outcome = case.map(|case| question.answer(&case));
                match self.format.json {
                    true => json::pocket(&mut outlet.output.text, &outcome),
                    false => report::pocket_line(&mut outlet.output.text, &outcome),
                }
                if let Err(error) = outcome {
                    outlet.output.error(|| Diagnostic::of_pocket(&error, Front::Command));
                }
                outlet.flush_if_large()
            })
        };
        pipeline::run(PocketFile::new(input), Pace::Quick, inspect, || &answer, console)
    }
}
