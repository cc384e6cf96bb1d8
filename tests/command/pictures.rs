//! `explain --svg`

use std::fs::{self, File};

use crate::{answer, command, finish, refusal};

const YELLOW: &str = "#ffe14d";
const GREY: &str = "#9a9aa2";

#[test]
fn the_top_view_shows_a_pll_with_arrows_and_an_oll_in_yellow() {
    let counts = |moves: &str| {
        let picture = answer("explain --view top --svg -", moves);
        assert!(picture.starts_with("<svg ") && picture.ends_with("</svg>\n"));
        ["<rect", YELLOW, GREY, "<polygon"].map(|part| picture.matches(part).count())
    };
    assert_eq!(counts("y M2 U M U2 M' U M2 U2"), [21, 9, 0, 3]);
    assert_eq!(counts("F R U R' U' F'"), [21, 9, 12, 0]);
}

#[test]
fn a_folder_gets_a_new_file_for_each_sequence() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("out")).unwrap();
    fs::write(folder.path().join("out/T.svg"), "mine").unwrap();
    let list = b"T: R\n../../OLL 27: U\nT: F\n???: D\nnul: L\n";
    assert_eq!(
        finish(command("explain --labelled --svg out/").current_dir(&folder), list).status,
        0
    );

    let entries = fs::read_dir(folder.path().join("out")).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, ["OLL-27.svg", "T-2.svg", "T-3.svg", "T.svg", "line-4.svg", "nul_.svg"]);
    assert_eq!(fs::read_to_string(folder.path().join("out/T.svg")).unwrap(), "mine");
}

#[test]
fn a_picture_never_replaces_the_input_or_takes_a_move_for_its_name() {
    refusal("explain --svg F U", "", 2, "`.svg`");
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.svg");
    fs::write(&path, "R U").unwrap();
    let named = command("explain --file ./a.svg --svg a.svg").current_dir(&folder).output();
    let piped = command("explain --svg a.svg")
        .current_dir(&folder)
        .stdin(File::open(&path).unwrap())
        .output();
    assert_eq!([named, piped].map(|run| run.unwrap().status.code()), [Some(2); 2]);
    assert_eq!(fs::read_to_string(path).unwrap(), "R U");
}
