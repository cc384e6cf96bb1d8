//! The report on the grids of commutators in some sheets.

use super::answers::{Report, Status};
use super::diagnostic::Diagnostic;
use super::output::Sink;
use super::put::Put;
use super::style::{Format, Style};
use crate::answer::{Naming, Reading, SheetGrid, verify_grids};
use crate::cases::{Address, Case, Origin, Sheet};
use crate::verify::{FirstTarget, Grid, GridError, Outcome};
use crate::{Error, Sticker};

/// What was found in one cell. An error stands in the report, like a NO.
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(not(feature = "serde"), expect(dead_code))]
struct CellVerdict<'a> {
    buffer: Sticker,
    first: FirstTarget,
    #[cfg_attr(feature = "serde", serde(flatten))]
    outcome: Option<&'a Outcome>,
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    error: Option<String>,
    #[cfg_attr(feature = "serde", serde(skip))]
    diagnostic: Option<Diagnostic>,
}

impl Report for CellVerdict<'_> {
    const COLUMNS: &'static [&'static str] = &["verdict"];

    fn write(&self, out: &mut Vec<u8>, style: Style) {
        self.outcome.iter().for_each(|outcome| outcome.write(out, style));
        self.diagnostic.iter().for_each(|error| out.put_escaped(&format!("error: {error}")));
    }

    fn status(&self) -> Status {
        self.outcome.map_or(Status::Unreadable, Report::status)
    }

    fn outcome(&self) -> Option<&Outcome> {
        self.outcome
    }
}

/// Verifies each of the `sheets` that holds a grid. For each it writes what was found, the cells
/// that are not right, and the totals. It gives those sheets.
///
/// # Errors
/// If none holds a grid.
pub fn run_grids<'a>(
    sheets: &'a [Sheet],
    (reading, naming): (Reading, Naming),
    style: Style,
    sink: &mut impl Sink,
) -> Result<Vec<&'a Sheet>, Diagnostic> {
    let describe = |error: GridError| Diagnostic::of(&error.into(), None, style.front);
    let mut found = Vec::new();
    for SheetGrid { sheet, grid, .. } in verify_grids(reading, naming, sheets) {
        let tab = sheet.tab.as_deref();
        match grid {
            Ok(grid) => run_grid(&grid, tab, !found.is_empty(), style, sink),
            Err(error) => sink.output().error(|| describe(error).in_tab(tab)),
        }
        found.push(sheet);
    }
    if found.is_empty() {
        return Err(describe(GridError::NotAGrid));
    }
    let tabs = sheets.iter().filter_map(|sheet| sheet.tab.as_deref());
    let others: Vec<_> =
        tabs.filter(|&tab| found.iter().all(|sheet| sheet.tab.as_deref() != Some(tab))).collect();
    if !others.is_empty() && style.format == Format::Text {
        let out = &mut sink.output().text;
        out.push(b'\n');
        out.put_escaped(&format!("Tabs without a grid: {}", others.join(", ")));
        out.push(b'\n');
    }
    Ok(found)
}

fn run_grid(grid: &Grid, tab: Option<&str>, follows: bool, style: Style, sink: &mut impl Sink) {
    let &Grid { buffer, first, .. } = grid;
    if style.format == Format::Text {
        let out = &mut sink.output().text;
        out.put(if follows { "\n" } else { "" });
        out.put_escaped(&tab.map(|tab| format!("Tab {tab}. ")).unwrap_or_default());
        let first = if first == FirstTarget::Row { "row" } else { "column" };
        out.put_fmt(format_args!("The buffer is {buffer}, and the {first} is the first target.\n"));
    }
    let addresses = grid.cells.iter().map(|cell| Address { row: cell.row, column: cell.column });
    for (cell, address) in grid.cells.iter().zip(addresses.clone()) {
        let (label, origin) = (Some(cell.label.as_bytes()), Origin::Cell(tab, address));
        let case = Case { label, origin, ..Case::from(cell.text.as_str()) };
        let error = cell.result.as_ref().err().map(|error| Error::from(error.clone()));
        let verdict = CellVerdict {
            buffer,
            first,
            outcome: cell.result.as_ref().ok(),
            error: error.as_ref().map(Error::to_string),
            diagnostic: error.map(|error| Diagnostic::of(&error, Some(case), style.front)),
        };
        sink.output().record(case, Ok(&verdict), style);
        _ = sink.take(case, Ok(&verdict));
    }

    let (totals, output) = (grid.totals(), sink.output());
    if style.format == Format::Text {
        let (right, wrong, unreadable) = (totals.correct, totals.wrong, totals.unreadable);
        output.text.put_fmt(format_args!("{right} right, {wrong} wrong, {unreadable} unreadable"));
        // The extent shows it if a gap has ended the grid early.
        let corner = |pick: fn(usize, usize) -> usize| {
            let both = |a: Address, b: Address| Address {
                row: pick(a.row, b.row),
                column: pick(a.column, b.column),
            };
            addresses.clone().reduce(both)
        };
        if let Some((start, end)) = corner(usize::min).zip(corner(usize::max)) {
            output.text.put_fmt(format_args!(", in {start}:{end}"));
        }
        output.text.push(b'\n');
    }
    if let count @ 1.. = totals.unreadable {
        let tab = tab.map(|tab| format!(" of tab `{tab}`")).unwrap_or_default();
        let cells = if count == 1 { "cell" } else { "cells" };
        output.error(|| Diagnostic::new(format_args!("{count} {cells}{tab} cannot be read")));
    }
}
