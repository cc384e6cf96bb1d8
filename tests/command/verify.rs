//! `verify`: its exit status, its inputs and its grids.

use crate::{answer, objects, refusal, run};

/// Three corners from UFR, with the row as the first target. B3 is an inverse.
pub(crate) const GRID: [[&str; 4]; 4] = [
    ["", "RDF", "FDL", "BDR"],
    ["RDF", "", "[R U R', D]", "[R U R', D']"],
    ["FDL", "[R U R', D]", "", "[D: [R U R', D2]]"],
    ["BDR", "[D', R U R']", "[D: [D2, R U R']]", ""],
];

pub(crate) fn grid_text(delimiter: &str) -> String {
    GRID.map(|row| row.map(|cell| format!("\"{cell}\"")).join(delimiter) + "\n").concat()
}

#[test]
fn the_status_is_3_only_if_all_was_read() {
    let status = |input| run("verify --equals R2", input).status;
    assert_eq!(["R R\n", "R R\nU\n", "U\nQ\n"].map(status), [0, 3, 1]);
    assert_eq!(run("verify --equals R2", "R R\n".repeat(100_000) + "R\n").status, 3);
    refusal("verify --solves R", "// to do\n", 1, "no sequence to verify");
    refusal("verify R", "", 2, "--solves");
    refusal("verify --does T --equals R R", "", 2, "cannot be used with");
    refusal("verify --does nothing R", "", 2, "a label is a cycle");
    refusal("verify --solves Q R", "", 1, "<--solves>");
    refusal("verify --equals R --until supercube R", "", 2, "unexpected argument '--until'");
}

#[test]
fn a_solution_gets_its_length_after_cancelling() {
    assert_eq!(answer("verify --solves \"R U\" --whole", "U' // first\nR R2\n"), "YES: 2 moves\n");
}

#[test]
fn a_near_miss_names_its_option() {
    assert!(run("verify --solves \"R U F\" F' (R U)", "").out.contains("`--notation niss`"));
    assert!(
        run("verify --size 4 --lowercase wide --equals 2R r", "")
            .out
            .contains("`--lowercase slice`")
    );
}

#[test]
fn each_line_of_a_cell_is_verified() {
    let table = "case;alg\nH;\"M2 U M2 U2 M2 U M2\nM2 U' M2 U2 M2 U' M2\"\nH;\"M2 U M2 U2 M2 U M2\nR\"\nH;\"R\nR Q\"\n";
    let outcome = run("verify --column alg --labels case --json", table);
    let [right, wrong, unreadable] = &objects(&outcome.out)[..] else { panic!("{outcome:?}") };
    assert_eq!(
        [&right["correct"], &wrong["correct"], &wrong["alternatives"][0]["correct"]],
        [true, false, true]
    );
    assert_eq!([&unreadable["error_line"], &unreadable["column"]], [7, 3]);
}

#[test]
fn a_grid_shows_only_its_wrong_cells() {
    for delimiter in [",", ";", "\t"] {
        let outcome = run("verify --grid", grid_text(delimiter));
        assert_eq!(run("verify", grid_text(delimiter)), outcome);
        let lines: Vec<_> = outcome.out.lines().collect();
        assert_eq!((outcome.status, lines.len()), (3, 3), "{outcome:?}");
        assert_eq!(lines[0], "6 algorithms by row and column (buffer UFR, row first)");
        assert!(lines[1].starts_with("B3 (UFR FDL RDF): NO: ") && lines[1].contains("inverse"));
        assert_eq!(lines[2], "5 right, 1 wrong, 0 unreadable, 0 not checked");
    }
    let outcome = run("verify --grid --json", grid_text(",").replace("D']", "D'"));
    let cells = objects(&outcome.out);
    assert_eq!((outcome.status, cells.len()), (1, 6));
    assert!(cells[1]["cell"] == "D2" && cells[1]["error"].is_string());
    assert_eq!([&cells[0]["test"], &cells[0]["buffer"]], ["row-and-column", "UFR"]);
    let out = refusal("verify", "name,alg\nT,R U\n", 1, "1 cell cannot be checked");
    assert!(out.contains("B2: not checked") && out.ends_with("1 not checked\n"), "{out}");
    refusal("verify", "name,alg\nT,\n", 1, "no cell holds an algorithm");
}

#[test]
fn a_cell_has_a_limit_of_alternatives() {
    let table = |lines: usize| format!("alg\n\"{}\"\n", "R\n".repeat(lines));
    assert!(answer("verify --equals R --column alg", table(1000)).ends_with(",YES\n"));
    refusal("verify --equals R --column alg", table(1001), 1, "limit of 1000 alternatives");
}

#[test]
fn a_failed_formula_in_a_grid_is_unreadable() {
    let out = refusal(
        "verify --grid",
        grid_text(",").replace("[R U R', D']", "#REF!"),
        1,
        "1 cell cannot be read",
    );
    assert!(out.contains("D2 (UFR RDF BDR): error: the cell holds a spreadsheet's error"), "{out}");
}

#[test]
fn a_move_is_found_missing_beside_a_bracket() {
    for (right, written) in [
        ("[R, D] F [R, U]", "[R, D] [R, U]"),
        ("[F: D [R U R', D2]]", "[F: [R U R', D2]]"),
        ("(F (R U)2)2", "((R U)2)2"),
        ("[(R U)2' B, D]", "[(R U)2', D]"),
    ] {
        let outcome =
            &objects(&run(&format!("verify --json --equals \"{right}\""), written).out)[0];
        assert_eq!([&outcome["reason"], &outcome["corrected"]], ["one-move", right]);
    }
}

#[test]
fn a_verify_that_a_closed_pipe_ends_is_no_success() {
    let list = "OLL 27: R U R' U R U2 R'\n".repeat(50_000);
    for arguments in ["verify --labelled", "verify --json"] {
        let mut child = crate::command(arguments).spawn().unwrap();
        drop(child.stdout.take());
        _ = std::io::Write::write_all(&mut child.stdin.take().unwrap(), list.as_bytes());
        assert_eq!(child.wait().unwrap().code(), Some(1));
    }
}

#[test]
fn a_stage_asks_for_only_its_pieces() {
    assert_eq!(answer("verify --solves \"R U F\" --stage cross F' R'", ""), "YES: 2 moves\n");
    assert_eq!(run("verify --solves \"R U F\" --stage f2l F' R'", "").status, 3);
    refusal("verify --solves R --stage crust R", "", 2, "crust");
    refusal("verify --stage cross", "", 2, "--solves");
}

#[test]
fn a_correction_keeps_its_lines() {
    let out = run("verify --solves \"R U F\" --whole", "F' // one\r\nU R'\r\n").out;
    assert!(out.ends_with("corrected:\nF' // one\nU' R'\n"), "{out}");
}
