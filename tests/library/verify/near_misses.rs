//! The likely slip behind a NO. [`ask`] checks that every corrected text is right.

use cubeorder::Lowercase;
use cubeorder::verify::{Naming, Reading, Reason};
use proptest::prelude::*;
use proptest::sample::Index;

use super::support::{ask, asker, on_cube};
use crate::tree::{Tree, face_turn};
use crate::{cube, model, seeded};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

#[test]
fn each_near_miss_is_named_and_corrected() {
    let small_letters = Reason::Lowercase(Lowercase::Inverse);
    #[rustfmt::skip]
    let misses = [
        ("does UF DF UB", "[U2, M']", Reason::Inverse, "[M', U2]", "its inverse is right"),
        ("does OLL 26", "R U R' U R U2 R'", Reason::Inverse, "R U2' R' U' R U' R'", "its inverse is right"),
        ("equals R U F", "L' U' F'", Reason::Mirror, "R U F", "its left-right mirror image is right"),
        ("equals R U F", "R' U' B'", Reason::Mirror, "R U F", "its front-back mirror image is right"),
        ("equals U R F U2", "R F", Reason::Auf, "U R F U2", "with U before it and U2 after it"),
        ("solves U R F", "F' R'", Reason::Auf, "F' R' U'", "with U' after it"),
        ("solves R U F D", "D' (R U) F'", Reason::Niss, "D' F' (R U)'", "are done on the inverse"),
        ("solves R U F", "f u r", small_letters, "F' U' R'", "if small letters are anticlockwise turns"),
    ];
    for (goal, text, reason, corrected, advice) in misses {
        let outcome = ask(&mut on_cube(3), goal, text);
        assert_eq!((outcome.reason, outcome.corrected.as_deref()), (Some(reason), Some(corrected)));
        assert!(outcome.to_string().ends_with(advice), "{outcome}");
    }
}

#[test]
fn one_move_is_corrected_in_the_text_as_it_was_written() {
    for (goal, text, advice, corrected) in [
        ("does OLL 27", "R U R' U' R U2 R'", "change move 4 from U' to U", "R U R' U R U2 R'"),
        ("does OLL 45", "F [R, D U] F' // T", "drop move 3 (D)", "F [R, U] F' // T"),
        ("does OLL 45", "F (R U U') F'", "add R' after move 3", "F (R U R' U') F'"),
        ("does OLL 45", "[R, U] F'", "add F before move 1", "F [R, U] F'"),
        ("does OLL 45", "(R U R' U') F'", "add F before move 1", "(F R U R' U') F'"),
        ("equals [[R, U] F, D]", "[[R, U], D]", "add F after move 2", "[[R, U] F, D]"),
        ("solves R", "", "add R' before move 1", "R'"),
        ("equals [R U R', D]", "[R U’ R’, D]", "change move 2 from U’ to U", "[R U R’, D]"),
        ("equals R: U/M'", "R: U/M", "change move 3 from M to M'", "R: U/M'"),
        ("equals R F U", "R F U'", "change move 3 from U' to U", "R F U"),
        ("equals U D': [R, F]", "U D: [R, F]", "change move 2 from D to D'", "U D': [R, F]"),
        ("equals 2(RU)F", "2(RD)F", "change move 2 from D to U", "2(RU)F"),
    ] {
        let outcome = ask(&mut on_cube(3), goal, text);
        assert_eq!(outcome.reason, Some(Reason::OneMove), "{text}");
        assert_eq!(outcome.corrected.as_deref(), Some(corrected));
        assert!(
            outcome.to_string().ends_with(&format!("; it is right if you {advice}")),
            "{outcome}"
        );
    }
}

#[test]
fn the_other_meaning_of_small_letters_is_tried_on_large_cubes() {
    for (lowercase, other, meant) in
        [(Lowercase::Wide, Lowercase::Slice, "2R"), (Lowercase::Slice, Lowercase::Wide, "Rw")]
    {
        let reading = Reading { cube: cube(4), lowercase: Some(lowercase), ..Reading::default() };
        let outcome =
            ask(&mut asker(reading, Naming::default()), &format!("equals [{meant}, U]"), "[r, U]");
        assert_eq!(outcome.reason, Some(Reason::Lowercase(other)));
        assert_eq!(outcome.corrected, Some(format!("[{meant}, U]")));
    }
}

#[test]
fn there_is_no_corrected_text_where_the_scramble_is_misread_too() {
    let outcome = ask(&mut on_cube(3), "solves R u F", "f U r");
    assert_eq!(
        (outcome.reason, outcome.corrected),
        (Some(Reason::Lowercase(Lowercase::Inverse)), None)
    );
}

#[test]
fn slips_in_inner_layers_are_found() {
    for (size, right, slipped) in [
        (4, "[U: [2R 2U 2R', U]]", "[U: [2R 2D 2R', U]]"),
        (5, "[Rw: [2R U 2R', 2D]]", "[R: [2R U 2R', 2D]]"),
        (5, "[F: [2R E 2R', U]]", "[F: [2R E, U]]"),
        (7, "[3Rw U: [3R 2U 3R', U']]", "[3Rw U: [3R 3U 3R', U']]"),
    ] {
        let outcome = ask(&mut on_cube(size), &format!("equals {right}"), slipped);
        assert_eq!(outcome.reason, Some(Reason::OneMove), "{slipped}");
    }
}

#[test]
fn the_span_is_that_of_the_wrong_move() {
    let text = T_PERM.replace("R2", "L2").replace('\'', "’");
    let outcome = ask(&mut on_cube(3), "does T", &text);
    assert_eq!(&text[outcome.span.unwrap()], "L2");
}

#[test]
fn slips_are_sought_in_up_to_1024_moves() {
    let mut random = fastrand::Rng::with_seed(1260);
    for (length, reason) in
        [(1024, Reason::OneMove), (1025, Reason::Wrong), (200_000, Reason::Wrong)]
    {
        let moves: Vec<_> = (0..length).map(|at| face_turn(at % 3, random.i32(1..3))).collect();
        let mut slipped = moves.clone();
        slipped[length / 2] = face_turn(4, 1);
        let goal = format!("equals {}", Tree::List(moves));
        let outcome = ask(&mut on_cube(3), &goal, &Tree::List(slipped).to_string());
        assert_eq!(outcome.reason, Some(reason));
    }
    for (count, reason) in [(28, Reason::OneMove), (29, Reason::Wrong)] {
        let outcome =
            ask(&mut on_cube(3), &format!("equals (R F){count}"), &format!("(R U){count}"));
        assert_eq!(outcome.reason, Some(reason), "7 bytes may do 56 moves");
    }
    let outcome = ask(&mut on_cube(3), "solves F", "[(R U)1000000000000, D]1000000000001");
    assert_eq!((outcome.reason, outcome.moves), (Some(Reason::Wrong), None));
}

/// Four lists of moves in one of the shapes that cubers write.
fn shaped(shape: usize, lists: &[Vec<Tree>]) -> Tree {
    let [a, b, c, d] = [0, 1, 2, 3].map(|at| Box::new(Tree::List(lists[at].clone())));
    Tree::List(match shape {
        0 => vec![*a, *b, *c, *d],
        1 => vec![Tree::Conjugate(a, Box::new(Tree::Commutator(b, c))), *d],
        2 => vec![*a, Tree::Repeat(b, 3, true), Tree::Commutator(c, d)],
        _ => vec![Tree::Repeat(Box::new(Tree::Conjugate(a, b)), 2, false), *c, *d],
    })
}

fn any_turn() -> impl Strategy<Value = Tree> {
    (0..6usize, prop::sample::select(vec![1, -1, 2])).prop_map(|(face, by)| face_turn(face, by))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_changed_dropped_or_added_move_is_found(
        (size, shape, kind) in (2..=5usize, 0..4usize, 0..3usize),
        lists in prop::collection::vec(prop::collection::vec(any_turn(), 2..5), 4),
        (list, at, other) in (0..4usize, any::<Index>(), any_turn()),
    ) {
        let (mut slipped, at) = (lists.clone(), at.index(lists[list].len()));
        match kind {
            0 => slipped[list][at] = other,
            1 => drop(slipped[list].remove(at)),
            _ => slipped[list].insert(at, other),
        }
        let (right, slipped) = (shaped(shape, &lists), shaped(shape, &slipped));
        let notation = cubeorder::Notation::Standard;
        let mut verifier = asker(Reading { cube: cube(size), notation, ..Reading::default() }, Naming::default());
        let outcome = ask(&mut verifier, &format!("solves ({right})'"), &slipped.to_string());
        let rest = right.model(size).inverse().then(&slipped.model(size));
        prop_assert_eq!(outcome.correct, model::looks_solved(&rest.facelets()));
        prop_assert_eq!(outcome.corrected.is_some(), !outcome.correct, "{}: {}", right, slipped);
    }
}
