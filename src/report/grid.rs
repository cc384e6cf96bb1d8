//! The report on a grid of commutators.

use super::answers::outcome;
use super::diagnostic::Diagnostic;
use super::front::Front;
use super::put::Put;
use crate::answer::AnswerError;
use crate::cases::Sheet;
use crate::verify::{FirstTarget, Grid, GridCell, Totals};

/// Writes what was found in `sheet`, a line for each cell that is not right, and the totals.
pub fn grid(out: &mut Vec<u8>, sheet: &Sheet, grid: &Grid, front: Front) {
    if let Some(tab) = &sheet.tab {
        out.put_escaped(&format!("Tab {tab}. "));
    }
    let first = if grid.first == FirstTarget::Row { "row" } else { "column" };
    out.put_fmt(format_args!(
        "The buffer is {}, and the {first} is the first target.\n",
        grid.buffer
    ));
    for cell in grid.cells.iter().filter(|cell| !cell.result.as_ref().is_ok_and(|it| it.correct)) {
        out.put_fmt(format_args!("{} ({}): ", cell.address, cell.label));
        match &cell.result {
            Ok(wrong) => outcome(out, wrong, front),
            Err(error) => {
                let error = AnswerError::from(error.clone());
                let diagnostic = Diagnostic::of(&error, cell.text.as_str().into(), front);
                out.put_escaped(&format!("error: {diagnostic}"));
            }
        }
        out.push(b'\n');
    }
    let Totals { correct, wrong, unreadable } = grid.totals();
    out.put_fmt(format_args!("{correct} right, {wrong} wrong, {unreadable} unreadable"));
    out.put_fmt(format_args!("{}\n", extent(&grid.cells).unwrap_or_default()));
}

/// `, in B2:X24`, which shows it if a gap has ended the grid early.
fn extent(cells: &[GridCell]) -> Option<String> {
    let (left, right) =
        (cells.iter().min_by_key(|it| it.column)?, cells.iter().max_by_key(|it| it.column)?);
    let [left, right] = [left, right].map(|cell| cell.address.trim_end_matches(char::is_numeric));
    Some(format!(", in {left}{}:{right}{}", cells.first()?.row + 1, cells.last()?.row + 1))
}
