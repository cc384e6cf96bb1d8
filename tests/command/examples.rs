//! The examples in the docs and in the help, and the fixtures with their outputs.

use crate::{answer, refusal};

const COMMANDS: [&str; 14] = [
    "eval",
    "explain",
    "verify",
    "rewrite",
    "check",
    "check-pocket",
    "solve",
    "scramble",
    "apply",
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

/// Examples with pipes, which need a shell. They run in an empty folder, as after an install.
#[test]
#[cfg(unix)]
fn the_shell_sessions_in_the_docs_show_what_is_printed() {
    let binaries = std::path::Path::new(env!("CARGO_BIN_EXE_cubeorder")).parent().unwrap();
    let path = format!("{}:{}", binaries.display(), std::env::var("PATH").unwrap());
    let pages = std::fs::read_dir("docs").unwrap().map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension().unwrap() == "md").chain(["README.md".into()]);
    let text: String = pages.map(|page| std::fs::read_to_string(page).unwrap()).collect();
    assert!(text.contains("```shell-session"));
    for session in text.split("```shell-session").skip(1) {
        let folder = tempfile::tempdir().unwrap();
        for step in session.split("```").next().unwrap().split("\n$ ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap_or((step, ""));
            let mut shell = std::process::Command::new("sh");
            let output =
                shell.args(["-c", line]).env("PATH", &path).current_dir(&folder).output().unwrap();
            let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
            assert_eq!(printed.trim_end(), expected.trim_end(), "{line}");
        }
    }
}

#[test]
fn the_pictures_in_the_docs_are_those_that_are_drawn() {
    for (options, moves, picture) in [
        ("--buffer UFR", "[R U R', D]", include_str!("../../docs/commutator.svg")),
        (
            "--view top",
            "R U R' U' R' F R2 U' R' U' R U R' F'",
            include_str!("../../docs/t-perm.svg"),
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = crate::command(&format!("explain {options} --svg picture.svg"));
        assert_eq!(crate::finish(command.current_dir(&folder), moves.as_bytes()).status, 0);
        let drawn = std::fs::read_to_string(folder.path().join("picture.svg")).unwrap();
        assert!(drawn.lines().eq(picture.lines()), "{options}");
    }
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
    assert_eq!(refusal("", "", 2, "Usage: cubeorder <COMMAND>"), "");
}

#[test]
fn the_manual_has_a_page_for_each_command_that_it_names() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        crate::finish(crate::command("manual man/man1").current_dir(&folder), b"").status,
        0
    );
    let page =
        |name: &str| std::fs::read_to_string(folder.path().join("man/man1").join(name)).unwrap();
    assert_eq!(page("cubeorder.1"), answer("manual", ""));
    assert_eq!(page("cubeorder.1").matches("(1)").count(), COMMANDS.len());
    for name in COMMANDS {
        let page = page(&format!("cubeorder-{name}.1"));
        assert!(page.contains(concat!("cubeorder ", env!("CARGO_PKG_VERSION"))), "{name}");
        assert!(page.contains(".SH EXAMPLES") && !page.contains("EXTRA"), "{name}");
    }
}

#[test]
fn the_report_of_a_scramble_fits_a_terminal() {
    let scrambles = answer("scramble --count 150 --seed 1", "");
    let reports = answer("explain", &scrambles);
    let reports: Vec<_> = reports.split("Sequence  ").skip(1).collect();
    assert_eq!(reports.len(), 150);
    for report in reports {
        let widths = report.trim_end().lines().map(|line| line.chars().count());
        assert!(widths.map(|width| width.div_ceil(80).max(1)).sum::<usize>() <= 24, "{report}");
        assert!(report.lines().all(|line| line.chars().count() <= 80 || line.starts_with("Play")));
    }
}
