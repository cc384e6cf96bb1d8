//! All answers of a sheet as a table.

use cubeorder::cases::{Cells, FileError, Sheet};
use cubeorder::report::Status;

use crate::raw;
use crate::results::{Row, Tab};

const COLUMNS: [&str; 3] = ["answer", "reason", "corrected"];

/// The cells of `row` under [`COLUMNS`].
fn answer(row: &Row) -> [&str; 3] {
    let verdict = match row.status {
        Status::Answered => return [&row.answer, "", ""],
        Status::Right => "right",
        Status::Wrong => "wrong",
        Status::Unreadable => "unreadable",
        Status::Unchecked => "not checked",
    };
    [verdict, &row.answer, row.corrected.as_deref().unwrap_or_default()]
}

/// A row for each algorithm of a workbook, or for each line of a list.
pub fn row_by_row(tabs: &[Tab]) -> Vec<u8> {
    let is_workbook = tabs.iter().any(|tab| tab.name.is_some());
    let mut table = Table::new(',');
    let names: &[_] =
        if is_workbook { &["tab", "cell", "label", "sequence"] } else { &["sequence"] };
    table.add(&[names, &COLUMNS].concat());
    for tab in tabs {
        for row in &tab.rows {
            let all = [tab.name.as_deref().unwrap_or_default(), &row.place, &row.label, &row.input];
            table.add(&[&all[all.len() - names.len()..], &answer(row)].concat());
        }
    }
    table.into_bytes()
}

/// The user's own rows, under one of the [readings](Sheet::readings), with new columns at their end.
pub fn beside_cells(input: &[u8], reading: usize, tab: &Tab) -> Result<Vec<u8>, FileError> {
    let readings = Sheet::readings(raw::text(input).as_bytes())?;
    let rows = &readings[reading].rows;
    // Whoever saves with semicolons has a spreadsheet that wants them.
    let has_semicolons = reading + 1 == readings.len() && input.contains(&b';');
    let mut table = Table::new(if has_semicolons { ';' } else { ',' });
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let row_of = |answer: &Row| answer.address.map_or(0, |address| address.row);
    let above = &rows[..tab.rows.first().map_or(0, row_of)];
    let header = above.iter().rposition(|cells| !cells.is_empty());
    let mut answers = tab.rows.chunk_by(|a, b| row_of(a) == row_of(b)).peekable();
    for (index, cells) in rows.iter().enumerate() {
        let added = match answers.next_if(|answers| row_of(&answers[0]) == index) {
            Some(answers) => joined(answers),
            None if Some(index) == header => COLUMNS.map(String::from),
            None => Default::default(),
        };
        let own = (0..width).map(|at| cells.get(at).map_or("", String::as_str));
        table.add(&Vec::from_iter(own.chain(added.iter().map(String::as_str))));
    }
    Ok(table.into_bytes())
}

/// The answers of one row. Where it has several, those that are not right are named by their cells.
fn joined(rows: &[Row]) -> [String; 3] {
    let listed = Vec::from_iter(rows.iter().filter(|row| row.status != Status::Right));
    if rows.len() == 1 || listed.is_empty() {
        return answer(&rows[0]).map(String::from);
    }
    std::array::from_fn(|column| {
        let filled = listed.iter().filter(|row| !answer(row)[column].is_empty());
        Vec::from_iter(filled.map(|row| format!("{}: {}", row.place, answer(row)[column])))
            .join("\n")
    })
}

struct Table {
    text: String,
    delimiter: char,
}

impl Table {
    fn new(delimiter: char) -> Self {
        Self { text: String::new(), delimiter }
    }

    fn add(&mut self, cells: &[&str]) {
        for (index, cell) in cells.iter().enumerate() {
            // The library quotes a cell, and keeps it from being run as a formula.
            let mut written = Vec::new();
            Cells::write_row(&mut written, &[cell]);
            let written = String::from_utf8_lossy(&written);
            let needs_quotes = written.contains(self.delimiter) && !written.starts_with('"');
            let quote = if needs_quotes { "\"" } else { "" };
            if index > 0 {
                self.text.push(self.delimiter);
            }
            self.text.extend([quote, &written, quote]);
        }
        self.text += "\r\n";
    }

    /// A spreadsheet takes UTF-8 for that only after a byte-order mark.
    fn into_bytes(self) -> Vec<u8> {
        let bytes = raw::bytes(&self.text);
        if str::from_utf8(&bytes).is_ok() {
            ["\u{feff}".as_bytes(), &bytes].concat()
        } else {
            bytes
        }
    }
}
