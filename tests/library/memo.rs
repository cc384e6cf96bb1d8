//! The memo, by the evaluator's own counters.

use cubeorder::{Evaluator, Until};

use crate::parse;

/// How many subtrees were evaluated, and how many reused.
fn work(text: &str) -> (usize, usize) {
    let mut evaluator = Evaluator::default();
    evaluator.order(&parse(text), Until::Restored).unwrap();
    (evaluator.counters().evaluated, evaluator.counters().reused)
}

#[test]
fn a_subtree_written_twice_is_evaluated_once() {
    let subtree = "7(R3(UF)D)";
    let (nodes, _) = work(subtree);
    // The one more is the list that holds the copies.
    assert_eq!(work(&subtree.repeat(2)), (nodes + 1, nodes));
    assert_eq!(work(&subtree.repeat(100)), (nodes + 1, 99 * nodes));
}

#[test]
fn neither_depth_nor_spelling_hides_an_equal_subtree() {
    // `R U'` and its repeat come again.
    assert_eq!(work("(R U')3 [F: [D, 3(RU’)]]").1, 2);
}

#[test]
fn different_subtrees_never_share_a_result() {
    // Each pair differs in one respect. The number is that of the leaves that they have in common.
    for (text, shared_leaves) in [
        ("(R U)2 (U R)2", 0),
        ("(R U)2 (R U')2", 0),
        ("(R)2 (Rw)2", 0),
        ("(2R)2 (3R)2", 0),
        ("(R3)2 (R3')2", 0),
        ("(U)2 (U U)2", 0),
        ("(R U R U R U R U F)2 (R U R U R U R U B)2", 0),
        ("(R U)2 (R U)3", 1),
        ("(R U)2 (R U)2'", 1),
        ("(R U)1 (R U)4294967297", 1),
        ("[R, U] [U, R]", 2),
        ("[R, U] [R: U]", 2),
        ("(R3 U3)2 (U3 R3)2", 2),
    ] {
        assert_eq!(work(text).1, shared_leaves, "{text}");
    }
}
