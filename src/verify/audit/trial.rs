//! The algorithms of a sheet under one reading, and the tests that they are held to.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::cells::Written;
use super::headers::{self, Line};
use super::results::{CellError, Kind, Method};
use crate::cases::Sheet;
use crate::text::is_formula_error;
use crate::verify::goal::Goal;
use crate::verify::label::GoalError;
use crate::verify::options::{Naming, Reading};
use crate::verify::verifier::Verifier;
use crate::{Parser, Permutation, Sequence, Sticker};

/// An algorithm as one reading has it.
pub(super) struct Algorithm<'a> {
    pub written: Written<'a>,
    /// Its row and its column.
    pub lines: [Line; 2],
    pub read: Result<(Sequence, Permutation), CellError>,
    /// The first sticker of each of its pieces, if it cycles three and shows no other change.
    pub three_cycle: Option<[Sticker; 3]>,
    pub check: Option<Check>,
}

/// What a test asks of one algorithm.
pub(super) struct Check {
    /// The index of the test in its trial.
    pub test: usize,
    pub demand: Demand,
    pub label: Option<String>,
    pub is_right: bool,
    /// False at the edge of a grid, where the algorithm may belong to another table.
    pub is_sure: bool,
}

pub(super) enum Demand {
    /// The error is that of a label such as `UFR UF UB`.
    Goal(Result<Goal, GoalError>),
    /// This kind, and that it moves these pieces.
    Kind(Kind, Vec<Sticker>),
}

/// One reading of some algorithms, to which the tests are applied in turn.
pub(super) struct Trial<'a> {
    pub verifier: Verifier,
    pub algorithms: Vec<Algorithm<'a>>,
    pub tests: Vec<Method>,
}

impl<'a> Algorithm<'a> {
    fn new(
        written: Written<'a>,
        lines: [Line; 2],
        parser: &mut Parser,
        verifier: &mut Verifier,
    ) -> Self {
        let mut read = || {
            if is_formula_error(written.text.as_bytes()) {
                return Err(CellError::Formula);
            }
            let sequence = parser.parse(written.text)?;
            let done = verifier.evaluator.permutation(sequence)?;
            Ok((sequence.clone(), done))
        };
        let read = read();
        let three_cycle = read.as_ref().ok().and_then(|(_, done)| three_cycle(done));
        Self { written, lines, read, three_cycle, check: None }
    }

    pub(super) fn done(&self) -> Option<&Permutation> {
        self.read.as_ref().ok().map(|(_, done)| done)
    }

    pub(super) fn meets(&self, goal: &Goal) -> bool {
        self.done().is_some_and(|done| goal.is_met_by(done))
    }

    /// Whether a later test may still take it.
    pub(super) fn is_open(&self) -> bool {
        self.check.as_ref().is_none_or(|check| !check.is_sure)
    }
}

fn three_cycle(done: &Permutation) -> Option<[Sticker; 3]> {
    let cycles = done.cycles();
    let is_seen = |at: &Sticker| at.piece().len() > 1 || done.image(*at).face() != at.face();
    let mut seen = cycles.iter().filter(|cycle| cycle.stickers.iter().any(is_seen));
    let only = seen.next().filter(|cycle| cycle.twist == 0 && seen.next().is_none())?;
    <[Sticker; 3]>::try_from(only.stickers).ok().map(|stickers| stickers.map(|at| at.piece()[0]))
}

impl<'a> Trial<'a> {
    /// Reads the algorithms with these `indices` among `all` of the sheet.
    pub(super) fn new(
        sheet: &'a Sheet,
        all: &[Written<'a>],
        indices: &[usize],
        reading: Reading,
        naming: &Naming,
    ) -> Self {
        let (mut parser, mut verifier) = (reading.parser(), Verifier::new(reading, naming.clone()));
        let lines = headers::lines(sheet, all, reading.cube);
        let read =
            |&index: &usize| Algorithm::new(all[index], lines[index], &mut parser, &mut verifier);
        let algorithms = indices.iter().map(read).collect();
        Self { verifier, algorithms, tests: Vec::new() }
    }

    /// The indices of the algorithms that a test may still take.
    pub(super) fn open(&self) -> Vec<usize> {
        (0..self.algorithms.len()).filter(|&index| self.algorithms[index].is_open()).collect()
    }

    /// The index of the test with this method, which is added if it is new.
    pub(super) fn test(&mut self, method: Method) -> usize {
        self.tests.iter().position(|&known| known == method).unwrap_or_else(|| {
            self.tests.push(method);
            self.tests.len() - 1
        })
    }

    /// The stickers that may be the buffer of some algorithms. They are those that the user names,
    /// or else those of the pieces that are cycled most, of each orbit that is cycled at all.
    pub(super) fn likely_buffers(&self, indices: &[usize]) -> Vec<Sticker> {
        let mut counts = BTreeMap::<_, BTreeMap<_, usize>>::new();
        for piece in indices.iter().filter_map(|&at| self.algorithms[at].three_cycle).flatten() {
            *counts.entry(piece.place().orbit).or_default().entry(piece).or_default() += 1;
        }
        let mut buffers = Vec::new();
        for (orbit, counts) in counts {
            let start = buffers.len();
            buffers
                .extend(self.verifier.naming.buffers.iter().filter(|it| it.place().orbit == orbit));
            if buffers.len() == start {
                let mut pieces = Vec::from_iter(counts);
                pieces.sort_by_key(|&(_, count)| Reverse(count));
                let likely = pieces.iter().take(3).filter(|(_, count)| 2 * count > pieces[0].1);
                buffers.extend(likely.flat_map(|(piece, _)| piece.piece()));
            }
        }
        buffers
    }
}

/// The commonest of some values, with its count. Among equals it is the least.
pub(super) fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = BTreeMap::new();
    values.into_iter().for_each(|value| *counts.entry(value).or_insert(0) += 1);
    counts.into_iter().min_by_key(|&(_, count)| Reverse(count))
}
