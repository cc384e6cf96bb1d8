//! Any bytes are split into states, each of which gets an error or a verdict that holds together.

#![no_main]

use cubeorder::{Cube, Metric, State, StateSplitter, solve_pocket, text};
use cubeorder_fuzz::check_error;

fn check(_line: u64, text: &[u8]) {
    let state = match State::parse(text) {
        Ok(state) => state,
        Err(error) => return check_error(error, text),
    };
    let verdict = state.check();
    assert_eq!(verdict.is_solvable(), state.is_solvable());
    assert!(verdict.state().cube().stickers().all(|place| !verdict.symbol(place).is_control()));
    let has_solution = solve_pocket(&state, Metric::FaceTurns).is_some();
    assert_eq!(has_solution, state.cube() == Cube::POCKET && verdict.is_solvable());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(1, data);
    let mut splitter = StateSplitter::default();
    (1..)
        .zip(text::lines(data))
        .for_each(|(number, line)| splitter.push(number, &data[line], check));
    splitter.finish(check);
});
