//! Solutions of the 3×3×3.

use std::collections::HashMap;
use std::sync::LazyLock;
use std::thread;

use cubeorder::{Face, MaxMoves, Next, SolveError, SolveOptions, Solver, State};
use proptest::prelude::*;

use super::face_turns::{Turn, any_turns, face_turns, mixed, model_of, replayed, state_of};
use crate::model::Model;
use crate::{cube, seeded};

static SOLVER: Solver = Solver::new();

static PREPARED: LazyLock<Solver> = LazyLock::new(|| {
    let solver = Solver::new();
    solver.expect(usize::MAX);
    solver
});

fn within(moves: u8) -> SolveOptions {
    SolveOptions { max_moves: MaxMoves::new(moves).unwrap(), ..SolveOptions::default() }
}

fn after(text: &str) -> State {
    state_of(&model_of(3, &face_turns(text)))
}

fn random_states(count: usize) -> Vec<State> {
    let mut random = fastrand::Rng::with_seed(20);
    let mut turns = || Vec::from_iter((0..60).map(|_| (random.usize(..6), random.u64(1..4))));
    (0..count).map(|_| state_of(&model_of(3, &turns()))).collect()
}

/// The fewest face turns for `turns`, which are at most 8, by a search from both ends.
fn distance(turns: &[Turn]) -> usize {
    type Images = [u8; 54];
    fn images(model: &Model) -> Images {
        let images = model.sticker_images();
        std::array::from_fn(|sticker| images[sticker] as u8)
    }
    fn then(first: &Images, next: &Images) -> Images {
        first.map(|sticker| next[usize::from(sticker)])
    }
    static NEAR: LazyLock<HashMap<Images, usize>> = LazyLock::new(|| {
        let turns = (0..18).map(|turn| images(&model_of(3, &[(turn / 3, turn as u64 % 3 + 1)])));
        let turns: Vec<_> = turns.collect();
        let mut near = HashMap::from([(images(&Model::identity(3)), 0)]);
        for distance in 1..=4 {
            for cube in Vec::from_iter(near.keys().copied()) {
                turns.iter().for_each(|turn| _ = near.entry(then(&cube, turn)).or_insert(distance));
            }
        }
        near
    });
    let cube = images(&model_of(3, turns));
    let meetings = NEAR.iter().filter_map(|(way, out)| Some(out + NEAR.get(&then(&cube, way))?));
    meetings.min().unwrap()
}

#[test]
fn errors_say_why_there_is_no_solution() {
    let flipped = "UUUUUUUFU RRRRRRRRR FUFFFFFFF DDDDDDDDD LLLLLLLLL BBBBBBBBB".parse().unwrap();
    assert_eq!(SOLVER.solve(&flipped, within(20)), Err(SolveError::Unsolvable));
    let large = state_of(&Model::identity(4));
    assert_eq!(SOLVER.solve(&large, within(20)), Err(SolveError::TooLarge(cube(4))));
    let stopped = SOLVER.solve_watched(&after(SUPERFLIP), within(20), &mut |_| Next::Stop);
    assert_eq!(stopped, Err(SolveError::Cancelled));
}

#[test]
fn the_limit_is_from_20_to_30() {
    let accepted = (0..300).filter(|moves| moves.to_string().parse::<MaxMoves>().is_ok());
    assert!(accepted.eq(20..=30));
    assert_eq!(SolveOptions::default(), within(20));
}

const SUPERFLIP: &str = "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2";

#[test]
fn cubes_that_need_20_moves_or_nearly_get_no_more() {
    let four_spots = "F2 B2 U D' R2 L2 U D'";
    for text in [SUPERFLIP, &format!("{SUPERFLIP} {four_spots}"), &format!("{SUPERFLIP} U")] {
        let state = after(text);
        assert!(replayed(&state, &PREPARED.solve(&state, within(20)).unwrap()).len() <= 20);
    }
}

#[test]
fn a_solution_depends_on_neither_tables_nor_threads_nor_earlier_states() {
    let states = random_states(40);
    for options in [within(20), within(21), within(30)] {
        let solve = |solver: &Solver, state| solver.solve(state, options).unwrap();
        let expected: Vec<_> = states.iter().map(|state| solve(&PREPARED, state)).collect();
        assert_eq!(solve(&Solver::new(), &states[7]), expected[7]);
        let (shared, cases) = (Solver::new(), states.iter().zip(&expected));
        let check = |(state, expected)| assert_eq!(&solve(&shared, state), expected);
        thread::scope(|scope| {
            scope.spawn(|| cases.clone().for_each(check));
            scope.spawn(|| cases.clone().rev().for_each(check));
        });
    }
}

#[test]
fn a_search_that_goes_on_finds_shorter_solutions() {
    for state in random_states(5) {
        let mut lengths = Vec::new();
        let solution = PREPARED.solve_watched(&state, within(30), &mut |progress| {
            lengths.extend(progress.best);
            if progress.best.is_some_and(|best| best <= 19) { Next::Stop } else { Next::Continue }
        });
        assert!(lengths.is_sorted_by(|earlier, later| earlier >= later) && lengths[0] > 19);
        assert_eq!(lengths.last(), Some(&replayed(&state, &solution.unwrap()).len()));
    }
}

#[test]
fn a_search_that_is_never_stopped_ends_with_a_shortest_solution() {
    // The T permutation, in the 10 face turns that are published as the fewest.
    let state = after("F2 D R2 U' R2 F2 D' L2 U L2");
    let solution = SOLVER.solve_watched(&state, within(20), &mut |progress| {
        assert!(progress.at_least <= 10);
        Next::Continue
    });
    assert_eq!(replayed(&state, &solution.unwrap()).len(), 10);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_solution_solves_the_cube_as_held_within_the_limit(
        grip in prop::collection::vec(0..3usize, 0..5),
        turns in any_turns(0..60),
        limit in prop_oneof![Just(20), 21..=30u8],
    ) {
        let state = state_of(&mixed(3, &grip, &turns));
        let solution = replayed(&state, &SOLVER.solve(&state, within(limit)).unwrap());
        prop_assert!(solution.len() <= limit.into());
        prop_assert!(solution.windows(2).all(|pair| pair[0].0 != pair[1].0));
    }

    #[test]
    fn a_cube_within_8_moves_gets_a_shortest_solution(
        // Half turns make cubes with many solutions, and with symmetries.
        turns in prop_oneof![any_turns(0..9), any_turns(8..9), prop::collection::vec((0..6usize, Just(2)), 0..9)],
        limit in 20..=30u8,
    ) {
        let state = state_of(&model_of(3, &turns));
        let solution = SOLVER.solve(&state, within(limit)).unwrap();
        prop_assert_eq!(replayed(&state, &solution).len(), distance(&turns));
        prop_assert_eq!(PREPARED.solve(&state, within(limit)), Ok(solution));
    }
}

/// A solved cube after `moves`, in colours.
fn painted(size: usize, moves: &str) -> State {
    let solved = String::from_iter("wrgyob".chars().flat_map(|colour| vec![colour; size * size]));
    solved.parse::<State>().unwrap().after(&moves.parse().unwrap()).unwrap()
}

#[test]
fn a_pattern_is_reached_sticker_for_sticker_with_any_five_faces() {
    let (solver, mut random) = (Solver::new(), fastrand::Rng::with_seed(5));
    let mut mixed = |size| {
        let turns = (0..30).map(|_| ["U ", "R ", "F ", "D' ", "L2 ", "B "][random.usize(..6)]);
        painted(size, &String::from_iter(turns))
    };
    for without in Face::ALL.map(Some).into_iter().chain([None]) {
        let options = SolveOptions { without, ..SolveOptions::default() };
        for size in [3].into_iter().chain([2; 30]) {
            let (state, pattern) = (mixed(size), mixed(size));
            let [to_pattern, to_solved] =
                [solver.solve_to(&state, &pattern, options), solver.solve(&state, options)]
                    .map(Result::unwrap);
            assert_eq!(state.after(&to_pattern), Ok(pattern));
            assert_eq!(state.after(&to_solved).unwrap().facelets(), painted(size, "").facelets());
            for solution in [&to_pattern, &to_solved] {
                assert!(solution.moves().all(|turn| Some(turn.face()) != without), "{solution}");
                assert!(solution.moves().count() <= if size == 2 { 13 } else { 24 }, "{solution}");
            }
            if size == 2 {
                let shortest = solver.solve(&state, SolveOptions::default()).unwrap();
                assert_eq!(to_solved.moves().count(), shortest.moves().count());
            }
        }
    }
}

#[test]
fn a_pocket_cube_can_be_brought_into_any_grip() {
    let solver = Solver::new();
    for without in Face::ALL.map(Some) {
        let options = SolveOptions { without, ..SolveOptions::default() };
        for up in ["", "x", "x2", "x'", "z", "z'"] {
            for front in ["", "y", "y2", "y'"] {
                let pattern = painted(2, &format!("{up} {front}"));
                let solution = solver.solve_to(&painted(2, ""), &pattern, options).unwrap();
                assert_eq!(painted(2, &solution.to_string()), pattern);
            }
        }
    }
}

#[test]
fn a_pattern_may_have_other_symbols_and_no_other_cube() {
    let to = |size, pattern: &State| {
        let solution =
            Solver::new().solve_to(&painted(size, "R"), pattern, SolveOptions::default());
        solution.map(|solution| solution.to_string())
    };
    assert_eq!(to(3, &painted(3, "R U").facelets().unwrap().parse().unwrap()), Ok("U".into()));
    assert_eq!(to(3, &painted(3, "y")), Err(SolveError::PatternHeldOtherwise));
    assert!(matches!(to(3, &painted(2, "")), Err(SolveError::PatternSize { .. })));
    for other in ["wwww oooo gggg yyyy rrrr bbbb", "wwwg wrrr grgg yyyy oooo bbbb"] {
        assert_eq!(to(2, &other.parse().unwrap()), Err(SolveError::PatternUnreachable));
    }
}
