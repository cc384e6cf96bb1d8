//! `cubeorder check` and `check-pocket`

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::cases::{Framing, PocketFile};
use cubeorder::report::{Pictures, Runner};
use cubeorder::{SolveOptions, answer};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::job::Job;
use crate::cli::options::{Files, FormatOption, LayoutOption, MetricOption};
use crate::cli::pipeline::{self, Pace};

/// Tell whether a cube of any size can be solved, and if not, why and how to repair it
///
/// A state is 6·N² stickers in any six symbols or words: an argument, a line of a file, any net,
/// faces with labels such as `U:`, or JSON. `?` is an unknown sticker. A solvable 2×2×2 gets a
/// shortest solution.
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
            solving: self.metric.solving(SolveOptions::default()),
            gives_facelets: self.files.format.json,
        };
        let mut job = Job { framing: Framing::States, ..Job::new(&self.files, console) };
        if console.is_terminal() && !self.files.format.json && self.files.column.is_none() {
            job.style.pictures = Pictures::First;
        }
        job.run(question, &self.input, console)?;
        let net = console.only_picture().unwrap_or_default();
        console.write(net.as_bytes())
    }
}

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
    format: FormatOption,
}

impl CheckPocket {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let input = Input::open(self.path.as_deref().or(self.file.as_deref()), console)?.text()?;
        let explaining = self.explain.then(|| self.metric.solving(SolveOptions::default()));
        let question = answer::CheckPocket { explaining };
        let mut runner = Runner { question, style: self.format.style(console) };
        pipeline::run(PocketFile::new(input), &mut runner, Pace::Quick, console)
    }
}
