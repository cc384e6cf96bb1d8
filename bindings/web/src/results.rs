//! The sink for a sheet: its tabs, each with rows of answers and with its cells.

use std::ops::ControlFlow;

use cubeorder::Error;
use cubeorder::cases::{Address, Case, Origin, Sheet};
use cubeorder::report::{Diagnostic, Output, Report, Setting, Sink, Status, Style};
use serde::Serialize;

use crate::problem::Page;
use crate::raw;

/// The most rows of a tab on show, for each status.
const MOST_ROWS: usize = 200;
/// The rows and the columns of a tab that are shown.
const GRID: [usize; 2] = [300, 60];

/// Which answers are kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// Those that the page shows, with long texts cut short.
    First,
    /// All of them, with their texts as [`raw::text`] gives them.
    All,
}

pub struct Results {
    keeping: Keeping,
    pub output: Output,
    pub tabs: Vec<Tab>,
    /// What the errors offer, each once.
    pub settings: Vec<Setting>,
}

/// A tab of a workbook, or a whole text.
#[derive(Default, Serialize)]
pub struct Tab {
    pub name: Option<String>,
    /// What was found, and which tests were used.
    summary: String,
    /// By [`Status`].
    totals: [usize; 5],
    pub rows: Vec<Row>,
    /// Its top left. A list has none.
    cells: Vec<Vec<Cell>>,
    /// Whether there are cells beyond those.
    #[serde(rename = "isCut")]
    is_cut: bool,
    /// All its cells, if all is kept.
    #[serde(skip)]
    pub sheet: Option<Sheet>,
}

#[derive(Serialize)]
struct Cell(String, Option<Status>);

#[derive(Serialize)]
pub struct Row {
    pub status: Status,
    /// A cell's name, or a line's number.
    pub place: String,
    #[serde(skip)]
    pub address: Option<Address>,
    pub label: String,
    pub input: String,
    /// An order, or why it is not right.
    pub answer: String,
    pub corrected: Option<String>,
}

fn top_left(sheet: &Sheet) -> Vec<Vec<Cell>> {
    let row = |row: &Vec<String>| {
        row.iter().take(GRID[1]).map(|text| Cell(excerpt(text.as_bytes()), None)).collect()
    };
    sheet.rows.iter().take(GRID[0]).map(row).collect()
}

fn excerpt(text: &[u8]) -> String {
    const LONGEST: usize = 200;
    let start = String::from_utf8_lossy(&text[..text.len().min(LONGEST)]);
    if text.len() > LONGEST {
        format!("{}…", start.trim_end_matches('\u{fffd}'))
    } else {
        start.into()
    }
}

impl Results {
    pub fn new(keeping: Keeping) -> Self {
        Self { keeping, output: Output::default(), tabs: Vec::new(), settings: Vec::new() }
    }

    /// Counts an outcome, marks its cell, and keeps a row if there is room.
    pub fn add(
        &mut self,
        address: Option<Address>,
        case: Case<'_>,
        outcome: Result<&impl Report, &Error>,
    ) {
        if self.tabs.is_empty() {
            self.tabs.push(Tab::default());
        }
        let tab = self.tabs.last_mut().expect("there is one now");
        let status = outcome.map_or(Status::Unreadable, Report::status);
        tab.totals[status as usize] += 1;
        // A cell with several lines shows its first fault.
        if let Some(Cell(_, mark)) =
            address.and_then(|at| tab.cells.get_mut(at.row)?.get_mut(at.column))
            && matches!(mark, None | Some(Status::Right | Status::Answered))
        {
            *mark = Some(status);
        }
        if self.keeping == Keeping::First && tab.totals[status as usize] > MOST_ROWS {
            return;
        }
        let (answer, corrected, settings) = describe(case, outcome);
        for setting in settings {
            if !self.settings.contains(&setting) {
                self.settings.push(setting);
            }
        }
        let text = if self.keeping == Keeping::All { raw::text } else { excerpt };
        let (label, input) = (text(case.label().unwrap_or_default()), text(case.input()));
        let place = address.map_or_else(|| case.line().to_string(), |at| at.to_string());
        tab.rows.push(Row { status, place, address, label, input, answer, corrected });
    }
}

/// The words of an outcome without its verdict, its correction, and the options that would help.
fn describe(
    case: Case<'_>,
    outcome: Result<&impl Report, &Error>,
) -> (String, Option<String>, Vec<Setting>) {
    match outcome.map(|answer| (answer, answer.outcome())) {
        Ok((_, Some(outcome))) => {
            let settings = Vec::from_iter(outcome.reason.and_then(Setting::for_reason));
            (outcome.message.clone().unwrap_or_default(), outcome.corrected.clone(), settings)
        }
        Ok((answer, None)) => {
            let text = answer.to_text_in(Style::new(&Page));
            let verdict = ["error: ", "not checked: "].iter().find_map(|it| text.strip_prefix(it));
            (verdict.unwrap_or(&text).into(), None, Vec::new())
        }
        Err(error) => {
            let diagnostic = Diagnostic::of(error, Some(case), &Page);
            (diagnostic.to_string(), None, diagnostic.settings().into())
        }
    }
}

impl Sink for Results {
    fn output(&mut self) -> &mut Output {
        &mut self.output
    }

    fn begin_sheet(&mut self, sheet: &Sheet, summary: &str) {
        self.tabs.push(Tab {
            name: sheet.tab.clone(),
            summary: summary.into(),
            cells: top_left(sheet),
            is_cut: sheet.rows.len() > GRID[0] || sheet.rows.iter().any(|row| row.len() > GRID[1]),
            sheet: (self.keeping == Keeping::All).then(|| sheet.clone()),
            ..Tab::default()
        });
    }

    fn take(&mut self, case: Case<'_>, outcome: Result<&impl Report, &Error>) -> ControlFlow<()> {
        let address = match case.origin() {
            Origin::Cell(_, address) => Some(address),
            _ => None,
        };
        self.add(address, case, outcome);
        ControlFlow::Continue(())
    }
}
