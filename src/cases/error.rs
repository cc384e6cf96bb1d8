//! What can be wrong with a file, or with one line or row of it.

use std::{fmt, io};

use crate::limits;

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
}

/// A file that cannot be read to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FileError {
    /// Reading failed.
    #[error(transparent)]
    Read(#[from] io::Error),
    /// The lines that wait behind a blank one cannot be stored.
    #[error("cannot use a temporary file: {0}")]
    Spool(io::Error),
    /// `3` above two sequences.
    #[error("the count is {count}, but {found} {}", if *.found == 1 { "sequence follows" } else { "sequences follow" })]
    Count {
        /// What the file announces.
        count: u64,
        /// The lines with text that follow.
        found: u64,
        /// The line of the count.
        line: u64,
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
    /// A sheet past [`limits::SHEET_BYTES`] or [`limits::SHEET_CELLS`].
    #[error("the sheet is past the limit of {} MiB or {} cells", limits::SHEET_BYTES >> 20, limits::SHEET_CELLS)]
    SheetTooLarge,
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
