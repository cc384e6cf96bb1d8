//! Finds the header of a table, and with it the delimiter.

use std::cmp::Reverse;

use super::csv::{CsvRows, DELIMITERS, Row};
use crate::cases::error::{FileError, FileFormat};
use crate::limits::{HEADER_BYTES, HEADER_LINES};
use crate::text;

/// What to read from a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Column {
    /// The name of the column with the cases, in any letter case.
    pub name: String,
    /// The name of the column with their labels.
    pub labels: Option<String>,
    /// Whether a case may have several lines. If not, such a cell is an error.
    pub allows_several_lines: bool,
}

impl Column {
    /// Whether a row is the header. A title may be the name of one column, but not of both.
    fn is_named_in(&self, names: &Names) -> bool {
        self.labels.iter().chain([&self.name]).all(|name| !positions(names, name).is_empty())
    }

    /// The error for rows of which none is the header.
    fn missing_from(
        &self,
        rows: impl Iterator<Item = Names> + Clone,
        is_past_limit: bool,
    ) -> FileError {
        let mut with_cases =
            rows.clone().filter(|names| !positions(names, &self.name).is_empty()).peekable();
        match (&self.labels, with_cases.peek()) {
            (Some(labels), Some(_)) => no_column(labels, with_cases, is_past_limit),
            _ => no_column(&self.name, rows, is_past_limit),
        }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Header {
    pub line: u64,
    pub delimiter: u8,
    pub width: usize,
    pub column: usize,
    pub labels: Option<usize>,
    pub allows_several_lines: bool,
    /// Whether its cells start with a space, as in `name, alg`.
    pub is_spaced: bool,
}

/// A cell as the name of a column.
pub(super) fn name_of(cell: &[u8]) -> String {
    let is_padding = |character: char| text::is_blank(character) || character == '"';
    String::from_utf8_lossy(cell).trim_matches(is_padding).into()
}

/// The cells of a row as the names of columns.
pub(super) type Names = Vec<String>;

fn names_of(row: &Row) -> Names {
    row.values().map(name_of).collect()
}

/// The columns with this name, in any letter case.
fn positions(names: &Names, name: &str) -> Vec<usize> {
    let wanted = name_of(name.as_bytes()).to_lowercase();
    (0..names.len()).filter(|&column| names[column].to_lowercase() == wanted).collect()
}

/// The only column with this name, or else the only one that also has its capitals.
fn position(names: &Names, name: &str) -> Result<usize, FileError> {
    let mut columns = positions(names, name);
    if columns.len() > 1 {
        columns.retain(|&column| names[column] == name);
    }
    if let [only] = columns[..] { Ok(only) } else { Err(FileError::SeveralColumns(name.into())) }
}

fn no_column(name: &str, rows: impl Iterator<Item = Names>, is_past_limit: bool) -> FileError {
    let filled = |names: Names| Vec::from_iter(names.into_iter().filter(|name| !name.is_empty()));
    let widest = rows.map(filled).min_by_key(|names| Reverse(names.len()));
    FileError::NoColumn { name: name.into(), found: widest.unwrap_or_default(), is_past_limit }
}

impl Header {
    /// The first of `rows` that has the names of the columns. Its line is its number among them.
    pub(super) fn find(
        rows: impl Iterator<Item = Names> + Clone,
        wanted: &Column,
    ) -> Result<Self, FileError> {
        let found = (1..).zip(rows.clone()).find(|(_, names)| wanted.is_named_in(names));
        let (line, names) = found.ok_or_else(|| wanted.missing_from(rows, false))?;
        Ok(Self {
            line,
            delimiter: b',',
            width: names.len(),
            column: position(&names, &wanted.name)?,
            labels: wanted.labels.as_ref().map(|name| position(&names, name)).transpose()?,
            allows_several_lines: wanted.allows_several_lines,
            is_spaced: false,
        })
    }

    /// The same among rows of text.
    pub(super) fn find_in_text(rows: &[Row], wanted: &Column) -> Result<Self, FileError> {
        let header = Self::find(rows.iter().map(names_of), wanted)?;
        let row = &rows[header.line as usize - 1];
        let is_spaced = row.values().skip(1).any(|cell| cell.starts_with(b" "));
        Ok(Self { line: row.line, delimiter: row.delimiter, is_spaced, ..header })
    }
}

/// The text so far, as one delimiter splits it.
pub(super) struct Candidate {
    pub csv: CsvRows,
    pub rows: Vec<Row>,
    /// The line and the width of its first row that has the column.
    header: Option<(u64, Reverse<usize>)>,
}

/// Reads the text with each delimiter, until one gives a row that has the column. The row that
/// starts first wins, and among those the widest.
pub(super) struct HeaderSearch {
    candidates: Vec<Candidate>,
    lines: u64,
    text: Vec<u8>,
}

impl HeaderSearch {
    pub(super) fn new() -> Self {
        let candidate =
            |delimiter| Candidate { csv: CsvRows::new(delimiter), rows: Vec::new(), header: None };
        Self { candidates: DELIMITERS.map(candidate).into(), lines: 0, text: Vec::new() }
    }

    /// Takes a line with its end, or nothing at the end of the file. Gives the winner once it is
    /// known.
    pub(super) fn push(
        &mut self,
        line: &[u8],
        wanted: &Column,
    ) -> Result<Option<Candidate>, FileError> {
        self.lines += 1;
        let is_past_limit =
            self.lines > HEADER_LINES || self.text.len() + line.len() > HEADER_BYTES;
        self.text.extend_from_slice(&line[..line.len().min(HEADER_BYTES)]);
        for Candidate { csv, rows, header } in &mut self.candidates {
            let known = rows.len();
            match line {
                [] => csv.finish(rows),
                _ if is_past_limit && header.is_none() => {}
                _ => csv.read(line, rows),
            }
            let mut fresh = rows[known..].iter().filter(|row| wanted.is_named_in(&names_of(row)));
            *header = header.or(fresh.next().map(|row| (row.line, Reverse(row.width()))));
        }

        let headers = self.candidates.iter().enumerate().rev();
        let best = headers.filter_map(|(index, it)| Some((it.header?, Reverse(index)))).min();
        let may_be_beaten = |line: u64| {
            let open = self.candidates.iter().filter(|it| it.header.is_none());
            open.filter_map(|it| it.csv.open_row()).any(|(first, _)| first <= line)
        };
        match best {
            Some(((line, _), Reverse(index))) if is_past_limit || !may_be_beaten(line) => {
                Ok(Some(self.candidates.swap_remove(index)))
            }
            _ if !is_past_limit && !line.is_empty() => Ok(None),
            _ => Err(match FileFormat::of(&self.text) {
                Some(format) => FileError::OtherFormat(format),
                None => {
                    let rows = self.candidates.iter().flat_map(|it| &it.rows);
                    wanted.missing_from(rows.map(names_of), is_past_limit)
                }
            }),
        }
    }
}
