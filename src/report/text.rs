//! The forms that every answer has: a text, and the cells that it adds to a table.

use super::paint::Colour;
use super::put::Put;
use crate::cases::{Case, finish_new_cell};

/// An answer that can be shown to a person.
pub trait Report {
    /// The names of the columns that it adds to a table.
    const COLUMNS: &[&str];

    /// Whether its text has several lines, so that a blank one parts it from the next.
    const IS_PARAGRAPH: bool = false;

    /// Writes its text, without a final line end.
    fn write(&self, out: &mut Vec<u8>, colour: Colour);

    /// Adds a cell for each of [`Self::COLUMNS`].
    fn cells(&self, cells: &mut Cells<'_>) {
        cells.add(|out| self.write(out, Colour::Off));
    }

    /// Its text, without colour.
    fn to_text(&self) -> String {
        let mut out = Vec::new();
        self.write(&mut out, Colour::Off);
        String::from_utf8_lossy(&out).into()
    }
}

/// The end of a row, to which cells are added.
#[derive(Debug)]
pub struct Cells<'a> {
    pub(super) out: &'a mut Vec<u8>,
    pub(super) delimiter: u8,
}

impl Cells<'_> {
    /// Adds the cell that `write` writes, in quotes if it needs them.
    pub fn add(&mut self, write: impl FnOnce(&mut Vec<u8>)) {
        self.out.push(self.delimiter);
        let start = self.out.len();
        write(self.out);
        finish_new_cell(self.out, start, self.delimiter);
    }
}

/// Writes the line for one case of a list: its label if it has one, then its answer, or `error`
/// for none, so that the lines stay in step with the input.
#[inline]
pub fn answer_line<R: Report>(
    out: &mut Vec<u8>,
    case: Case<'_>,
    answer: Option<&R>,
    colour: Colour,
) {
    if let Some(label) = case.label() {
        out.put_escaped(&String::from_utf8_lossy(label));
        out.put(if R::IS_PARAGRAPH && answer.is_some() { ":\n" } else { ": " });
    }
    match answer {
        Some(answer) => answer.write(out, colour),
        None => out.put("error"),
    }
    out.put(if R::IS_PARAGRAPH && answer.is_some() { "\n\n" } else { "\n" });
}
