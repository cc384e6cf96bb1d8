//! Repairs, against trying every slip.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::Index;

use super::puzzle::{Puzzle, scrambled};
use crate::model::Model;
use crate::seeded;

/// With one face scanned a quarter turn clockwise.
fn turn_face(puzzle: &Puzzle, face: usize) -> Puzzle {
    let (size, mut turned) = (puzzle.size, puzzle.clone());
    let at = |row: usize, column: usize| (face * size + row) * size + column;
    for (row, column) in (0..size * size).map(|place| (place / size, place % size)) {
        turned.stickers[at(column, size - 1 - row)] = puzzle.stickers[at(row, column)];
    }
    turned
}

/// With every face mirrored from left to right, and from top to bottom.
fn mirrors(puzzle: &Puzzle) -> [Puzzle; 2] {
    let size = puzzle.size;
    let rows = puzzle.stickers.chunks(size).flat_map(|row| row.iter().rev());
    let faces = puzzle.stickers.chunks(size * size).flat_map(|face| face.chunks(size).rev());
    [rows.copied().collect(), faces.flatten().copied().collect()]
        .map(|stickers| Puzzle { size, stickers })
}

/// The solvable cubes that turns of several faces give, where none of the turns could be left out.
fn by_several_turns(puzzle: &Puzzle) -> Vec<Puzzle> {
    let mut all = vec![(Vec::new(), puzzle.clone())];
    for face in 0..6 {
        for (turns, mut turned) in all.clone() {
            for quarters in 1..4 {
                turned = turn_face(&turned, face);
                all.push(([&turns[..], &[(face, quarters)]].concat(), turned.clone()));
            }
        }
    }
    all.retain(|(_, turned)| turned.state().is_solvable());
    let is_part =
        |part: &[_], turns: &[_]| part != turns && part.iter().all(|it| turns.contains(it));
    let needed = all.iter().filter(|(turns, _)| !all.iter().any(|(part, _)| is_part(part, turns)));
    needed.map(|(_, turned)| turned.clone()).collect()
}

/// Every cube that is one slip away: misread, exchanged, one face turned, and mirrored.
fn slips(puzzle: &Puzzle) -> [Vec<Puzzle>; 4] {
    let (mut misread, mut exchanged, mut turned) = (Vec::new(), Vec::new(), Vec::new());
    let colours = BTreeSet::from_iter(&puzzle.stickers);
    for place in 0..puzzle.stickers.len() {
        for &&colour in &colours {
            misread.push(puzzle.clone());
            misread.last_mut().unwrap().stickers[place] = colour;
        }
        for other in 0..place {
            exchanged.push(puzzle.clone());
            exchanged.last_mut().unwrap().stickers.swap(place, other);
        }
    }
    for face in 0..6 {
        let turns = std::iter::successors(Some(puzzle.clone()), |last| Some(turn_face(last, face)));
        turned.extend(turns.skip(1).take(3));
    }
    [misread, exchanged, turned, mirrors(puzzle).into()]
}

fn messages(puzzle: &Puzzle) -> Vec<String> {
    puzzle.state().repairs().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_all_are_found(broken: &Puzzle) {
    let states = slips(broken).concat().into_iter().chain(by_several_turns(broken));
    let states = states.map(|puzzle| puzzle.state());
    let explains = states.filter(|state| state.is_solvable() && !broken.state().is_solvable());
    let expected = BTreeSet::from_iter(explains.map(|state| state.to_string()));
    let repairs = broken.state().repairs();
    let mut found = Vec::from_iter(repairs.iter().map(|repair| repair.state().to_string()));
    found.sort();
    assert_eq!(found, Vec::from_iter(expected), "{}", broken.state());
    for repair in repairs {
        assert_eq!(Some(repair.facelets()), repair.state().facelets().as_deref());
        let changed = repair.state().stickers().zip(&broken.stickers);
        let changed = changed.filter(|((_, new), old)| !new.starts_with(**old));
        assert!(changed.map(|((place, _), _)| place).eq(repair.stickers().iter().copied()));
    }
}

#[test]
fn each_kind_of_slip_has_its_message() {
    let whole = Puzzle::after(3, "R U2 F' L D B2 R' U F2 D' L2 B").painted("wrgyob");
    assert_eq!(messages(&whole), [""; 0]);
    assert_eq!(
        messages(&turn_face(&whole, 2)),
        ["give the scan of face F a quarter turn anticlockwise"]
    );
    assert_eq!(
        messages(&turn_face(&turn_face(&turn_face(&whole, 0), 5), 5)),
        ["give the scan of face U a quarter turn anticlockwise and of face B a half turn"]
    );
    assert_eq!(
        mirrors(&whole).map(|mirrored| messages(&mirrored)),
        ["left to right", "top to bottom"]
            .map(|way| [format!("mirror the scan of every face from {way}")])
    );
    let mut puzzle = Puzzle::solved(3).painted("wrgyob");
    puzzle.stickers[9] = 'o';
    assert_eq!(messages(&puzzle), ["change RUF from o to r"]);
    puzzle.stickers[36] = 'r';
    assert_eq!(messages(&puzzle), ["exchange o at RUF and r at LUB"]);
}

#[test]
fn the_order_that_a_mirrored_scan_fits_comes_with_the_slip() {
    let [mirrored, _] = mirrors(&Puzzle::after(3, "R U2 F' L D B2 R' U F2").painted("wrgyob"));
    assert_eq!(
        cubeorder::check(&mirrored.written("urfdlb")).unwrap_err().to_string(),
        "the stickers fit the order of faces `ulfdrb`, and also the layout `urfdlb` after the \
         repair of one slip: mirror the scan of every face from left to right"
    );
}

#[test]
fn a_pocket_cube_with_a_turned_face_keeps_its_repair() {
    let (mut random, mut kept) = (fastrand::Rng::with_seed(3), 0);
    for _ in 0..1000 {
        let moves = String::from_iter((0..30).map(|_| ["R ", "U ", "F' "][random.usize(..3)]));
        let whole = Puzzle::after(2, &moves).painted("wrgyob");
        let broken = turn_face(&whole, random.usize(..6));
        let is_kept = cubeorder::State::parse(broken.written("urfdlb")).map_or_else(
            |error| error.to_string().contains("give the scan of face"),
            |state| {
                state.is_solvable() || state.repairs().iter().any(|it| *it.state() == whole.state())
            },
        );
        kept += usize::from(is_kept);
    }
    assert!(kept >= 997, "{kept}");
}

#[test]
fn a_flipped_edge_may_be_any_of_the_twelve() {
    let mut puzzle = Puzzle::solved(3);
    puzzle.twist(1);
    assert_eq!(messages(&puzzle).len(), 12);
}

#[test]
fn all_are_found_near_the_solved_cube() {
    for size in [2, 3] {
        let all = slips(&Puzzle::solved(size)).concat();
        all.iter().step_by(if size == 2 { 3 } else { 29 }).for_each(assert_all_are_found);
    }
}

#[test]
fn the_largest_cube_is_repaired() {
    let whole = Puzzle { size: 64, stickers: Model::turn(64, 1, &(0..21)).facelets() };
    let mut broken = vec![turn_face(&whole, 0)];
    // Two wings of one orbit, two centres of different orbits, and a wing with a centre.
    for places in [[5, 4096 + 5], [64 + 7, 4096 + 64 + 9], [5, 4096 + 64 + 9]] {
        broken.push(whole.clone());
        broken.last_mut().unwrap().cycle(&places);
    }
    for puzzle in broken {
        let repairs = puzzle.state().repairs();
        assert!(repairs.len() <= 25 && repairs.iter().any(|fix| *fix.state() == whole.state()));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn all_are_found_after_one_or_two_slips(
        mut puzzle in scrambled(prop_oneof![4 => 2..=3usize, 1 => 4..=5usize]),
        chosen in prop::collection::vec((0..4usize, any::<Index>()), 1..=2),
    ) {
        for (kind, slip) in chosen {
            puzzle = slip.get(&slips(&puzzle)[kind]).clone();
        }
        assert_all_are_found(&puzzle);
    }

    #[test]
    fn all_are_found_when_only_a_law_is_broken(mut puzzle in scrambled(Just(3)), laws: [bool; 3]) {
        if laws[0] {
            puzzle.twist(0);
        }
        if laws[1] {
            puzzle.twist(1);
        }
        if laws[2] {
            puzzle.swap([3, 5]);
        }
        assert_all_are_found(&puzzle);
    }
}
