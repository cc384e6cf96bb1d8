//! Files of lines: their encodings, their count, and the order of many answers.

use crate::{answer, run};

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    for (command, text) in [
        ("eval", include_str!("../../fixtures/pasted.txt")),
        ("eval", include_str!("../../fixtures/contest.txt")),
        ("eval --whole", include_str!("../../fixtures/reconstruction.txt")),
        ("eval --json --column alg", include_str!("../../fixtures/sheet.csv")),
        ("eval --labelled", include_str!("../../fixtures/labelled.txt")),
        ("solve --scramble", include_str!("../../fixtures/pasted.txt")),
        ("group", include_str!("../../fixtures/generators.txt")),
        ("check", include_str!("../../fixtures/scan.txt")),
        ("check-pocket", include_str!("../../fixtures/pocket.txt")),
    ] {
        let marked = format!("\u{feff}{text}");
        let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
        for saved in [
            marked.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.trim_end().into(),
            format!("{text}\x1a").into(),
        ] {
            assert_eq!(answer(command, &saved), answer(command, text), "{command} on {saved:?}");
        }
    }
}

#[test]
fn blank_lines_are_cases_only_if_the_count_needs_them() {
    assert_eq!(answer("eval", "2\n\nRU\n\nF\n\n"), "105\n4\n");
    assert_eq!(answer("eval", "3\nRU\n\nF\n\n\n"), "105\n1\n4\n");
    assert_eq!(answer("eval", "3\nRU\nF\n\n"), "105\n4\n1\n");
    assert_eq!(answer("eval", "// cases\n2\n// first\nRU\nF"), "105\n4\n");
    assert_eq!(answer("eval", "0\n"), "");
    assert_eq!(answer("eval", "RU\n\nF\n"), "105\n4\n");
}

#[test]
fn a_count_that_fits_neither_way_gives_both_numbers() {
    for (file, count) in [
        ("1\nR\nU\n", 1),
        ("3\nR\nU\n", 3),
        ("3\nR\n\n\nU\n", 3),
        ("999999999999\nR\nU\n", 999_999_999_999u64),
    ] {
        let outcome = run("eval", file);
        assert_eq!((outcome.status, outcome.out.as_str()), (1, "4\n4\n"));
        assert!(
            outcome.err.contains(&format!("the count is {count}, but 2 sequences follow")),
            "{outcome:?}"
        );
    }
}

#[test]
fn the_contest_reading_is_noted_once_and_not_after_a_count() {
    assert_eq!(run("eval", "R2(U)\n".repeat(100_000)).err.lines().count(), 1);
    assert_eq!(answer("eval", "1\nR2(U)\n"), "30\n");
    assert_eq!(answer("eval --notation contest", "R2(U)\n"), "30\n");
}

#[test]
fn answers_from_many_threads_keep_their_order() {
    let mut rng = fastrand::Rng::with_seed(1);
    let cases: Vec<_> = (0..600_000)
        .map(|_| [("RU", "105"), ("F", "4"), ("2(RU)F", "120"), ("", "1")][rng.usize(..4)])
        .collect();
    let file: String = cases.iter().map(|(text, _)| format!("{text}\r\n")).collect();
    let (all, with_text) = (cases.iter(), cases.iter().filter(|(text, _)| !text.is_empty()));
    let count = with_text.clone().count();
    assert!(answer("eval", &file).lines().eq(with_text.clone().map(|case| case.1)));
    assert!(answer("eval", format!("{count}\n{file}")).lines().eq(with_text.map(|case| case.1)));
    assert!(answer("eval", format!("{}\n{file}", cases.len())).lines().eq(all.map(|case| case.1)));
}

#[test]
fn nets_are_whole_across_the_borders_of_reads() {
    let nets = include_str!("../../fixtures/pocket.txt").trim_start_matches("2\n").repeat(5000);
    let answers = answer("check-pocket --explain", nets);
    let verdicts: Vec<_> = answers.lines().map(|line| line.split_once(": ").unwrap().1).collect();
    assert_eq!(verdicts, verdicts[..2].repeat(5000));
    assert!(answers.lines().last().unwrap().starts_with("Case #10000: NO"));

    let scan = include_str!("../../fixtures/scan.txt");
    assert_eq!(answer("check", scan.repeat(3000)), answer("check", scan).repeat(3000));
}

#[test]
fn json_gives_the_line_of_an_error_within_a_whole_file() {
    assert!(
        run("eval --whole --json", "R U\nF q\n").out.ends_with("\"error_line\":2,\"column\":3}\n")
    );
}

#[test]
fn after_twenty_messages_the_others_are_counted() {
    let outcome = run("eval", "R\nQ\n".repeat(100_000));
    assert_eq!((outcome.status, outcome.out), (1, "4\nerror\n".repeat(100_000)));
    let places: Vec<_> =
        outcome.err.lines().filter_map(|line| line.trim().strip_prefix("--> ")).collect();
    assert_eq!(places, Vec::from_iter((1..=20).map(|bad| format!("<stdin>:{}:1", 2 * bad))));
    assert!(outcome.err.ends_with("error: 99980 more not shown, 100000 in all\n"));
}

#[test]
fn a_list_of_generators_is_no_header() {
    for list in ["<R, U>\n", "R,U,R2\n"] {
        assert_eq!(answer("group", list), "73483200\n");
    }
}
