//! `find` with a goal.

use std::io::{BufRead, BufReader};

use crate::{answer, command, objects, refusal};

#[test]
fn a_list_gets_one_line_for_each_goal_with_errors_in_place() {
    let out = refusal("find --solves - --moves R,U", "R U\nF\nR Q\nR R'\n", 1, "cannot reach");
    assert_eq!(out, "U' R'\nerror\nerror\n()\n");
    let out = refusal("find --does - --moves R,U --count 2", "OLL 27\nOLL 99\n", 1, "<stdin>:2");
    assert_eq!(out, "R' U2 R U R' U R | R U R' U R U2 R'\nerror\n");
}

#[test]
fn the_number_of_a_case_is_no_count() {
    let named = answer("find --does -", "OLL 1\nOLL 27\n");
    assert_eq!((answer("find --does -", "1\n27\n"), 2), (named.clone(), named.lines().count()));
}

#[test]
fn json_has_the_sequence_and_its_length() {
    let each = objects(&answer("find --equals \"(R2 U2)3\" --moves R2,U2 --count 2 --json", ""));
    assert_eq!((each.len(), &each[1]["length"]), (2, &6.into()));
    let list = objects(&answer("find --equals - --moves R2,U2 --count 2 --json", "(R2 U2)3\n"));
    assert_eq!((&list[0]["sequence"], &list[0]["others"][0]), (&each[0]["sequence"], &each[1]));
}

#[test]
fn options_that_would_be_ignored_are_refused() {
    for arguments in [
        "find",
        "find 6 --moves R,U",
        "find 6 --solves R",
        "find --solves R --file list.txt",
        "find --solves R --count 0",
        "find --solves R --moves x",
        "find --solves R --stage pll",
        "find --solves R --size 4",
        "find --does T --commutator --stage oll",
    ] {
        assert_eq!(refusal(arguments, "", 2, "error"), "");
    }
}

#[test]
fn a_fully_scrambled_cube_is_sent_to_solve() {
    let scramble = "D' F R F' B D' L2 F R D2 B2 L U2 F2 R2 L U2 R2 U R2";
    let mut child = command(&format!("find --solves \"{scramble}\"")).spawn().unwrap();
    let note = BufReader::new(child.stderr.take().unwrap()).lines().next();
    child.kill().unwrap();
    child.wait().unwrap();
    let note = note.unwrap().unwrap();
    assert!(
        note.contains("are ruled out") && note.contains("`cubeorder solve --scramble`"),
        "{note}"
    );
}
