//! Short ways to ask a question.

use cubeorder::Parser;
use cubeorder::verify::{Naming, Outcome, Reading, Verifier};

use crate::cube;

/// A verifier, and the parser for its sequences.
pub(super) struct Asker {
    pub verifier: Verifier,
    parser: Parser,
}

pub(super) fn asker(reading: Reading, naming: Naming) -> Asker {
    Asker { verifier: Verifier::new(reading, naming), parser: reading.parser() }
}

pub(super) fn on_cube(size: usize) -> Asker {
    asker(Reading { cube: cube(size), ..Reading::default() }, Naming::default())
}

/// On the 3×3×3.
pub(super) fn with_buffer(name: &str) -> Asker {
    asker(Reading::default(), Naming::new(cube(3), &[name], None).unwrap())
}

/// `goal` is `solves`, `equals` or `does`, a space, and its text.
#[track_caller]
pub(super) fn ask(Asker { verifier, parser }: &mut Asker, goal: &str, text: &str) -> Outcome {
    let goal = match goal.split_once(' ').unwrap() {
        ("solves", text) => verifier.solves(parser.parse(text).unwrap(), text.as_bytes()).unwrap(),
        ("equals", text) => verifier.equals(parser.parse(text).unwrap(), text.as_bytes()).unwrap(),
        (_, label) => verifier.does(label).unwrap(),
    };
    let mut verify =
        |text: &str| verifier.verify(parser.parse(text).unwrap(), text.as_bytes(), &goal).unwrap();
    let outcome = verify(text);
    assert_eq!(outcome.correct, outcome.reason.is_none());
    assert_eq!(outcome.correct, outcome.message.is_none());
    if let Some(corrected) = &outcome.corrected {
        assert!(verify(corrected).correct, "{outcome:?}");
    }
    outcome
}
