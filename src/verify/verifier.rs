//! Makes goals, and tests sequences against them.

use super::describe::describe;
use super::goal::{Condition, Goal, OtherSequence};
use super::label::{self, GoalError};
use super::near_miss::NearMissFinder;
use super::options::{Naming, Reading};
use super::outcome::{Outcome, Reason};
use super::slip::SlipFinder;
use crate::{Cube, EvalError, Evaluator, Parser, Permutation, Sequence};

/// Verifies one sequence after another. It keeps its tables between them, so use one for each thread.
///
/// Each sequence comes with the text that [`Reading::parser`] made it from. A near miss is a change
/// to that text, or another reading of it.
#[derive(Clone, Debug)]
pub struct Verifier {
    pub(super) reading: Reading,
    pub(super) naming: Naming,
    pub(super) evaluator: Evaluator,
    /// For corrected texts.
    parser: Parser,
    /// To keep spans takes longer than to verify a right sequence, so only a wrong one is read so.
    span_parser: Parser,
    /// Built at the first NO that needs it.
    slips: Option<SlipFinder>,
}

impl Verifier {
    /// A verifier with these options. Buffers of another size of cube are passed over.
    pub fn new(reading: Reading, mut naming: Naming) -> Self {
        naming.buffers.retain(|buffer| buffer.cube() == reading.cube);
        let (evaluator, parser) = (Evaluator::new(reading.cube), reading.parser());
        let span_parser = reading.parser().with_spans();
        Self { reading, naming, evaluator, parser, span_parser, slips: None }
    }

    /// The goal that `scramble` and then the sequence leave each face one colour.
    ///
    /// # Errors
    /// If `scramble` does not fit the cube.
    pub fn solves(&mut self, scramble: &Sequence, text: &[u8]) -> Result<Goal, EvalError> {
        self.goal_of(scramble, OtherSequence { text: text.into(), is_scramble: true })
    }

    /// The goal of having the same effect on the colours as `other`, however the cube is then held.
    ///
    /// # Errors
    /// If `other` does not fit the cube.
    pub fn equals(&mut self, other: &Sequence, text: &[u8]) -> Result<Goal, EvalError> {
        self.goal_of(other, OtherSequence { text: text.into(), is_scramble: false })
    }

    /// The goal of doing a cycle and nothing else, or of solving a last-layer case.
    ///
    /// # Errors
    /// If `label` is no cycle (`UFR RDF FDL`), no letter pair with a buffer, and no case (`T perm`).
    pub fn does(&self, label: &str) -> Result<Goal, GoalError> {
        let conditions =
            label::read(label, self.reading.cube, self.naming.scheme(), &self.naming.buffers)?;
        Ok(Goal { conditions })
    }

    /// Whether `label` can only be meant as a goal: it says OLL, PLL, perm or Sune, or lists three or
    /// more stickers. `27`, `T`, `F (DF-RF)` and a letter pair may be something else.
    ///
    /// [`Self::does`] may still refuse it, as it does `OLL 58` and `UFR UF UB`.
    pub(crate) fn is_sure_label(&self, label: &str) -> bool {
        label::has_one_meaning(label, self.reading.cube)
    }

    /// Whether `sequence` meets `goal`.
    ///
    /// # Errors
    /// If `sequence` does not fit the cube.
    ///
    /// # Panics
    /// If `goal` was made for another size of cube.
    pub fn verify(
        &mut self,
        sequence: &Sequence,
        text: &[u8],
        goal: &Goal,
    ) -> Result<Outcome, EvalError> {
        let done = self.evaluator.permutation(sequence)?;
        assert_eq!(
            done.cube(),
            goal.conditions[0].start.cube(),
            "the goal is for another size of cube"
        );
        let mut outcome = self.judge(sequence, text, &done, goal);
        if goal.other_sequence().is_some_and(|other| other.is_scramble) {
            outcome.moves = length_after_cancelling(sequence, done.cube(), text.len());
        }
        Ok(outcome)
    }

    /// The outcome for `sequence`, which does `done`.
    pub(super) fn judge(
        &mut self,
        sequence: &Sequence,
        text: &[u8],
        done: &Permutation,
        goal: &Goal,
    ) -> Outcome {
        if goal.is_met_by(done) {
            return Outcome { correct: true, ..Outcome::default() };
        }
        let message = describe(goal, done, &self.naming);
        let Self { reading, evaluator, parser, span_parser, slips, .. } = self;
        let mut finder = NearMissFinder { reading: *reading, evaluator, parser, slips, goal };
        // A comment may hold bytes that are not UTF-8, and then spans are of no use.
        let typed = String::from_utf8_lossy(text);
        match finder.find(sequence, &typed, done, span_parser) {
            Some(miss) => Outcome {
                reason: Some(miss.reason),
                message: Some(format!("{message}; {}", miss.advice)),
                corrected: miss.corrected,
                span: miss.span.filter(|_| typed.as_bytes() == text),
                ..Outcome::default()
            },
            None => Outcome {
                reason: Some(Reason::Wrong),
                message: Some(message),
                ..Outcome::default()
            },
        }
    }

    fn goal_of(&mut self, sequence: &Sequence, other: OtherSequence) -> Result<Goal, EvalError> {
        Ok(Goal {
            conditions: vec![Condition::of_sequence(other, self.evaluator.permutation(sequence)?)],
        })
    }
}

/// In the half turn metric. None if the expansion is far longer than the text.
fn length_after_cancelling(sequence: &Sequence, cube: Cube, bytes: usize) -> Option<u64> {
    sequence.move_counts(cube).ok()?.etm.filter(|&moves| moves <= 1000 + 10 * bytes as u128)?;
    let flat = sequence.expanded().ok()?.respelled(cube).ok()?;
    flat.simplified().move_counts(cube).ok()?.htm?.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::{Naming, Reading, Verifier};

    #[test]
    fn only_some_labels_have_one_meaning() {
        let verifier = Verifier::new(Reading::default(), Naming::default());
        for label in
            ["OLL 27", "anti-sune", "U perm", "PLL T (fast)", "UFR RDF FDL", "UF UB; UL UR"]
        {
            assert!(verifier.is_sure_label(label), "{label}");
        }
        for label in ["27", "#27", "T", "Ua", "F (DF-RF)", "PL", "RDF FDL", "R U F", "Corners"] {
            assert!(!verifier.is_sure_label(label), "{label}");
        }
    }
}
