//! A type for each question that users ask: text and options in, a result out.
//!
//! The command, the web page and the Python package all call these, and hold no logic of their own.
//! With the `serde` feature, each result serialises as the command's `--json` prints it.
//!
//! ```
//! use cubeorder::answer::{Explain, Question};
//!
//! let mut explain = Explain::default();
//! let explanation = explain.answer("R U R' U R U2 R'".into())?;
//! assert_eq!(explanation.order, 6);
//! assert_eq!(explanation.case.unwrap().to_string(), "OLL 27");
//! # Ok::<(), cubeorder::Error>(())
//! ```

mod check;
mod choice;
mod explain;
mod finding;
mod group;
mod question;
mod sequence;
#[cfg(feature = "serde")]
mod serialize;
mod solve;
mod verify;

pub use check::{Check, CheckPocket, Checked, PocketVerdict};
pub use choice::Choice;
pub use explain::{Explain, Explanation, NamedCycles};
pub use finding::{Find, Finding, Finds, GoalKind};
pub use group::{GroupSize, OrderRow, Subgroup, census, find};
pub(crate) use question::looks_like_moves;
pub use question::{Note, Question, SequenceReader};
pub use sequence::{Applied, Apply, Eval, Order, Repeating, Rewrite, Rewritten, Steps};
pub use solve::{Scramble, Scrambled, Solution, Solve, Solving, Start};
pub use verify::{Claim, Verified, Verify};

pub use crate::verify::{Naming, Reading};
