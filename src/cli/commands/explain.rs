//! `cubeorder explain`

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, ValueHint};
use cubeorder::answer::{self, Explanation, Reading};
use cubeorder::cases::Case;
use cubeorder::report::{Diagnostic, View, picture};

use crate::cli::failure::{Failure, cannot};
use crate::cli::options::{NamingOptions, SequenceOptions, choice};
use crate::cli::pictures::{Folder, Target};
use crate::cli::{console::Console, job::Job, output::Output, pipeline::Pace, single::SingleCase};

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
    options: SequenceOptions,
}

impl Explain {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let (options, view) = (&self.options, self.view.unwrap_or_default());
        let reading = Reading::from(options.reading);
        let question =
            answer::Explain::new(reading, options.repeating(), self.naming.on(reading.cube)?);
        let job = Job::new(question, &options.files);
        let Some(target) = &self.svg else { return job.run(&options.input, console) };
        target.spare_input(options.files.file.as_deref())?;

        if let Target::Folder(path) = target {
            let folder = Folder::create(path)?;
            let add = |facts: &Explanation<'_>, case: Case<'_>, output: &mut Output| {
                folder
                    .add(case, &picture(facts, view))
                    .unwrap_or_else(|error| output.error(|| error));
            };
            return job.observed_by(&add).paced(Pace::Serial).run(&options.input, console);
        }

        let single = SingleCase::new();
        let keep = |facts: &Explanation<'_>, _: Case<'_>, _: &mut Output| {
            single.offer(|| picture(facts, view))
        };
        let mut job = job.observed_by(&keep);
        job.is_silent = matches!(target, Target::StandardOutput);
        job.run(&options.input, console)?;
        if console.has_errors() {
            return Ok(());
        }
        let picture = single.take().map_err(|cases| {
            Diagnostic::new(format_args!("`--svg` draws one sequence, and the input has {cases}"))
                .with_help("`--svg FOLDER/` draws each, and `--whole` reads a file as one sequence")
        })?;
        match target {
            Target::File(path) => Ok(std::fs::write(path, picture)
                .map_err(|error| cannot("write", path.display(), &error))?),
            _ => console.write(picture.as_bytes()),
        }
    }
}
