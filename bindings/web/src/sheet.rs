//! The Sheet view.

use cubeorder::answer::{CheckPocket, Choice, Eval, Question};
use cubeorder::cases::{Batch, Case, CaseReader, FileFormat, Framing, PocketFile, Reader, Sheet};
use cubeorder::report::{self, Runnable, Runner, Setting, Sink, Style};
use cubeorder::verify::Auditor;
use serde::Serialize;
use serde_json::{Value, json};

use crate::download;
use crate::form::Form;
use crate::problem::{Page, Problem};
use crate::results::{Keeping, Results, Tab};
use crate::sheet_kind::SheetKind;

#[derive(Default, Serialize)]
struct Answer {
    /// The names of the kinds that it may be. Unless that is one, there are no tabs yet.
    kinds: Vec<&'static str>,
    tabs: Vec<Tab>,
    notes: Vec<String>,
    settings: Vec<Setting>,
    /// What is wrong with the file as a whole.
    problem: Option<Problem>,
}

/// The form's `kind`, or else those that fit.
fn kinds(input: &[u8], form: &Form) -> Result<Vec<SheetKind>, Problem> {
    Ok(match form.choice("kind")? {
        Some(kind) => vec![kind],
        None => SheetKind::fitting(input, form.reading()?, &form.auditor()?)?,
    })
}

/// What the page shows of `input`.
pub fn answer(input: &[u8], form: &Form) -> Result<String, Problem> {
    let kinds = kinds(input, form)?;
    let mut answer =
        Answer { kinds: kinds.iter().map(|it| it.name()).collect(), ..Answer::default() };
    if let [kind] = kinds[..] {
        let (sheets, mut results) = (sheets(input, kind)?, Results::new(Keeping::First));
        answer.problem = run(input, &sheets, kind, form, &mut results)?;
        let is_idle =
            |name: &&str| results.tabs.iter().all(|tab| tab.name.as_deref() != Some(name));
        let idle = Vec::from_iter(sheets.iter().filter_map(|it| it.tab.as_deref()).filter(is_idle));
        answer.notes.extend(results.output.note);
        if !idle.is_empty() && answer.problem.is_none() {
            answer.notes.push(format!("tabs without algorithms: {}", idle.join(", ")));
        }
        (answer.tabs, answer.settings) = (results.tabs, results.settings);
    }
    Ok(serde_json::to_string(&answer)?)
}

/// A file with all answers. Each character of its `bytes` stands for one byte.
pub fn download(input: &[u8], form: &Form) -> Result<Value, Problem> {
    let kind = kinds(input, form)?[0];
    let (sheets, mut results) = (sheets(input, kind)?, Results::new(Keeping::All));
    run(input, &sheets, kind, form, &mut results)?;
    let (extension, bytes) = match (kind, &results.tabs[..]) {
        (SheetKind::Pocket, _) => ("txt", results.output.text),
        (SheetKind::Audit | SheetKind::Orders, [tab]) if tab.name.is_none() => {
            let reading = sheets.iter().position(|it| Some(it) == tab.sheet.as_ref()).unwrap_or(0);
            ("csv", download::beside_cells(input, reading, tab)?)
        }
        (_, tabs) => ("csv", download::row_by_row(tabs)),
    };
    let bytes = String::from_iter(bytes.into_iter().map(char::from));
    Ok(json!({ "extension": extension, "bytes": bytes }))
}

/// The tabs of a workbook, or the readings of a text, if the kind is about cells.
fn sheets(input: &[u8], kind: SheetKind) -> Result<Vec<Sheet>, Problem> {
    Ok(match (kind, FileFormat::of(input)) {
        (SheetKind::Audit | SheetKind::Orders, Some(FileFormat::Workbook)) => {
            Sheet::of_workbook(input, &[])?
        }
        (SheetKind::Audit | SheetKind::Orders, _) => Sheet::readings(input)?,
        (_, Some(FileFormat::Workbook)) => {
            return Err(Problem::of_field("kind", "a workbook has cells, and no lines"));
        }
        _ => Vec::new(),
    })
}

/// A fault of the options is an error. One of the file stands beside the answers that it has.
fn run(
    input: &[u8],
    sheets: &[Sheet],
    kind: SheetKind,
    form: &Form,
    results: &mut Results,
) -> Result<Option<Problem>, Problem> {
    let eval = Eval::new(form.reading()?, form.repeating()?);
    let outcome = match kind {
        SheetKind::Audit => report::run_audit(sheets, &form.auditor()?, Style::new(&Page), results)
            .map_err(Problem::from),
        SheetKind::Orders => orders(eval, sheets, &form.auditor()?, results),
        SheetKind::List => lines(eval, CaseReader::new(input, Framing::Lines), results),
        SheetKind::Pocket => lines(CheckPocket::default(), PocketFile::new(input), results),
    };
    Ok(outcome.err())
}

/// The kind is settled, so a first line that looks like a header is only one more error.
fn lines(
    question: impl Runnable,
    reader: impl Reader,
    results: &mut Results,
) -> Result<(), Problem> {
    let mut runner = Runner { question, style: Style::new(&Page) };
    for batch in reader.batches() {
        let batch = batch?;
        _ = runner.answer(&batch, 0..batch.count(), results);
    }
    Ok(())
}

/// The audit finds the cells that hold algorithms.
fn orders(
    mut eval: Eval,
    sheets: &[Sheet],
    auditor: &Auditor,
    results: &mut Results,
) -> Result<(), Problem> {
    for readings in sheets.chunk_by(|sheet, _| sheet.tab.is_none()) {
        let (sheet, cells) = auditor.audit_best(readings)?;
        if !cells.is_empty() {
            results.begin_sheet(sheet, "");
        }
        for cell in cells {
            let case = Case::from(cell.text);
            results.add(Some(cell.address), case, eval.answer(case).as_ref());
            if let Some(note) = eval.note() {
                let words = || format!("{} was {}", cell.address, report::note(&note, case, &Page));
                results.output.note.get_or_insert_with(words);
            }
        }
    }
    if results.tabs.is_empty() {
        return Err(String::from("no cell holds an algorithm").into());
    }
    Ok(())
}
