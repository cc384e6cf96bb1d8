//! Does a sequence do what it is meant to? If not, what is the likely slip?
//!
//! ```
//! use cubeorder::verify::{Reason, Settings, Verifier};
//!
//! let mut verifier = Verifier::new(Settings::default());
//! let sune = verifier.does("OLL 27")?;
//! assert!(verifier.verify(b"R U R' U R U2 R'", &sune)?.correct);
//!
//! let outcome = verifier.verify(b"R U R' U' R U2 R'", &sune)?;
//! assert_eq!(outcome.reason, Some(Reason::OneMove));
//! assert_eq!(outcome.corrected.as_deref(), Some("R U R' U R U2 R'"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod case;
mod colours;
mod describe;
mod goal;
mod grid;
mod headers;
mod label;
mod letters;
mod near_miss;
mod outcome;
mod settings;
mod slip;
mod stickers;
mod verifier;

pub use case::{CaseNameError, LastLayerCase, case_facelets, case_permutation};
pub use goal::Goal;
pub use grid::{FirstTarget, Grid, GridCell, GridError, Totals, verify_grid};
pub use label::GoalError;
pub use letters::{Letters, LettersError, buffers};
pub use outcome::{Outcome, Reason};
pub use settings::Settings;
pub use verifier::Verifier;
