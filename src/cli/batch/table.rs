//! A column of a CSV or TSV table. Rows are copied byte for byte, with the answers added.

use cubeorder::limits;
use cubeorder::text::{self, LineKind};

use super::fields::{Cells, Fields, quote};
use super::header::{Header, HeaderSearch};
use super::job::{Answerer, Case, Job, Reply};
use super::records::Records;
use crate::cli::input::{Chunk, Input};
use crate::cli::pipeline::{self, Outlet, Output, Stages};
use crate::cli::{Console, Failure};
use crate::report::diagnostic::{Diagnostic, Source};
use crate::report::{Put, defused, json};

#[derive(Default)]
struct Rows {
    header: Option<Header>,
    records: Records,
}

pub(super) fn run<J: Job>(
    answerer: &Answerer<J>,
    name: &str,
    input: Input,
    console: &mut Console,
) -> Result<(), Failure> {
    let mut framer = Framer {
        search: HeaderSearch::new(name),
        titles: Records::default(),
        found: None,
        open_row: None,
    };
    let is_terminal = console.is_terminal();
    let stages = Stages {
        frame: &mut |chunk, rows| Ok(framer.frame(chunk, rows)?),
        worker: &|| {
            let (mut answerer, mut fields) = (answerer.clone(), None);
            move |_: &Chunk, rows: &mut Rows, outlet: &mut Outlet<'_, '_>| {
                let Some(header) = rows.header else { return Ok(()) };
                let fields = fields.get_or_insert_with(|| Fields::new(header.delimiter));
                rows.records.iter().try_for_each(|(line, text)| {
                    Row { header, line, text, fields }.answer(&mut answerer, &mut outlet.output);
                    outlet.relieve()
                })
            }
        },
        write: &mut |output| {
            if is_terminal {
                output.text = defused(&String::from_utf8_lossy(&output.text), &['\n', '\t']).into();
            }
            console.deliver(output)
        },
    };
    pipeline::run(input, stages)
}

/// Finds the rows: lines, but for those that a quoted cell joins.
struct Framer {
    search: HeaderSearch,
    titles: Records,
    found: Option<(Header, Fields)>,
    /// The first line and the text of a row whose quote is still open.
    open_row: Option<(u64, Vec<u8>)>,
}

impl Framer {
    fn frame(&mut self, chunk: &Chunk, rows: &mut Rows) -> Result<(), Diagnostic> {
        rows.records.clear();
        let mut lines = (chunk.first_line..).zip(text::lines(chunk.text())).peekable();
        while let Some((number, span)) = lines.next() {
            let next = lines.peek().map_or(chunk.text().len(), |(_, next)| next.start);
            let (line, with_end) = (&chunk.text()[span.clone()], &chunk.text()[span.start..next]);
            let Some((_, fields)) = &mut self.found else {
                self.titles.push(number, line);
                if let Some(header) = self.search.try_row(number, line)? {
                    self.found = Some((header, Fields::new(header.delimiter)));
                    rows.records = std::mem::take(&mut self.titles);
                }
                continue;
            };
            let has_quote = memchr::memchr(b'"', line).is_some();
            match self.open_row.take() {
                None if !has_quote || is_comment(line) || fields.split(line) => {
                    rows.records.push(number, line)
                }
                None => self.open_row = Some((number, with_end.into())),
                // A quote before the line puts the splitter inside the open cell.
                Some((first, row)) if has_quote && fields.split(&[b"\"", line].concat()) => {
                    rows.records.push(first, &[&row, line].concat());
                }
                Some((first, mut row)) => {
                    row.extend_from_slice(with_end);
                    self.open_row = Some((first, row));
                }
            }
        }
        rows.header = self.found.as_ref().map(|&(header, _)| header);
        // A row that is never closed goes on as it is, to be refused in its place.
        if let Some((first, row)) =
            self.open_row.take_if(|(_, row)| chunk.is_last || row.len() > limits::TEXT_BYTES)
        {
            rows.records.push(first, row.trim_ascii_end());
        }
        if chunk.is_last && rows.header.is_none() { Err(self.search.missing("")) } else { Ok(()) }
    }
}

fn is_comment(line: &[u8]) -> bool {
    LineKind::of(line) == LineKind::Comment && !line.iter().any(|byte| b",;\t".contains(byte))
}

struct Row<'a> {
    header: Header,
    line: u64,
    text: &'a [u8],
    fields: &'a mut Fields,
}

impl Row<'_> {
    fn answer<J: Job>(&mut self, answerer: &mut Answerer<J>, output: &mut Output) {
        let (Header { column, width, .. }, is_json) = (self.header, answerer.format.json);
        let is_too_long = self.text.len() > limits::TEXT_BYTES;
        let is_closed = is_too_long || self.fields.split(self.text);
        let is_aside = LineKind::of(self.text) != LineKind::Text && self.fields.len() <= 1;
        if self.line < self.header.line || self.line > self.header.line && is_aside && !is_too_long
        {
            if !is_json {
                output.text.extend_from_slice(self.text);
                output.text.push(b'\n');
            }
            return;
        }
        if let Some((cause, help)) = self.flaw(is_too_long, is_closed) {
            let source = Source { lines: self.text, first_line: self.line, offset: 0 };
            output.messages.error(|| {
                Diagnostic::new(cause).at(source, 0..self.text.len(), None).with_help(help)
            });
            return match is_json {
                true => json::line(&mut output.text, |object| {
                    object.key("line").number(self.line);
                    object.key("error").text(cause);
                }),
                false => {
                    output.text.extend_from_slice(if is_too_long { b"" } else { self.text });
                    fill::<J>(&mut self.cells(&mut output.text), "error");
                    output.text.push(b'\n');
                }
            };
        }

        let case = self.case();
        let has_case = self.line > self.header.line && LineKind::of(case.text) == LineKind::Text;
        if is_json {
            return if has_case {
                answerer.answer(case, output)
            };
        }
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
        } else if !has_case {
            fill::<J>(&mut cells, "");
        } else if let Err(error) =
            answerer.job.answer(case, Reply::Cells(&mut cells), &mut output.messages)
        {
            output.messages.error(|| J::describe(&error, case));
            fill::<J>(&mut cells, "error");
        }
        out.extend_from_slice(&self.text[split..]);
        out.push(b'\n');
    }

    /// Why the row cannot be trusted, and how to mend it.
    fn flaw(&self, is_too_long: bool, is_closed: bool) -> Option<(&'static str, &'static str)> {
        let Header { delimiter, width, .. } = self.header;
        let mut extra =
            (width..self.fields.len()).map(|index| self.fields.value(index).trim_ascii());
        if is_too_long {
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
        } else {
            None
        }
    }

    fn case(&self) -> Case<'_> {
        let text = self.fields.value(self.header.column);
        let start = self.fields.raw(self.header.column).map_or(0, |raw| raw.start);
        let offset = start + usize::from(self.text.get(start) == Some(&b'"'));
        // Errors point into the row, unless doubled quotes keep the cell from standing there as it is.
        let case = Case::new(self.line, text, true);
        match self.text[offset..].starts_with(text) {
            true => Case { source: Source { lines: self.text, offset, ..case.source }, ..case },
            false => case,
        }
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
