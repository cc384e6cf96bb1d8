//! What can be wrong with a file, or with one line or row of it.

use std::{fmt, io};

use crate::text::visible;
use crate::{Layout, limits};

/// A line or a row that cannot be trusted to hold a case. The others are still answered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum CaseError {
    /// `R U`, where each line starts with a label.
    #[error("this line has no label")]
    NoLabel,
    /// `Corners:`
    #[error("nothing follows this label")]
    OnlyLabel,
    /// `1,"R U`
    #[error("a quote in this row is never closed")]
    OpenQuote,
    /// A comment that starts with a quote, and so runs on into the rows below.
    #[error("a quote in this row takes in the rows below it")]
    StrayQuote,
    /// `a,R U R', D` below `name,alg`.
    #[error("this row has more cells than the header")]
    ExtraCells,
    /// `a,R U R', D` below `name,alg,note`.
    #[error("this may be two cells, or one commutator")]
    HalfCommutator,
    /// `a;R U` below `name,alg`.
    #[error("this row has another delimiter than the header")]
    OtherDelimiter,
    /// Two lines of moves in one cell.
    #[error("the lines of this cell may be one sequence, or alternatives")]
    SeveralLines,
    /// More than [`limits::ALTERNATIVES`] lines of moves in one cell.
    #[error("this cell is past the limit of {} alternatives", limits::ALTERNATIVES)]
    TooManyLines,
    /// `#REF!`, `#NV`
    #[error("the cell holds a spreadsheet's error")]
    FormulaError,
    /// A symbol other than `w y o r g b` in a contest file.
    #[error("case {case}: `{}` is not one of the colours `w y o r g b`", visible(*.symbol))]
    NoColour {
        /// The number of the case.
        case: u64,
        /// The symbol; U+FFFD for bytes that are not UTF-8.
        symbol: char,
    },
    /// A last net that is cut short.
    #[error("case {case} needs 24 stickers, and has {found}")]
    CutShort {
        /// The number of the case.
        case: u64,
        /// The stickers that it has.
        found: u8,
    },
    /// A net without eight real corners, after which nothing shows that the file is in step. The
    /// cases after it get no verdict.
    #[error(
        "case {case} is not a real cube, and the file has the wrong number of colours: \
         one is probably missing or extra here"
    )]
    OutOfStep {
        /// The number of the case.
        case: u64,
    },
    /// A net that is a real cube only in a layout of [`State`](crate::State), such as the cross.
    #[error("case {case} is a cube in the layout `{layout}`, and not as the net U / L F R / D / B")]
    OtherLayout {
        /// The number of the case.
        case: u64,
        /// The layout that fits.
        layout: Layout,
    },
}

/// A file that cannot be read to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// Reading failed.
    #[error("{0}")]
    Read(String),
    /// The lines that wait behind a blank one cannot be stored.
    #[error("cannot use a temporary file: {0}")]
    Spool(String),
    /// `3` above two sequences.
    #[error("the count is {count}, but {}", describe_count(*.count, *.found, *.border))]
    Count {
        /// What the file announces.
        count: u64,
        /// The cases that follow.
        found: u64,
        /// The line of the count.
        line: u64,
        /// In a file of nets, the line of the first case too many, or else of the last case.
        border: Option<u64>,
    },
    /// A table without the column that was asked for.
    #[error("no row has a cell `{name}`{}", if *.is_past_limit { header_limit() } else { String::new() })]
    NoColumn {
        /// The name that was asked for.
        name: String,
        /// The cells of the row that looks most like a header.
        found: Vec<String>,
        /// Whether the search ended at the limit, before the file did.
        is_past_limit: bool,
    },
    /// `name,alg,alg`
    #[error("several columns are called `{0}`")]
    SeveralColumns(String),
    /// A file of another kind.
    #[error("this is {0}, not a list or a CSV or TSV table")]
    OtherFormat(FileFormat),
    /// A row of more than [`limits::TEXT_BYTES`].
    #[error("the row on line {0} is longer than the limit of {limit} MiB", limit = limits::TEXT_BYTES >> 20)]
    RowTooLong(u64),
    /// A line of more than [`limits::TEXT_BYTES`] in a file of nets.
    #[error("line {0} is longer than the limit of {limit} MiB", limit = limits::TEXT_BYTES >> 20)]
    LineTooLong(u64),
    /// A sheet past [`limits::SHEET_BYTES`] or [`limits::SHEET_CELLS`].
    #[error("the sheet is past the limit of {} MiB or {} cells", limits::SHEET_BYTES >> 20, limits::SHEET_CELLS)]
    SheetTooLarge,
    /// A tab with too many algorithms to audit. A larger cube has a lower limit.
    #[error("the sheet has more than the limit of {0} algorithms")]
    TooManyAlgorithms(usize),
    /// A workbook of more than [`limits::WORKBOOK_BYTES`].
    #[error("the workbook is past the limit of {} MiB", limits::WORKBOOK_BYTES >> 20)]
    WorkbookTooLarge,
    /// An archive that is cut short, or holds something else.
    #[error("the workbook is damaged, or is no .xlsx or .ods file: {0}")]
    Damaged(String),
    /// A workbook without the tab that was asked for.
    #[error("no tab is called `{name}`")]
    NoTab {
        /// The name that was asked for.
        name: String,
        /// The names of the tabs.
        found: Vec<String>,
    },
}

impl FileError {
    pub(super) fn of_spool(error: io::Error) -> Self {
        Self::Spool(error.to_string())
    }
}

impl From<io::Error> for FileError {
    fn from(error: io::Error) -> Self {
        Self::Read(error.to_string())
    }
}

fn describe_count(count: u64, found: u64, border: Option<u64>) -> String {
    match (found, border) {
        (1, None) => "1 sequence follows".into(),
        (_, None) => format!("{found} sequences follow"),
        (0, _) => "0 cases follow".into(),
        (_, Some(line)) if found < count => {
            format!("the input ends with case {found}, which starts on line {line}")
        }
        (_, Some(line)) => {
            format!("the input has {found}: case {} starts on line {line}", count + 1)
        }
    }
}

fn header_limit() -> String {
    format!(
        " within the limit of {} lines and {} MiB",
        limits::HEADER_LINES,
        limits::HEADER_BYTES >> 20
    )
}

/// A kind of file that people take for a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FileFormat {
    /// `{"session1": …`
    Json,
    /// `| name | alg |`
    Markdown,
    /// An `.xlsx` or `.ods` file.
    Workbook,
    /// An `.xls` file, or a workbook with a password.
    OldWorkbook,
}

impl FileFormat {
    /// The format that a file with this start has.
    pub fn of(start: &[u8]) -> Option<Self> {
        let mut signs = start.iter().filter(|byte| !byte.is_ascii_whitespace() && **byte != b'[');
        let is_rule = |line: &[u8]| {
            line.contains(&b'|')
                && line.contains(&b'-')
                && line.iter().all(|byte| b"|-: \r".contains(byte))
        };
        match start {
            [b'P', b'K', 3, 4, ..] => Some(Self::Workbook),
            [0xd0, 0xcf, 0x11, 0xe0, ..] => Some(Self::OldWorkbook),
            [b'{', ..] => Some(Self::Json),
            [b'[', ..] if matches!(signs.next(), Some(b'{' | b'"')) => Some(Self::Json),
            [b'|', ..] => Some(Self::Markdown),
            _ => start.split(|&byte| byte == b'\n').any(is_rule).then_some(Self::Markdown),
        }
    }
}

impl fmt::Display for FileFormat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Json => "JSON",
            Self::Markdown => "a Markdown table",
            Self::Workbook => "a workbook",
            Self::OldWorkbook => "an old or locked workbook",
        })
    }
}
