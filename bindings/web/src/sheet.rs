//! The Sheet view.

use cubeorder::answer::{CheckPocket, Claim, Eval, Verify};
use cubeorder::cases::{
    CaseReader, Column, FileError, Framing, PocketFile, Reader, Sheet, TableReader,
};
use cubeorder::report::{self, Runnable, Runner, Setting, Style, Totals};
use serde::Serialize;

use crate::form::Form;
use crate::problem::{Page, Problem};
use crate::results::{Results, Row, excerpt};
use crate::sheet_kind::SheetKind;

#[derive(Serialize)]
struct Answer {
    kinds: Vec<[String; 2]>,
    /// How many of them fit the text. They stand first.
    fitting: usize,
    result: Option<Shown>,
}

/// The answers under one kind.
#[derive(Serialize)]
struct Shown {
    kind: [String; 2],
    rows: Vec<Row>,
    totals: Totals,
    download: String,
    notes: Vec<String>,
    settings: Vec<Setting>,
    /// The texts of a grid.
    cells: Option<Vec<Vec<String>>>,
    /// What is wrong with the file as a whole.
    problem: Option<Problem>,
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
    let result = kind.map(|kind| shown(text, kind, form)).transpose()?;
    let kinds = all.iter().map(describe).collect();
    Ok(serde_json::to_string(&Answer { kinds, fitting: fitting.len(), result })?)
}

fn shown(text: &[u8], kind: &SheetKind, form: &Form) -> Result<Shown, Problem> {
    use SheetKind::{Grid, Labelled, List, Named, Pocket, Table};
    let (reading, naming) = (form.reading()?, form.naming()?);
    let eval = Eval::new(reading, form.repeating()?);
    let verify = Verify::new(reading, naming.clone(), Claim::Label).map_err(Problem::in_general)?;
    let (mut results, mut sheet) = (Results::default(), None);
    let sink = &mut results;
    let outcome = match kind {
        Grid => Sheet::readings(text).map_err(Problem::from).and_then(|sheets| {
            let found = report::run_grids(&sheets, (reading, naming), Style::new(&Page), sink)?;
            sheet = found.first().map(|&sheet| cells(sheet, sink.extent));
            // With no cells, the error is about the grid as a whole.
            sink.output
                .errors
                .pop()
                .filter(|_| sink.rows.is_empty())
                .map_or(Ok(()), |it| Err(it.into()))
        }),
        List => run(eval, Ok(CaseReader::new(text, Framing::Lines)), sink),
        Named => run(eval, Ok(CaseReader::new(text, Framing::Labelled)), sink),
        Labelled => run(verify, Ok(CaseReader::new(text, Framing::Labelled)), sink),
        Table(column) if column.labels.is_none() => run(eval, TableReader::new(text, column), sink),
        Table(column) => run(verify.with_alternatives(true), TableReader::new(text, column), sink),
        Pocket => run(CheckPocket::default(), Ok(PocketFile::new(text)), sink),
    };
    let Results { output, rows, settings, .. } = results;
    let download = String::from_utf8_lossy(&output.text).into_owned();
    let summary = download.lines().next().filter(|_| *kind == Grid).map(String::from);
    Ok(Shown {
        kind: describe(kind),
        notes: output.note.into_iter().chain(summary).collect(),
        cells: sheet.filter(|_| outcome.is_ok()),
        problem: outcome.err(),
        totals: output.totals,
        rows,
        download,
        settings,
    })
}

fn run(
    question: impl Runnable,
    reader: Result<impl Reader, FileError>,
    results: &mut Results,
) -> Result<(), Problem> {
    Ok(Runner { question, style: Style::new(&Page) }.run(reader?, results)?)
}

/// The top left of the sheet, as far as the grid reaches and the page can show.
fn cells(sheet: &Sheet, extent: [usize; 2]) -> Vec<Vec<String>> {
    const WIDEST: usize = 61;
    let [height, width] = extent.map(|end| end.min(WIDEST));
    let cell =
        |row: &[String], at| row.get(at).map_or("".into(), |it: &String| excerpt(it.as_bytes()));
    let row = |row: &Vec<String>| Vec::from_iter((0..width).map(|at| cell(row, at)));
    sheet.rows.iter().take(height).map(row).collect()
}
