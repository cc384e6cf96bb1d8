//! Finds the rows of a table: lines, but for those that a quoted cell joins.

use cubeorder::limits;
use cubeorder::text::{self, LineKind};

use super::fields::Fields;
use super::header::{Header, HeaderSearch};
use crate::cli::batch::records::Records;
use crate::cli::input::Chunk;
use crate::report::diagnostic::Diagnostic;

/// The rows that one chunk completes. There are none before the header is found.
#[derive(Default)]
pub(super) struct Rows {
    pub header: Option<Header>,
    pub records: Records,
}

pub(super) struct Framer {
    search: HeaderSearch,
    titles: Records,
    found: Option<(Header, Fields)>,
    /// The first line and the text of a row whose quote is still open.
    open_row: Option<(u64, Vec<u8>)>,
}

impl Framer {
    /// For the column called `name`.
    pub(super) fn new(name: &str) -> Self {
        Self {
            search: HeaderSearch::new(name),
            titles: Records::default(),
            found: None,
            open_row: None,
        }
    }

    pub(super) fn frame(&mut self, chunk: &Chunk, rows: &mut Rows) -> Result<(), Diagnostic> {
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
