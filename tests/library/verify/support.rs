//! Short ways to ask a question.

use cubeorder::verify::{Outcome, Settings, Verifier};

use crate::cube;

pub(super) fn verifier(size: usize) -> Verifier {
    Verifier::new(Settings { cube: cube(size), ..Settings::default() })
}

/// `goal` is `solves`, `equals` or `does`, a space, and its text.
#[track_caller]
pub(super) fn ask(verifier: &mut Verifier, goal: &str, text: &str) -> Outcome {
    let goal = match goal.split_once(' ').unwrap() {
        ("solves", scramble) => verifier.solves(scramble.as_bytes()),
        ("equals", other) => verifier.equals(other.as_bytes()),
        (_, label) => verifier.does(label),
    };
    let goal = goal.unwrap();
    let outcome = verifier.verify(text.as_bytes(), &goal).unwrap();
    assert_eq!(outcome.correct, outcome.reason.is_none());
    assert_eq!(outcome.correct, outcome.message.is_none());
    if let Some(corrected) = &outcome.corrected {
        assert!(verifier.verify(corrected.as_bytes(), &goal).unwrap().correct, "{outcome:?}");
    }
    outcome
}
