//! Turns answers and errors into text, tables, JSON and SVG, in a buffer that it is given.
//!
//! ```
//! use cubeorder::answer::{Check, Question};
//! use cubeorder::report::{Diagnostic, Front, Report};
//!
//! let mut check = Check::default();
//! assert_eq!(check.answer("UFUFRRRRFDFDDBDBLLLLUBUB".into())?.to_text(), "YES: R'");
//!
//! let error = check.answer("R U R'".into()).unwrap_err();
//! let diagnostic = Diagnostic::of(&error, "R U R'".into(), Front::Command);
//! assert!(diagnostic.help().unwrap().contains("`cubeorder eval`"));
//! # Ok::<(), cubeorder::answer::AnswerError>(())
//! ```

mod advice;
mod answers;
mod census;
mod diagnostic;
mod front;
mod grid;
#[cfg(feature = "serde")]
pub mod json;
mod link;
mod net;
mod paint;
mod painting;
mod put;
mod screen;
mod svg;
mod table;
mod text;

pub use advice::note;
pub use answers::{outcome, pocket_line};
pub use census::census;
pub use diagnostic::Diagnostic;
pub use front::{Front, Setting};
pub use grid::grid;
pub use link::twizzle;
pub use net::{marked_net, paints};
pub use paint::{Colour, Paint};
pub use painting::Painting;
pub use put::escape_controls;
pub use svg::{View, picture};
pub use table::{tab_title, table_row};
pub use text::{Cells, Report, answer_line};
