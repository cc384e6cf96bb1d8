//! Tables. `csv` and `sheet` are sources of rows, `header` finds the columns, and `cell` says what
//! a row holds.

mod cell;
mod csv;
mod header;
mod reader;
mod row;
mod sheet;

pub(crate) use cell::Role;
pub use cell::TableRow;
pub use header::Column;
pub use reader::{TableReader, TableRows};
pub(crate) use row::{finish_new_cell, quote_cell};
pub use sheet::Sheet;
