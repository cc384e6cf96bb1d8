//! Finds the cases in a file: its lines, its states, its pocket nets, or the cells of a column.
//!
//! A [`Reader`] hands them out in batches, as soon as they are whole, so that input streams and
//! threads can share the work. Where a read ends never changes what is found.
//!
//! ```
//! use cubeorder::answer::{Eval, Question};
//! use cubeorder::cases::{CaseReader, Framing, Reader};
//!
//! let (mut eval, mut orders) = (Eval::default(), Vec::new());
//! for batch in CaseReader::new("2\nRU\n2(RU)F\n".as_bytes(), Framing::Lines).batches() {
//!     for case in batch?.iter() {
//!         orders.push((case.line(), eval.answer(case)?.order));
//!     }
//! }
//! assert_eq!(orders, [(2, 105), (3, 120)]);
//! # Ok::<(), cubeorder::Error>(())
//! ```

mod case;
mod chunks;
mod count;
mod error;
mod lines;
mod pocket;
mod reader;
mod states;
mod table;
#[cfg(feature = "workbooks")]
mod workbook;

pub use case::{Address, Case, Origin};
pub use error::{CaseError, FileError, FileFormat};
pub use lines::{CaseReader, Cases, Framing};
pub use pocket::{PocketCases, PocketFile};
pub use reader::{Batch, Entry, Reader};
pub use table::{Cells, Column, Sheet, SheetColumn, TableReader, TableRow, TableRows};
