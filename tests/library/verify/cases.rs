//! The names of last-layer cases.

use std::collections::{BTreeMap, HashSet};

use cubeorder::verify::{LastLayerCase, case_facelets, case_permutation};

use super::support::{ask, on_cube};
use crate::{effect, parse};

const SUNE: &str = "R U R' U R U2 R'";
const T_PERM: &str = "R2 U R2 U' R2 U' D R2 U' R2 U R2 D'";
const U_PERM: &str = "R U' R U R U R U' R' U' R2";
const TURNS: [&str; 4] = ["", "U", "U2", "U'"];

fn name(text: &str) -> Option<String> {
    LastLayerCase::solved_by(&effect(3, &parse(text))).map(|case| case.to_string())
}

/// A sequence for each different `look` of the cubes that `steps` solve.
fn reach(steps: &[&str], look: impl Fn(String) -> String) -> Vec<String> {
    let look = |text: &str| look(case_facelets(&effect(3, &parse(text))));
    let (mut found, mut seen) = (vec![String::new()], HashSet::from([look("")]));
    let mut next = 0;
    while let Some(text) = found.get(next).cloned() {
        let longer = steps.iter().map(|step| format!("{step} {text}"));
        found.extend(longer.filter(|text| seen.insert(look(text))));
        next += 1;
    }
    found
}

/// How many of `texts` have each name. No turn of U and no rotation around them changes it.
fn count_names(texts: &[String]) -> BTreeMap<Option<String>, usize> {
    let mut counts = BTreeMap::new();
    for text in texts {
        let own = name(text);
        for (before, after) in [("U", ""), ("", "U"), ("y", "x"), ("y2 U'", "U2 z y")] {
            assert_eq!(name(&format!("{before} {text} {after}")), own, "{text}");
        }
        *counts.entry(own).or_default() += 1;
    }
    counts
}

#[test]
fn the_288_arrangements_fall_into_the_21_pll_cases() {
    let mut counts = count_names(&reach(&["U", T_PERM, U_PERM], |stickers| stickers));
    assert_eq!((counts.remove(&None), counts.len()), (Some(4), 21));
    for (name, count) in counts {
        let expected = match name.as_deref().unwrap().strip_prefix("PLL ").unwrap() {
            "H" | "Na" | "Nb" => 4,
            "E" | "Z" => 8,
            _ => 16,
        };
        assert_eq!(count, expected, "{name:?}");
    }
}

#[test]
fn the_216_orientations_fall_into_the_57_oll_cases() {
    let top_colour = |stickers: String| stickers.replace(|face| face != 'U', ".");
    let mut counts = count_names(&reach(&["U", SUNE, "F R U R' U' F'"], top_colour));
    assert_eq!((counts.remove(&None), counts.len()), (Some(1), 57));
    for number in 1..=57 {
        let expected = match number {
            20 => 1,
            1 | 21 | 55 | 56 | 57 => 2,
            _ => 4,
        };
        assert_eq!(counts[&Some(format!("OLL {number}"))], expected, "{number}");
    }
}

#[test]
fn well_known_sequences_get_their_names() {
    for (text, case) in [
        (T_PERM, Some("PLL T")),
        (U_PERM, Some("PLL Ua")),
        ("R2 U R U R' U' R' U' R' U R'", Some("PLL Ub")),
        ("R' F R' B2 R F' R' B2 R2", Some("PLL Aa")),
        ("l' U R' D2 R U' R' D2 R2", Some("PLL Aa")),
        ("R U2 R' U' R U2 L' U R' U' L", Some("PLL Jb")),
        ("(R' U L' U2 R U' L)2", Some("PLL Nb")),
        (SUNE, Some("OLL 27")),
        ("(R U R' U R U2 R')'", Some("OLL 26")),
        ("[F: [R, U]]", Some("OLL 45")),
        ("[f: [R, U]]", Some("OLL 44")),
        ("[F: [R, U]3]", Some("OLL 21")),
        ("[R, U] [R', F]", Some("OLL 33")),
        ("", None),
        ("U y", None),
        ("R U R'", None),
        ("z R U R' U R U2 R' z'", None),
    ] {
        assert_eq!(name(text).as_deref(), case, "{text}");
    }
    assert_eq!(LastLayerCase::solved_by(&effect(2, &parse(SUNE))), None);
}

#[test]
fn names_are_read_as_people_write_them() {
    let read = |text: &str| text.parse::<LastLayerCase>().ok().map(|case| case.to_string());
    for text in [
        "T",
        " PLL T ",
        "T perm",
        "t-Perm",
        "pll_t",
        "t",
        "T Permutation",
        "T (fast)",
        "PLL T perm [OH]",
    ] {
        assert_eq!(read(text).as_deref(), Some("PLL T"), "{text}");
    }
    for text in [
        "OLL 27",
        "oll27",
        "OLL #27",
        "OLL-027",
        "27",
        "#27",
        "SUNE",
        "OLL 27 (Sune)",
        "Sune (OLL 27) [OH]",
    ] {
        assert_eq!(read(text).as_deref(), Some("OLL 27"), "{text}");
    }
    for text in ["Anti-Sune", "antisune", "OLL Anti Sune"] {
        assert_eq!(read(text).as_deref(), Some("OLL 26"), "{text}");
    }
    for text in ["Ab", "A-perm (b)", "a perm B", "AB PERM", "A(b) perm", "Ab perm (a bit slow)"] {
        assert_eq!(read(text).as_deref(), Some("PLL Ab"), "{text}");
    }
    for text in [
        "", "OLL 0", "OLL 58", "58", "G perm", "AB", "A b", "U", "Uc perm", "perm", "T (fast",
        "27 28",
    ] {
        assert_eq!(read(text), None, "{text}");
    }
}

#[test]
fn a_letter_without_its_variant_means_any_of_its_cases() {
    let is_right = |label, text: &str| ask(&mut on_cube(3), &format!("does {label}"), text).correct;
    let inverse = format!("({U_PERM})'");
    assert!(
        is_right("U perm", U_PERM) && is_right("PLL U", &inverse) && !is_right("U perm", T_PERM)
    );
    assert!(is_right("U perm (a)", U_PERM) && !is_right("U perm (a)", &inverse));
}

#[test]
fn the_arrows_of_a_case_leave_out_the_last_turn() {
    for turn in TURNS {
        let arrows = case_permutation(&effect(3, &parse(&format!("{U_PERM} {turn} x"))));
        assert_eq!(arrows, U_PERM.parse().unwrap());
    }
}
