//! Which layout is taken when none is stated.

use cubeorder::{Layout, State, StateErrorKind};
use proptest::prelude::*;

use super::puzzle::{Puzzle, scrambled};
use crate::seeded;

const COLOURS: &str = "wrgyob";
const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2";

fn layout(name: &str) -> Layout {
    name.parse().unwrap()
}

#[test]
fn a_layout_is_the_net_or_any_order_of_the_faces() {
    assert_eq!(["URFDLB", "ulfrbd", "Net", "tall"].map(layout), Layout::ALL);
    assert_eq!(layout("FBUDLR").to_string(), "fbudlr");
    for name in ["", "urfdl", "urfdll", "urfdlbu", "urfdlx", "u/lfrb/d", "ur/fd/lb", "/", "u/é"] {
        assert!(name.parse::<Layout>().is_err(), "{name}");
    }
}

#[test]
fn face_letters_on_their_centres_settle_a_doubt_that_colours_leave() {
    // Three edges that have changed places: YES in ULFRBD order, and NO if that is read as URFDLB.
    let mut puzzle = Puzzle::solved(3);
    puzzle.swap([1, 7]);
    puzzle.swap([1, 28]);
    for name in ["urfdlb", "ulfrbd", "net"] {
        let state = State::parse(puzzle.written(name)).unwrap();
        assert_eq!((state.layout(), state), (layout(name), puzzle.state()));
    }
    let error = State::parse(puzzle.painted(COLOURS).written("ulfrbd")).unwrap_err();
    assert_eq!(error.kind(), StateErrorKind::TwoLayouts(Layout::Urfdlb, Layout::Ulfrbd));
    assert!(error.is_about_layout());
}

#[test]
fn a_cube_near_solved_never_gets_the_answer_of_another_layout() {
    let (mut refused, mut answered) = (0, 0);
    let edges = || (0..54).filter(|place| place % 9 % 2 == 1);
    for (second, third) in edges().flat_map(|second| edges().map(move |third| (second, third))) {
        let mut puzzle = Puzzle::solved(3).painted(COLOURS);
        puzzle.swap([1, second]);
        puzzle.swap([1, third]);
        for name in ["urfdlb", "ulfrbd", "net"] {
            match State::parse(puzzle.written(name)) {
                Ok(state) => {
                    assert_eq!(state.check().faults(), puzzle.check().faults());
                    let is_same = state.facelets() == puzzle.state().facelets();
                    assert!(is_same || state.require_one_cube().is_err());
                    answered += 1;
                }
                Err(error) => refused += usize::from(error.is_about_layout()),
            }
        }
    }
    assert!((1..answered / 10).contains(&refused) && answered + refused == 3 * 24 * 24);
}

#[test]
fn what_a_few_turns_make_of_a_solved_cube_is_read_back() {
    let turns =
        ["", "U", "U2", "R", "R2", "F'", "F2", "D", "D2", "L'", "L2", "B", "B2", "x", "y", "z2"];
    for size in 2..=4 {
        for moves in turns.iter().flat_map(|first| turns.map(|second| format!("{first} {second}")))
        {
            let written = Puzzle::after(size, &moves).state();
            let state = State::parse(written.to_string()).unwrap();
            assert_eq!((state.require_one_cube(), state), (Ok(()), written), "{size}: {moves}");
        }
    }
}

#[test]
fn an_unusual_order_is_named_and_gets_no_verdict() {
    let puzzle = Puzzle::after(3, SCRAMBLE).painted(COLOURS);
    let other = |name| (name, StateErrorKind::OtherOrder(layout(name)));
    // The band of ULFRBD from its second face on is that cube with U and D turned.
    let or_slip =
        StateErrorKind::OtherOrderOrSlip { order: layout("ufrbld"), layout: Layout::Ulfrbd };
    for (name, kind) in [other("udlrbf"), other("fbudlr"), ("ufrbld", or_slip)] {
        let error = State::parse(puzzle.written(name)).unwrap_err();
        assert_eq!(error.kind(), kind);
        assert_eq!(State::parse_in(puzzle.written(name), layout(name)).unwrap(), puzzle.state());
    }
}

#[test]
fn each_of_the_270_slips_on_a_solved_cube_is_blamed_on_its_sticker() {
    for (palette, name) in [(COLOURS, "urfdlb"), ("URFDLB", "urfdlb"), ("URFDLB", "ulfrbd")] {
        let solved = Puzzle::solved(3).painted(palette);
        for place in 0..54 {
            for colour in palette.chars().filter(|&colour| colour != solved.stickers[place]) {
                let mut puzzle = solved.clone();
                puzzle.stickers[place] = colour;
                let verdict = cubeorder::check(&puzzle.written(name)).unwrap();
                assert_eq!(verdict.layout(), layout(name), "{}", puzzle.written(name));
                let blamed = verdict.faults()[0].places();
                assert!(blamed.iter().any(|suspect| suspect.index() == place), "{verdict}");
                assert!(verdict.state().repairs().iter().any(|fix| *fix.state() == solved.state()));
            }
        }
    }
}

#[test]
fn a_misread_cube_is_reported_in_the_layout_that_needs_the_fewest_changes() {
    for size in 3..=5 {
        let mut puzzle = Puzzle::after(size, SCRAMBLE).painted(COLOURS);
        for place in [0, 10, 23] {
            puzzle.stickers[place] = if puzzle.stickers[place] == 'r' { 'o' } else { 'r' };
            for name in ["urfdlb", "ulfrbd", "net"] {
                assert_eq!(State::parse(puzzle.written(name)).unwrap().layout(), layout(name));
            }
        }
    }
}

#[test]
fn a_no_names_the_layout_that_was_found_for_it() {
    let mut puzzle = Puzzle::after(3, SCRAMBLE).painted(COLOURS);
    puzzle.twist(1);
    let verdict = |name| cubeorder::check(&puzzle.written(name)).unwrap().to_string();
    assert_eq!(verdict("urfdlb"), "NO: edge-flip: flip any one edge");
    assert_eq!(verdict("ulfrbd"), "NO: edge-flip: flip any one edge; read in the layout `ulfrbd`");
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_scrambled_cube_is_solvable_in_each_layout(
        puzzle in scrambled(2..=7usize),
        faces in Just(Vec::from_iter("urfdlb".chars())).prop_shuffle(),
    ) {
        for name in ["urfdlb", "ulfrbd", "net"] {
            prop_assert!(State::parse(puzzle.written(name)).unwrap().is_solvable());
        }
        for name in [&String::from_iter(faces), "net"] {
            let state = State::parse_in(puzzle.written(name), layout(name)).unwrap();
            prop_assert_eq!(state.to_string(), String::from_iter(&puzzle.stickers));
        }
    }
}
