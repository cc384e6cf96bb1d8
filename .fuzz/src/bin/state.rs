//! Any bytes are split into states, each of which gets an error or a verdict that holds together.

#![no_main]

use std::sync::LazyLock;

use cubeorder::Cube;
use cubeorder::answer::{Check, Question};
use cubeorder::cases::{Case, Framing};
use cubeorder::report::{Report, Style, escape_controls};
use cubeorder_fuzz::{check_cases, check_error};

fn check(case: Case<'_>) {
    static CHECK: LazyLock<Check> = LazyLock::new(Check::default);
    let checked = match CHECK.clone().answer(case) {
        Ok(checked) => checked,
        Err(error) => return check_error(error, case),
    };
    let (state, text) = (checked.verdict.state(), checked.to_text());
    assert_eq!(checked.verdict.is_solvable(), state.is_solvable());
    assert_eq!(checked.solution.is_some(), state.cube() == Cube::POCKET && state.is_solvable());
    assert!(checked.repairs.iter().flatten().all(|repair| repair.state().is_solvable()));
    assert_eq!(escape_controls(&text, &[]), text);
    checked.picture(Style::default());
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    check(Case::new(1, data));
    check_cases(data, Framing::States, check);
});
