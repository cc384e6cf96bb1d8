//! Verdicts on cubes that the model has scrambled and tampered with.

use cubeorder::{Evaluator, FaultKind, State};
use proptest::prelude::*;
use proptest::sample::Index;

use super::puzzle::{Puzzle, scrambled};
use crate::model::{self, Model};
use crate::{cube, parse, seeded, tree};

#[test]
fn a_mirrored_corner_is_named_with_its_colours() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.cycle(&model::piece(3, 8)[1..]);
    assert_eq!(
        puzzle.check().to_string(),
        "NO: impossible-piece: the corner at UFR shows UFR, the mirror image of a real corner"
    );
}

#[test]
fn a_duplicate_names_both_places_and_the_missing_piece() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.stickers[19] = 'B';
    assert_eq!(puzzle.kinds(), [FaultKind::ColourCount, FaultKind::DuplicatePiece]);
    let duplicate = puzzle.check().faults()[1].clone();
    assert_eq!(duplicate.message(), "the edge UB is at both UB and UF, and the edge UF is missing");
    assert_eq!(format!("{:?}", duplicate.places()), "[UB, UF]");
}

#[cfg(feature = "serde")]
#[test]
fn faults_and_repairs_serialise() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.stickers[19] = 'B';
    assert_eq!(
        serde_json::to_string(&puzzle.check().faults()[1]).unwrap(),
        r#"{"kind":"duplicate-piece","message":"the edge UB is at both UB and UF, and the edge UF is missing","places":["UB","UF"]}"#
    );
    let facelets = State::solved(cube(3)).to_string();
    assert_eq!(
        serde_json::to_value(puzzle.state().repairs()).unwrap(),
        serde_json::json!([{ "message": "change FU from B to F", "facelets": facelets }])
    );
}

#[test]
fn a_cube_of_one_colour_is_not_solved() {
    for size in 2..=5 {
        let puzzle = Puzzle { size, stickers: vec!['w'; 6 * size * size] };
        assert_eq!(puzzle.kinds()[0], FaultKind::ColourCount);
    }
}

#[test]
fn swapped_centres_are_unsolvable() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.cycle(&[4, 31]);
    assert_eq!(puzzle.kinds(), [FaultKind::ImpossiblePiece; 2]);
}

#[test]
fn the_4x4x4_has_laws_of_its_own() {
    let mut puzzle = Puzzle::solved(4);
    puzzle.swap([0, 3]);
    assert_eq!(puzzle.kinds(), [], "two corners swapped");
    puzzle.twist(1);
    assert_eq!(puzzle.kinds(), [FaultKind::DuplicatePiece], "one wing flipped");
    puzzle.twist(2);
    assert_eq!(puzzle.kinds(), [], "a pair of wings flipped");
}

#[test]
fn each_orbit_of_centres_holds_four_of_each_colour() {
    let mut puzzle = Puzzle::solved(5);
    puzzle.cycle(&[6, 25 + 6]);
    assert_eq!(puzzle.kinds(), [], "two x-centres swapped");
    puzzle.cycle(&[8, 50 + 7]);
    assert_eq!(puzzle.kinds(), [FaultKind::ColourCount; 2], "an x-centre and a t-centre swapped");
}

#[test]
fn the_largest_cube_is_checked() {
    let mut puzzle = Puzzle { size: 64, stickers: Model::turn(64, 1, &(3..40)).facelets() };
    assert_eq!(puzzle.kinds(), []);
    puzzle.twist(0);
    assert_eq!(puzzle.kinds(), [FaultKind::CornerTwist]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_state_is_turned_as_the_model_turns_it(
        (puzzle, moves) in (2..=5usize).prop_flat_map(|size| (scrambled(Just(size)), tree::scramble(size, 0..9))),
    ) {
        let permutation = Evaluator::new(cube(puzzle.size)).permutation(&parse(&moves.to_string())).unwrap();
        let (model, turned) = (moves.model(puzzle.size), puzzle.state().apply(&permutation));
        let expected = String::from_iter(model.apply(&puzzle.stickers));
        prop_assert_eq!(&turned.to_string(), &expected);
        prop_assert_eq!(turned.stickers().map(|(_, symbol)| symbol).collect::<String>(), expected);
        prop_assert!(turned.is_solvable());
        prop_assert_eq!(State::from(&permutation).to_string(), String::from_iter(model.facelets()));
    }

    #[test]
    fn facelets_name_each_colour_after_its_centre_or_the_corner_at_dbl(puzzle in scrambled(2..=5usize)) {
        let facelets: Vec<_> = puzzle.state().facelets().unwrap().chars().collect();
        let renamed: std::collections::HashSet<_> = puzzle.stickers.iter().zip(&facelets).collect();
        prop_assert_eq!(renamed.len(), 6);
        let (area, solved) = (puzzle.size * puzzle.size, Puzzle::solved(puzzle.size));
        let at_home = match puzzle.size % 2 {
            1 => (0..6).map(|face| face * area + area / 2).collect(),
            _ => model::piece(puzzle.size, puzzle.corner(14)),
        };
        prop_assert!(at_home.into_iter().all(|place| facelets[place] == solved.stickers[place]));
        for corner in (0..4).map(|corner| model::piece(puzzle.size, puzzle.corner(corner))) {
            let axis = |&place: &usize| "URFDLB".find(facelets[place]).unwrap() % 3;
            prop_assert_eq!(corner.iter().map(|place| 1 << axis(place)).sum::<u8>(), 7);
        }
    }

    #[test]
    fn the_advised_repair_makes_a_broken_cube_solvable(
        mut puzzle in scrambled(2..=7usize),
        (twists, is_flipped, is_swapped) in (0..3, any::<bool>(), any::<bool>()),
        places: [u8; 6],
    ) {
        let (places, is_odd) = (places.map(usize::from), puzzle.size % 2 == 1);
        (0..twists).for_each(|_| puzzle.twist(puzzle.corner(places[0])));
        if is_flipped && is_odd {
            puzzle.twist(puzzle.middle_edge(places[1]));
        }
        if is_swapped {
            puzzle.swap([puzzle.corner(12 + places[2] % 4), puzzle.corner(places[3] % 4)]);
        }
        let laws = [
            (twists > 0, FaultKind::CornerTwist),
            (is_flipped && is_odd, FaultKind::EdgeFlip),
            (is_swapped && is_odd, FaultKind::Parity),
        ];
        prop_assert_eq!(puzzle.kinds(), Vec::from_iter(laws.iter().filter(|law| law.0).map(|law| law.1)));

        let (corner, top) = (puzzle.corner(places[4]), [0, 1 + places[5] % 3].map(|step| puzzle.corner((places[4] + step) % 4)));
        for fault in puzzle.check().faults() {
            prop_assert!(fault.places().is_empty());
            match fault.message() {
                "twist any one corner clockwise" => puzzle.twist(corner),
                "twist any one corner anticlockwise" => (0..2).for_each(|_| puzzle.twist(corner)),
                "flip any one edge" | "flip any one middle edge" => puzzle.twist(puzzle.middle_edge(places[5])),
                "swap any two corners of the top layer, keeping their top stickers on top" => puzzle.swap(top),
                other => panic!("no such repair: {other}"),
            }
        }
        prop_assert_eq!(puzzle.check().to_string(), "YES");
    }

    #[test]
    fn a_misread_sticker_is_among_the_suspects(mut puzzle in scrambled(2..=5usize), place: Index, other: Index) {
        let place = place.index(puzzle.stickers.len());
        let others: Vec<_> = puzzle.stickers.iter().copied().filter(|&colour| colour != puzzle.stickers[place]).collect();
        puzzle.stickers[place] = *other.get(&others);
        let verdict = puzzle.check();
        prop_assert_eq!(verdict.faults()[0].kind(), FaultKind::ColourCount);
        prop_assert!(verdict.faults()[0].places().iter().any(|suspect| suspect.index() == place), "{verdict}");
    }
}
