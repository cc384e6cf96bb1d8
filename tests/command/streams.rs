//! Pipes that stay open or close early, and files that fail.

use std::io::{BufRead, BufReader, Write};
use std::sync::mpsc;
use std::time::Duration;

use crate::{command, finish, run};

/// Only a command that waits for more input takes this long.
const HUNG: Duration = Duration::from_secs(60);

#[test]
fn a_case_is_answered_while_the_pipe_is_open() {
    let net = "ww\nww\nooggrr\nooggrr\nyy\nyy\nbb\nbb\n";
    let cross = "  ww\n  ww\nooggrrbb\nooggrrbb\n  yy\n  yy\n";
    for (arguments, talk) in [
        ("eval", [("R\n", "4"), ("R U\r\n", "105")]),
        ("eval", [("9\nRU\n", "105"), ("F\n", "4")]),
        ("eval --column alg", [("alg\n", "alg,order"), ("R\n", "R,4")]),
        ("check", [("UFUFRRRRFDFDDBDBLLLLUBUB\n", "YES: R'"), (cross, "YES: already solved")]),
        ("solve --scramble", [("R\n", "R'"), ("R U\n", "U' R'")]),
        ("check-pocket", [(net, "Case #1: YES"), (net, "Case #2: YES")]),
    ] {
        let mut child = command(arguments).spawn().unwrap();
        let (mut stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        let (sender, answers) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(stdout).lines().try_for_each(|line| sender.send(line.unwrap()))
        });
        for (question, expected) in talk {
            stdin.write_all(question.as_bytes()).unwrap();
            assert_eq!(answers.recv_timeout(HUNG).as_deref(), Ok(expected), "{arguments}");
        }
        drop(stdin);
        child.wait().unwrap();
    }
}

const RUNS: [&str; 13] = [
    "solve --scramble",
    "scramble --size 4 --count 100000",
    "apply",
    "verify --equals \"R U\"",
    "eval",
    "explain",
    "rewrite",
    "check UFUFRRRRFDFDDBDBLLLLUBUB",
    "check-pocket fixtures/pocket.txt",
    "find 6",
    "orders",
    "group R",
    "--help",
];

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    for arguments in RUNS {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let outcome = finish(command(arguments).stdout(writer), "R U\n".repeat(200_000).as_bytes());
        // The answers of `verify` that were never written may hold a NO.
        let failure = (1, "error: cannot write the output: Broken pipe (os error 32)\n");
        let expected = if arguments.starts_with("verify") { failure } else { (0, "") };
        assert_eq!((outcome.status, outcome.err.as_str()), expected, "{arguments}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    for arguments in RUNS {
        let full = std::fs::OpenOptions::new().write(true).open("/dev/full").unwrap();
        let outcome = finish(command(arguments).stdout(full), "R U\n".repeat(200_000).as_bytes());
        assert_eq!(outcome.status, 1, "{arguments}");
        assert!(outcome.err.starts_with("error: cannot write the output"), "{outcome:?}");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    for name in [
        "eval",
        "explain",
        "rewrite",
        "check",
        "check-pocket",
        "group",
        "solve",
        "apply",
        "verify --grid",
    ] {
        for path in ["fixtures", "fixtures/missing.txt"] {
            let outcome = run(&format!("{name} --file {path}"), "");
            assert!(
                outcome.status == 1
                    && outcome.err.starts_with(&format!("error: cannot read {path}: ")),
                "{outcome:?}"
            );
        }
    }
    let outcome = run("explain R --svg fixtures/missing/net.svg", "");
    assert!(
        outcome.status == 1 && outcome.err.contains("cannot write fixtures/missing/net.svg"),
        "{outcome:?}"
    );
}

#[test]
fn colour_is_off_in_a_pipe_unless_forced() {
    let has_colour = |variables: &[&str]| {
        let mut command = command("explain R");
        command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        finish(&mut command, b"").out.contains('\x1b')
    };
    assert_eq!(
        [&[][..], &["CLICOLOR_FORCE"], &["CLICOLOR_FORCE", "NO_COLOR"]].map(has_colour),
        [false, true, false]
    );
}
