//! Which face turns solve this cube, and which give a random one?

use std::sync::Arc;

use super::question::Question;
use super::question::SequenceReader;
use super::question::read_state;
use crate::Error;
use crate::cases::Case;
use crate::verify::Reading;
use crate::{
    Cube, Evaluator, Layout, Metric, Next, Scrambler, Sequence, SolveError, SolveProgress, State,
};
use crate::{SolveOptions, Solver};

/// A [`Solver`] and its options. Clones share its tables.
#[derive(Clone, Debug, Default)]
pub struct Solving {
    solver: Arc<Solver>,
    options: SolveOptions,
}

impl Solving {
    /// The same tables, with these options.
    #[must_use]
    pub fn with_options(&self, options: SolveOptions) -> Self {
        Self { solver: Arc::clone(&self.solver), options }
    }

    /// Says that about so many more cubes are to be solved: see [`Solver::expect`].
    pub fn expect(&self, cubes: usize) {
        self.solver.expect(cubes);
    }

    pub(super) fn solve(&self, state: &State) -> Result<Sequence, SolveError> {
        self.solver.solve(state, self.options)
    }
}

/// How the cubes to solve are given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Start {
    /// As stickers, in this layout or else in the one that they show.
    Stickers(Option<Layout>),
    /// As the sequence that scrambled them.
    Scramble(Reading),
}

/// Asks for face turns that solve a 2×2×2 or a 3×3×3 as it is held.
#[derive(Clone)]
pub struct Solve {
    layout: Option<Layout>,
    scrambles: Option<(SequenceReader, Evaluator)>,
    solving: Solving,
}

/// The answer of [`Solve`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Solution {
    /// The turns.
    pub solution: Sequence,
    /// How many they are: face turns, or for a 2×2×2 in that metric, quarter turns.
    pub length: usize,
}

impl Solve {
    /// The question with these options.
    pub fn new(start: Start, solving: Solving) -> Self {
        let (layout, reading) = match start {
            Start::Stickers(layout) => (layout, None),
            Start::Scramble(reading) => (None, Some(reading)),
        };
        let scrambles = reading.map(|it| (SequenceReader::new(it), Evaluator::new(it.cube)));
        Self { layout, scrambles, solving }
    }

    /// Answers `case`, and looks for shorter solutions for as long as `watch` says so.
    ///
    /// # Errors
    /// As [`Question::answer`], and if `watch` stops the search before there is a solution.
    pub fn answer_watched(
        &mut self,
        case: Case<'_>,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Result<Solution, Error> {
        let state = self.read(case)?;
        let (solver, options) = (&self.solving.solver, self.solving.options);
        self.describe(&state, solver.solve_watched(&state, options, watch))
    }

    fn read(&mut self, case: Case<'_>) -> Result<State, Error> {
        if let Some((reader, evaluator)) = &mut self.scrambles {
            return Ok(State::from(&evaluator.permutation(reader.read(case)?)?));
        }
        let state = read_state(case, self.layout)?;
        state.require_one_cube()?;
        Ok(state)
    }

    fn describe(
        &self,
        state: &State,
        outcome: Result<Sequence, SolveError>,
    ) -> Result<Solution, Error> {
        let solution = outcome.map_err(|error| match error {
            SolveError::Unsolvable => Error::Unsolvable(Box::new(state.check())),
            _ => Error::Solve(error),
        })?;
        let counts = solution.move_counts(state.cube())?;
        let length = match (state.cube(), self.solving.options.metric) {
            (Cube::POCKET, Metric::QuarterTurns) => counts.qtm,
            _ => counts.htm,
        };
        Ok(Solution { solution, length: length.unwrap_or_default() as usize })
    }
}

impl Question for Solve {
    type Answer<'a> = Solution;

    fn answer(&mut self, case: Case<'_>) -> Result<Solution, Error> {
        let state = self.read(case)?;
        self.describe(&state, self.solving.solve(&state))
    }

    fn expect(&self, cases: usize) {
        self.solving.expect(cases);
    }

    fn sequences(&self) -> Option<&SequenceReader> {
        self.scrambles.as_ref().map(|(reader, _)| reader)
    }
}

/// Asks for scrambles. They are for practice: competitions must use the official program.
#[derive(Clone)]
pub struct Scramble {
    scrambler: Scrambler,
    solving: Solving,
}

/// The answer of [`Scramble`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Scrambled {
    /// The turns.
    pub scramble: Sequence,
}

impl Scramble {
    /// The list of scrambles that `seed` gives on any machine.
    pub fn new(cube: Cube, seed: u64, solving: &Solving) -> Self {
        Self { scrambler: Scrambler::new(cube, seed), solving: solving.clone() }
    }
}

impl Question for Scramble {
    type Answer<'a> = Scrambled;

    /// The line of `case` is the place of the scramble in the list, from 0.
    fn answer(&mut self, case: Case<'_>) -> Result<Scrambled, Error> {
        Ok(Scrambled { scramble: self.scrambler.scramble(case.line(), &self.solving.solver) })
    }

    fn expect(&self, cases: usize) {
        self.solving.expect(cases);
    }
}
