//! Input that could be meant in two ways gets no answer, and each way has a spelling that does.

use crate::{answer, objects, refusal};

const FLIPPED: &str = "UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";

#[test]
fn small_letters_on_a_large_cube_need_their_meaning() {
    for name in ["eval", "explain", "rewrite", "group", "apply", "verify --equals R"] {
        assert_eq!(refusal(&format!("{name} --size 4 r"), "", 1, "`--lowercase slice`"), "");
    }
    assert_eq!(answer("rewrite --size 4 --lowercase slice r U", ""), "2R U\n");
    assert_eq!(answer("rewrite --size 4 --lowercase wide r U", ""), "Rw U\n");
    assert_eq!(answer("rewrite --lowercase inverse rU", ""), "R' U\n");
}

#[test]
fn stickers_are_no_sequence_unless_something_says_so() {
    for name in
        ["eval", "rewrite", "apply", "solve --scramble", "group R --contains", "verify R --solves"]
    {
        assert_eq!(refusal(&format!("{name} {FLIPPED}"), "", 1, "`cubeorder check`"), "");
    }
    let as_moves = answer(&format!("eval --notation standard {FLIPPED}"), "");
    assert_eq!(answer("eval", format!("1\n{FLIPPED}\n")), as_moves);
}

#[test]
fn moves_are_no_stickers() {
    assert_eq!(refusal("check", "R2 U2 F2 ".repeat(4), 1, "these are moves"), "error\n");
    assert_eq!(refusal("solve \"R U R'\"", "", 1, "--scramble"), "");
}

#[test]
fn a_list_that_starts_like_a_table_gets_no_answers() {
    for text in ["case,moves\nF,R U\n", "Jb: R U\nF: R U\n", "# mine\n\nno\talg\nF\tR U\n"] {
        assert_eq!(refusal("eval", text, 1, "`--column NAME` reads a table, and `--labelled`"), "");
    }
    assert_eq!(refusal("eval", "R U Q', D\nR\n", 1, "not a move"), "error\n4\n");
}

#[test]
fn labels_end_at_the_first_sign() {
    let list = "F,R U\nU: R U R', D\nmy alg\tR\nR\nCorners:\n";
    assert_eq!(
        refusal("eval --labelled", list, 1, "no label"),
        "F: 105\nU: 3\nmy alg: 4\nerror\nCorners: error\n"
    );
    let object = &objects(&answer("eval --labelled --json", "F,R U"))[0];
    assert_eq!([&object["label"], &object["input"]], ["F", "R U"]);
}

#[test]
fn a_comma_after_a_label_starts_a_cell_of_csv() {
    let list = "a,\"R U R', D\"\n\"b: c, d\", [R U R', D] // e, f\n#27,\"R U // \"\"g\"\"\" \n";
    assert_eq!(answer("eval --labelled", list), "a: 3\nb: c, d: 3\n#27: 105\n");
    for line in ["H,R U,F", "H,R U,", "H,\"R U\",\"F\"", "H,[R, U],F", "H\tR U\tF"] {
        assert_eq!(refusal("eval --labelled", line, 1, "two cells"), "H: error\n");
    }
    refusal("eval --labelled", "H,\"R U", 1, "never closed");
    refusal("eval --labelled", "H,\"\"", 1, "nothing follows");
}

#[test]
fn a_plane_after_the_mirror_is_no_move() {
    for arguments in ["--mirror E R", "--mirror S", "R --mirror M"] {
        refusal(&format!("rewrite {arguments}"), "R", 2, "--mirror=");
    }
    assert_eq!(answer("rewrite --mirror=E U", ""), "D'\n");
    assert_eq!(answer("rewrite --mirror=M E", ""), "E'\n");
}

#[test]
fn an_empty_sequence_keeps_its_place_in_a_pipe() {
    let simplified = answer("rewrite --simplify", "F F'\nR\n");
    assert_eq!((simplified.as_str(), answer("eval", &simplified).as_str()), ("()\nR\n", "1\n4\n"));
    assert_eq!(answer("find 1", ""), "()\n");
    assert_eq!(objects(&answer("rewrite --simplify --json F F'", ""))[0]["rewritten"], "");
}

#[test]
fn commas_part_generators() {
    for list in ["R2,U2", "\"<R2, U2>\"", "R2, U2"] {
        assert_eq!(answer(&format!("group {list}"), ""), "12\n");
    }
    assert_eq!(answer("group", "R2, U2\n"), "12\n");
    assert_eq!(answer("group [R2,U2]", ""), "3\n");
}

#[test]
fn a_contest_net_gets_no_false_no() {
    for name in ["check", "solve"] {
        refusal(name, "gw or rwbybo ogwgyr ro yb bw yg", 1, "`cubeorder check-pocket`");
    }
}

#[test]
fn a_cycle_before_a_colon_or_tab_is_a_label() {
    for text in ["UFR RDF FDL\tR U", "UF UB: R U"] {
        refusal("eval", format!("R\n{text}\n"), 1, "`--labelled`");
    }
}
