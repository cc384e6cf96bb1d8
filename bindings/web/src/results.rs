//! The answers for a sheet: rows to show, and the file that the command would write.

use cubeorder::answer::{AnswerError, Order, PocketVerdict, Verified};
use cubeorder::cases::Case;
use cubeorder::report::{Diagnostic, Front, Report, Setting};
use cubeorder::verify::Outcome;
use serde::{Serialize, Serializer};

use crate::problem::Problem;

/// After so many rows, only those that are not right are shown. The download has all.
const MOST_FINE_ROWS: usize = 100;
/// Enough for every cell of a grid of corners or edges.
const MOST_ROWS: usize = 700;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// An answer that is no verdict.
    Answered,
    Right,
    Wrong,
    Unreadable,
}

#[derive(Default, Serialize)]
pub struct Results {
    pub kind: [String; 2],
    pub rows: Vec<Row>,
    /// By [`Status`].
    pub totals: [usize; 4],
    #[serde(serialize_with = "as_text")]
    pub download: Vec<u8>,
    pub notes: Vec<String>,
    /// What the errors offer, each once.
    pub settings: Vec<Setting>,
    /// The texts of a grid.
    pub cells: Option<Vec<Vec<String>>>,
    /// What is wrong with the file as a whole.
    pub problem: Option<Problem>,
}

fn as_text<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&String::from_utf8_lossy(bytes))
}

#[derive(Serialize)]
pub struct Row {
    status: Status,
    #[serde(flatten)]
    source: Source,
    #[serde(flatten)]
    finding: Finding,
}

/// Where a case stands, and the start of its text.
#[derive(Serialize)]
pub struct Source {
    pub place: String,
    pub label: String,
    pub input: String,
    /// The row and the column in a grid.
    pub cell: Option<[usize; 2]>,
}

#[derive(Default, Serialize)]
pub struct Finding {
    answer: String,
    corrected: Option<String>,
    #[serde(skip)]
    settings: Vec<Setting>,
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

impl From<Case<'_>> for Source {
    fn from(case: Case<'_>) -> Self {
        let (label, input) = (excerpt(case.label().unwrap_or_default()), excerpt(case.input()));
        Self { place: case.line().to_string(), label, input, cell: None }
    }
}

/// An answer that can stand in a row.
pub trait Shown {
    fn status(&self) -> Status;
    fn finding(&self) -> Finding;
}

impl Shown for Order {
    fn status(&self) -> Status {
        Status::Answered
    }

    fn finding(&self) -> Finding {
        Finding { answer: self.to_text(), ..Finding::default() }
    }
}

impl Shown for Outcome {
    fn status(&self) -> Status {
        if self.correct { Status::Right } else { Status::Wrong }
    }

    fn finding(&self) -> Finding {
        let setting = self.reason.and_then(Setting::for_reason);
        let (answer, corrected) = (self.to_string(), self.corrected.clone());
        Finding { answer, corrected, settings: Vec::from_iter(setting) }
    }
}

impl Shown for Verified {
    fn status(&self) -> Status {
        self.outcome.status()
    }

    fn finding(&self) -> Finding {
        self.outcome.finding()
    }
}

impl Shown for PocketVerdict {
    fn status(&self) -> Status {
        if self.solvable { Status::Right } else { Status::Wrong }
    }

    fn finding(&self) -> Finding {
        Finding { answer: self.to_text(), ..Finding::default() }
    }
}

impl Shown for Diagnostic {
    fn status(&self) -> Status {
        Status::Unreadable
    }

    fn finding(&self) -> Finding {
        Finding { answer: self.to_string(), corrected: None, settings: self.settings().into() }
    }
}

/// An error in a case. It is worded only if its row is shown.
pub struct Failure<'a>(pub &'a AnswerError, pub Case<'a>);

impl Shown for Failure<'_> {
    fn status(&self) -> Status {
        Status::Unreadable
    }

    fn finding(&self) -> Finding {
        Diagnostic::of(self.0, self.1, Front::Page).finding()
    }
}

impl Results {
    /// Counts an answer, and keeps its row if there is room.
    pub fn add(&mut self, shown: &dyn Shown, source: impl FnOnce() -> Source) {
        let status = shown.status();
        self.totals[status as usize] += 1;
        let is_fine = matches!(status, Status::Answered | Status::Right);
        if self.rows.len() >= if is_fine { MOST_FINE_ROWS } else { MOST_ROWS } {
            return;
        }
        let finding = shown.finding();
        for setting in &finding.settings {
            self.settings.extend((!self.settings.contains(setting)).then(|| setting.clone()));
        }
        self.rows.push(Row { status, source: source(), finding });
    }
}
