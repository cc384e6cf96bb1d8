//! Finds the header of a table, and with it the delimiter.

use super::fields::{Fields, LONGEST_HEADER};
use crate::report::diagnostic::Diagnostic;

/// Among equals the last wins, so a single column is read as if split by tabs: commas stay in it.
const DELIMITERS: [u8; 3] = [b';', b',', b'\t'];

/// Rows above the header wait in memory, as a missing column must give no output.
const MOST_TITLE_ROWS: usize = 1000;

/// The most columns that an error lists, and the most characters of each.
const MOST_LISTED: usize = 30;

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub line: u64,
    pub delimiter: u8,
    /// The index of the column to read.
    pub column: usize,
    pub width: usize,
}

pub(super) struct HeaderSearch {
    name: String,
    splitters: [Fields; 3],
    rows: usize,
    /// The cells of the first row that had the most.
    widest: Vec<String>,
}

fn label(cell: &[u8]) -> String {
    let is_padding =
        |character: char| character.is_whitespace() || "\"\u{200b}\u{feff}".contains(character);
    String::from_utf8_lossy(cell).trim_matches(is_padding).into()
}

impl HeaderSearch {
    pub(super) fn new(name: &str) -> Self {
        Self {
            name: label(name.as_bytes()),
            splitters: DELIMITERS.map(Fields::new),
            rows: 0,
            widest: Vec::new(),
        }
    }

    /// Whether this row is the header.
    pub(super) fn try_row(&mut self, line: u64, row: &[u8]) -> Result<Option<Header>, Diagnostic> {
        self.rows += 1;
        if self.rows > MOST_TITLE_ROWS || row.len() > LONGEST_HEADER {
            let limits = format!(" within the limit of {MOST_TITLE_ROWS} rows of 1 MiB");
            return Err(self.missing(&limits));
        }
        let wanted = self.name.to_lowercase();
        let headers =
            self.splitters.iter_mut().zip(DELIMITERS).filter_map(|(fields, delimiter)| {
                fields.split(row);
                let labels: Vec<_> =
                    (0..fields.len()).map(|index| label(fields.value(index))).collect();
                let column = labels.iter().position(|label| label.to_lowercase() == wanted);
                let named: Vec<_> = labels.into_iter().filter(|label| !label.is_empty()).collect();
                if named.len() > self.widest.len() {
                    self.widest = named;
                }
                Some(Header { line, delimiter, column: column?, width: fields.len() })
            });
        Ok(headers.max_by_key(|header| header.width))
    }

    /// The error for a table in which no header was found `within` some bounds.
    pub(super) fn missing(&self, within: &str) -> Diagnostic {
        let shown =
            |label: &String| format!("`{}`", label.chars().take(MOST_LISTED).collect::<String>());
        let found: Vec<_> = self.widest.iter().take(MOST_LISTED).map(shown).collect();
        let help = match self.widest.len() {
            0 => "the input is empty".into(),
            1..=MOST_LISTED => format!("the columns are {}", found.join(", ")),
            _ => format!("the columns are {} and more", found.join(", ")),
        };
        Diagnostic::new(format_args!("no row has a cell `{}`{within}", self.name)).with_help(help)
    }
}
