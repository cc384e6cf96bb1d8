//! Asks one question of the arguments, the lines of a file, its states, or a column of a table.

use std::ffi::OsString;

use cubeorder::State;
use cubeorder::cases::{Cases, Cells, Column, FileError, Framing, Sheet, TableReader};
use cubeorder::report::{Diagnostic, Format, Output, Runnable, Runner, Style};
use cubeorder::verify::Auditor;

use super::console::Console;
use super::failure::Failure;
use super::input::{self, Input};
use super::options::Files;
use super::pipeline::{self, Pace};

/// Where the cases of a command come from, and how their answers are written.
pub(super) struct Job<'a> {
    pub files: &'a Files,
    pub style: Style,
    /// That of a plain file: lines, or states.
    pub framing: Framing,
    pub pace: Pace,
    /// Whether a cell may have several lines, also without `--whole`.
    pub takes_alternatives: bool,
}

impl<'a> Job<'a> {
    /// A quick job on one case a line.
    pub(super) fn new(files: &'a Files, console: &Console) -> Self {
        let (style, framing) = (files.format.style(console), Framing::Lines);
        Self { files, style, framing, pace: Pace::Quick, takes_alternatives: false }
    }

    pub(super) fn run(
        &self,
        question: impl Runnable,
        arguments: &[OsString],
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (files, runner) = (self.files, &mut Runner { question, style: self.style });
        if !files.tab.is_empty() && files.column.is_none() {
            let help = "name its column with `--column NAME`";
            return Err(Failure::usage("`--tab` is for a table", help));
        }
        if !input::is_elsewhere(arguments) {
            return pipeline::run(Some(self.cases_of(arguments)?), runner, self.pace, console);
        }
        let input = Input::open(files.file.as_deref(), console)?;
        let Some(name) = files.column.clone() else {
            let framing = match files {
                Files { whole: true, .. } => Framing::Whole,
                Files { labelled: true, .. } => Framing::Labelled,
                _ => self.framing,
            };
            return pipeline::run(input.cases(framing)?, runner, self.pace, console);
        };
        let allows_several_lines = files.whole || self.takes_alternatives;
        let column = Column { name, labels: files.labels.clone(), allows_several_lines };
        console.repeats_input = true;
        match input.with_tabs(&files.tab)? {
            workbook @ Input::Workbook(_) => {
                self.run_tabs(workbook.sheets(&files.tab)?, &column, runner, console)
            }
            Input::Text(text) => {
                pipeline::run(TableReader::new(text, &column)?, runner, self.pace, console)
            }
        }
    }

    /// Several arguments are one case, unless one is a whole state by itself.
    fn cases_of(&self, arguments: &[OsString]) -> Result<Cases, Failure> {
        if self.files.column.is_some() {
            let message = "`--column` reads a table, and the arguments are no table";
            return Err(Failure::usage(message, "name the file with `--file PATH`"));
        }
        let texts = Vec::from_iter(arguments.iter().map(|text| text.as_encoded_bytes()));
        if self.framing == Framing::States && texts.iter().any(|text| State::parse(text).is_ok()) {
            return Ok(Cases::of_texts(&texts, self.files.labelled));
        }
        Ok(Cases::of_texts(&[&texts.join(&b' ')], self.files.labelled))
    }

    /// Answers each tab that has the column. Several are parted by their names. A tab without it is
    /// an error if it holds moves.
    fn run_tabs(
        &self,
        sheets: Vec<Sheet>,
        column: &Column,
        runner: &mut Runner<impl Runnable>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (mut tables, mut missing, mut output) = (Vec::new(), None, Output::default());
        let is_missing =
            |error: &_| matches!(error, FileError::NoColumn { name, .. } if *name == column.name);
        for sheet in &sheets {
            let tab = sheet.tab.clone().unwrap_or_default();
            match sheet.column(column) {
                Ok(table) => tables.push((tab, table)),
                Err(error) if is_missing(&error) && !Auditor::has_algorithms(sheet) => {
                    missing = missing.or(Some(error));
                }
                Err(error) => output.error(|| {
                    let error =
                        Diagnostic::of(&error.into(), None, self.style.front).in_tab(Some(&tab));
                    let help = error.help().map(|help| format!("{help}; ")).unwrap_or_default();
                    error.with_help(help + "`--tab NAME` reads only the tab of that name")
                }),
            }
        }
        console.deliver(&mut output)?;
        if let Some(error) = missing.filter(|_| tables.is_empty() && !console.has_errors()) {
            return Err(error.into());
        }
        let has_titles = tables.len() > 1 && self.style.format == Format::Text;
        let file_name = console.input_name.clone();
        for (index, (tab, table)) in tables.into_iter().enumerate() {
            if has_titles {
                let mut title = if index == 0 { Vec::new() } else { b"\n".into() };
                Cells::write_row(&mut title, &[&tab]);
                title.push(b'\n');
                console.write(&title)?;
            }
            console.input_name = format!("{file_name}[{tab}]");
            pipeline::run(Some(table), runner, self.pace, console)?;
        }
        Ok(())
    }
}
