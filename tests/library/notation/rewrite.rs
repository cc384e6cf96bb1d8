//! Each rewrite keeps its law, and prints as text that reads back the same.

use cubeorder::{Axis, MoveCounts, Permutation, Sequence};
use proptest::prelude::*;

use crate::tree::{self, Turn};
use crate::{cube, effect, parse, seeded};

/// What a sequence does, which its text must do too.
fn permutation(size: usize, sequence: &Sequence) -> Permutation {
    let permutation = effect(size, sequence).permutation();
    assert_eq!(effect(size, &parse(&sequence.to_string())).permutation(), permutation);
    permutation
}

fn counts(size: usize, text: &str) -> [Option<u128>; 4] {
    let MoveCounts { htm, qtm, stm, etm } = parse(text).move_counts(cube(size)).unwrap();
    [htm, qtm, stm, etm]
}

#[test]
fn mirrors_keep_the_slice_and_the_rotation_of_their_plane() {
    let mirrored = [Axis::X, Axis::Y, Axis::Z].map(|axis| {
        let mut sequence = parse("R U M x y");
        sequence.mirror(axis);
        sequence.to_string()
    });
    assert_eq!(mirrored, ["L' U' M x y'", "R' D' M' x' y", "R' U' M' x' y'"]);
}

#[test]
fn moves_merge_across_their_axis() {
    for (text, simple) in [
        ("U R L R' 2R2 2R2 L' U", "U2"),
        ("R5 U3 F4 B6'", "R U' B2"),
        ("R U F F' U' R'", ""),
        ("r Rw", "r2"),
        ("R U R", "R U R"),
        ("(R L)7 R", "L'"),
        ("[R R', U] [U U': F]", "F"),
    ] {
        assert_eq!(parse(text).simplified().to_string(), simple, "{text}");
    }
}

#[test]
fn moves_merge_across_many_layers() {
    let all = |amount| (2..=30).map(|layer| format!("{layer}R{amount} ")).collect::<String>();
    let simple = |text: String| parse(&text).simplified();
    assert_eq!(simple(all("") + &all("")), parse(&all("2")));
    let text = format!("{}U {}{}U' {}", all(""), all("2"), all("2"), all("2"));
    assert_eq!(simple(text), parse(&all("'")));
}

#[test]
fn moves_are_counted_without_expanding_them() {
    assert_eq!(counts(3, "(U F R)3"), [9; 4].map(Some));
    assert_eq!(counts(3, "M2 x 3Rw"), [2, 4, 1, 3].map(Some));
    assert_eq!(counts(4, "3Rw"), [1; 4].map(Some));
    let most = u64::MAX;
    assert_eq!(counts(3, &format!("((R){most}){most}"))[0], Some(u128::from(most).pow(2)));
    assert_eq!(counts(3, &format!("(((x){most}){most}){most}")), [Some(0), Some(0), Some(0), None]);
    assert_eq!(counts(3, &format!("((((R){most}){most}){most})0")), [Some(0); 4]);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn tidy_text_reads_back_as_itself((size, tree) in tree::sized(u64::MAX)) {
        let sequence = parse(&tree.to_string());
        prop_assert_eq!(&parse(&sequence.to_string()), &sequence);
        prop_assert!(tree.model(size).matches(&permutation(size, &sequence)));
    }

    #[test]
    fn the_inverse_undoes((size, tree) in tree::sized(u64::MAX)) {
        let mut sequence = parse(&tree.to_string());
        sequence.invert();
        prop_assert!(tree.model(size).inverse().matches(&permutation(size, &sequence)));
        sequence.invert();
        prop_assert_eq!(sequence, parse(&tree.to_string()));
    }

    #[test]
    fn the_mirror_image_is_the_reflection((size, tree) in tree::sized(u64::MAX), axis in 0..3usize) {
        let mut sequence = parse(&tree.to_string());
        sequence.mirror([Axis::X, Axis::Y, Axis::Z][axis]);
        let done = permutation(size, &sequence);
        let images: Vec<_> = cube(size).stickers().map(|place| done.image(place).index()).collect();
        prop_assert_eq!(images, tree.model(size).mirrored_images(axis));
    }

    #[test]
    fn the_expansion_has_each_move_and_no_bracket((size, tree) in tree::sized(5)) {
        let expanded = parse(&tree.to_string()).expanded().unwrap();
        prop_assert!(tree.model(size).matches(&permutation(size, &expanded)));
        prop_assert!(!expanded.to_string().contains(['(', '[']));
        prop_assert_eq!(expanded.to_string().split_whitespace().count() as u128, tree.total(&|_| 1));
    }

    #[test]
    fn simplifying_keeps_the_effect_and_leaves_nothing_to_do((size, tree) in tree::sized(1000)) {
        let simple = parse(&tree.to_string()).simplified();
        prop_assert!(tree.model(size).matches(&permutation(size, &simple)));
        prop_assert!(simple.move_counts(cube(size)).unwrap().etm <= Some(tree.total(&|_| 1)));
        prop_assert_eq!(&simple.simplified(), &simple);
    }

    #[test]
    fn a_scramble_and_its_inverse_cancel(tree in tree::scramble(5, 0..30)) {
        prop_assert_eq!(parse(&format!("{tree} ({tree})'")).simplified().to_string(), "");
    }

    #[test]
    fn respelling_keeps_the_effect((size, tree) in tree::sized(9)) {
        let respelled = parse(&tree.to_string()).respelled(cube(size)).unwrap();
        prop_assert!(tree.model(size).matches(&permutation(size, &respelled)));
    }

    #[test]
    fn counts_are_sums_over_the_moves_made((size, tree) in tree::sized(1000)) {
        let blocks = |turn: &Turn| match (turn.amount, turn.layers.start == 0, turn.layers.end == size) {
            (0, ..) | (_, true, true) => 0,
            (_, false, false) => 2,
            _ => 1,
        };
        let expected = [
            tree.total(&blocks),
            tree.total(&|turn| blocks(turn) * u128::from(turn.amount.unsigned_abs())),
            tree.total(&|turn| blocks(turn).min(1)),
            tree.total(&|_| 1),
        ];
        prop_assert_eq!(counts(size, &tree.to_string()), expected.map(Some));
    }
}
