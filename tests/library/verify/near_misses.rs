//! The likely slip behind a NO. [`ask`] checks that every corrected text is right.

use cubeorder::Lowercase;
use cubeorder::verify::{Naming, Reading, Reason};
use proptest::prelude::*;
use proptest::sample::Index;

use super::support::{ask, asker, on_cube};
use crate::tree::{self, Tree, face_turn};
use crate::{cube, model, seeded};

const T_PERM: &str = "R U R' U' R' F R2 U' R' U' R U R' F'";

#[test]
fn each_near_miss_is_named_and_corrected() {
    let small_letters = Reason::Lowercase(Lowercase::Inverse);
    #[rustfmt::skip]
    let misses = [
        ("does UF DF UB", "[U2, M']", Reason::Inverse, "[M', U2]", "its inverse is right"),
        ("does OLL 26", "R U R' U R U2 R'", Reason::Inverse, "R U2 R' U' R U' R'", "its inverse is right"),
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
fn a_correction_keeps_the_spelling_and_the_lines() {
    #[rustfmt::skip]
    let misses = [
        ("equals U/M'", "U'/M'", Reason::Inverse, "U/M'"),
        ("equals R: U, R D R'", "R: R D R’, U // PL", Reason::Inverse, "R: U, R D R’ // PL"),
        ("solves R U2 (F D)3 L'", "R*U2 3(F D)\nL’", Reason::Inverse, "L\n3(D’ F’) U2*R’"),
        ("solves 2(RU)F", "2(RU)F", Reason::Inverse, "F' (R U)2'"),
        ("solves R, U + F, D", "R, U + F, D", Reason::Inverse, "D, F + U, R"),
        ("equals R2 U F", "L2 U’ // one\nF’", Reason::Mirror, "R2 U // one\nF"),
        ("equals U R F U'", "// top\nR\nF // end", Reason::Auf, "// top\nU R\nF U' // end"),
        ("equals U [R, F] U2", "R, F", Reason::Auf, "U [R, F] U2"),
        ("equals U [R, F] [L, B] U", "R, F\nL, B", Reason::Auf, "U\nR, F\nL, B\nU"),
        ("solves L R U F D", "D' (L) // a\n(R U) F' // b", Reason::Niss, "D' // a\n F' (R U)' (L)' // b"),
        ("equals R U", "R*U*D", Reason::OneMove, "R*U"),
        ("equals R U", "D * R * U", Reason::OneMove, "R * U"),
        ("equals R F U", "R*U", Reason::OneMove, "R*F*U"),
        ("equals R U F", "R, U, D, F", Reason::OneMove, "R, U, F"),
        ("equals R U L F", "R, U, F", Reason::OneMove, "R, U, L, F"),
        ("equals R' F' D", "R’ F D", Reason::OneMove, "R’ F’ D"),
        ("equals r u F", "r B F", Reason::OneMove, "r u F"),
        ("equals F R D", "// top\nR D", Reason::OneMove, "// top\nF R D"),
        ("equals F [R, U] [L: [D, B]]", "F [R, U] [L: [B, D]]", Reason::OneGroup, "F [R, U] [L: [D, B]]"),
        ("equals F (R U)2 D", "F (U' R')2 D", Reason::OneGroup, "F (R U)2 D"),
    ];
    for (goal, text, reason, corrected) in misses {
        let outcome = ask(&mut on_cube(3), goal, text);
        assert_eq!((outcome.reason, outcome.corrected.as_deref()), (Some(reason), Some(corrected)));
    }
    let reading =
        Reading { cube: cube(4), lowercase: Some(Lowercase::Slice), ..Reading::default() };
    let outcome =
        ask(&mut asker(reading, Naming::default()), "equals [U2, r u' r']", "[r u' r', U2]");
    assert_eq!(outcome.corrected.as_deref(), Some("[U2, r u' r']"));
}

#[test]
fn a_slip_in_several_lines_is_given_with_its_line() {
    for (text, advice) in [
        ("F L // a\r\nR U R', D\r\nF R", "change move 2 of line 3 from R to L"),
        ("F L\n\nD, R U R'\nF L", "invert the group that starts at move 1 of line 3"),
        ("F L\nR U R', D\nL", "add F before move 1 of line 3"),
    ] {
        let outcome = ask(&mut on_cube(3), "equals F L [R U R', D] F L", text);
        assert!(outcome.to_string().ends_with(advice), "{outcome}");
    }
}

#[test]
fn a_coincidence_is_no_near_miss() {
    let outcome = ask(&mut on_cube(3), "equals R F y R F", "R F L R F");
    assert_eq!(outcome.reason, Some(Reason::Wrong), "{outcome}");
    let outcome = ask(&mut on_cube(5), "equals [2-4Lw, U] [2-4Dw, R]", "[M, U] [E, R] // slices");
    assert_eq!(outcome.reason, Some(Reason::Wrong), "{outcome}");
}

#[test]
fn small_slices_beside_a_middle_layer_are_tried() {
    let reading =
        Reading { cube: cube(5), lowercase: Some(Lowercase::Slice), ..Reading::default() };
    let outcome =
        ask(&mut asker(reading, Naming::default()), "equals [2R U 2R', 3D]", "[r U r', E]");
    assert_eq!(outcome.reason, Some(Reason::Lowercase(Lowercase::Single)));
    assert_eq!(outcome.corrected.as_deref(), Some("[r U r', e]"));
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

    /// A tidy text has no comment, so one that is kept shows an edit of the text itself.
    #[test]
    fn the_inverse_is_written_in_the_text(tree in tree::standard(3, 5)) {
        let text = format!("{tree} // kept").replace('x', "Rv");
        let outcome = ask(&mut on_cube(3), &format!("solves {text}"), &text);
        if !outcome.correct {
            prop_assert_eq!(outcome.reason, Some(Reason::Inverse));
            let corrected = outcome.corrected.unwrap();
            let letters = |text: &str| text.chars().filter(|it| it.is_alphabetic()).count();
            prop_assert!(corrected.ends_with(" // kept") && letters(&corrected) == letters(&text));
        }
    }

    #[test]
    fn one_inverted_commutator_is_found(
        sides in prop::collection::vec((any_turn(), any_turn(), any_turn()), 2..12),
        at in any::<Index>(),
    ) {
        let line = |(a, b, c): &(Tree, Tree, Tree), is_inverted| {
            if is_inverted { format!("{c}, {a} {b}\n") } else { format!("{a} {b}, {c}\n") }
        };
        let right = String::from_iter(sides.iter().map(|it| line(it, false)));
        let lines = sides.iter().enumerate().map(|(index, it)| line(it, index == at.index(sides.len())));
        let outcome = ask(&mut on_cube(3), &format!("equals {right}"), &String::from_iter(lines));
        let is_found = matches!(outcome.reason, None | Some(Reason::OneGroup | Reason::Inverse));
        prop_assert!(is_found && outcome.correct != outcome.corrected.is_some(), "{}", outcome);
    }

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
