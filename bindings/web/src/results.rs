//! The sink for a sheet: rows to show, and the file that the command would write.

use std::ops::ControlFlow;

use cubeorder::Error;
use cubeorder::cases::{Case, Origin};
use cubeorder::report::{Diagnostic, Output, Report, Setting, Sink, Status, Style};
use serde::Serialize;

use crate::problem::Page;

/// After so many rows, only those that are not right are shown. The download has all.
const MOST_FINE_ROWS: usize = 100;
/// Enough for every cell of a grid of corners or edges.
const MOST_ROWS: usize = 700;

#[derive(Default)]
pub struct Results {
    pub output: Output,
    pub rows: Vec<Row>,
    /// What the errors offer, each once.
    pub settings: Vec<Setting>,
    /// The rows and the columns as far as there are cells of a grid.
    pub extent: [usize; 2],
}

#[derive(Serialize)]
pub struct Row {
    status: Status,
    place: String,
    label: String,
    input: String,
    /// The row and the column in a grid.
    cell: Option<[usize; 2]>,
    answer: String,
    corrected: Option<String>,
}

pub fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 200;
    let start = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    if text.len() > LONGEST {
        format!("{}…", start.trim_end_matches('\u{fffd}'))
    } else {
        start.into()
    }
}

impl Sink for Results {
    fn output(&mut self) -> &mut Output {
        &mut self.output
    }

    /// Keeps a row if there is room.
    fn take(&mut self, case: Case<'_>, outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        let (place, cell) = match case.origin() {
            Origin::Cell(_, address) => (address.to_string(), Some([address.row, address.column])),
            _ => (case.line().to_string(), None),
        };
        if let Some([row, column]) = cell {
            self.extent = [self.extent[0].max(row + 1), self.extent[1].max(column + 1)];
        }
        let status = outcome.map_or(Status::Unreadable, Report::status);
        let is_fine = matches!(status, Status::Answered | Status::Right);
        if self.rows.len() >= if is_fine { MOST_FINE_ROWS } else { MOST_ROWS } {
            return ControlFlow::Continue(());
        }
        let (answer, corrected, settings) = match outcome.map(|answer| (answer, answer.outcome())) {
            Ok((_, Some(outcome))) => {
                let setting = outcome.reason.and_then(Setting::for_reason);
                (outcome.to_string(), outcome.corrected.clone(), Vec::from_iter(setting))
            }
            Ok((answer, None)) => (answer.to_text_in(Style::new(&Page)), None, Vec::new()),
            Err(error) => {
                let diagnostic = Diagnostic::of(error, Some(case), &Page);
                (diagnostic.to_string(), None, diagnostic.settings().into())
            }
        };
        for setting in settings {
            if !self.settings.contains(&setting) {
                self.settings.push(setting);
            }
        }
        let (label, input) = (excerpt(case.label().unwrap_or_default()), excerpt(case.input()));
        self.rows.push(Row { status, place, label, input, cell, answer, corrected });
        ControlFlow::Continue(())
    }
}
