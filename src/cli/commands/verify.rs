//! `cubeorder verify`

use std::ffi::OsString;

use clap::{ArgGroup, Args};
use cubeorder::answer::{self, Claim, Naming, Question, Reading};
use cubeorder::cases::Sheet;
use cubeorder::report::{self, Diagnostic, Output, Status};

use crate::cli::console::Console;
use crate::cli::failure::Failure;
use crate::cli::input::Input;
use crate::cli::job::Job;
use crate::cli::options::{NamingOptions, SequenceOptions};
use crate::cli::workbook;

/// Tell whether a sequence does what it is meant to, and if not, what the likely slip is
///
/// Say what is meant with `--solves`, `--equals`, `--does` or `--grid`. With only `--labelled` or
/// `--labels`, each sequence must do what its own label says. The exit status is 3 if all was read
/// and any answer is NO.
#[derive(Args)]
#[command(
    group = ArgGroup::new("goal").args(["solves", "equals", "does", "grid"]),
    group = ArgGroup::new("meant").required(true).multiple(true).args(["solves", "equals", "does", "grid", "labelled", "labels"]),
    after_help = "\
Examples:
  cubeorder verify --does \"T perm\" \"R U R' U' R' F R2 U' R' U' R U R' F'\"
  cubeorder verify --solves \"R U F\" --whole --file solution.txt
  cubeorder verify --labelled --letters speffz --buffer C --file corners.txt
  cubeorder verify --grid --file commutators.xlsx"
)]
pub(in crate::cli) struct Verify {
    /// This scramble and then the sequence leave each face one colour
    #[arg(long, value_name = "SCRAMBLE")]
    solves: Option<OsString>,

    /// It has the same effect on the colours as this one, however the cube is then held
    #[arg(long, value_name = "SEQUENCE")]
    equals: Option<OsString>,

    /// It does this cycle (`UFR RDF FDL`, or a letter pair with `--buffer`) and nothing else, or
    /// solves this case (`T`, `OLL 27`)
    #[arg(long, value_name = "LABEL")]
    does: Option<String>,

    /// Each cell of a sheet of commutators does the cycle of its row and column
    #[arg(long, conflicts_with_all = ["input", "whole", "labelled", "column"])]
    grid: bool,

    #[command(flatten)]
    naming: NamingOptions,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Verify {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let reading = Reading::from(self.options.reading);
        let naming = self.naming.on(reading.cube)?;
        if self.grid {
            self.run_grids(reading, naming, console)?;
        } else {
            self.run_cases(reading, naming, console)?;
        }
        if console.totals.of(Status::Wrong) > 0 { Err(Failure::Wrong) } else { Ok(()) }
    }

    fn run_cases(
        &self,
        reading: Reading,
        naming: Naming,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let SequenceOptions { input, files, .. } = &self.options;
        let new = |claim: Claim<'_>| {
            let question = answer::Verify::new(reading, naming, claim)?;
            let note = question.note();
            Ok((question, note))
        };
        let question = match (&self.solves, &self.equals, &self.does) {
            (Some(text), ..) => {
                console.read_option("--solves", text, |it| new(Claim::Solves(it)))?
            }
            (_, Some(text), _) => {
                console.read_option("--equals", text, |it| new(Claim::Equals(it)))?
            }
            (.., label) => {
                new(label.as_deref().map_or(Claim::Label, Claim::Does)).map_err(Failure::option)?.0
            }
        };
        let question = question.with_alternatives(files.column.is_some() && !files.whole);
        Job { takes_alternatives: true, ..Job::new(files, console) }
            .run(question, input, console)?;
        // A script would take silence for YES.
        if console.totals.all() == 0 {
            return Err(Diagnostic::new("the input has no sequence to verify").into());
        }
        Ok(())
    }

    fn run_grids(
        &self,
        reading: Reading,
        naming: Naming,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let files = &self.options.files;
        let sheets = match Input::open(files.file.as_deref(), console)? {
            Input::Workbook(bytes) => workbook::read(bytes, files.tab.as_deref())?,
            Input::Text(_) if files.tab.is_some() => return Err(workbook::no_tabs()),
            Input::Text(text) => Sheet::readings(text)?,
        };
        let mut output = Output::default();
        report::run_grids(&sheets, (reading, naming), files.format.style(console), &mut output)?;
        console.deliver(&mut output)
    }
}
