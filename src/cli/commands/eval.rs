//! `cubeorder eval`

use clap::Args;
use cubeorder::answer;

use crate::cli::options::SequenceOptions;
use crate::cli::{console::Console, failure::Failure, job::Job};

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
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { options } = self;
        let question = answer::Eval::new(options.reading.into(), options.repeating());
        Job::new(question, &options.files).run(&options.input, console)
    }
}
