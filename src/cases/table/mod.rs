//! Tables. `csv` cuts text into rows, `header` finds the columns, `flaws` says which rows of text
//! cannot be trusted, and `row` gives the case of a row and writes the row back.

mod csv;
mod flaws;
mod header;
mod reader;
mod row;
mod sheet;

pub use header::Column;
pub use reader::{TableReader, TableRows};
pub use row::{Cells, TableRow};
#[cfg(feature = "workbooks")]
pub(super) use sheet::Room;
pub use sheet::{Sheet, SheetColumn};
