//! `cubeorder verify`

use std::ffi::OsString;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::{ArgGroup, Args};
use cubeorder::Until;
use cubeorder::answer::{self, Claim, Naming, Reading, SheetGrid, Verified, verify_grids};
use cubeorder::cases::{Case, Sheet};
use cubeorder::report::{self, Diagnostic, Front, escape_controls, json};
use cubeorder::verify::GridError;

use crate::cli::options::{NamingOptions, SequenceOptions};
use crate::cli::{
    console::Console, failure::Failure, input::Input, job::Job, output::Output, workbook,
};

/// Tell whether a sequence does what it is meant to, and if not, what the likely slip is
///
/// Say what is meant with `--solves`, `--equals`, `--does` or `--grid`. With only `--labelled` or
/// `--labels`, each sequence must do what its own label says. The exit status is 3 if all was read
/// and any answer is NO.
#[derive(Args)]
#[command(
    group = ArgGroup::new("goal").args(["solves", "equals", "does", "grid"]),
    group = ArgGroup::new("meant").required(true).multiple(true).args(["solves", "equals", "does", "grid", "labelled", "labels"]),
    mut_arg("until", |until| until.hide(true)),
    mut_arg("regrip", |regrip| regrip.hide(true)),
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
        let (options, reading) = (&self.options, Reading::from(self.options.reading));
        if options.until == Until::Supercube {
            let help = "`cubeorder explain --until supercube` shows how they turn";
            return Err(Failure::usage(
                "`verify` compares colours, which do not show a turned centre",
                help,
            ));
        }
        let naming = self.naming.on(reading.cube)?;
        if self.grid {
            return self.run_grids(reading, naming, console);
        }

        let other = self.solves.as_ref().or(self.equals.as_ref());
        let other = other.map(|text| Case::new(1, text.as_encoded_bytes()));
        let claim = match (other, &self.does) {
            (Some(scramble), _) if self.solves.is_some() => Claim::Solves(scramble),
            (Some(other), _) => Claim::Equals(other),
            (None, Some(label)) => Claim::Does(label),
            (None, None) => Claim::Label,
        };
        let question = answer::Verify::new(reading, naming, claim).map_err(|error| {
            let Some(other) = other else { return Failure::option(error) };
            console.input_name =
                if self.solves.is_some() { "<--solves>" } else { "<--equals>" }.into();
            Diagnostic::of(&error, other, Front::Command).into()
        })?;
        let mut output = Output::default();
        other
            .iter()
            .for_each(|&other| output.note(answer::Question::note(&question), other, false));
        console.deliver(&mut output)?;

        let has_alternatives = options.files.column.is_some() && !options.files.whole;
        let has_answer = AtomicBool::new(false);
        let count = |answer: &Verified, _: Case<'_>, output: &mut Output| {
            output.has_wrong |= !answer.outcome.correct;
            has_answer.store(true, Relaxed);
        };
        let mut job = Job::new(question.with_alternatives(has_alternatives), &options.files)
            .observed_by(&count);
        job.takes_alternatives = true;
        job.run(&options.input, console)?;
        // A script would take silence for YES.
        match has_answer.load(Relaxed) || console.has_errors() {
            true => Ok(()),
            false => Err(Diagnostic::new("the input has no sequence to verify").into()),
        }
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
        let (mut output, mut found) = (Output::default(), Vec::new());
        for SheetGrid { sheet, grid, .. } in verify_grids(reading, naming, &sheets) {
            match &grid {
                Ok(grid) if files.format.json => json::grid(&mut output.text, sheet, grid),
                Ok(grid) => {
                    output.text.extend((!found.is_empty()).then_some(b'\n'));
                    report::grid(&mut output.text, sheet, grid, Front::Command);
                }
                Err(error) => output
                    .error(|| Diagnostic::of_grid(error, sheet.tab.as_deref(), Front::Command)),
            }
            let totals = grid.map(|grid| grid.totals()).unwrap_or_default();
            output.has_wrong |= totals.wrong > 0;
            if totals.unreadable > 0 {
                let tab =
                    sheet.tab.as_ref().map(|tab| format!(" of tab `{tab}`")).unwrap_or_default();
                let cells = if totals.unreadable == 1 { "cell" } else { "cells" };
                output.error(|| {
                    Diagnostic::new(format_args!(
                        "{} {cells}{tab} cannot be read",
                        totals.unreadable
                    ))
                });
            }
            found.push(&sheet.tab);
            console.deliver(&mut output)?;
        }
        if found.is_empty() {
            return Err(Diagnostic::of_grid(&GridError::NotAGrid, None, Front::Command).into());
        }
        let others = sheets.iter().filter(|sheet| !found.contains(&&sheet.tab));
        let others: Vec<_> = others.filter_map(|sheet| sheet.tab.as_deref()).collect();
        if others.is_empty() || files.format.json {
            return Ok(());
        }
        console.write(
            format!("\nTabs without a grid: {}\n", escape_controls(&others.join(", "), &[]))
                .as_bytes(),
        )
    }
}
