//! Answers one row of a table.

use cubeorder::limits;
use cubeorder::text::LineKind;

use super::fields::{Cells, Fields, quote};
use super::header::Header;
use crate::cli::batch::job::{Answerer, Case, Job, Reply};
use crate::cli::pipeline::Output;
use crate::report::diagnostic::{Diagnostic, Source};
use crate::report::{Put, json};

pub(super) struct Row<'a> {
    pub header: Header,
    pub line: u64,
    pub text: &'a [u8],
    pub fields: &'a mut Fields,
}

/// Why a row cannot be trusted, and how to mend it.
type Flaw = (&'static str, &'static str);

impl Row<'_> {
    pub(super) fn answer<J: Job>(&mut self, answerer: &mut Answerer<J>, output: &mut Output) {
        let is_json = answerer.format.json;
        let is_closed = self.is_too_long() || self.fields.split(self.text);
        if self.is_aside() {
            if !is_json {
                output.text.extend_from_slice(self.text);
                output.text.push(b'\n');
            }
        } else if let Some(flaw) = self.flaw(is_closed) {
            self.refuse::<J>(flaw, is_json, output);
        } else if !is_json {
            self.copy_with_answers(&mut answerer.job, output);
        } else if let Some(case) = self.case() {
            answerer.answer(case, output);
        }
    }

    fn is_too_long(&self) -> bool {
        self.text.len() > limits::TEXT_BYTES
    }

    /// Whether it is a title, a comment or a blank line, which get no cells.
    fn is_aside(&self) -> bool {
        let is_bare = LineKind::of(self.text) != LineKind::Text
            && self.fields.len() <= 1
            && !self.has_formula_error();
        self.line < self.header.line
            || self.line > self.header.line && is_bare && !self.is_too_long()
    }

    /// Whether the cell is like `#REF!` or `#N/A`, which would pass for a comment.
    fn has_formula_error(&self) -> bool {
        matches!(self.fields.value(self.header.column), [b'#', b'A'..=b'Z', rest @ .., b'!' | b'?' | b'A']
            if !rest.iter().any(|byte| byte.is_ascii_lowercase() || *byte == b' '))
    }

    fn refuse<J: Job>(&self, (cause, help): Flaw, is_json: bool, output: &mut Output) {
        let source = Source { lines: self.text, first_line: self.line, offset: 0 };
        output
            .messages
            .error(|| Diagnostic::new(cause).at(source, 0..self.text.len(), None).with_help(help));
        if is_json {
            return json::line(&mut output.text, |object| {
                object.key("line").number(self.line);
                object.key("error").text(cause);
            });
        }
        output.text.extend_from_slice(if self.is_too_long() { b"" } else { self.text });
        fill::<J>(&mut self.cells(&mut output.text), "error");
        output.text.push(b'\n');
    }

    fn copy_with_answers<J: Job>(&self, job: &mut J, output: &mut Output) {
        let Header { column, width, .. } = self.header;
        // The new cells go where the header's do, whatever this row's length.
        let (out, split) =
            (&mut output.text, self.fields.raw(width - 1).map_or(self.text.len(), |last| last.end));
        let start = out.len();
        out.extend_from_slice(&self.text[..split]);
        let mut cells = self.cells(out);
        if width == 1 && column == 0 && !self.text.starts_with(b"\"") {
            quote(cells.out, start, cells.delimiter);
        }
        (self.fields.len()..width).for_each(|_| cells.add(|_| {}));
        if self.line == self.header.line {
            J::COLUMNS.iter().for_each(|name| cells.add(|out| out.put(name)));
        } else if let Some(case) = self.case() {
            if let Err(error) = job.answer(case, Reply::Cells(&mut cells), &mut output.messages) {
                output.messages.error(|| J::describe(&error, case));
                fill::<J>(&mut cells, "error");
            }
        } else {
            fill::<J>(&mut cells, "");
        }
        out.extend_from_slice(&self.text[split..]);
        out.push(b'\n');
    }

    fn flaw(&self, is_closed: bool) -> Option<Flaw> {
        let Header { delimiter, width, .. } = self.header;
        let mut extra =
            (width..self.fields.len()).map(|index| self.fields.value(index).trim_ascii());
        if self.is_too_long() {
            Some((
                "the row is longer than the limit of 64 MiB",
                "look for a quote that is never closed",
            ))
        } else if !is_closed && self.line > self.header.line {
            Some((
                "a quote in this row is never closed",
                "close it, or write it twice to keep it in the cell",
            ))
        } else if (delimiter == b',' || width == 1) && extra.any(|cell| !cell.is_empty()) {
            // Half of a commutator is a sequence too, and would get a wrong answer.
            Some((
                "this row has more cells than the header",
                "put quotes round a cell that holds the delimiter",
            ))
        } else if self.has_formula_error() {
            Some((
                "the cell holds a spreadsheet's error",
                "mend its formula, and export the table again",
            ))
        } else {
            None
        }
    }

    /// The cell to read, unless it is empty or the header's.
    fn case(&self) -> Option<Case<'_>> {
        let text = self.fields.value(self.header.column);
        if self.line == self.header.line || LineKind::of(text) != LineKind::Text {
            return None;
        }
        let start = self.fields.raw(self.header.column).map_or(0, |raw| raw.start);
        let offset = start + usize::from(self.text.get(start) == Some(&b'"'));
        // Errors point into the row, unless doubled quotes keep the cell from standing there as it is.
        let case = Case::new(self.line, text, true);
        Some(match self.text[offset..].starts_with(text) {
            true => Case { source: Source { lines: self.text, offset, ..case.source }, ..case },
            false => case,
        })
    }

    /// A single column shows no delimiter, and becomes CSV.
    fn cells<'a>(&self, out: &'a mut Vec<u8>) -> Cells<'a> {
        Cells { out, delimiter: if self.header.width == 1 { b',' } else { self.header.delimiter } }
    }
}

/// Adds `first`, and an empty cell for each other column of the job.
fn fill<J: Job>(cells: &mut Cells<'_>, first: &str) {
    cells.add(|out| out.put(first));
    J::COLUMNS[1..].iter().for_each(|_| cells.add(|_| {}));
}
