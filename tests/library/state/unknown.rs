//! Unknown stickers, against trying every colour.

use std::collections::BTreeSet;

use cubeorder::{Layout, State, StateErrorKind as Kind};
use proptest::prelude::*;
use proptest::sample::Index;

use super::puzzle::{Puzzle, scrambled};
use crate::seeded;

const SCRAMBLE: &str = "R U2 F' L D B2 R' U F2 D' L2 B U' R2 F D2";

fn hidden(puzzle: &Puzzle, places: impl IntoIterator<Item = usize>) -> Puzzle {
    let mut hidden = puzzle.clone();
    places.into_iter().for_each(|place| hidden.stickers[place] = '?');
    hidden
}

fn filled(puzzle: &Puzzle, layout: &str) -> Result<State, Kind> {
    State::parse(puzzle.written(layout)).map_err(|error| error.kind())
}

#[test]
fn one_unknown_sticker_is_found_in_any_place_and_layout() {
    for size in 2..=4 {
        let whole = Puzzle::after(size, SCRAMBLE).painted("wrgyob");
        for (place, layout) in (0..6 * size * size).zip(["urfdlb", "ulfrbd", "net"].iter().cycle())
        {
            assert_eq!(filled(&hidden(&whole, [place]), layout), Ok(whole.state()));
        }
    }
}

#[test]
fn none_and_null_are_unknown_too() {
    for unknown in ["None", "null"] {
        let others = "w w w r r r r g g g g y y y y o o o o b b b b";
        let list = format!("[{unknown}, \"{}\"]", others.replace(' ', "\", \""));
        for text in [format!("{unknown} {others}"), list.replace('"', "'"), list] {
            assert_eq!(State::parse(text).unwrap().to_string(), "wwwwrrrrggggyyyyoooobbbb");
        }
    }
}

#[test]
fn a_whole_face_or_a_whole_colour_may_be_unknown() {
    let whole = Puzzle::after(3, "R U F");
    assert_eq!(filled(&hidden(&whole, 45..54), "urfdlb"), Ok(whole.state()));
    let unnamed = whole.painted("wrgy?b");
    assert_eq!(filled(&unnamed, "urfdlb").unwrap().facelets(), whole.state().facelets());
}

#[test]
fn the_search_is_bounded() {
    for size in [3, 5, 64] {
        let all = hidden(&Puzzle::solved(size), 1..6 * size * size);
        assert!(matches!(filled(&all, "urfdlb"), Err(Kind::SeveralFit | Kind::TooManyUnknown)));
    }
    // No choice of edges makes up for a twisted corner, and there are 10¹² of them.
    let mut twisted = Puzzle::solved(3);
    twisted.twist(0);
    let edges = (0..54).filter(|place| place % 9 % 2 == 1);
    assert_eq!(filled(&hidden(&twisted, edges), "urfdlb"), Err(Kind::TooManyUnknown));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn the_only_cube_that_fits_is_taken(
        mut puzzle in scrambled(2..=4usize),
        places in prop::collection::vec(any::<Index>(), 1..=4),
        exchanged in prop::option::weighted(0.2, any::<[Index; 2]>()),
    ) {
        let count = puzzle.stickers.len();
        let colours = Vec::from_iter(BTreeSet::from_iter(puzzle.stickers.clone()));
        let places = BTreeSet::from_iter(places.iter().map(|place| place.index(count)));
        puzzle.cycle(&exchanged.map_or([0; 2], |places| places.map(|place| place.index(count))));
        let tries = (0..6usize.pow(places.len() as u32)).map(|mut number| {
            let mut tried = puzzle.clone();
            for &place in &places {
                (tried.stickers[place], number) = (colours[number % 6], number / 6);
            }
            tried.state()
        });
        let expected = match &Vec::from_iter(tries.filter(State::is_solvable))[..] {
            [] => Err(Kind::NoneFits),
            [only] => Ok(only.facelets()),
            _ => Err(Kind::SeveralFit),
        };
        let found = State::parse_in(hidden(&puzzle, places).written("urfdlb"), Layout::Urfdlb);
        prop_assert_eq!(found.map(|state| state.facelets()).map_err(|error| error.kind()), expected);
    }
}
