//! Cycles of pieces, and the names of stickers.

use std::collections::HashSet;

use cubeorder::{PieceKind, Until};
use proptest::prelude::*;

use crate::model::{lcm, piece, stickers};
use crate::{cube, effect, parse, seeded, tree};

fn cycles(size: usize, text: &str, until: Until, buffers: &[&str]) -> String {
    let buffers: Vec<_> = buffers.iter().map(|name| cube(size).sticker(name).unwrap()).collect();
    effect(size, &parse(text)).cycles(until, &buffers).to_string()
}

#[test]
fn an_arrow_points_where_the_sticker_goes() {
    let turn = "UFR → UFL → UBL → UBR; UF → UL → UB → UR";
    assert_eq!(cycles(3, "U", Until::Restored, &["UFR", "UF"]), turn);
    assert_eq!(
        cycles(3, "U", Until::Supercube, &["UFR", "UF"]),
        format!("{turn}; U (turned clockwise)")
    );
}

#[test]
fn a_buffer_may_be_any_sticker_of_its_piece() {
    assert_eq!(cycles(3, "[R U R', D]", Until::Restored, &["DFR"]), "DFR → DFL → RUF");
    assert_eq!(cycles(3, "[R U R', D]", Until::Restored, &["urf"]), "UFR → RDF → FDL");
}

#[test]
fn each_sticker_has_a_name_of_its_own() {
    for size in [2, 3, 4, 5, 6, 7, 64] {
        let names: HashSet<_> = cube(size).stickers().map(|sticker| sticker.name()).collect();
        assert_eq!(names.len(), cube(size).sticker_count());
    }
    assert!(cube(7).stickers().all(|sticker| cube(7).sticker(sticker.name()) == Some(sticker)));
    let front_row: Vec<_> =
        cube(7).stickers().skip(42).take(7).map(|sticker| sticker.name()).collect();
    assert_eq!(front_row, ["UFL", "UFl", "UF3l", "UF", "UF3r", "UFr", "UFR"]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_cycles_tell_the_whole_permutation((size, tree) in tree::sized(9)) {
        let (model, places) = (tree.model(size), stickers(size));
        let images = model.sticker_images();
        let cycles = effect(size, &parse(&tree.to_string())).cycles(Until::Restored, &[]);
        let mut listed = HashSet::new();
        for cycle in cycles.iter() {
            let indices: Vec<_> = cycle.stickers.iter().map(|sticker| sticker.index()).collect();
            let twisted_start = piece(size, indices[0])[usize::from(cycle.twist)];
            for (&from, &to) in indices.iter().zip(indices[1..].iter().chain([&twisted_start])) {
                prop_assert_eq!(images[from], to);
                prop_assert!(listed.insert(places[from].0));
            }
        }
        let moved = (0..places.len()).filter(|&sticker| images[sticker] != sticker);
        prop_assert_eq!(listed, moved.map(|sticker| places[sticker].0).collect());
    }

    #[test]
    fn the_order_is_the_lcm_of_those_of_the_cycles((size, tree) in tree::sized(9)) {
        for until in [Until::Restored, Until::Supercube] {
            let cycles = effect(size, &parse(&tree.to_string())).cycles(until, &[]);
            prop_assert_eq!(cycles.iter().map(|cycle| cycle.order()).fold(1, lcm), tree.model(size).order(until));
        }
    }

    #[test]
    fn each_quarter_turn_of_a_face_changes_the_parity(text in "[URFDLB]{0,30}") {
        let cycles = effect(3, &parse(&text)).permutation().cycles();
        for kind in [PieceKind::Corner, PieceKind::Edge] {
            prop_assert_eq!(cycles.is_odd(kind), text.len() % 2 == 1);
        }
    }
}
