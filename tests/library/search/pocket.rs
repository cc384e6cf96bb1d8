//! Solutions of the 2×2×2.

use std::sync::LazyLock;

use cubeorder::{Metric, SolveError, SolveOptions, Solver};
use proptest::prelude::*;

use super::face_turns::{Turn, any_turns, mixed, replayed, state_of};
use crate::seeded;

static FRESH: Solver = Solver::new();

static PREPARED: LazyLock<Solver> = LazyLock::new(|| {
    let solver = Solver::new();
    solver.expect(usize::MAX);
    solver
});

#[test]
fn only_a_solvable_cube_has_a_solution() {
    let solve = |text: &str| {
        FRESH.solve(&text.parse().unwrap(), SolveOptions::default()).map(|moves| moves.to_string())
    };
    assert_eq!(solve("bbbb wwww rrrr gggg yyyy oooo").as_deref(), Ok(""));
    assert_eq!(solve("wwwg wrrr grgg yyyy oooo bbbb"), Err(SolveError::Unsolvable));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_solution_solves_the_cube_as_held_in_no_more_turns_than_mixed_it(
        grip in prop::collection::vec(0..3usize, 0..5),
        turns in any_turns(0..30),
    ) {
        let state = state_of(&mixed(2, &grip, &turns));
        for (metric, half_turn, diameter) in [(Metric::FaceTurns, 1, 11), (Metric::QuarterTurns, 2, 14)] {
            let length = |turns: &[Turn]| turns.iter().map(|turn| if turn.1 == 2 { half_turn } else { 1 }).sum::<u32>();
            let options = SolveOptions { metric, ..SolveOptions::default() };
            let solution = FRESH.solve(&state, options).unwrap();
            prop_assert!(length(&replayed(&state, &solution)) <= length(&turns).min(diameter));
            prop_assert_eq!(PREPARED.solve(&state, options), Ok(solution));
        }
    }
}
