//! Turns answers and errors into text, tables, JSON and SVG.
//!
//! A [`Runner`] takes the cases of any reader through any question, and writes to a [`Sink`].
//!
//! ```
//! use cubeorder::answer::Eval;
//! use cubeorder::cases::{CaseReader, Framing};
//! use cubeorder::report::{Output, Runner, Style};
//!
//! let mut runner = Runner { question: Eval::default(), style: Style::default() };
//! let (list, mut output) = ("R U\n4R\n[R, U]\n".as_bytes(), Output::default());
//! runner.run(CaseReader::new(list, Framing::Lines), &mut output)?;
//! assert_eq!(output.text, b"105\nerror\n6\n");
//! assert_eq!(output.errors[0].help(), Some("use `size: 4` or more"));
//! # Ok::<(), cubeorder::report::Diagnostic>(())
//! ```

mod advice;
mod answers;
mod audit;
mod census;
mod diagnostic;
mod found;
#[cfg(feature = "serde")]
mod json;
mod link;
mod net;
mod output;
mod paint;
mod put;
mod runner;
mod screen;
mod style;
mod svg;

pub use answers::{Report, Status};
pub use audit::run_audit;
pub use diagnostic::Diagnostic;
pub use output::{Output, Picture, Printable, Sink, Totals};
pub use paint::Colour;
pub use runner::{Runnable, Runner};
pub use style::{Format, Front, Pictures, Setting, Style, Tool, View};
pub use svg::picture;
// These serve only the fronts of this project, and may change in any release.
#[doc(hidden)]
pub use {
    advice::note, census::census, link::twizzle, net::paints, paint::Paint, put::escape_controls,
};
