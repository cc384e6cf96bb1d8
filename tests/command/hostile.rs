//! Huge, random and malicious input.

use crate::{command, finish, run};

const READERS: [&str; 12] = [
    "eval",
    "eval --whole",
    "eval --labelled",
    "explain",
    "rewrite",
    "group",
    "check",
    "check-pocket",
    "solve",
    "solve --scramble",
    "apply",
    "verify --does T",
];

fn is_safe(text: &str) -> bool {
    !text.contains(|shown: char| shown.is_control() && shown != '\n' || shown == '\u{202e}')
}

#[test]
fn random_bytes_get_short_safe_messages() {
    let mut rng = fastrand::Rng::with_seed(1);
    let bytes: Vec<_> = (0..300_000).map(|_| rng.u8(..)).collect();
    for arguments in READERS.into_iter().chain([
        "eval --column alg",
        "eval --json",
        "check --json",
        "verify --grid",
    ]) {
        let outcome = run(arguments, &bytes);
        assert_eq!(outcome.status, 1, "{arguments}");
        assert!(
            outcome.err.len() < 30_000 && is_safe(&outcome.err) && is_safe(&outcome.out),
            "{arguments}"
        );
    }
}

#[test]
fn terminal_escapes_are_never_echoed() {
    let text = "R \x1b]0;title\x07 \u{9b}31m \u{202e}U";
    for arguments in READERS {
        let outcome = run(arguments, text);
        assert!(outcome.status == 1 && is_safe(&outcome.err), "{outcome:?}");
    }
    for option in ["--file", "--column", "--size", "--buffer", "--svg", "--"] {
        let outcome = finish(command("explain").args([option, &format!("{text}/x")]), b"R");
        assert!(outcome.status != 0 && is_safe(&outcome.err), "{outcome:?}");
    }
}

#[test]
fn text_stays_text_in_json() {
    let text = "R // \"quoted\" \\ \x1b[0m \u{9b} \u{202e} </script>";
    for name in ["eval", "explain", "rewrite", "check", "solve", "apply", "verify --equals R"] {
        let line = run(&format!("{name} --json"), text).out;
        assert!(is_safe(&line), "{line:?}");
        assert_eq!(serde_json::from_str::<serde_json::Value>(&line).unwrap()["input"], text);
    }
}

#[test]
fn an_error_at_the_end_of_a_long_line_stays_short() {
    let outcome = run("eval", "R U ".repeat(500_000) + "Q");
    assert!(
        outcome.err.contains("<stdin>:1:2000001") && outcome.err.len() < 400,
        "{}",
        outcome.err
    );
}

#[test]
fn a_line_past_the_limit_is_refused_and_the_next_is_read() {
    let outcome = run("eval", "R".repeat(70 << 20) + "\nR U\nQ\n");
    assert_eq!(outcome.out, "error\n105\nerror\n");
    assert!(
        outcome.err.contains("limit of 64 MiB") && outcome.err.contains("<stdin>:3:1"),
        "{}",
        outcome.err
    );
}

#[test]
fn a_row_of_countless_cells_keeps_its_last() {
    let row = |last: &str| format!("alg,note\nR{}{last}\n", ",".repeat(3 << 20));
    assert_eq!(run("eval --column alg --json", row("")).status, 0);
    assert!(run("eval --column alg --json", row("U")).err.contains("more cells than the header"));
}

#[test]
fn unclosed_brackets_meet_the_limit_of_nesting() {
    let outcome = run("eval", "(".repeat(10_000_000));
    assert!(
        outcome.status == 1 && outcome.err.contains("limit of 1000000 levels"),
        "{}",
        outcome.err
    );
}

#[test]
fn labels_and_corrections_stay_text() {
    let outcome = run("verify --labelled --equals R", "a\x1b[2J: U // \x1b[31m\n");
    assert!(
        outcome.status == 3 && outcome.out.contains("corrected") && is_safe(&outcome.out),
        "{outcome:?}"
    );
}

#[test]
fn an_added_cell_is_never_a_formula() {
    let out = run("apply --to @@@@00001111222233334444 --column alg", "alg\n()\n").out;
    assert_eq!(out, "alg,state\n(),'@@@@00001111222233334444\n");
}

#[test]
#[cfg(target_os = "linux")]
fn a_search_goes_on_without_threads() {
    for (arguments, answer) in [("find 1260", "R U' B U' D2\n"), ("eval", &"105\n".repeat(200_000))]
    {
        // No system has room for a stack of this size.
        let mut command = command(arguments);
        let outcome = finish(
            command.env("RUST_MIN_STACK", "1000000000000000"),
            "R U\n".repeat(200_000).as_bytes(),
        );
        assert!(outcome.status == 0 && outcome.out == answer, "{}", outcome.err);
    }
}
