//! `cubeorder orders` and `group`

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::Progress;
use cubeorder::answer::{self, Question, Subgroup};
use cubeorder::cases::{Cases, Framing};
use cubeorder::report::{self, Diagnostic, Format, Runner, Style};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::{self, Input};
use crate::cli::options::{FormatOption, ReadingOptions};
use crate::cli::pipeline::{self, Pace};
use crate::cli::progress;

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
    format: FormatOption,
}

impl Orders {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let rows = watch(console, |report| answer::census(self.shortest, report));
        let (style, mut table) = (self.format.style(console), Vec::new());
        if self.format.json {
            return rows.iter().try_for_each(|row| console.answer(row, style));
        }
        report::census(&mut table, &rows, style.colour);
        console.write(&table)
    }
}

/// Runs a search for orders, with its progress.
pub(super) fn watch<T>(
    console: &mut Console,
    search: impl FnOnce(&mut dyn FnMut(Progress)) -> T,
) -> T {
    progress::watch(console, "{msg} {bar:30} {pos}/{len} {elapsed}", |console| {
        search(&mut |progress| {
            if let Some(bar) = &console.progress {
                bar.set_length(progress.total as u64);
                bar.set_position(progress.done as u64);
                bar.set_message(format!("trying {} turns", progress.length));
            }
        })
    })
}

/// Print the exact size of the group that some sequences generate
///
/// Every sticker counts as distinct. The cube may have up to 11 layers.
#[derive(Args)]
#[command(after_help = "\
Examples:
  cubeorder group U R
  cubeorder group --size 2 \"<U, R, F>\"
  cubeorder group \"R2\" \"U2\" --contains \"(R2 U2)3\"")]
pub(in crate::cli) struct Group {
    /// The generators, in several arguments or with commas between them
    #[arg(value_name = "SEQUENCE")]
    input: Vec<OsString>,

    /// Read generators from the lines of this file; `-` is standard input, which is also the default
    #[arg(short, long, value_name = "PATH", value_hint = ValueHint::FilePath, conflicts_with = "input")]
    file: Option<PathBuf>,

    /// Print YES or NO instead: can the generators produce the effect of this sequence?
    #[arg(long, value_name = "SEQUENCE")]
    contains: Option<OsString>,

    #[command(flatten)]
    format: FormatOption,

    #[command(flatten)]
    reading: ReadingOptions,
}

impl Group {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (mut group, style) = (Subgroup::new(self.reading.into())?, self.format.style(console));
        let read = |text: &OsString| {
            console.read_option("--contains", text, |case| Ok((group.element(case)?, group.note())))
        };
        let element = self.contains.as_ref().map(read).transpose()?;

        let mut runner =
            Runner { question: group, style: Style { format: Format::Silent, ..style } };
        if input::is_elsewhere(&self.input) {
            let lines = Input::open(self.file.as_deref(), console)?.cases(Framing::Lines)?;
            pipeline::run(lines, &mut runner, Pace::Serial, console)?;
        } else {
            let texts = Vec::from_iter(self.input.iter().map(|text| text.as_encoded_bytes()));
            pipeline::run(
                Some(Cases::of_texts(&texts, false)),
                &mut runner,
                Pace::Serial,
                console,
            )?;
        }

        if console.totals.all() == 0 {
            let help = "give them as arguments or lines, as in `group R U`";
            return Err(Diagnostic::new("the input has no generator").with_help(help).into());
        }
        // Without one of its generators it would be another group.
        if console.has_errors() {
            return Ok(());
        }
        console.answer(&runner.question.size(element.as_ref()), style)
    }
}
