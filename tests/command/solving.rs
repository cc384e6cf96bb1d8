//! `solve`, `scramble` and `apply`, and the pipes between them.

use crate::{answer, objects, refusal};

const SOLVED: &str = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

#[test]
fn a_state_gets_the_same_solution_alone_and_in_a_batch() {
    let scrambles = answer("scramble --count 70 --seed 5", "");
    let states = answer("apply", &scrambles);
    let solutions = answer("solve", &states);
    assert_eq!(answer("solve --scramble", &scrambles), solutions);
    assert_eq!(
        answer("solve", states.lines().last().unwrap()).trim(),
        solutions.lines().last().unwrap()
    );

    assert!(solutions.lines().all(|solution| solution.split(' ').count() <= 20));
    let both: String =
        scrambles.lines().zip(solutions.lines()).map(|(a, b)| format!("{a} {b}\n")).collect();
    assert_eq!(answer("apply", both), format!("{SOLVED}\n").repeat(70));
}

#[test]
fn a_longer_list_of_scrambles_starts_with_the_shorter() {
    for size in [2, 3, 5] {
        let list =
            |count: usize| answer(&format!("scramble --size {size} --seed 9 --count {count}"), "");
        assert!(list(40).starts_with(&list(3)) && list(40).lines().count() == 40);
    }
    assert_ne!(answer("scramble", ""), answer("scramble", ""));
    assert_eq!(answer("scramble --count 0", ""), "");
}

#[test]
fn improving_ends_when_the_solution_is_shortest() {
    let found =
        &objects(&answer("solve --json --improve 1000 --scramble R U F D L B R U F", ""))[0];
    assert_eq!((&found["length"], &found["shortest"]), (&9.into(), &true.into()));
    assert_eq!(answer("solve --improve 1 --scramble R U", ""), "U' R' // proved shortest\n");
    let hurried = answer("solve --improve 0 --scramble", answer("scramble --seed 1", ""));
    assert!(hurried.ends_with(" // not proved shortest\n"), "{hurried}");
    for option in ["--improve=-1", "--improve=NaN", "--max-moves=19", "--max-moves=31", "--size=2"]
    {
        refusal(&format!("solve {option} {SOLVED}"), "", 2, "error");
    }
}

#[test]
fn a_table_gets_solutions_and_lengths() {
    assert_eq!(
        answer("solve --scramble --column s", "no,s\n1,R U2\n2,()\n"),
        "no,s,solution,length\n1,R U2,U2 R',2\n2,(),(),0\n"
    );
}

#[test]
fn what_cannot_be_solved_is_an_error_with_its_reason() {
    refusal("solve wwwg wrrr grgg yyyy oooo bbbb", "", 1, "corner-twist");
    refusal("solve --scramble --size 4 R", "", 1, "4×4×4");
    refusal("solve --scramble --metric qtm R", "", 1, "only for the 2×2×2");
    refusal("solve --to wwwgwrrrgrggyyyyoooobbbb wwwwrrrrggggyyyyoooobbbb", "", 1, "<--to>");
}

#[test]
fn a_robot_with_five_motors_reaches_a_pattern() {
    let pattern = answer("apply R2 L2 U2 D2 F2 B2", "");
    let solution = answer(&format!("solve --without u --to {} --scramble R U", pattern.trim()), "");
    assert!(!solution.contains('U'), "{solution}");
    assert_eq!(answer("apply", format!("R U {solution}")), pattern);
}

#[test]
fn apply_keeps_the_symbols_of_its_start() {
    assert_eq!(answer("apply --to wwwwrrrrggggyyyyoooobbbb R", ""), "wgwgrrrrgygyybyboooowbwb\n");
    refusal("apply --to wwwwrrrrggggyyyyoooobbbb --size 3 R", "", 2, "--size");
    refusal("apply --to www R", "", 1, "<--to>");
}

#[test]
fn a_scan_gets_its_facelets_or_its_repairs() {
    let facelets = answer("apply R U F' L2 D B", "");
    let colour = |face| "URFDLB".find(face).map_or(face, |at| b"wrgyob"[at].into());
    let mut scan: String = facelets.chars().map(colour).collect();
    assert_eq!(objects(&answer("check --json", &scan))[0]["facelets"], facelets.trim());

    scan = scan.replacen('r', "o", 1);
    assert_eq!(
        objects(&answer("check --json", &scan))[0]["repairs"][0]["facelets"],
        facelets.trim()
    );
    assert!(answer("check", &scan).contains("; repair: "));

    let faces: Vec<_> = (0..6).map(|face| &facelets[9 * face..][..9]).collect();
    refusal("check", faces.join("\n"), 1, "`--whole`");
    assert_eq!(answer("check --whole", faces.join("\n")), "YES\n");
}
