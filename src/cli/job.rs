//! Asks one question of the arguments, the lines of a file, its states, or a column of a table.

use std::ffi::OsString;
use std::ops::Range;
use std::path::Path;

use cubeorder::State;
use cubeorder::answer::{AnswerError, Question};
use cubeorder::cases::{Batch, Case, Cases, Column, FileError, Framing, Reader};
use cubeorder::cases::{Sheet, TableReader, TableRow, TableRows};
use cubeorder::report::{self, Colour, Diagnostic, Front, Report, json};
use serde::Serialize;

use super::console::Console;
use super::failure::Failure;
use super::input::{self, Input};
use super::options::Files;
use super::output::Output;
use super::pipeline::{self, Outlet, Pace};
use super::workbook;

/// A question whose answers can be printed.
pub(super) trait Printable:
    for<'a> Question<Answer<'a>: Report + Serialize> + 'static
{
}

impl<Q: for<'a> Question<Answer<'a>: Report + Serialize> + 'static> Printable for Q {}

/// Sees each answer before it is written.
pub(super) type Observer<'o, Q> =
    dyn for<'a> Fn(&<Q as Question>::Answer<'a>, Case<'_>, &mut Output) + Sync + 'o;

/// Where a case stands.
#[derive(Clone, Copy)]
enum Place<'a> {
    Alone,
    /// Among others, whose answers must stay in step with the input.
    List,
    Row(TableRow<'a>),
}

/// A question, and how its answers are written. Each thread has a clone.
#[derive(Clone)]
pub(super) struct Job<'o, Q: Printable> {
    question: Q,
    files: &'o Files,
    /// That of a plain file: lines, or states.
    pub framing: Framing,
    pace: Pace,
    observer: Option<&'o Observer<'o, Q>>,
    /// Whether the answers are left to the observer.
    pub is_silent: bool,
    /// Whether a cell may have several lines, also without `--whole`.
    pub takes_alternatives: bool,
    colour: Colour,
    tab: Option<&'o str>,
}

impl<'o, Q: Printable> Job<'o, Q> {
    /// A quick job on one case a line.
    pub(super) fn new(question: Q, files: &'o Files) -> Self {
        Self {
            question,
            files,
            framing: Framing::Lines,
            pace: Pace::Quick,
            observer: None,
            is_silent: false,
            takes_alternatives: false,
            colour: Colour::Off,
            tab: None,
        }
    }

    pub(super) fn observed_by(self, observer: &'o Observer<'o, Q>) -> Self {
        Self { observer: Some(observer), ..self }
    }

    pub(super) fn paced(self, pace: Pace) -> Self {
        Self { pace, ..self }
    }

    pub(super) fn run(
        mut self,
        arguments: &[OsString],
        console: &mut Console,
    ) -> Result<(), Failure> {
        let files = self.files;
        self.colour = console.colour();
        if files.tab.is_some() && files.column.is_none() {
            return Err(Failure::usage(
                "`--tab` is for a table",
                "name its column with `--column NAME`",
            ));
        }
        if !input::is_elsewhere(arguments) {
            return self.run_arguments(arguments, console);
        }
        let input = Input::open(files.file.as_deref(), console)?;
        let Some(name) = files.column.clone() else { return self.run_list(input, console) };
        let allows_several_lines = files.whole || self.takes_alternatives;
        let column = Column { name, labels: files.labels.clone(), allows_several_lines };
        console.repeats_input = true;
        match input {
            Input::Workbook(bytes) => {
                self.run_tabs(&workbook::read(bytes, files.tab.as_deref())?, &column, console)
            }
            Input::Text(_) if files.tab.is_some() => Err(workbook::no_tabs()),
            Input::Text(text) => self.run_table(TableReader::new(text, &column)?, console),
        }
    }

    /// Several arguments are one case, unless one is a whole state by itself.
    fn run_arguments(
        mut self,
        arguments: &[OsString],
        console: &mut Console,
    ) -> Result<(), Failure> {
        if self.files.column.is_some() {
            let message = "`--column` reads a table, and the arguments are no table";
            return Err(Failure::usage(message, "name the file with `--file PATH`"));
        }
        let is_state = |text: &OsString| State::parse(text.as_encoded_bytes()).is_ok();
        let are_cases = self.framing == Framing::States && arguments.iter().any(is_state);
        let texts = if are_cases { arguments } else { &[arguments.join(" ".as_ref())] };
        let (mut output, place) =
            (Output::default(), if texts.len() > 1 { Place::List } else { Place::Alone });
        for (line, text) in (1..).zip(texts) {
            let case = Case::new(line, text.as_encoded_bytes());
            self.answer(
                if self.files.labelled { case.labelled() } else { case },
                place,
                &mut output,
            );
        }
        console.deliver(&mut output)
    }

    fn run_list(self, input: Input, console: &mut Console) -> Result<(), Failure> {
        let (framing, place) = match self.files {
            Files { whole: true, .. } => (Framing::Whole, Place::Alone),
            Files { labelled: true, .. } => (Framing::Labelled, Place::List),
            _ => (self.framing, Place::List),
        };
        let mut is_at_start = framing == Framing::Lines;
        let inspect = |cases: &Cases| {
            self.question.expect(cases.count());
            match cases.iter().next().filter(|_| std::mem::take(&mut is_at_start)) {
                Some(first) => (self.question.check_first_line(first))
                    .map_err(|error| Diagnostic::of(&error, first, Front::Command).into()),
                None => Ok(()),
            }
        };
        let new_worker = || {
            let mut job = self.clone();
            move |cases: &Cases, range: Range<usize>, outlet: &mut Outlet<'_, '_>| {
                cases.range(range).try_for_each(|case| {
                    job.answer(case, place, &mut outlet.output);
                    outlet.flush_if_large()
                })
            }
        };
        pipeline::run(input.cases(framing)?, self.pace, inspect, new_worker, console)
    }

    /// Answers each tab that has the column. Several are parted by their names.
    fn run_tabs(
        self,
        sheets: &[Sheet],
        column: &Column,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let (mut tables, mut missing) = (Vec::new(), None::<FileError>);
        for sheet in sheets {
            match TableReader::of_sheet(sheet, column) {
                Ok(table) => tables.push((sheet.tab.as_deref().unwrap_or_default(), table)),
                Err(error) if matches!(&error, FileError::NoColumn { name, .. } if *name == column.name) =>
                {
                    missing = missing.or(Some(error));
                }
                Err(error) => {
                    let tab = sheet.tab.as_deref().unwrap_or_default();
                    let error = Diagnostic::new(format_args!("tab `{tab}`: {error}"));
                    return Err(error.with_help("`--tab NAME` reads only one tab").into());
                }
            }
        }
        if let (Some(error), true) = (missing, tables.is_empty()) {
            return Err(error.into());
        }
        let has_titles = tables.len() > 1 && !self.files.format.json && !self.is_silent;
        let file_name = console.input_name.clone();
        for (index, (tab, table)) in tables.into_iter().enumerate() {
            if has_titles {
                let mut title = if index == 0 { Vec::new() } else { b"\n".into() };
                report::tab_title(&mut title, tab);
                console.write(&title)?;
            }
            console.input_name = format!("{file_name}[{tab}]");
            Job { tab: Some(tab), ..self.clone() }.run_table(table, console)?;
        }
        Ok(())
    }

    fn run_table(
        self,
        table: impl Reader<Batch = TableRows>,
        console: &mut Console,
    ) -> Result<(), Failure> {
        let inspect = |rows: &TableRows| {
            self.question.expect(rows.count());
            Ok(())
        };
        let new_worker = || {
            let mut job = self.clone();
            move |rows: &TableRows, range: Range<usize>, outlet: &mut Outlet<'_, '_>| {
                rows.range(range).try_for_each(|row| {
                    match row.case() {
                        Some(case) => job.answer(case, Place::Row(row), &mut outlet.output),
                        None if job.files.format.json || job.is_silent => {}
                        None => report::table_row::<Q::Answer<'_>, ()>(
                            &mut outlet.output.text,
                            row,
                            None,
                        ),
                    }
                    outlet.flush_if_large()
                })
            }
        };
        pipeline::run(table, self.pace, inspect, new_worker, console)
    }

    #[inline]
    fn answer(&mut self, case: Case<'_>, place: Place<'_>, output: &mut Output) {
        let outcome = self.question.answer(case);
        match (&outcome, self.observer) {
            (Err(error), _) => output.error(|| describe(error, case, place)),
            (Ok(answer), Some(observe)) => observe(answer, case, output),
            (Ok(_), None) => {}
        }
        let out = &mut output.text;
        match (place, outcome.as_ref().ok()) {
            _ if self.is_silent => {}
            _ if self.files.format.json => json::answer(out, self.tab, case, &outcome),
            (Place::Row(row), _) => report::table_row(out, row, Some(&outcome)),
            (Place::List, answer) => report::answer_line(out, case, answer, self.colour),
            (Place::Alone, None) => {}
            (Place::Alone, answer) => {
                report::answer_line(out, case, answer, self.colour);
                out.truncate(out.trim_ascii_end().len() + 1);
            }
        }
        drop(outcome);
        output.note(self.question.note(), case, !matches!(place, Place::Alone));
    }
}

fn describe(error: &AnswerError, case: Case<'_>, place: Place<'_>) -> Diagnostic {
    let diagnostic = Diagnostic::of(error, case, Front::Command);
    match (place, str::from_utf8(case.input())) {
        (Place::Alone, Ok(path)) if Path::new(path).is_file() => {
            diagnostic.with_help("to read the file of this name, pass it with `--file`")
        }
        _ => diagnostic,
    }
}
