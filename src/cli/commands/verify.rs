//! `cubeorder verify`

use std::ffi::OsString;

use clap::{ArgGroup, Args};
use cubeorder::answer::{self, Claim, Question, Reading};
use cubeorder::report::{self, Diagnostic, Output, Status};
use cubeorder::verify::{AuditOptions, Auditor, Stage};

use crate::cli::console::Console;
use crate::cli::failure::{Failure, cannot};
use crate::cli::input::{self, Input};
use crate::cli::job::Job;
use crate::cli::options::{NamingOptions, ReadingOptions, SequenceOptions};

/// Tell whether a sequence does what it is meant to, and if not, what the likely slip is
///
/// With only a file, it audits every algorithm of a workbook, a table or a list, by its headers, its
/// label or its kind. Or say what is meant with `--solves`, `--equals` or `--does`. With only
/// `--labelled` or `--labels`, each sequence must do what its own label says. The exit status is 3 if
/// all was checked and any answer is NO.
#[derive(Args)]
#[command(
    group = ArgGroup::new("goal").args(["solves", "equals", "does", "grid"]),
    group = ArgGroup::new("meant").multiple(true).args(["solves", "equals", "does", "labelled", "labels"]),
    after_help = "\
Examples:
  cubeorder verify --does \"T perm\" \"R U R' U' R' F R2 U' R' U' R U R' F'\"
  cubeorder verify --solves \"R U F\" --whole --file solution.txt
  cubeorder verify --labelled --letters speffz --buffer C --file corners.txt
  cubeorder verify --file commutators.xlsx"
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

    /// Ask for only these pieces, and those of `cross`, `f2l`, `eo`, `oll`, `block` or `cmll`
    #[arg(long, value_name = "PIECES", requires = "meant")]
    stage: Option<String>,

    /// Audit a sheet, as with no other option
    #[arg(long, conflicts_with_all = ["input", "whole", "labelled", "column"])]
    grid: bool,

    #[command(flatten)]
    naming: NamingOptions,

    #[command(flatten)]
    options: SequenceOptions,
}

impl Verify {
    pub(in crate::cli) fn run(self, console: &mut Console) -> Result<(), Failure> {
        let SequenceOptions { input, files, .. } = &self.options;
        let has_goal = self.solves.is_some() || self.equals.is_some() || self.does.is_some();
        let outcome = if has_goal || files.labelled || files.labels.is_some() {
            self.run_cases(console)
        } else if input::is_elsewhere(input) && !files.whole && files.column.is_none() {
            self.run_audit(console)
        } else {
            let help = "say it with `--solves`, `--equals`, `--does`, `--labelled` or `--labels`";
            Err(Failure::usage("nothing says what the sequence is meant to do", help))
        };
        match outcome {
            // The answers that were never written may hold a NO.
            Err(Failure::Write(error)) => Err(cannot("write", "the output", &error).into()),
            Ok(()) if console.totals.of(Status::Wrong) > 0 => Err(Failure::Wrong),
            outcome => outcome,
        }
    }

    fn run_cases(&self, console: &mut Console) -> Result<(), Failure> {
        let SequenceOptions { input, files, reading } = &self.options;
        let reading = Reading::from(*reading);
        let naming = self.naming.on(reading.cube)?;
        let stage = self.stage.as_ref().map(|text| Stage::new(reading.cube, text)).transpose();
        let stage = stage.map_err(|error| Failure::option(error.into()))?;
        let new = |claim: Claim<'_>| {
            let question = answer::Verify::new(reading, naming, claim)?.with_stage(stage);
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

    fn run_audit(&self, console: &mut Console) -> Result<(), Failure> {
        let ReadingOptions { size: cube, notation, lowercase } = self.options.reading;
        let (buffers, letters, files) =
            (self.naming.buffer.clone(), self.naming.letters, &self.options.files);
        let auditor = Auditor::new(&AuditOptions { cube, notation, lowercase, buffers, letters });
        let auditor = auditor.map_err(|error| Failure::option(error.into()))?;
        let input = Input::open(files.file.as_deref(), console)?.with_tabs(&files.tab)?;
        let (sheets, mut output) = (input.sheets(&files.tab)?, Output::default());
        let outcome =
            report::run_audit(&sheets, &auditor, files.format.style(console), &mut output);
        console.deliver(&mut output)?;
        Ok(outcome?)
    }
}
