//! `cubeorder rewrite`

use clap::Args;
use cubeorder::Axis;
use cubeorder::answer::{self, Choice, Steps};

use crate::cli::options::{SequenceOptions, choice};
use crate::cli::{console::Console, failure::Failure, job::Job};

/// Print a sequence in tidy standard notation: inverted, mirrored, expanded or simplified
///
/// The options combine, and apply in the order regrip, invert, mirror, expand, simplify.
#[derive(Args)]
#[command(mut_arg("until", |until| until.hide(true)), after_help = "\
Examples:
  cubeorder rewrite \"RUR’U’\"
  cubeorder rewrite --invert --mirror \"R U R' U R U2 R'\"
  cubeorder rewrite --expand --simplify \"[R: [R U R', D]]\"")]
pub(in crate::cli) struct Rewrite {
    /// Write the sequence that undoes it
    #[arg(long)]
    invert: bool,

    /// Reflect it in the plane of a slice, which is M unless another follows an `=`
    #[arg(
        long,
        value_name = "SLICE",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "M",
        ignore_case = true,
        value_parser = choice::<Axis>(),
    )]
    mirror: Option<Axis>,

    /// Write out repeats, commutators and conjugates
    #[arg(long)]
    expand: bool,

    /// Merge and cancel moves, also across others on the same axis, and reduce amounts
    #[arg(long)]
    simplify: bool,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Rewrite {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { invert, mirror, expand, simplify, options } = self;
        // clap does not keep which argument came next.
        let next = std::env::args_os().skip_while(|argument| argument != "--mirror").nth(1);
        if let Some(plane) =
            next.as_ref().and_then(|it| it.to_str()).filter(|it| Axis::from_name(it).is_some())
        {
            return Err(Failure::usage(
                format_args!("`{plane}` may be the mirror's plane, or a move"),
                format_args!(
                    "write `--mirror={plane}` for the plane, or `--mirror=M {plane}` for the move"
                ),
            ));
        }
        let steps = Steps { regrip: options.regrip, invert, mirror, expand, simplify };
        Job::new(answer::Rewrite::new(options.reading.into(), steps), &options.files)
            .run(&options.input, console)
    }
}
