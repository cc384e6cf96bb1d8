//! `cubeorder eval`, `explain`, `rewrite` and `apply`

use std::ffi::OsString;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use cubeorder::Axis;
use cubeorder::answer::{self, Choice, Reading, Steps};
use cubeorder::report::{Diagnostic, Format, Pictures, View};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, cannot};
use crate::cli::input;
use crate::cli::job::Job;
use crate::cli::options::{LayoutOption, NamingOptions, RepeatingOptions, SequenceOptions, choice};
use crate::cli::pictures::{Folder, Target};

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
    repeating: RepeatingOptions,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Eval {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { repeating, options } = self;
        let question = answer::Eval::new(options.reading.into(), repeating.into());
        Job::new(&options.files, console).run(question, &options.input, console)
    }
}

/// Show what a sequence does: its order, case, cycles, move counts and the resulting cube
///
/// `UF → UR → UB` means that the sticker at UF goes to UR.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder explain \"R U\"
  cubeorder explain --buffer UFR \"[R U R', D]\" --svg commutator.svg
  cubeorder explain --letters speffz --buffer C --file sheet.tsv --column alg
  cubeorder explain --labelled --file pll.txt --view top --svg pictures/")]
pub(in crate::cli) struct Explain {
    #[command(flatten)]
    naming: NamingOptions,

    /// Also write a picture: of one sequence to FILE.svg, or of each to a new file in FOLDER/. With
    /// `-`, print the picture in place of the report
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = PathBufValueParser::new().try_map(Target::of))]
    svg: Option<Target>,

    /// What the picture shows [default: net]
    #[arg(long, requires = "svg", ignore_case = true, value_parser = choice::<View>())]
    view: Option<View>,

    #[command(flatten)]
    repeating: RepeatingOptions,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Explain {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { naming, svg, view, repeating, options } = self;
        let reading = Reading::from(options.reading);
        let question = answer::Explain::new(reading, repeating.into(), naming.on(reading.cube)?);
        let mut job = Job::new(&options.files, console);
        let Some(target) = svg else { return job.run(question, &options.input, console) };
        target.spare_input(input::named(options.files.file.as_deref()))?;

        (job.style.view, job.style.pictures) = (view.unwrap_or_default(), Pictures::First);
        match &target {
            Target::Folder(path) => {
                (console.folder, job.style.pictures) =
                    (Some(Folder::create(path)?), Pictures::Each);
                return job.run(question, &options.input, console);
            }
            Target::StandardOutput => job.style.format = Format::Silent,
            Target::File(_) => {}
        }
        job.run(question, &options.input, console)?;
        match (console.only_picture(), target) {
            (Some(picture), Target::File(path)) => Ok(std::fs::write(&path, picture)
                .map_err(|error| cannot("write", path.display(), &error))?),
            (Some(picture), _) => console.write(picture.as_bytes()),
            (None, _) if console.has_errors() => Ok(()),
            (None, _) => {
                let cases = console.totals.all();
                let message = format!("`--svg` draws one sequence, and the input has {cases}");
                let help = "`--svg FOLDER/` draws each, and `--whole` reads a file as one sequence";
                Err(Diagnostic::new(message).with_help(help).into())
            }
        }
    }
}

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
    /// Undo the leftover rotation at the end of the sequence
    #[arg(long)]
    regrip: bool,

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
        let Self { regrip, invert, mirror, expand, simplify, options } = self;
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
        let steps = Steps { regrip, invert, mirror, expand, simplify };
        let question = answer::Rewrite::new(options.reading.into(), steps);
        Job::new(&options.files, console).run(question, &options.input, console)
    }
}

/// Print the stickers of a cube after a sequence, in URFDLB order
#[derive(Args)]
#[command(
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

    /// Undo the leftover rotation at the end of the sequence
    #[arg(long)]
    regrip: bool,

    #[command(flatten)]
    layout: LayoutOption,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Apply {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let Self { to, regrip, layout, options } = self;
        let reading = options.reading.into();
        let question = match &to {
            None => answer::Apply::new(reading, regrip),
            Some(to) => console.read_option("--to", to, |stickers| {
                Ok((answer::Apply::to(stickers, layout.layout, reading, regrip)?, None))
            })?,
        };
        if let Some(size) = options.reading.size.filter(|&size| size != question.cube()) {
            let message =
                format!("`--size` gives the {size} cube, and `--to` the {}", question.cube());
            return Err(Failure::usage(message, "leave `--size` out"));
        }
        Job::new(&options.files, console).run(question, &options.input, console)
    }
}
