//! Does a sequence do what it is meant to? If not, what is the likely slip?
//!
//! ```
//! use cubeorder::verify::{Naming, Reading, Reason, Verifier};
//!
//! let mut verifier = Verifier::new(Reading::default(), Naming::default());
//! let (text, sune) = ("R U R' U' R U2 R'", verifier.does("OLL 27")?);
//! let outcome = verifier.verify(&text.parse()?, text.as_bytes(), &sune)?;
//! assert_eq!(outcome.reason, Some(Reason::OneMove));
//! assert_eq!(outcome.corrected.as_deref(), Some("R U R' U R U2 R'"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod case;
mod colours;
mod describe;
mod goal;
mod grammar;
mod label;
mod letters;
mod near_miss;
mod options;
mod outcome;
mod slip;
mod stage;
mod stickers;
mod target;
mod verifier;

pub use audit::{AuditOptions, AuditedCell, Auditor, CellError, FirstTarget, Kind, Method, Test};
pub use case::{CaseNameError, LastLayerCase, case_facelets, case_permutation};
pub use goal::Goal;
pub use label::GoalError;
pub use letters::{Letters, LettersError};
pub use options::{BufferError, Naming, Reading};
pub use outcome::{Outcome, Reason};
pub(crate) use stage::pieces;
pub use stage::{Stage, StageError};
pub(crate) use target::{Ending, Target};
pub use verifier::Verifier;
