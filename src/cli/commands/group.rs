//! `cubeorder group`

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Args, ValueHint};
use cubeorder::answer::Subgroup;
use cubeorder::cases::{Case, Framing, Reader};
use cubeorder::report::{Diagnostic, Front};

use crate::cli::input::{self, Input};
use crate::cli::options::{Format, ReadingOptions};
use crate::cli::{console::Console, failure::Failure, output::Output};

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
    format: Format,

    #[command(flatten)]
    reading: ReadingOptions,
}

impl Group {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let mut group = Subgroup::new(self.reading.into()).map_err(Diagnostic::new)?;
        let (mut output, mut element, mut has_generator) = (Output::default(), None, false);
        if let Some(case) = self.contains.as_ref().map(|text| Case::new(1, text.as_encoded_bytes()))
        {
            element = Some(group.element(case).map_err(|error| {
                console.input_name = "<--contains>".into();
                Diagnostic::of(&error, case, Front::Command)
            })?);
            output.note(group.note(), case, false);
        }

        let mut add = |list: Case<'_>, is_in_file: bool, output: &mut Output| {
            for generator in Subgroup::generators(list) {
                has_generator = true;
                if let Err(error) = group.add(generator) {
                    output.error(|| Diagnostic::of(&error, generator, Front::Command));
                }
                output.note(group.note(), generator, is_in_file);
            }
        };
        if input::is_elsewhere(&self.input) {
            for lines in
                Input::open(self.file.as_deref(), console)?.cases(Framing::Lines)?.batches()
            {
                lines?.iter().for_each(|line| add(line, true, &mut output));
                console.deliver(&mut output)?;
            }
        } else {
            for (line, text) in (1..).zip(&self.input) {
                add(Case::new(line, text.as_encoded_bytes()), false, &mut output);
            }
            console.deliver(&mut output)?;
        }

        if !has_generator {
            let help = "give them as arguments or lines, as in `group R U`";
            return Err(Diagnostic::new("the input has no generator").with_help(help).into());
        }
        // Without one of its generators it would be another group.
        if console.has_errors() {
            return Ok(());
        }
        console.answer(&group.answer(element.as_ref()), self.format.json)
    }
}
