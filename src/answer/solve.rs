//! Which face turns solve this cube, and which give a random one?

use std::sync::Arc;

use super::choice::Choice;
use super::question::Question;
use super::question::SequenceReader;
use super::question::read_state;
use crate::Error;
use crate::cases::Case;
use crate::verify::Reading;
use crate::{
    Cube, Evaluator, Face, Layout, Metric, Next, Scrambler, Sequence, SolveError, SolveProgress,
    State,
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

/// For [`SolveOptions::without`].
impl Choice for Face {
    const CHOICES: &[(&str, Self, &str)] = &[
        ("U", Self::U, "up"),
        ("R", Self::R, "right"),
        ("F", Self::F, "front"),
        ("D", Self::D, "down"),
        ("L", Self::L, "left"),
        ("B", Self::B, "back"),
    ];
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
    pattern: Option<State>,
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
    /// After a search that was watched, whether it has proved that no solution is shorter.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Option::is_none"))]
    pub shortest: Option<bool>,
}

impl Solve {
    /// The question with these options.
    pub fn new(start: Start, solving: Solving) -> Self {
        let (layout, reading) = match start {
            Start::Stickers(layout) => (layout, None),
            Start::Scramble(reading) => (None, Some(reading)),
        };
        let scrambles = reading.map(|it| (SequenceReader::new(it), Evaluator::new(it.cube)));
        Self { layout, scrambles, pattern: None, solving }
    }

    /// Asks for the turns that lead to the cube with these stickers, as [`Solver::solve_to`] does.
    ///
    /// # Errors
    /// If they are not one solvable cube.
    pub fn to(self, pattern: Case<'_>) -> Result<Self, Error> {
        let pattern = read_state(pattern, self.layout)?;
        self.to_state(pattern)
    }

    /// The same for a pattern that has been read.
    ///
    /// # Errors
    /// As for [`Self::to`].
    pub fn to_state(self, pattern: State) -> Result<Self, Error> {
        pattern.require_one_cube()?;
        if !pattern.is_solvable() {
            return Err(Error::Unsolvable(Box::new(pattern.check())));
        }
        Ok(Self { pattern: Some(pattern), ..self })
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
        self.answer_state(&state, watch)
    }

    /// The same for a cube that has been read.
    ///
    /// # Errors
    /// As for [`Self::answer_watched`].
    pub fn answer_state(
        &self,
        state: &State,
        watch: &mut dyn FnMut(SolveProgress) -> Next,
    ) -> Result<Solution, Error> {
        state.require_one_cube()?;
        let Solving { solver, options } = &self.solving;
        let (mut at_least, mut next) = (0, Next::Continue);
        let outcome = solver.search(state, self.pattern.as_ref(), *options, &mut |progress| {
            (at_least, next) = (progress.at_least, watch(progress));
            next
        });
        let solution = outcome.map_err(|error| match error {
            SolveError::Unsolvable => Error::Unsolvable(Box::new(state.check())),
            _ => Error::Solve(error),
        })?;
        let counts = solution.move_counts(state.cube())?;
        let length = if options.metric == Metric::QuarterTurns { counts.qtm } else { counts.htm };
        let length = length.unwrap_or_default() as usize;
        // The search of a 3×3×3 ends by itself only when it has tried all that is shorter.
        let is_exhausted = state.cube() == Cube::STANDARD && next == Next::Continue;
        Ok(Solution { solution, length, shortest: Some(is_exhausted || length <= at_least) })
    }

    fn read(&mut self, case: Case<'_>) -> Result<State, Error> {
        match &mut self.scrambles {
            Some((reader, evaluator)) => {
                Ok(State::from(&evaluator.permutation(reader.read(case)?)?))
            }
            None => read_state(case, self.layout),
        }
    }
}

impl Question for Solve {
    type Answer<'a> = Solution;

    fn answer(&mut self, case: Case<'_>) -> Result<Solution, Error> {
        let stop_at_first =
            |found: SolveProgress| found.best.map_or(Next::Continue, |_| Next::Stop);
        Ok(Solution { shortest: None, ..self.answer_watched(case, &mut { stop_at_first })? })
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
