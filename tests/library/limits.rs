//! Input at the limits is answered on a small stack, and input past them is refused.

use cubeorder::{
    EvalError, Evaluator, ParseErrorKind, Parser, Sequence, State, StateErrorKind, Until, limits,
};

use crate::{cube, effect, parse};

fn refusal(text: &str) -> ParseErrorKind {
    Parser::default().parse(text).map(drop).unwrap_err().kind()
}

fn nested(open: &str, inner: &str, close: &str, depth: usize) -> String {
    [open.repeat(depth), inner.into(), close.repeat(depth)].concat()
}

fn order(sequence: &Sequence) -> u64 {
    effect(3, sequence).order(Until::Restored)
}

#[test]
fn the_deepest_nesting_needs_no_stack() {
    let deep = || {
        for (open, close) in [("1(", ")"), ("(", ")'"), ("[F: ", "]")] {
            let mut sequence = parse(&nested(open, "RU", close, limits::NESTING));
            assert_eq!(order(&parse(&sequence.to_string())), 105);
            assert_eq!(order(&sequence.simplified()), 105);
            assert_eq!(order(&sequence.expanded().unwrap()), 105);
            sequence.invert();
            assert_eq!(order(&sequence), 105);
        }
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(deep).unwrap().join().unwrap();
}

#[test]
fn nested_commutators_are_never_expanded() {
    let sequence = parse(&nested("[R, ", "U", "]", 200));
    let [r, u] = ["R", "U"].map(|text| effect(3, &parse(text)).permutation());
    let expected = (0..200).fold(u, |inner, _| &r * &inner * r.inverse() * inner.inverse());
    assert_eq!(effect(3, &sequence).permutation(), expected);
    assert_eq!(sequence.move_counts(cube(3)).unwrap().htm, None);
    assert!(sequence.expanded().is_err());
}

#[test]
fn an_expansion_stops_at_its_limit() {
    assert!(parse("(R U)5000000").expanded().is_ok());
    assert!(parse("(R U)5000000 F").expanded().is_err());
    assert_eq!(parse("((())99999999999)99999999999").expanded().unwrap().to_string(), "");
}

#[test]
fn needless_brackets_cost_no_time_for_each_move() {
    let sequence = parse(&format!("({})1000000", nested("(", "R", ")'", 100_000)));
    assert_eq!(sequence.moves().count(), 1_000_000);
}

#[test]
fn text_past_a_limit_is_refused() {
    assert_eq!(refusal(&nested("(", "R", ")", limits::NESTING + 1)), ParseErrorKind::TooDeep);
    assert_eq!(order(&parse("18446744073709551615(RU)")), 7);
    assert_eq!(refusal("18446744073709551616(RU)"), ParseErrorKind::CountTooLarge);
    assert_eq!(refusal("(R U)4294967296^4294967296"), ParseErrorKind::CountTooLarge);
    assert_eq!(refusal("65R"), ParseErrorKind::LayerTooDeep);
    let long = "R".repeat(limits::TEXT_BYTES + 1);
    assert_eq!(refusal(&long), ParseErrorKind::TooLong);
    assert_eq!(State::parse(&long).unwrap_err().kind(), StateErrorKind::TooLong);
}

#[test]
fn a_tree_or_a_memo_past_the_memory_limit_is_refused() {
    // Each `R:` is two nodes, one of which equals no other.
    let conjugates = |count| "R:".repeat(count) + "U";
    assert_eq!(refusal(&conjugates(9_000_000)), ParseErrorKind::TooMuchMemory);
    let outcome = Evaluator::default().order(&parse(&conjugates(7_500_000)), Until::Restored);
    assert_eq!(outcome, Err(EvalError::TooMuchMemory));
}

#[test]
fn hours_of_work_on_a_large_cube_are_refused() {
    let outcome = Evaluator::new(cube(64)).order(&parse(&"RU".repeat(5_000_000)), Until::Restored);
    assert_eq!(outcome, Err(EvalError::TooMuchWork));
}
