//! Which face turns solve this cube?

use super::check::read_state;
use super::error::AnswerError;
use super::question::{Note, Question};
use super::reading::{Reading, SequenceReader};
use super::solving::Solving;
use crate::cases::Case;
use crate::{Cube, Evaluator, Layout, Metric, Next, Sequence, SolveError, SolveProgress, State};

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
    ) -> Result<Solution, AnswerError> {
        let state = self.read(case)?;
        let (solver, options) = (&self.solving.solver, self.solving.options);
        self.describe(&state, solver.solve_watched(&state, options, watch))
    }

    fn read(&mut self, case: Case<'_>) -> Result<State, AnswerError> {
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
    ) -> Result<Solution, AnswerError> {
        let solution = outcome.map_err(|error| match error {
            SolveError::Unsolvable => AnswerError::Unsolvable(Box::new(state.check())),
            _ => AnswerError::Solve(error),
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

    fn answer(&mut self, case: Case<'_>) -> Result<Solution, AnswerError> {
        let state = self.read(case)?;
        self.describe(&state, self.solving.solve(&state))
    }

    fn expect(&self, cases: usize) {
        self.solving.expect(cases);
    }

    fn note(&self) -> Option<Note> {
        self.scrambles.as_ref()?.0.note
    }

    fn check_first_line(&self, case: Case<'_>) -> Result<(), AnswerError> {
        self.scrambles.as_ref().map_or(Ok(()), |(reader, _)| reader.check_first_line(case))
    }
}
