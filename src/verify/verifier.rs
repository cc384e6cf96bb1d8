//! Makes goals, and tests sequences against them.

use super::describe::describe;
use super::goal::{Aim, Goal, Rule};
use super::label::{self, GoalError};
use super::letters::Letters;
use super::near_miss::NearMissFinder;
use super::outcome::{NearMiss, Outcome, Reason};
use super::settings::Settings;
use super::slip::SlipFinder;
use crate::{Cube, Error, Evaluator, Parser, Permutation, Sequence};

/// Verifies one sequence after another. It keeps its tables between them, so use one for each thread.
#[derive(Clone, Debug)]
pub struct Verifier {
    settings: Settings,
    parser: Parser,
    evaluator: Evaluator,
    /// Built at the first NO that needs it.
    slips: Option<SlipFinder>,
}

impl Verifier {
    /// A verifier with these settings.
    pub fn new(mut settings: Settings) -> Self {
        settings.buffers.retain(|buffer| buffer.cube() == settings.cube);
        let parser = Parser::new(settings.notation).with_lowercase(settings.lowercase);
        Self { parser, evaluator: Evaluator::new(settings.cube), slips: None, settings }
    }

    /// Its settings.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The goal that `scramble` and then the sequence leave each face one colour.
    ///
    /// # Errors
    /// [`GoalError::Sequence`], if `scramble` is no sequence for this cube.
    pub fn solves(&mut self, scramble: &[u8]) -> Result<Goal, GoalError> {
        self.goal_of(Rule::Solves, scramble)
    }

    /// The goal of having the same effect on the colours as `other`, however the cube is then held.
    ///
    /// # Errors
    /// [`GoalError::Sequence`], if `other` is no sequence for this cube.
    pub fn equals(&mut self, other: &[u8]) -> Result<Goal, GoalError> {
        self.goal_of(Rule::Equals, other)
    }

    /// The goal of doing a cycle and nothing else, or of solving a last-layer case.
    ///
    /// # Errors
    /// If `label` is no cycle (`UFR RDF FDL`), no letter pair with a buffer, and no case (`T perm`).
    pub fn does(&self, label: &str) -> Result<Goal, GoalError> {
        label::read(label, self.settings.cube, self.letters(), &self.settings.buffers)
            .map(Goal::from)
    }

    /// Whether the sequence `text` meets `goal`.
    ///
    /// # Errors
    /// If `text` is no sequence for this cube.
    ///
    /// # Panics
    /// If `goal` was made for another size of cube.
    pub fn verify(&mut self, text: &[u8], goal: &Goal) -> Result<Outcome, Error> {
        let sequence = self.parser.parse(text)?;
        let done = self.evaluator.permutation(sequence)?;
        assert_eq!(done.cube(), goal.aims[0].start.cube(), "the goal is for another size of cube");
        let is_solution = matches!(goal.aims[0].rule, Rule::Solves);
        let moves = is_solution
            .then(|| length_after_cancelling(sequence, done.cube(), text.len()))
            .flatten();
        Ok(Outcome { moves, ..self.judge(text, &done, goal) })
    }

    pub(super) fn letters(&self) -> &Letters {
        self.settings.letters.as_ref().unwrap_or(&Letters::SPEFFZ)
    }

    pub(super) fn permutation(&mut self, text: &[u8]) -> Result<Permutation, Error> {
        Ok(self.evaluator.permutation(self.parser.parse(text)?)?)
    }

    /// The outcome for `text`, which does `done`.
    pub(super) fn judge(&mut self, text: &[u8], done: &Permutation, goal: &Goal) -> Outcome {
        if goal.is_met_by(done) {
            return Outcome { correct: true, ..Outcome::default() };
        }
        let message = describe(goal, done, self.settings.letters.as_ref(), &self.settings.buffers);
        let Self { settings, parser, evaluator, slips } = self;
        let miss = NearMissFinder { settings, parser, evaluator, slips }.find(text, done, goal);
        let Some(NearMiss { reason, advice, corrected, span }) = miss else {
            return Outcome {
                reason: Some(Reason::Wrong),
                message: Some(message),
                ..Outcome::default()
            };
        };
        // Another reading may change the scramble too, and then no text alone is right.
        let is_right = self.permutation(corrected.as_bytes()).is_ok_and(|it| goal.is_met_by(&it));
        Outcome {
            reason: Some(reason),
            message: Some(format!("{message}; {advice}")),
            corrected: is_right.then_some(corrected),
            span,
            ..Outcome::default()
        }
    }

    fn goal_of(&mut self, rule: Rule, source: &[u8]) -> Result<Goal, GoalError> {
        let aim = Aim::of_sequence(rule, self.permutation(source)?);
        Ok(Goal { aims: vec![aim], source: Some(source.into()) })
    }
}

/// In the half turn metric. None if the expansion is far longer than the text.
fn length_after_cancelling(sequence: &Sequence, cube: Cube, bytes: usize) -> Option<u64> {
    sequence.move_counts(cube).ok()?.etm.filter(|&moves| moves <= 1000 + 10 * bytes as u128)?;
    let flat = sequence.expanded().ok()?.respelled(cube).ok()?;
    flat.simplified().move_counts(cube).ok()?.htm?.try_into().ok()
}
