//! Any bytes are an error, or a sequence that keeps the laws of printing and rewriting.

#![no_main]

use cubeorder::answer::Reading;
use cubeorder::cases::{Case, Framing};
use cubeorder::{Axis, Evaluator, Parser, Sequence};
use cubeorder_fuzz::{check_cases, check_error, reading};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((&choice, text)) = data.split_first() else { return };
    check_cases(text, Framing::Lines, |_| {});
    let Reading { cube, notation, lowercase } = reading(choice);
    let mut sequence = match Parser::new(notation).with_lowercase(lowercase).parse(text) {
        Ok(sequence) => sequence.clone(),
        Err(error) => return check_error(error, Case::new(1, text)),
    };
    let mut evaluator = Evaluator::new(cube);
    let expected = match evaluator.permutation(&sequence) {
        Ok(permutation) => permutation,
        Err(error) => return check_error(error, Case::new(1, text)),
    };
    sequence.tidy_for(cube).unwrap();
    // Each rewrite is evaluated as it is, and as it reads back from its text.
    let mut evaluate = |rewritten: &Sequence| {
        let permutation = evaluator.permutation(rewritten).unwrap();
        let read_back = rewritten.to_string().parse().unwrap();
        assert_eq!(evaluator.permutation(&read_back).unwrap(), permutation);
        permutation
    };
    assert_eq!(evaluate(&sequence), expected);
    assert_eq!(evaluate(&sequence.simplified()), expected);
    let mut respelled = sequence.respelled(cube).unwrap();
    respelled.tidy_for(cube).unwrap();
    assert_eq!(evaluate(&respelled), expected);
    if sequence.move_counts(cube).unwrap().etm.is_some_and(|moves| moves < 2000) {
        assert_eq!(evaluate(&sequence.expanded().unwrap()), expected);
    }
    let mut rewritten = sequence;
    rewritten.invert();
    assert_eq!(evaluate(&rewritten), expected.inverse());
    rewritten.mirror(Axis::X);
    assert_eq!(evaluate(&rewritten).order(), expected.order());
});
