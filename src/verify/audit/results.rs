//! What an audit finds.

use std::fmt;

use crate::cases::Address;
use crate::text::plural;
use crate::verify::label::GoalError;
use crate::verify::options::Reading;
use crate::verify::outcome::Outcome;
use crate::{EvalError, ParseError, PieceKind, Sticker};

/// One algorithm of a sheet, and what was found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AuditedCell<'a> {
    /// Its cell. A cell with several lines stands once for each.
    pub address: Address,
    /// The line of the cell, to which the spans of the result refer.
    pub text: &'a str,
    /// What it was held to, unless no test fits it.
    pub test: Option<Test>,
    /// Its cycle, its label, or the pieces that its headers name.
    pub label: Option<String>,
    /// YES or NO, or why there is no verdict.
    pub result: Result<Outcome, CellError>,
}

/// Why an algorithm of a sheet gets no verdict.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CellError {
    /// `[R, U`
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// `4R` on the 3×3×3.
    #[error(transparent)]
    Eval(#[from] EvalError),
    /// `UFR UF UB` as its label.
    #[error(transparent)]
    Label(GoalError),
    /// `#REF!`
    #[error("the cell holds a spreadsheet's error")]
    Formula,
    /// It can be read, but nothing says what it is meant to do.
    #[error("no headers, label or kind fit it and most algorithms around it")]
    NotChecked,
}

/// A test, and how the algorithms are read for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// What it asks.
    pub method: Method,
    /// The size and the small letters under which most of its algorithms are right.
    pub reading: Reading,
}

/// What a test asks of an algorithm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Method {
    /// It does the cycle of its row and column.
    RowAndColumn {
        /// The sticker at which each cycle starts.
        buffer: Sticker,
        /// Which line names the sticker that the buffer goes to.
        first: FirstTarget,
    },
    /// It does what the nearest label to its left says.
    Label,
    /// It is of this kind, and moves the pieces that its headers name.
    Kind(Kind),
}

impl Method {
    /// Its name in JSON: `row-and-column`, `label` or `kind`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::RowAndColumn { .. } => "row-and-column",
            Self::Label => "label",
            Self::Kind(_) => "kind",
        }
    }
}

/// The line of a grid that names the first target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum FirstTarget {
    /// The row of the cell.
    Row,
    /// The column of the cell.
    Column,
}

impl FirstTarget {
    /// From the targets of the row and the column to the first and the second, or back.
    pub(super) fn ordered(self, [a, b]: [Sticker; 2]) -> [Sticker; 2] {
        if self == Self::Row { [a, b] } else { [b, a] }
    }
}

/// What algorithms have in common. It prints as `moves 2 corners and 2 edges`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// They move or turn the same numbers of pieces.
    #[non_exhaustive]
    Moves {
        /// By [`PieceKind`], without the fixed centres.
        counts: [u16; PieceKind::Centre as usize],
        /// Whether they leave the cube held another way.
        is_rotated: bool,
    },
    /// They change the last layer, and nothing else.
    KeepsFirstTwoLayers,
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use PieceKind::{Corner, Edge, ObliqueCentre, TCentre, Wing, XCentre};
        let &Self::Moves { counts, is_rotated } = self else {
            return f.write_str("keeps the first two layers");
        };
        let kinds = [Corner, Edge, Wing, XCentre, TCentre, ObliqueCentre].into_iter().zip(counts);
        let parts = kinds
            .filter(|&(_, count)| count > 0)
            .map(|(kind, count)| format!("{count} {kind}{}", plural(count.into())));
        let pieces = parts.reduce(|all, next| all + " and " + &next);
        write!(f, "moves {}", pieces.as_deref().unwrap_or("nothing"))?;
        f.write_str(if is_rotated { " with a leftover rotation" } else { "" })
    }
}
