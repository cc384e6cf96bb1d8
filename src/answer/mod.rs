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
//! # Ok::<(), cubeorder::answer::AnswerError>(())
//! ```

mod apply;
mod check;
mod choice;
mod error;
mod eval;
mod explain;
mod group;
mod naming;
mod orders;
mod playback;
mod pocket;
mod question;
mod reading;
mod rewrite;
mod scramble;
#[cfg(feature = "serde")]
mod serialize;
mod sheet_kind;
mod solve;
mod solving;
mod verify;

pub use apply::{Applied, Apply};
pub use check::{Check, Checked};
pub use choice::Choice;
pub use error::AnswerError;
pub use eval::{Eval, Order, Repeating};
pub use explain::{Explain, Explanation};
pub use group::{GroupSize, Subgroup};
pub use naming::{NamedCycles, Naming};
pub use orders::{OrderRow, census, find};
pub use playback::Playback;
pub use pocket::{CheckPocket, PocketVerdict};
pub use question::{Note, Question};
pub use reading::Reading;
pub(crate) use reading::looks_like_moves;
pub use rewrite::{Rewrite, Rewritten, Steps};
pub use scramble::{Scramble, Scrambled};
pub use sheet_kind::SheetKind;
pub use solve::{Solution, Solve, Start};
pub use solving::Solving;
pub use verify::{Claim, SheetGrid, Verified, Verify, verify_grids};
