//! Face turns on the naive model, without the library.

use std::ops::Range;
use std::sync::LazyLock;

use cubeorder::{Sequence, State};
use proptest::prelude::*;

use crate::model::{FACES, Model, looks_solved};

/// A face, and from 1 to 3 clockwise quarter turns of it.
pub(super) type Turn = (usize, u64);

pub(super) fn face_turns(text: &str) -> Vec<Turn> {
    let turn = |word: &str| {
        let face = FACES.iter().position(|&face| word.starts_with(face)).unwrap();
        (face, 1 + ["", "2", "'"].iter().position(|&end| end == &word[1..]).unwrap() as u64)
    };
    text.split_whitespace().map(turn).collect()
}

pub(super) fn any_turns(count: Range<usize>) -> impl Strategy<Value = Vec<Turn>> {
    prop::collection::vec((0..6usize, 1..4u64), count)
}

/// What `turns` do to a 2×2×2 or a 3×3×3.
pub(super) fn model_of(size: usize, turns: &[Turn]) -> Model {
    static QUARTERS: LazyLock<[[Model; 6]; 2]> = LazyLock::new(|| {
        [2, 3].map(|size| std::array::from_fn(|face| Model::turn(size, face, &(0..1))))
    });
    let quarters = turns.iter().flat_map(|&(face, n)| (0..n).map(move |_| face));
    quarters.fold(Model::identity(size), |done, face| done.then(&QUARTERS[size - 2][face]))
}

/// A cube after whole-cube turns around the faces in `grip`, and then `turns`.
pub(super) fn mixed(size: usize, grip: &[usize], turns: &[Turn]) -> Model {
    let spin = |held: Model, &face| held.then(&Model::turn(size, face, &(0..size)));
    grip.iter().fold(Model::identity(size), spin).then(&model_of(size, turns))
}

pub(super) fn state_of(cube: &Model) -> State {
    String::from_iter(cube.facelets()).parse().unwrap()
}

/// The turns of `solution`, after checking that they solve `state`, which is in URFDLB order.
#[track_caller]
pub(super) fn replayed(state: &State, solution: &Sequence) -> Vec<Turn> {
    let (turns, stickers) = (face_turns(&solution.to_string()), state.to_string());
    let after = model_of(state.cube().size(), &turns).apply(&Vec::from_iter(stickers.chars()));
    assert!(looks_solved(&after), "`{solution}` does not solve {state}");
    turns
}
