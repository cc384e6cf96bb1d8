//! The examples in the docs and in the help, and the fixtures with their outputs.

use crate::{answer, run};

const COMMANDS: [&str; 10] = [
    "eval",
    "explain",
    "rewrite",
    "check",
    "check-pocket",
    "find",
    "orders",
    "group",
    "completions",
    "manual",
];

#[test]
fn the_docs_and_the_fixtures_show_what_is_printed() {
    let cases = trycmd::TestCases::new();
    cases.register_bin("cat", std::path::Path::new("/bin/cat"));
    cases.case("README.md").case("docs/*.md").case("fixtures/**/*.trycmd");
}

#[test]
fn the_picture_in_the_readme_is_the_one_that_is_drawn() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = crate::command("explain --buffer UFR --svg picture.svg");
    assert_eq!(crate::finish(command.current_dir(&folder), b"[R U R', D]").status, 0);
    let drawn = std::fs::read_to_string(folder.path().join("picture.svg")).unwrap();
    assert!(drawn.lines().eq(include_str!("../../docs/commutator.svg").lines()));
}

#[test]
fn each_command_has_examples_completions_and_a_manual() {
    let (completions, manual) = (answer("completions bash", ""), answer("manual", ""));
    for name in COMMANDS {
        assert!(
            answer(&format!("{name} --help"), "")
                .contains(&format!("Examples:\n  cubeorder {name}"))
        );
        assert!(completions.contains(&format!("cubeorder,{name})")), "{name}");
        assert!(manual.contains(&format!("cubeorder\\-{}(1)", name.replace('-', "\\-"))), "{name}");
    }
}

#[test]
fn the_net_in_the_help_is_numbered_as_a_state_is_read() {
    let help = answer("check --help", "");
    let picture = help.split("URFDLB order:").nth(1).unwrap().split("Examples").next().unwrap();
    let numbers: Vec<usize> =
        picture.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    assert_eq!(numbers.len(), 54);
    for sticker in cubeorder::Cube::STANDARD.stickers() {
        assert_eq!(numbers[cubeorder::Layout::Net.position(sticker)], sticker.index() + 1);
    }
}

#[test]
fn no_command_is_bad_usage() {
    assert_eq!(run("--json", "").status, 2);
}
