//! Verifies a sheet of commutators.

use std::collections::BTreeMap;

use super::colours::upright;
use super::goal::{Condition, Goal};
use super::headers::{Header, Headers};
use super::outcome::Outcome;
use super::stickers::{one_of_each_orbit, same_piece};
use super::verifier::Verifier;
use crate::text::{filled_lines, is_formula_error};
use crate::{EvalError, ParseError, Permutation, PieceKind, Sequence, Sticker};

/// The most sequences of a grid, times the stickers of the cube. A full sheet fits at any size.
const MOST_WORK: usize = 15_000_000;

/// A sheet of commutators, verified.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grid {
    /// The sticker at which each cycle starts.
    pub buffer: Sticker,
    /// Which header names the sticker that the buffer goes to.
    pub first: FirstTarget,
    /// Row by row, those that are not passed over. A cell of several lines stands once for each.
    pub cells: Vec<GridCell>,
}

/// The header that names the first target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum FirstTarget {
    /// The one at the start of the cell's row.
    Row,
    /// The one at the top of the cell's column.
    Column,
}

/// One sequence of a [`Grid`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct GridCell {
    /// Its row in the sheet, from 0.
    pub row: usize,
    /// Its column in the sheet, from 0.
    pub column: usize,
    /// As a spreadsheet has it: `E15`.
    pub address: String,
    /// Its cycle, `UFR RDF FDL`; or where the naming or the headers have only letters, `PL`.
    pub label: String,
    /// The line of the cell, to which the spans of the result refer.
    pub text: String,
    /// The answer, or why the text is no sequence.
    pub result: Result<Outcome, CellError>,
}

/// Why a line of a cell gets no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CellError {
    /// `[R, U`
    #[error(transparent)]
    Parse(#[from] ParseError),
    /// `4R` on the 3×3×3.
    #[error(transparent)]
    Eval(#[from] EvalError),
    /// `#REF!`
    #[error("the cell holds a spreadsheet's error")]
    Formula,
}

/// How many of [`Grid::cells`] have each kind of result.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Totals {
    /// YES.
    pub correct: usize,
    /// NO.
    pub wrong: usize,
    /// No sequence.
    pub unreadable: usize,
}

/// Why a sheet cannot be verified.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// A tab of notes, an empty form, or a table of words for letter pairs.
    #[error(
        "no grid was found: a grid has sequences in its cells, and stickers or letters as headers"
    )]
    NotAGrid,
    /// Half of the cells go one way round, and half the other.
    #[error(
        "too few cells agree on the buffer, and on whether the row or the column is the first target"
    )]
    NoMajority,
    /// Too few cells fit the cube, as when they have small letters that could mean two things.
    #[error("cell {address}: {error}")]
    Unreadable {
        /// The first such cell.
        address: String,
        /// What is wrong with it.
        error: CellError,
    },
    /// Headers that repeat hundreds of times.
    #[error("the grid has more than the limit of {0} sequences")]
    TooLarge(usize),
}

impl Grid {
    /// Counts the results.
    pub fn totals(&self) -> Totals {
        let results = self.cells.iter().filter_map(|cell| cell.result.as_ref().ok());
        let (read, correct) = (results.clone().count(), results.filter(|it| it.correct).count());
        Totals { correct, wrong: read - correct, unreadable: self.cells.len() - read }
    }
}

/// A line of a cell, with the index and the header of its row and of its column.
struct Entry<'a> {
    text: &'a str,
    read: Result<(Sequence, Permutation), CellError>,
    row: (usize, Header),
    column: (usize, Header),
}

impl Entry<'_> {
    fn address(&self) -> String {
        let rests = std::iter::successors(Some(self.column.0), |rest| (rest / 26).checked_sub(1));
        let letters = rests.map(|rest| char::from(b'A' + (rest % 26) as u8));
        letters.fold((self.row.0 + 1).to_string(), |mut address, letter| {
            address.insert(0, letter);
            address
        })
    }

    /// The first and the second target, on the pieces that `like` can go to.
    fn targets(
        &self,
        first: FirstTarget,
        like: Sticker,
        verifier: &Verifier,
    ) -> Option<[Sticker; 2]> {
        let target = |header: Header| header.target_for(like, verifier.naming.scheme());
        let (row, column) = (target(self.row.1)?, target(self.column.1)?);
        let targets = if first == FirstTarget::Row { [row, column] } else { [column, row] };
        (!same_piece(row, column)).then_some(targets)
    }
}

/// Finds the grid among the `rows` of a sheet, and verifies that each cell does the cycle of its
/// row and column.
///
/// The buffer and the first target are those that more than half of the readable cells agree on,
/// and twice as many as on any others. A buffer of the verifier that fits the headers is taken as
/// given, and then only the second condition counts.
///
/// # Errors
/// [`GridError::NotAGrid`] for a sheet that holds something else; the others for a grid that cannot
/// be verified.
pub fn verify_grid(verifier: &mut Verifier, rows: &[Vec<String>]) -> Result<Grid, GridError> {
    let cube = verifier.reading.cube;
    let headers = Headers::find(rows, cube, verifier.naming.scheme()).ok_or(GridError::NotAGrid)?;
    let limit = MOST_WORK / cube.sticker_count().max(60);
    let (mut parser, mut entries) = (verifier.reading.parser(), Vec::new());
    let mut read = |text: &str| {
        let sequence = parser.parse(text)?;
        Ok((sequence.clone(), verifier.evaluator.permutation(sequence)?))
    };
    for &row in &headers.rows {
        let cells = headers.columns.iter().map_while(|&at| Some((at, rows[row.0].get(at.0)?)));
        for (column, cell) in cells {
            if is_formula_error(cell.as_bytes()) {
                entries.push(Entry { text: cell, read: Err(CellError::Formula), row, column });
                continue;
            }
            for text in filled_lines(cell.as_bytes()).map(|line| &cell[line]) {
                if entries.len() >= limit {
                    return Err(GridError::TooLarge(limit));
                }
                entries.push(Entry { text, read: read(text), row, column });
            }
        }
    }

    let (buffer, first) = majority(verifier, &entries, headers.columns[0].1)?;
    let by_letter =
        verifier.naming.letters.is_some() || matches!(headers.columns[0].1, Header::Letter(_));
    let cells = entries.into_iter().filter_map(|entry| {
        let [a, b] = entry.targets(first, buffer, verifier)?;
        let goal = Goal { conditions: vec![Condition::of_cycles(cube, &[[buffer, a, b]])?] };
        let label = if by_letter {
            [a, b].into_iter().filter_map(|at| verifier.naming.scheme().letter(at)).collect()
        } else {
            [buffer, a, b].map(Sticker::name).join(" ")
        };
        Some(GridCell {
            row: entry.row.0,
            column: entry.column.0,
            address: entry.address(),
            label,
            text: entry.text.into(),
            result: entry.read.map(|(sequence, done)| {
                verifier.judge(&sequence, entry.text.as_bytes(), &done, &goal)
            }),
        })
    });
    Ok(Grid { buffer, first, cells: cells.collect() })
}

/// A cell votes for the buffer and the direction in which it cycles its two targets.
fn majority(
    verifier: &Verifier,
    entries: &[Entry],
    header: Header,
) -> Result<(Sticker, FirstTarget), GridError> {
    let mut given = verifier.naming.buffers.clone();
    given.retain(|&buffer| header.target_for(buffer, verifier.naming.scheme()).is_some());
    // A sticker of each orbit that the headers may mean.
    let orbits: Vec<_> = match header {
        _ if !given.is_empty() => given.clone(),
        Header::Name(sticker) => vec![sticker],
        Header::Letter(_) => {
            let sides =
                |at: Sticker| &at.piece()[..if at.kind() == PieceKind::Wing { 2 } else { 1 }];
            one_of_each_orbit(verifier.reading.cube).flat_map(sides).copied().collect()
        }
    };
    let (mut votes, mut readable, mut unfit) = (BTreeMap::new(), 0, None);
    for entry in entries {
        let done = match &entry.read {
            Ok((_, done)) => upright(done),
            Err(error) => {
                unfit = unfit.or(matches!(error, CellError::Eval(_)).then_some((entry, error)));
                continue;
            }
        };
        let mut has_targets = false;
        for (&like, first) in
            orbits.iter().flat_map(|at| [(at, FirstTarget::Row), (at, FirstTarget::Column)])
        {
            let Some([a, b]) = entry.targets(first, like, verifier) else { continue };
            let buffer = done.image(b);
            has_targets = true;
            if done.image(a) == b && done.image(buffer) == a && (given.is_empty() || buffer == like)
            {
                *votes.entry((buffer, first)).or_insert(0) += 1;
            }
        }
        readable += usize::from(has_targets);
    }

    let mut ranking: Vec<_> = votes.into_iter().collect();
    ranking.sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
    let runner_up = ranking.get(1).map_or(0, |&(_, votes)| votes);
    match (ranking.first(), unfit) {
        (Some(&(winner, votes)), _)
            if votes >= 2 * runner_up && (2 * votes > readable || !given.is_empty()) =>
        {
            Ok(winner)
        }
        _ if 2 * readable > entries.len() => Err(GridError::NoMajority),
        (_, Some((entry, error))) => {
            Err(GridError::Unreadable { address: entry.address(), error: error.clone() })
        }
        (Some(_), None) => Err(GridError::NoMajority),
        (None, None) => Err(GridError::NotAGrid),
    }
}
