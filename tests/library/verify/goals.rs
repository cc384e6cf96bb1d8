//! YES and NO, held to the model.

use cubeorder::answer::{Claim, Question, Verify};
use cubeorder::verify::{GoalError, Naming, Reading, Stage};
use proptest::prelude::*;

use super::support::{Asker, ask, asker, on_cube, with_buffer};
use crate::model::{self, Model};
use crate::tree::{self, Tree};
use crate::{cube, seeded};

/// `done`, and then each of the 24 rotations.
fn held_any_way(size: usize, done: &Model) -> Vec<Model> {
    let spins = [0, 1].map(|face| Model::turn(size, face, &(0..size)));
    let mut ways = vec![done.clone()];
    for next in 0..24 {
        for way in spins.each_ref().map(|spin| ways[next].then(spin)) {
            if !ways.contains(&way) {
                ways.push(way);
            }
        }
    }
    ways
}

/// A size, a sequence, and a few moves, which are often none or a rotation.
fn sequence_and_tail() -> impl Strategy<Value = (usize, Tree, Tree)> {
    (2..=5usize).prop_flat_map(|n| (Just(n), tree::standard(n, 50), tree::scramble(n, 0..3)))
}

fn wide_verifier(size: usize) -> Asker {
    let (notation, lowercase) = (cubeorder::Notation::Standard, Some(cubeorder::Lowercase::Wide));
    asker(Reading { cube: cube(size), notation, lowercase }, Naming::default())
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn a_solution_leaves_each_face_one_colour((size, scramble, tail) in sequence_and_tail()) {
        let text = format!("({scramble})' {tail}");
        let outcome = ask(&mut wide_verifier(size), &format!("solves {scramble}"), &text);
        prop_assert_eq!(outcome.correct, model::looks_solved(&tail.model(size).facelets()));
    }

    #[test]
    fn equal_sequences_give_the_same_colours((size, other, tail) in sequence_and_tail()) {
        let (wanted, tail_model) = (other.model(size), tail.model(size));
        for (text, done) in [
            (format!("({other}) {tail}"), wanted.then(&tail_model)),
            (format!("{tail} ({other})"), tail_model.then(&wanted)),
        ] {
            let same = held_any_way(size, &done).iter().any(|way| way.facelets() == wanted.facelets());
            let outcome = ask(&mut wide_verifier(size), &format!("equals {other}"), &text);
            prop_assert_eq!(outcome.correct, same, "{}", text);
        }
    }

    #[test]
    fn a_cycle_is_done_from_any_of_its_stickers_in_one_direction(
        setup in tree::scramble(3, 0..6),
        (core, sides) in prop::sample::select(vec![("[R U R', D]", 3), ("[R' E R, U]", 2)]),
    ) {
        let text = format!("[{setup}: {core}]");
        let rotated = format!("{text} y");
        let core: cubeorder::Permutation = core.parse().unwrap();
        let core: Vec<_> = cube(3).stickers().map(|at| core.image(at).index()).collect();
        let (there, back) = (setup.model(3).sticker_images(), setup.model(3).inverse().sticker_images());
        let image = |at: usize| back[core[there[at]]];
        let names: Vec<_> = cube(3).stickers().map(|sticker| sticker.name()).collect();
        let moved: Vec<_> = (0..54).filter(|&at| image(at) != at).collect();
        prop_assert_eq!(moved.len(), 3 * sides);
        for a in moved {
            let (b, c) = (image(a), image(image(a)));
            let twisted = model::piece(3, c)[1];
            for (cycle, correct) in [([a, b, c], true), ([a, c, b], false), ([a, b, twisted], false)] {
                let goal = format!("does {}", cycle.map(|at| names[at]).join(" "));
                prop_assert_eq!(ask(&mut wide_verifier(3), &goal, &text).correct, correct);
                prop_assert!(!ask(&mut wide_verifier(3), &goal, &rotated).correct);
            }
        }
    }
}

#[test]
fn answers_are_one_plain_line() {
    for (size, goal, text, line) in [
        (3, "solves R U F", "F' U2 U L R' L' y", "YES: 3 moves"),
        (
            3,
            "solves R",
            "L' x",
            "NO: it leaves 8 corners and 8 edges unsolved; it is right if you change move 1 from L' to R'",
        ),
        (3, "solves M", "R' L", "YES: 2 moves"),
        (3, "solves R", "R'", "YES: 1 move"),
        (3, "solves R", "(R)1000000000003", "YES"),
        (3, "equals r", "L", "YES"),
        (3, "does UFR RDF FDL", "[D, R U R']", "NO: it does UFR → FDL → RDF; its inverse is right"),
        (3, "solves R U F2 D", "B L", "NO: it leaves 8 corners and 12 edges unsolved"),
        (3, "solves [R U R', D]", "", "NO: it leaves 3 corners unsolved: UFR → FDL → RDF"),
        (3, "equals (R' D' R D)2 U (D' R' D R)2 U'", "", "NO: the two differ in 2 corners"),
        (3, "does UF UB DF", "", "NO: it changes nothing"),
        (3, "does UF UB DF", "R F D", "NO: it moves 7 corners and 9 edges"),
        (3, "does T perm", "M2 U M2 U2 M2 U M2", "NO: it solves PLL H"),
        (3, "does OLL 1", "R F D", "NO: it breaks the first two layers"),
        (
            4,
            "solves [2R U 2R', 2D]",
            "B L",
            "NO: it leaves 6 corners, 14 wings and 2 x-centres unsolved",
        ),
    ] {
        assert_eq!(ask(&mut on_cube(size), goal, text).to_string(), line, "{goal}: {text}");
    }
}

#[test]
fn centres_of_one_colour_may_change_places_unless_they_are_named() {
    let mut verifier = on_cube(4);
    assert!(ask(&mut verifier, "solves (R U)105", "").correct);
    assert!(ask(&mut verifier, "equals (R U)105 F", "F").correct);

    let centres = "[2R 2U 2R', U]";
    let cycle = crate::effect(4, &crate::parse(centres)).permutation().to_string();
    assert!(ask(&mut verifier, &format!("does {cycle}"), centres).correct);
    assert!(!ask(&mut verifier, &format!("does {cycle}"), &format!("[U2: {centres}]")).correct);
}

#[test]
fn a_label_is_a_cycle_a_letter_pair_or_a_case() {
    let mut with_buffer = with_buffer("UF");
    for label in ["UF DF UB", "uf → df → ub", "(DF, UB, UF)", "FU->FD->BU", "DF UB", "UA", "U A"]
    {
        assert!(ask(&mut with_buffer, &format!("does {label}"), "[M', U2]").correct, "{label}");
    }
    let t_perm = "R U R' U' R' F R2 U' R' U' R U R' F'";
    for label in ["UFR UBR; UL UR", "T"] {
        assert!(ask(&mut with_buffer, &format!("does {label}"), t_perm).correct, "{label}");
    }

    let case = |name: &str| name.parse().unwrap();
    assert_eq!(with_buffer.verifier.does("Ua").unwrap_err(), GoalError::CaseOrPair(case("Ua")));
    assert_eq!(with_buffer.verifier.does("AC").unwrap_err(), GoalError::NoCycle);
    for (size, label, error) in [
        (3, "", GoalError::UnknownLabel),
        (3, "Niklas", GoalError::UnknownLabel),
        (3, "U F R", GoalError::UnknownLabel),
        (3, "AB", GoalError::NoBuffer),
        (3, "UFR UF UB", GoalError::NoCycle),
        (3, "UF FU UB", GoalError::NoCycle),
        (3, "UFR", GoalError::NoCycle),
        (4, "T perm", GoalError::CaseOnOtherCube(case("T"))),
    ] {
        assert_eq!(on_cube(size).verifier.does(label).unwrap_err(), error, "{label}");
    }
}

#[test]
fn a_scramble_must_be_a_sequence_for_the_cube() {
    for (scramble, span) in [("R [", 2..3), ("R 4L", 2..4)] {
        let claim = Claim::Solves(scramble.into());
        let error = Verify::new(Reading::default(), Naming::default(), claim).unwrap_err();
        assert_eq!(error.span(), Some(span));
    }
}

#[test]
fn each_line_of_a_cell_is_an_alternative() {
    let question = Verify::new(Default::default(), Default::default(), Claim::Does("UF DF UB"));
    let mut question = question.unwrap().with_alternatives(true);
    let cell = "[M', U2]\r\n\n// old\n[U2, M']";
    let lines = question.answer(cell.into()).unwrap().alternatives;
    assert_eq!(Vec::from_iter(lines.iter().map(|line| line.correct)), [true, false]);
    let error = question.answer(format!("{cell}\n[M'").as_str().into()).unwrap_err();
    assert_eq!(error.span(), Some(cell.len() + 1..cell.len() + 2));
}

#[test]
fn cycles_must_keep_the_grip_and_the_centres_of_their_kind() {
    let rotated = ask(&mut on_cube(3), "does UFR RDF FDL", "R U R' D R U' R' Uw'");
    assert!(rotated.message.unwrap().contains("the cube does not end as it was held"));
    let (label, right) = ("does Ubl Ful Ufr", "[2R 2U2 2R', U2]");
    assert!(ask(&mut on_cube(4), label, right).correct);
    assert!(!ask(&mut on_cube(4), label, &format!("{right} (R D R' D)5")).correct);
}

/// What is said of `text` as a solution of a `stage`.
fn solves_stage(size: usize, scramble: &str, stage: &str, text: &str) -> String {
    let verifier = &mut on_cube(size).verifier;
    let goal = verifier.solves(&scramble.parse().unwrap(), scramble.as_bytes()).unwrap();
    let goal = goal.with_stage(Some(Stage::new(cube(size), stage).unwrap()));
    verifier.verify(&text.parse().unwrap(), text.as_bytes(), &goal).unwrap().to_string()
}

#[test]
fn a_stage_is_about_its_own_pieces() {
    for (size, scramble, stage, text, is_right) in [
        (3, "R U R' F2", "cross", "F2", true),
        (3, "R U R' F2", "cross", "F2 y x", true),
        (3, "R U R' F2", "cross FR DFR", "F2", false),
        (3, "U z2", "cross", "()", false),
        (3, "D z2", "cross", "()", true),
        (3, "R U D2 L", "eo", "()", true),
        (3, "R U F", "eo", "()", false),
        (3, "R U R' U R U2 R'", "f2l", "()", true),
        (3, "R U R' U R U2 R'", "oll", "()", false),
        (3, "M' U M U2 M' U", "cmll", "()", true),
        (3, "F Rw U M", "block", "M' U' Rw' F' Rw", true),
        (3, "L", "block", "()", false),
        (3, "M", "DL DR", "()", false),
        (2, "R U R' U R U2 R'", "f2l", "x", true),
        (2, "R U R' U R U2 R'", "oll", "x", false),
    ] {
        let said = solves_stage(size, scramble, stage, text);
        assert_eq!(said.starts_with("YES"), is_right, "{scramble}, {stage}, {text}: {said}");
    }
    assert_eq!(
        solves_stage(3, "F2 R2 U", "cross", "U' R F2"),
        "NO: it leaves 1 piece of the stage unsolved: DR; it is right if you change move 2 from R to R2"
    );
    for (size, stage) in [(3, "pll"), (3, ""), (3, "U"), (2, "cross"), (2, "DF"), (4, "cross")] {
        assert!(Stage::new(cube(size), stage).is_err(), "{stage}");
    }
}
