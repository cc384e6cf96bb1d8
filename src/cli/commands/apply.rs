//! `cubeorder apply`

use std::ffi::OsString;

use clap::Args;
use cubeorder::answer;
use cubeorder::cases::Case;
use cubeorder::report::{Diagnostic, Front};

use crate::cli::options::{LayoutOption, SequenceOptions};
use crate::cli::{console::Console, failure::Failure, job::Job};

/// Print the stickers of a cube after a sequence, in URFDLB order
#[derive(Args)]
#[command(
    mut_arg("until", |until| until.hide(true)),
    mut_arg("layout", |layout| layout.requires("to")),
    after_help = "\
Examples:
  cubeorder apply \"R U\"
  cubeorder apply \"R U\" | cubeorder solve
  cubeorder apply --to \"wwww rrrr gggg yyyy oooo bbbb\" \"R U\""
)]
pub(in crate::cli) struct Apply {
    /// Start from this cube and keep its symbols [default: a solved one, in face letters]
    #[arg(long, value_name = "STATE")]
    to: Option<OsString>,

    #[command(flatten)]
    layout: LayoutOption,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Apply {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { to, layout, options } = self;
        let question = match to.as_ref().map(|to| Case::new(1, to.as_encoded_bytes())) {
            None => answer::Apply::new(options.reading.into(), options.regrip),
            Some(to) => {
                answer::Apply::to(to, layout.layout, options.reading.into(), options.regrip)
                    .map_err(|error| {
                        console.input_name = "<--to>".into();
                        Diagnostic::of(&error, to, Front::Command)
                    })?
            }
        };
        if let Some(size) = options.reading.size.filter(|&size| size != question.cube()) {
            let message =
                format!("`--size` gives the {size} cube, and `--to` the {}", question.cube());
            return Err(Failure::usage(message, "leave `--size` out"));
        }
        Job::new(question, &options.files).run(&options.input, console)
    }
}
