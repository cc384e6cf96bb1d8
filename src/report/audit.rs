//! The report on the audit of a workbook, or of a sheet in a file of text.

use std::ops::ControlFlow;

use super::answers::{Report, Status};
use super::diagnostic::Diagnostic;
use super::output::{Sink, Totals};
use super::put::Put;
use super::style::{Format, Setting, Style};
use crate::answer::Choice;
use crate::cases::{Case, Origin, Sheet};
use crate::search::threads::Threads;
use crate::text::plural;
use crate::verify::{AuditedCell, Auditor, CellError, FirstTarget, Method, Outcome, Test};
use crate::{Cube, Lowercase};

/// The tabs of a workbook with up to so many cells are audited side by side. Those of a larger one
/// take turns, so that memory holds the verdicts of one tab.
const SMALL_WORKBOOK_CELLS: usize = 200_000;

/// An error stands in the report like a NO, since it belongs in the list of cells to look at.
impl Report for AuditedCell<'_> {
    const COLUMNS: &'static [&'static str] = &["verdict"];

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        match &self.result {
            Ok(outcome) => outcome.write(out, style),
            Err(error @ CellError::NotChecked) => out.put_fmt(format_args!("not checked: {error}")),
            Err(error) => {
                let error =
                    Diagnostic::of(&error.clone().into(), Some(self.text.into()), style.front);
                out.put_escaped(&format!("error: {error}"));
            }
        }
    }

    fn status(&self) -> Status {
        match &self.result {
            Ok(outcome) => outcome.status(),
            Err(CellError::NotChecked) => Status::Unchecked,
            Err(_) => Status::Unreadable,
        }
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.result.as_ref().ok()
    }
}

/// Audits `sheets`, which are the tabs of a workbook or the [readings](Sheet::readings) of one text.
/// For each tab it writes what was found, the cells that are not right, and the totals.
///
/// # Errors
/// If no cell holds an algorithm, or a tab has too many.
pub fn run_audit(
    sheets: &[Sheet],
    auditor: &Auditor,
    style: Style,
    sink: &mut impl Sink,
) -> Result<(), Diagnostic> {
    let is_workbook = sheets.iter().all(|sheet| sheet.tab.is_some());
    let (mut totals, mut tabs, mut others) = (Totals::default(), 0, Vec::new());
    let all = Vec::from_iter(sheets.chunks(if is_workbook { 1 } else { sheets.len() }));
    let cells: usize = sheets.iter().flat_map(|sheet| &sheet.rows).map(Vec::len).sum();
    let threads = Threads::default();
    let audits = all
        .chunks(if cells <= SMALL_WORKBOOK_CELLS { usize::MAX } else { 1 })
        .flat_map(|some| threads.map(some, |readings| auditor.audit_best(readings)));
    for (readings, audit) in all.iter().zip(audits) {
        let tab = readings[0].tab.as_deref();
        let (sheet, cells) =
            audit.map_err(|it| Diagnostic::of(&it.into(), None, style.front).in_tab(tab))?;
        if cells.is_empty() {
            others.extend(tab);
            continue;
        }
        let summary = summary(&cells, style);
        sink.begin_sheet(sheet, &summary);
        let title = tab.map(|tab| format!("Tab {tab}: ")).unwrap_or_default();
        say(sink, style, tabs > 0, &(title + &summary));
        let mut in_tab = Totals::default();
        for cell in &cells {
            let (label, origin) =
                (cell.label.as_ref().map(String::as_bytes), Origin::Cell(tab, cell.address));
            let case = Case { label, origin, ..cell.text.into() };
            in_tab.count(cell.status());
            sink.output().record(case, Ok(cell), style);
            if sink.take(case, Ok(cell)) == ControlFlow::Break(()) {
                return Ok(());
            }
        }
        say(sink, style, false, &spell(in_tab));
        totals += in_tab;
        tabs += 1;
    }
    if tabs == 0 {
        return Err(Diagnostic::new("no cell holds an algorithm"));
    }
    if !others.is_empty() {
        say(sink, style, true, &format!("Tabs without algorithms: {}", others.join(", ")));
    }
    if tabs > 1 {
        say(sink, style, others.is_empty(), &format!("In all: {}", spell(totals)));
    }
    for (status, what) in
        [(Status::Unreadable, "cannot be read"), (Status::Unchecked, "cannot be checked")]
    {
        if let count @ 1.. = totals.of(status) as usize {
            sink.output()
                .error(|| Diagnostic::new(format_args!("{count} cell{} {what}", plural(count))));
        }
    }
    Ok(())
}

/// Writes a line of a report in text, perhaps after a blank one.
fn say(sink: &mut impl Sink, style: Style, is_apart: bool, line: &str) {
    if style.format == Format::Text {
        let out = &mut sink.output().text;
        out.put(if is_apart { "\n" } else { "" });
        out.put_escaped(line);
        out.push(b'\n');
    }
}

fn spell(totals: Totals) -> String {
    let [right, wrong, unreadable, unchecked] =
        [Status::Right, Status::Wrong, Status::Unreadable, Status::Unchecked]
            .map(|it| totals.of(it));
    format!("{right} right, {wrong} wrong, {unreadable} unreadable, {unchecked} not checked")
}

/// `12 algorithms by row and column (buffer UFR, row first); 4 by kind (each moves 2 corners)`
fn summary(cells: &[AuditedCell<'_>], style: Style) -> String {
    let mut tests = Vec::<(Option<Test>, usize)>::new();
    for cell in cells {
        match tests.iter_mut().find(|(test, _)| *test == cell.test) {
            Some((_, count)) => *count += 1,
            None => tests.push((cell.test, 1)),
        }
    }
    tests.sort_by_key(|(test, _)| test.is_none());
    let parts = tests.into_iter().enumerate().map(|(index, (test, count))| {
        let noun = if index == 0 { format!(" algorithm{}", plural(count)) } else { String::new() };
        format!(
            "{count}{noun} {}",
            test.map_or("that no test fits".into(), |test| describe(test, style))
        )
    });
    Vec::from_iter(parts).join("; ")
}

fn describe(Test { method, reading }: Test, style: Style) -> String {
    let mut text = match method {
        Method::RowAndColumn { buffer, first } => {
            let first = if first == FirstTarget::Row { "row" } else { "column" };
            format!("by row and column (buffer {buffer}, {first} first)")
        }
        Method::Label => "by label".into(),
        Method::Kind(kind) => format!("by kind (each {kind})"),
    };
    if reading.cube != Cube::STANDARD {
        text += &format!(" on the {}", reading.cube);
    }
    if let Some(meaning) =
        reading.lowercase.filter(|&it| it != Lowercase::Wide || reading.cube > Cube::STANDARD)
    {
        let setting = Setting { option: "lowercase", value: meaning.name().into() };
        text += &format!(" with {}", style.front.setting(&setting));
    }
    text
}

#[cfg(feature = "serde")]
impl serde::Serialize for AuditedCell<'_> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(serde::Serialize)]
        struct Fields<'a> {
            test: Option<&'static str>,
            #[serde(flatten)]
            reading: Option<ReadingFields>,
            #[serde(flatten)]
            grid: Option<GridFields>,
            #[serde(flatten)]
            outcome: Option<&'a Outcome>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<String>,
        }
        #[derive(serde::Serialize)]
        struct ReadingFields {
            size: usize,
            lowercase: Option<&'static str>,
        }
        #[derive(serde::Serialize)]
        struct GridFields {
            buffer: crate::Sticker,
            first: FirstTarget,
        }
        let reading = self.test.map(|Test { reading, .. }| ReadingFields {
            size: reading.cube.size(),
            lowercase: reading.lowercase.map(Choice::name),
        });
        let grid = match self.test.map(|test| test.method) {
            Some(Method::RowAndColumn { buffer, first }) => Some(GridFields { buffer, first }),
            _ => None,
        };
        let (test, error) = (self.test.map(|test| test.method.name()), self.result.as_ref().err());
        let prefix = if self.status() == Status::Unchecked { "not checked: " } else { "" };
        let error = error.map(|error| format!("{prefix}{error}"));
        Fields { test, reading, grid, outcome: self.outcome(), error }.serialize(serializer)
    }
}
