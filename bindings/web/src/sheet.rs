//! The Sheet view.

use cubeorder::answer::{AnswerError, CheckPocket, Claim, Eval, Question, SheetKind, Verify};
use cubeorder::answer::{SheetGrid, verify_grids};
use cubeorder::cases::{Case, CaseReader, Column, Framing, PocketFile, Reader, Sheet, TableReader};
use cubeorder::report::{self, Colour, Diagnostic, Front, Report};
use cubeorder::verify::{Grid, GridError};
use serde::Serialize;

use crate::results::{Failure, Results, Shown, Source, excerpt};
use crate::{form::Form, problem::Problem};

#[derive(Serialize)]
struct Answer {
    kinds: Vec<[String; 2]>,
    /// How many of them fit the text. They stand first.
    fitting: usize,
    result: Option<Results>,
}

/// The value of the field `kind`, and its words.
fn describe(kind: &SheetKind) -> [String; 2] {
    let [value, words] = match kind {
        SheetKind::Grid => ["grid", "a grid of commutators"],
        SheetKind::List => ["list", "a list of sequences"],
        SheetKind::Labelled => ["labelled", "a list with a cycle or a case on each line"],
        SheetKind::Named => ["named", "a list with a name on each line"],
        SheetKind::Pocket => ["pocket", "a contest file of pocket cubes"],
        SheetKind::Table(Column { name, labels: None, .. }) => {
            [&format!("column:{name}"), &format!("a table, column “{name}”")[..]]
        }
        SheetKind::Table(Column { name, labels: Some(labels), .. }) => {
            [&format!("column:{name}:{labels}"), &format!("a table, “{name}” for “{labels}”")[..]]
        }
    };
    [value.into(), words.into()]
}

/// Reads `text` as the form's `kind`, or else as the only kind that fits.
pub fn answer(text: &str, form: &Form) -> Result<String, Problem> {
    use SheetKind::{Grid, Labelled, List, Named, Pocket};
    let text = text.as_bytes();
    let fitting = SheetKind::fitting(text, form.reading()?, &form.naming()?)?;
    let others = [Grid, List, Labelled, Named, Pocket].into_iter();
    let mut all = fitting.clone();
    all.extend(others.filter(|kind| !fitting.contains(kind)));
    let chosen = all.iter().find(|kind| Some(&describe(kind)[0][..]) == form.text("kind"));
    let kind = chosen.or(fitting.first().filter(|_| fitting.len() == 1));
    let result = kind.map(|kind| results(text, kind, form)).transpose()?;
    let kinds = all.iter().map(describe).collect();
    Ok(serde_json::to_string(&Answer { kinds, fitting: fitting.len(), result })?)
}

fn results(text: &[u8], kind: &SheetKind, form: &Form) -> Result<Results, Problem> {
    use SheetKind::{Grid, Labelled, List, Named, Pocket, Table};
    let mut results = Results { kind: describe(kind), ..Results::default() };
    let eval = Eval::new(form.reading()?, form.repeating()?);
    let verify = Verify::new(form.reading()?, form.naming()?, Claim::Label);
    let verify = verify.map_err(|error| error.to_string())?;
    let outcome = match kind {
        Grid => grid(text, form, &mut results),
        List => list(eval, text, Framing::Lines, &mut results),
        Named => list(eval, text, Framing::Labelled, &mut results),
        Labelled => list(verify, text, Framing::Labelled, &mut results),
        Table(column) if column.labels.is_none() => table(eval, text, column, &mut results),
        Table(column) => table(verify.with_alternatives(true), text, column, &mut results),
        Pocket => pocket(text, &mut results),
    };
    Ok(Results { problem: outcome.err(), ..results })
}

/// Answers `case`, and lets `write` add the outcome to the download.
fn ask<Q: for<'a> Question<Answer<'a>: Shown> + 'static>(
    question: &mut Q,
    case: Case<'_>,
    results: &mut Results,
    write: impl FnOnce(&mut Vec<u8>, &Result<Q::Answer<'_>, AnswerError>),
) {
    let outcome = question.answer(case);
    write(&mut results.download, &outcome);
    match &outcome {
        Ok(answer) => results.add(answer, || case.into()),
        Err(error) => results.add(&Failure(error, case), || case.into()),
    }
    drop(outcome);
    if let Some(note) = question.note().filter(|_| results.notes.is_empty()) {
        results.notes.push(report::note(note, case, true, Front::Page));
    }
}

fn list<Q: for<'a> Question<Answer<'a>: Shown + Report> + 'static>(
    mut question: Q,
    text: &[u8],
    framing: Framing,
    results: &mut Results,
) -> Result<(), Problem> {
    for batch in CaseReader::new(text, framing).batches() {
        for case in batch?.iter() {
            ask(&mut question, case, results, |out, outcome| {
                report::answer_line(out, case, outcome.as_ref().ok(), Colour::Off);
            });
        }
    }
    Ok(())
}

fn table<Q: for<'a> Question<Answer<'a>: Shown + Report> + 'static>(
    mut question: Q,
    text: &[u8],
    column: &Column,
    results: &mut Results,
) -> Result<(), Problem> {
    for batch in TableReader::new(text, column)?.batches() {
        for row in batch?.iter() {
            match row.case() {
                Some(case) => ask(&mut question, case, results, |out, outcome| {
                    report::table_row(out, row, Some(outcome));
                }),
                None => report::table_row::<Q::Answer<'_>, ()>(&mut results.download, row, None),
            }
        }
    }
    Ok(())
}

fn pocket(text: &[u8], results: &mut Results) -> Result<(), Problem> {
    let source = |line: u64| {
        move || Source { place: line.to_string(), label: "".into(), input: "".into(), cell: None }
    };
    for batch in PocketFile::new(text).batches() {
        for case in batch?.iter() {
            let outcome = case.map(|case| CheckPocket::default().answer(&case));
            report::pocket_line(&mut results.download, &outcome);
            match &outcome {
                Ok(verdict) => results.add(verdict, source(verdict.line)),
                Err(error) => {
                    let diagnostic = Diagnostic::of_pocket(error, Front::Page);
                    if error.case().is_none() {
                        return Err(diagnostic.into());
                    }
                    results.add(&diagnostic, source(error.line()));
                }
            }
        }
    }
    Ok(())
}

fn grid(text: &[u8], form: &Form, results: &mut Results) -> Result<(), Problem> {
    let problem = |error| Problem::from(Diagnostic::of_grid(&error, None, Front::Page));
    let sheets = Sheet::readings(text)?;
    let found = verify_grids(form.reading()?, form.naming()?, &sheets).next();
    let SheetGrid { sheet, grid, .. } = found.ok_or_else(|| problem(GridError::NotAGrid))?;
    let grid = grid.map_err(problem)?;
    report::grid(&mut results.download, sheet, &grid, Front::Page);
    let summary = results.download.split(|&byte| byte == b'\n').next();
    results.notes.extend(summary.map(excerpt));
    for cell in &grid.cells {
        let source = || Source {
            place: cell.address.clone(),
            label: cell.label.clone(),
            input: excerpt(cell.text.as_bytes()),
            cell: Some([cell.row, cell.column]),
        };
        match cell.result.clone().map_err(AnswerError::Input) {
            Ok(outcome) => results.add(&outcome, source),
            Err(error) => results.add(&Failure(&error, cell.text.as_str().into()), source),
        }
    }
    results.cells = Some(cells(sheet, &grid));
    Ok(())
}

/// The top left of the sheet, as far as the grid reaches and the page can show.
fn cells(sheet: &Sheet, grid: &Grid) -> Vec<Vec<String>> {
    const WIDEST: usize = 60;
    let end = |at: fn(&_) -> usize| grid.cells.iter().map(at).max().unwrap_or(0).min(WIDEST) + 1;
    let (height, width) = (end(|cell| cell.row), end(|cell| cell.column));
    let cell =
        |row: &[String], at| row.get(at).map_or("".into(), |it: &String| excerpt(it.as_bytes()));
    let row = |row: &Vec<String>| Vec::from_iter((0..width).map(|at| cell(row, at)));
    sheet.rows.iter().take(height).map(row).collect()
}
