//! Reads the pocket-cube files of HDU 5292: perhaps a count, then 24 colours for each case.
//!
//! White space is free, so a case is simply the next 24 colours. One missing colour would shift all
//! later cases, and a shifted case is almost never a real cube. So a case with eight real corners
//! shows that the file is in step, and any other case waits until something shows that.
//!
//! The `reader` only finds how far the file is in step. A `batch` reads its cases on any thread.

mod batch;
mod reader;
mod source;

pub use batch::PocketCases;
pub use reader::PocketFile;
