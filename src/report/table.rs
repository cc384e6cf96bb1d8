//! Writes a table back, with the answers in new columns.

use super::put::Put;
use super::text::{Cells, Report};
use crate::cases::{Role, TableRow, finish_new_cell, quote_cell};

/// Writes `row` as it was read, with the new columns where its header ends. `outcome` is that of
/// its [case](TableRow::case), if it has one.
pub fn table_row<R: Report, E>(
    out: &mut Vec<u8>,
    row: TableRow<'_>,
    outcome: Option<&Result<R, E>>,
) {
    out.put(if row.has_mark { "\u{feff}" } else { "" });
    let (role, (head, missing, tail), start) = (row.role(), row.cut(), out.len());
    out.extend_from_slice(head);
    // The cells of a row that cannot be trusted stay together.
    let is_flawed = !tail.is_empty() && row.case().is_some_and(|case| case.text().is_err());
    out.extend_from_slice(if is_flawed { tail } else { &[] });
    if !matches!(role, Role::Aside) {
        if row.is_bare_cell() {
            quote_cell(out, start, row.delimiter());
        }
        let mut cells = Cells { out, delimiter: row.delimiter() };
        (0..missing).for_each(|_| cells.add(|_| {}));
        match (role, outcome) {
            (Role::Header, _) => {
                R::COLUMNS.iter().for_each(|name| cells.add(|out| out.put(&free_name(name, row))));
            }
            (_, Some(Ok(answer))) => answer.cells(&mut cells),
            _ => {
                cells.add(|out| out.put(if outcome.is_some() { "error" } else { "" }));
                R::COLUMNS[1..].iter().for_each(|_| cells.add(|_| {}));
            }
        }
    }
    out.extend_from_slice(if is_flawed { &[] } else { tail });
    out.put(row.line_end());
}

/// Writes a row with the name of a tab, which heads its table among those of others.
pub fn tab_title(out: &mut Vec<u8>, tab: &str) {
    let start = out.len();
    out.put(tab);
    finish_new_cell(out, start, b',');
    out.push(b'\n');
}

/// `order`, or if the header has that, the first of `order_2`, `order_3`… that it lacks.
fn free_name(name: &str, header: TableRow<'_>) -> String {
    let taken = header.names();
    let mut names = std::iter::once(name.into()).chain((2..).map(|n: u64| format!("{name}_{n}")));
    names.find(|name| !taken.contains(name)).unwrap_or_default()
}
